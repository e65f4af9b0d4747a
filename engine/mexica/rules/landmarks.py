"""The square that a district is called by, in scorings, in the console and in the text view alike."""

from engine.bits import lowest, members
from engine.mexica.rules.board import NAMES, STRIDE
from engine.mexica.rules.state import State


def landmark(state: State, district: int) -> str:
    """The square of its district token, or else of its first temple, or else the one in its middle."""
    if buildings := district & state.markers or district & state.built:
        return NAMES[lowest(buildings)]
    squares = [divmod(square, STRIDE) for square in members(district)]
    y, x = (sum(along) / len(squares) for along in zip(*squares, strict=True))
    row, column = min(squares, key=lambda at: (at[0] - y) ** 2 + (at[1] - x) ** 2)
    return NAMES[row * STRIDE + column]

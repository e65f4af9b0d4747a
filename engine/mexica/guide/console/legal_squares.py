"""The legal actions of a position, by the squares that they take."""

from functools import lru_cache
from typing import NamedTuple

from engine.mexica.rules.actions import Bridge, Canal, Found, Temple
from engine.mexica.rules.legal_actions import legal
from engine.mexica.rules.state import State


class LegalSquares(NamedTuple):
    #: Each canal tile as a bitboard, and all their squares as one.
    tiles: frozenset[int]
    canals: int
    bridges: tuple[Bridge, ...]
    #: Any of the heights goes on any of the squares.
    temples: int
    heights: tuple[int, ...]
    tokens: int


@lru_cache(maxsize=64)
def legal_squares(state: State) -> LegalSquares:
    tiles, bridges, heights = [], [], set()
    canals = temples = tokens = 0
    for action in legal(state):
        if isinstance(action, Canal):
            tiles.append(action.squares)
            canals |= action.squares
        elif isinstance(action, Bridge):
            bridges.append(action)
        elif isinstance(action, Temple):
            heights.add(action.height)
            temples |= 1 << action.square
        elif isinstance(action, Found):
            tokens |= 1 << action.square
    return LegalSquares(frozenset(tiles), canals, tuple(bridges), temples, tuple(sorted(heights)), tokens)

"""Moments of the sample games, and their pictures as they look on a phone."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import cast

from PIL import Image

from engine.bits import members
from engine.guide.pages import Mark, Role
from engine.history import History
from engine.mexica.rules import board as island
from engine.mexica.rules.state import State as Mexica
from engine.tikal.rules import board as jungle
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.pieces import TURN_AP
from engine.tikal.rules.state import RESERVE
from engine.tikal.rules.state import State as Tikal
from harness.sample_games import four_players
from render.scene import Scene

NAMES = ("Ana", "Bartholomew", "Chloé", "Дмитрий")
PHONE = 400
#: How far into a game each picture is.
STAGES = {"opening": 0.06, "middle": 0.5, "ending": 0.97}
#: Viénot, Brettel and Mollon's projections, for linear RGB.
DICHROMATS = {
    "protanopia": (0.11238, 0.88762, 0, 0, 0.11238, 0.88762, 0, 0, 0.00401, -0.00401, 1, 0),
    "deuteranopia": (0.29275, 0.70725, 0, 0, 0.29275, 0.70725, 0, 0, -0.02234, 0.02234, 1, 0),
}


def moment(whole: History, share: float) -> History:
    """So far into a game, just before a turn ends."""
    ends = [index for index, entry in enumerate(whole.log()) if entry == "end"]
    return whole.cut(next((end for end in ends if end >= int(len(whole.steps) * share)), ends[-1]))


def scene(game: str, stage: str) -> Scene:
    """A moment of the four-player sample game."""
    history = moment(four_players(game), STAGES[stage])
    return Scene(game, history.state, NAMES, history.turn_so_far())


def console_scene(board: Scene, rng: Random) -> Scene:
    """As a console would mark it: in Mexica a pad by the noble, in Tikal where some figure could go."""
    if board.game == "mexica":
        return _pad(cast("Scene[Mexica, object]", board))
    return _reach(cast("Scene[Tikal, object]", board), rng)


def _pad(board: Scene[Mexica, object]) -> Scene:
    row, column = divmod(board.state.nobles[board.state.seat] or 0, island.STRIDE)
    top, left = min(max(row - 2, 0), island.ROWS - 5), min(max(column - 2, 0), len(island.COLUMNS) - 5)
    focus = tuple(island.NAMES[(top + y) * island.STRIDE + left + x] for y in range(5) for x in range(5))
    return replace(board, marks=(Mark(focus[6:7], Role.CHOSEN),), focus=focus)


def _reach(board: Scene[Tikal, object], rng: Random) -> Scene:
    source = rng.choice([RESERVE, *members(board.state.parties[board.state.seat].present)])
    marks = [
        Mark((jungle.NAMES[place],), Role.REACH, cost=route.cost)
        for place, route in routes(board.state, source, TURN_AP).items()
    ]
    if source != RESERVE:
        marks.append(Mark((jungle.NAMES[source],), Role.SOURCE))
    return replace(board, marks=tuple(marks), focus=tuple(mark.places[0] for mark in marks))


def views(picture: Image.Image) -> Iterator[tuple[str, Image.Image]]:
    size = PHONE, PHONE * picture.height // picture.width
    small = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    yield "phone", small
    yield "grey", small.convert("L")
    linear = small.point(lambda value: 255 * (value / 255) ** 2.2)
    for name, matrix in DICHROMATS.items():
        yield name, linear.convert("RGB", matrix).point(lambda value: 255 * (value / 255) ** (1 / 2.2))

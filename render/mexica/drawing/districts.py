"""What the picture tells of each district: its name, who has built how high, and who leads."""

from typing import NamedTuple

from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.scoring import heights, is_scored
from engine.mexica.rules.state import State
from render.mexica.drawing.owners import NEUTRAL


class District(NamedTuple):
    squares: int
    #: The square that the console and the text call it by.
    name: str
    is_founded: bool
    #: Each owner of temples there with their total height, from the highest.
    totals: tuple[tuple[int, int], ...]
    #: Those with the highest total, if the district would score now.
    leaders: tuple[int, ...]

    @property
    def size(self) -> int:
        return self.squares.bit_count()


def surveyed(state: State) -> list[District]:
    return [_surveyed(state, squares) for squares in state.districts]


def _surveyed(state: State, squares: int) -> District:
    by_owner = zip((*range(state.players), NEUTRAL), heights(state, squares), strict=False)
    totals = sorted(((owner, total) for owner, total in by_owner if total), key=lambda each: -each[1])
    leaders = [owner for owner, total in totals if total == totals[0][1] and is_scored(state, squares)]
    is_founded = bool(squares & state.founded)
    return District(squares, landmark(state, squares), is_founded, tuple(totals), tuple(leaders))

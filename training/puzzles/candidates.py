"""Solves the promising turns of a game, and keeps those in which the obvious turn falls short."""

from collections.abc import Iterator
from math import log2
from typing import Any, NamedTuple

from engine.common import END
from engine.history import History
from engine.puzzles import Occasion
from training.puzzles import occasions
from training.puzzles.idea_search import Found, Ideas, best_turn, obvious_turn, thrifty_turn
from training.puzzles.mexica_ideas import MexicaIdeas
from training.puzzles.tidying import tidied
from training.puzzles.tikal_ideas import TikalIdeas

#: The points by which the obvious turn must fall short.
LEAST_GAP = 3
#: How many positions the search for an answer may value.
BUDGET = 20_000
#: A turn gets that budget only if this small one already beats the obvious turn by `LEAST_GAP`.
_SCREENING = 800
#: The budgets with which difficulty is measured.
_LADDER = (*(10 * 2**doublings for doublings in range(11)), BUDGET)

_OCCASIONS = {"mexica": occasions.in_mexica, "tikal": occasions.in_tikal}


class Candidate(NamedTuple):
    occasion: str
    #: The log is the source game's up to this many entries, but with its own last entry.
    entries: int
    last_entry: str
    answer: list[str]
    #: The leads before the turn, and after the obvious, the thrifty and the best turn.
    start: int
    obvious: int
    thrifty: int
    best: int
    #: Tikal: the best lead if the seat could recover and choose what it finds. Mexica: the same as `best`.
    lucky: int
    #: How many ideas the answer has, and how many positions the smallest search valued that finds its lead.
    ideas: int
    effort: int
    #: How many positions the search for the answer valued, and whether it tried every turn made of ideas.
    positions: int
    is_complete: bool

    @property
    def difficulty(self) -> float:
        """One point for each doubling of the effort, for each idea, and for every three actions."""
        return round(log2(self.effort) + self.ideas + (len(self.answer) - 1) / 3, 1)


def candidates_in(source: History) -> Iterator[Candidate]:
    for occasion, history in _OCCASIONS[source.game.key](source):
        if candidate := solved(occasion, history):
            yield candidate


def solved(occasion: Occasion, history: History[Any, Any]) -> Candidate | None:
    """Returns None if the obvious turn is nearly as good as the best."""
    game, state = history.game, history.state
    ideas: Ideas = MexicaIdeas(state) if game.key == "mexica" else TikalIdeas(state)
    obvious, found = obvious_turn(ideas, state).lead, best_turn(ideas, state, _SCREENING)
    if found.turn.lead < obvious + LEAST_GAP:
        return None
    if not found.is_complete:
        found = max(best_turn(ideas, state, BUDGET), found, key=lambda each: each.turn.merit())
    turn = found.turn
    lucky = found if game.key == "mexica" else best_turn(TikalIdeas(state, lucky=True), state, BUDGET // 4)
    return Candidate(
        occasion=occasion.value,
        entries=len(history.steps),
        last_entry=game.spell(history.steps[-1].action),
        answer=[game.spell(action) for action in (*tidied(game, state, turn.actions), END)],
        start=ideas.lead(state),
        obvious=obvious,
        thrifty=thrifty_turn(ideas, state).lead,
        best=turn.lead,
        lucky=lucky.turn.lead,
        ideas=turn.ideas,
        effort=_effort(ideas, state, found),
        positions=found.positions,
        is_complete=found.is_complete,
    )


def _effort(ideas: Ideas, state: Any, found: Found) -> int:
    searches = (best_turn(ideas, state, budget) for budget in _LADDER)
    return next((each for each in searches if each.turn.lead >= found.turn.lead), found).positions

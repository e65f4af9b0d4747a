"""Solves the promising turns of a game, and keeps those in which the obvious turn falls short."""

from collections.abc import Iterator
from math import log2
from typing import Any, NamedTuple

from engine.common import END
from engine.history import History
from engine.puzzles import Occasion
from training.puzzles import occasions
from training.puzzles.idea_search import Found, Ideas, best_turn, obvious_lead, thrifty_lead
from training.puzzles.mexica_ideas import MexicaIdeas
from training.puzzles.tidying import tidied
from training.puzzles.tikal_ideas import TikalIdeas

#: The points by which the obvious turn must fall short.
LEAST_GAP = 3
#: A turn that the thrifty player finds is kept only as an easy puzzle, with at most these actions and ideas.
_EASY_ACTIONS, _EASY_IDEAS = 7, 3
#: How many positions the search for an answer may value. In Mexica it seldom needs them all.
BUDGETS = {"mexica": 1500, "tikal": 4000}
#: A turn gets that budget only if this small one already shows the gap.
_SCREENING = 600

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
        """Is one point for each doubling of the effort, each idea and every three actions, and three more if
        the thrifty player misses the answer."""
        actions = len(self.answer) - 1
        return round(log2(self.effort) + self.ideas + actions / 3 + 3 * (self.thrifty < self.best), 1)


def candidates_in(source: History) -> Iterator[Candidate]:
    """Of the turns at which one volcano could have been drawn, only the first that will do is kept."""
    erupted = set()
    for occasion, history in _OCCASIONS[source.game.key](source):
        last = history.steps[-1].action
        if last not in erupted and (candidate := solved(occasion, history)):
            yield candidate
            if occasion is Occasion.SCORING_TURN:
                erupted.add(last)


def solved(occasion: Occasion, history: History[Any, Any]) -> Candidate | None:
    """Returns None if a greedy turn is nearly as good as the best."""
    game, state = history.game, history.state
    ideas: Ideas = MexicaIdeas(state) if game.key == "mexica" else TikalIdeas(state)
    budget, found = BUDGETS[game.key], best_turn(ideas, state, _SCREENING)
    if found.turn.lead < (obvious := obvious_lead(ideas, state)) + LEAST_GAP:
        return None
    is_short = len(found.turn.actions) <= _EASY_ACTIONS and found.turn.ideas <= _EASY_IDEAS
    if found.turn.lead <= (thrifty := thrifty_lead(ideas, state)) and not is_short:
        return None
    if not found.is_complete:
        found = max(best_turn(ideas, state, budget), found, key=lambda each: each.turn.merit())
    turn = found.turn
    lucky = found if game.key == "mexica" else best_turn(TikalIdeas(state, lucky=True), state, budget)
    return Candidate(
        occasion=occasion.value,
        entries=len(history.steps),
        last_entry=game.spell(history.steps[-1].action),
        answer=[game.spell(action) for action in (*tidied(game, state, turn.actions), END)],
        start=ideas.lead(state),
        obvious=obvious,
        thrifty=thrifty,
        best=turn.lead,
        lucky=lucky.turn.lead,
        ideas=turn.ideas,
        effort=_effort(ideas, state, found),
        positions=found.positions,
        is_complete=found.is_complete,
    )


def _effort(ideas: Ideas, state: Any, found: Found) -> int:
    budgets = (10 * 2**doublings for doublings in range(found.positions.bit_length() - 2))
    searches = (best_turn(ideas, state, budget) for budget in budgets)
    return next((each for each in searches if each.turn.lead >= found.turn.lead), found).positions

"""The kinds of puzzle that are thrown out."""

from collections.abc import Sequence
from typing import Any

from engine.history import History
from engine.mexica.rules.actions import Bridge, Canal, Teleport
from training.puzzles.candidates import Candidate

#: A longer answer is a tour, whose steps are more work to count than its idea is to find.
_MOST_ACTIONS = 12


def flaw(history: History[Any, Any], candidate: Candidate) -> str | None:
    """Says why the turn that starts at the end of `history` makes a poor puzzle, if it does."""
    actions = [history.game.parse(entry) for entry in candidate.answer[:-1]]
    if candidate.lucky > candidate.best:
        return "a turn that draws could beat the answer"
    if len(actions) > _MOST_ACTIONS:
        return "a long tour"
    if sum(isinstance(action, Teleport) for action in actions) > 1:
        return "hoarded tokens pay for several teleports, so the map hardly matters"
    if sum(isinstance(action, Bridge) for action in actions) > 2:
        return "much shifting of bridges"
    if _only_shaves(history, actions):
        return "canals that only make a district smaller"
    return None


def _only_shaves(history: History[Any, Any], actions: Sequence[Any]) -> bool:
    """Says whether a turn lays canals, yet parts no district."""
    if not any(isinstance(action, Canal) for action in actions):
        return False
    return len(history.then(*actions).state.districts) <= len(history.state.districts)

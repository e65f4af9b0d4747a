"""How a try at a puzzle is judged."""

from engine.common import End
from engine.game import is_chance_due, lead_in
from engine.history import History


def lead(history: History, seat: int) -> int:
    """Returns the seat's points "if scored now" less those of its best rival, as the board shows them while
    the turn lasts or, once the seat has ended it, just before that `end`.

    So the `end` never changes the lead, and what it pays is not counted a second time.
    """
    last = history.steps[-1] if history.steps else None
    has_ended = last is not None and isinstance(last.action, End) and last.seat == seat
    return lead_in(history.game, last.before if last and has_ended else history.state, seat)


def draws(history: History, action: object) -> bool:
    """Says whether an action would bring chance into the turn, which a puzzle doesn't allow. An `end` never
    does. Raises `Illegal` if the rules refuse the action."""
    after = history.game.apply(history.state, action)
    return is_chance_due(after) and not isinstance(action, End)

"""What follows any change of the log: chance, forced entries, announcements, and the next turn."""

from typing import Any

from bot.model import Kind, Status
from bot.tables.loaded_table import Sitting
from engine.common import End
from engine.game import is_chance_due
from engine.history import History


def _automatic(sitting: Sitting, history: History) -> Any:
    """The next entry, if it needs nobody's decision; else None."""
    game, state = history.game, history.state
    if state.over:
        return None
    if is_chance_due(state):
        return game.chance(state, sitting.rng)
    if state.to_move in state.resigned:
        return game.guide.idle(state)
    autobid = sitting.table.seats[state.to_move].autobid
    if autobid and game.guide.bidding and autobid[0] == game.guide.bidding.auction(state):
        return game.guide.bidding.proxy_bid(state, autobid[1])
    return game.guide.forced(state)


def settled(sitting: Sitting, history: History) -> History:
    while (action := _automatic(sitting, history)) is not None:
        history = history.then(action)
    return history


def advance(sitting: Sitting, history: History, remark: str = "", *, show: bool = True) -> None:
    """Moves the table on to `history`, which continues its own. `show` posts the board in mid-turn too."""
    table, length, start = sitting.table, len(sitting.history.steps), sitting.history.turn_start()
    sitting.history = history = settled(sitting, history)
    table.revision += 1
    if any(step.seat is None for step in history.steps[length:]):
        table.undo_marks = []
    stop = history.turn_start()
    if stop == start:
        if show:
            sitting.announce(Kind.BOARD, remark)
        return
    sitting.announce(Kind.SUMMARY, remark, start=start, stop=stop)
    for index, step in enumerate(history.steps[length:stop], length):
        if isinstance(step.action, End):
            table.seats[step.before.to_move].plan = []
            if history.game.scoring(step.before) is not None:
                sitting.announce(Kind.SCORING, start=index, stop=index + 1)
    if history.state.over:
        close(sitting, Status.FINISHED)
        sitting.announce(Kind.RESULT)
    else:
        hand_over(sitting)


def hand_over(sitting: Sitting) -> None:
    """Starts the turn afresh for whoever has the seat to move."""
    table = sitting.table
    table.turn_started = table.last_action = sitting.now if table.paused_at is None else table.paused_at
    table.reminders, table.nudged, table.overdue_told, table.undo_marks = 0, False, False, []
    call_mover(sitting)


def call_mover(sitting: Sitting) -> None:
    sitting.table.turn += 1
    if sitting.mover and sitting.mover.person and sitting.table.paused_at is None:
        sitting.announce(Kind.HANDOVER, user=sitting.mover.person)


def close(sitting: Sitting, status: Status) -> None:
    table = sitting.table
    table.status, table.motion, table.offer, table.paused_at = status, None, None, None
    table.turn += 1
    for seat in table.seats:
        seat.plan, seat.autobid, seat.hint = [], None, None


def stop_if_deserted(sitting: Sitting) -> None:
    """Ends the game if no person can come back to it, and starts the wait for one if none is playing."""
    table = sitting.table
    if table.status is not Status.RUNNING or any(seat.person for seat in sitting.people):
        return
    if sitting.people:
        table.deserted_at = table.deserted_at or sitting.now
    else:
        stop_deserted(sitting)


def stop_deserted(sitting: Sitting) -> None:
    close(sitting, Status.ABANDONED)
    sitting.announce(Kind.CLOSING, "No person is left at this table, so the game stops here.")

"""What follows any change of the log: chance, forced entries, announcements, and the next turn."""

from bot.model import Kind, Status
from bot.tables.loaded_table import LoadedTable
from engine.common import End
from engine.game import is_chance_due, seat_to_move
from engine.history import History


def _automatic(loaded: LoadedTable, history: History) -> object:
    """The next entry, if it needs nobody's decision; else None."""
    game, state = history.game, history.state
    if state.over:
        return None
    if is_chance_due(state):
        return game.chance(state, loaded.rng)
    if state.to_move in state.resigned:
        return game.guide.idle(state)
    autobid = loaded.table.seats[seat_to_move(state)].autobid
    if autobid and game.guide.bidding and autobid[0] == game.guide.bidding.auction(state):
        return game.guide.bidding.proxy_bid(state, autobid[1])
    return game.guide.forced(state)


def settled(loaded: LoadedTable, history: History) -> History:
    while (action := _automatic(loaded, history)) is not None:
        history = history.then(action)
    return history


def advance(loaded: LoadedTable, history: History, remark: str = "", *, show: bool = True) -> None:
    """Moves the table on to `history`, which continues its own. `show` posts the board in mid-turn too."""
    table, length, start = loaded.table, len(loaded.history.steps), loaded.history.turn_start()
    loaded.history = history = settled(loaded, history)
    table.revision += 1
    if any(step.seat is None for step in history.steps[length:]):
        table.undo_marks = []
    stop = history.turn_start()
    if stop == start:
        if show:
            loaded.announce(Kind.BOARD, remark)
        return
    loaded.announce(Kind.SUMMARY, remark, start=start, stop=stop)
    for index, step in enumerate(history.steps[length:stop], length):
        if isinstance(step.action, End):
            table.seats[seat_to_move(step.before)].plan = []
            if history.game.scoring(step.before) is not None:
                loaded.announce(Kind.SCORING, start=index, stop=index + 1)
    if history.state.over:
        close(loaded, Status.FINISHED)
        loaded.announce(Kind.RESULT)
    else:
        hand_over(loaded)


def hand_over(loaded: LoadedTable) -> None:
    """Starts the turn afresh for whoever has the seat to move."""
    table = loaded.table
    table.turn_started = table.last_action = loaded.now if table.paused_at is None else table.paused_at
    table.reminders, table.nudged, table.overdue_told, table.undo_marks = 0, False, False, []
    call_mover(loaded)


def call_mover(loaded: LoadedTable) -> None:
    loaded.table.turn += 1
    if loaded.mover and loaded.mover.person and loaded.table.paused_at is None:
        loaded.announce(Kind.HANDOVER, user=loaded.mover.person)


def close(loaded: LoadedTable, status: Status) -> None:
    table = loaded.table
    table.status, table.motion, table.offer, table.paused_at = status, None, None, None
    table.turn += 1
    for seat in table.seats:
        seat.plan, seat.autobid, seat.hint = [], None, None


def stop_if_deserted(loaded: LoadedTable) -> None:
    """Ends the game if no person can come back to it, and starts the wait for one if none is playing."""
    table = loaded.table
    if table.status is not Status.RUNNING or any(seat.person for seat in loaded.people):
        return
    if loaded.people:
        table.deserted_at = table.deserted_at or loaded.now
    else:
        stop_deserted(loaded)


def stop_deserted(loaded: LoadedTable) -> None:
    close(loaded, Status.ABANDONED)
    loaded.announce(Kind.CLOSING, "No person is left at this table, so the game stops here.")

"""What follows any change of the log: chance, forced entries, announcements, and the next turn."""

from collections.abc import Sequence

from bot.model import Person, PlayedBy, Status, Table, is_entry
from bot.notices import BoardChanged, Deserted, GameOver, Handover, Restored, Scored, TurnEnded, TurnSkipped
from bot.tables.loaded_table import LoadedTable
from engine.common import End, Resign
from engine.game import Position, seat_to_move
from engine.history import History

#: More changes than a game has.
_LOST = 2000


def _draw(loaded: LoadedTable, state: Position) -> object:
    """What a rewind took back comes first. Tiles keep their order, and so do treasures."""
    game, waiting = loaded.game, loaded.table.draws_to_come
    for index, action in enumerate(map(game.parse, waiting)):
        if game.allows(state, action):
            del waiting[index]
            return action
    return game.chance(state, loaded.rng)


def _automatic(loaded: LoadedTable, history: History) -> tuple[object, PlayedBy]:
    """The next entry, if it needs nobody's decision; else None."""
    game, state = history.game, history.state
    if state.to_move is None:
        return None if state.over else _draw(loaded, state), PlayedBy.TABLE
    if state.to_move in state.resigned:
        return game.guide.idle(state), PlayedBy.TABLE
    autobid = loaded.table.seats[state.to_move].autobid
    if autobid and game.guide.bidding and autobid[0] == game.guide.bidding.auction(state):
        return game.guide.bidding.proxy_bid(state, autobid[1]), PlayedBy.AUTOBID
    return game.guide.forced(state), PlayedBy.TABLE


def _extend(loaded: LoadedTable, history: History, played_by: PlayedBy) -> None:
    """Takes up `history`, and after it all that is automatic."""
    while True:
        for index in range(len(loaded.history.steps), len(history.steps)):
            step = history.steps[index]
            if step.seat is not None and not isinstance(step.action, Resign):
                loaded.played_by[index] = played_by
        loaded.history = history
        action, played_by = _automatic(loaded, history)
        if action is None:
            return
        history = history.then(action)


def advance(
    loaded: LoadedTable,
    history: History,
    played_by: PlayedBy,
    *,
    left_undone: Sequence[str] = (),
    skipped_by: Person | None = None,
    show: bool = True,
) -> None:
    """Moves the table on to `history`, which continues its own. `show` posts the board in mid-turn too."""
    table, length, start = loaded.table, len(loaded.history.steps), loaded.history.turn_start()
    _extend(loaded, history, played_by)
    history = loaded.history
    table.revision += 1
    if any(step.seat is None for step in history.steps[length:]):
        table.undo_marks = []
    stop = history.turn_start()
    if stop == start:
        if show:
            loaded.announce(BoardChanged(revision=table.revision, left_undone=list(left_undone)))
        return
    if played_by is PlayedBy.SKIP:
        player = table.holder(seat_to_move(history.steps[length].before))
        loaded.announce(TurnSkipped(start=start, stop=stop, by=skipped_by, player=player))
    else:
        loaded.announce(TurnEnded(start=start, stop=stop, left_undone=list(left_undone)))
    for index, step in enumerate(history.steps[length:stop], length):
        if isinstance(step.action, End):
            table.seats[seat_to_move(step.before)].set_plan([])
            if history.game.scoring(step.before) is not None:
                loaded.announce(Scored(entry=index))
                # After a scoring, the same entry would be about other pieces than those that were voted on.
                table.votes = [asked for asked in table.votes if not is_entry(asked.question)]
    if history.state.over:
        close(loaded, Status.FINISHED)
        loaded.announce(GameOver())
    else:
        hand_over(loaded)


def go_on_from(loaded: LoadedTable, history: History) -> None:
    """Puts the table at `history`, and calls whoever is then to move."""
    loaded.history, turn = history, loaded.table.turn
    advance(loaded, history, PlayedBy.TABLE, show=False)
    if loaded.table.turn == turn:
        hand_over(loaded)


def hand_over(loaded: LoadedTable) -> None:
    """Starts the turn afresh for whoever has the seat to move."""
    table = loaded.table
    table.turn_started = table.last_action = loaded.now if table.paused_at is None else table.paused_at
    table.last_progress, table.furthest = table.turn_started, len(loaded.history.steps)
    table.reminders, table.nudged, table.undo_marks = 0, False, []
    call_mover(loaded)


def call_mover(loaded: LoadedTable) -> None:
    loaded.table.turn += 1
    loaded.table.overdue_told = False
    if loaded.mover and loaded.mover.person and loaded.table.paused_at is None:
        loaded.announce(Handover(user=loaded.mover.person, turn=loaded.table.turn))


def close_lobby(table: Table) -> None:
    for invitation in table.invited:
        invitation.state = "withdrawn"
    table.opener, table.removed = None, []


def close(loaded: LoadedTable, status: Status) -> None:
    table = loaded.table
    close_lobby(table)
    table.status, table.votes, table.offer, table.paused_at = status, [], None, None
    table.turn, table.asked, table.draws_to_come = table.turn + 1, [], []
    for seat in table.seats:
        seat.set_plan([])
        seat.autobid = seat.hint = None


def close_unreachable(loaded: LoadedTable) -> None:
    """For a table whose channel is gone. Its players can still export it."""
    if loaded.table.is_open:
        close(loaded, Status.ABANDONED if loaded.mover else Status.CANCELLED)
        loaded.table.channel_gone = True


def resume_from_backup(loaded: LoadedTable, newest_stamp: int) -> None:
    """For a game whose channel has seen more than the database. No button of the lost turns fits again."""
    table = loaded.table
    table.revision = max(table.revision, newest_stamp) + _LOST
    table.turn += _LOST
    for seat in table.seats:
        seat.plan_version += _LOST
    loaded.announce(Restored())
    if loaded.mover:
        hand_over(loaded)
    if not isinstance(loaded.notices[-1], Handover):
        loaded.announce(BoardChanged(revision=table.revision))


def stop_if_deserted(loaded: LoadedTable) -> None:
    """Ends the game if no person can come back to it, and starts the wait for one if none is playing.

    A league's round can't wait.
    """
    table = loaded.table
    if table.status is not Status.RUNNING or any(seat.person for seat in loaded.people):
        return
    table.deserted_at = table.deserted_at or loaded.now
    if table.league or not loaded.people:
        stop_deserted(loaded)


def stop_deserted(loaded: LoadedTable) -> None:
    close(loaded, Status.ABANDONED)
    loaded.announce(Deserted())

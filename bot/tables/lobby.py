"""From an open lobby, or an imported record, to a running game."""

from collections.abc import Sequence

from bot.model import Level, PlayedBy, Seat, Status, Table
from bot.names import clean_name
from bot.notices import BoardChanged, GameBegan, LobbyClosed, TurnEnded
from bot.tables import turn_flow
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from engine.errors import listed
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.history import History


def _require_lobby(loaded: LoadedTable) -> None:
    if loaded.table.status is not Status.LOBBY:
        loaded.require_running()
        raise Refused(
            "This game has already started. /game replace gives a seat away; /game resign gives it up."
        )


def _require_seated(loaded: LoadedTable, caller: Caller) -> int:
    _require_lobby(loaded)
    seat = loaded.table.seat_of(caller.user)
    if seat is None:
        raise Refused("You are not in this lobby. Join it first.")
    return seat


def _require_suited(loaded: LoadedTable, players: int) -> None:
    if (option := loaded.table.setup.for_two) and players > MIN_PLAYERS:
        raise Refused(
            f"This table was opened with {option}, which is for two players only. For three or four, "
            "close it with /game abandon and open one without that option."
        )


def _seat(loaded: LoadedTable, seat: Seat) -> None:
    if len(loaded.table.seats) >= MAX_PLAYERS:
        raise Refused(f"This table is full: {loaded.game.title} is for at most {MAX_PLAYERS} players.")
    _require_suited(loaded, len(loaded.table.seats) + 1)
    loaded.table.seats.append(seat)
    _show(loaded)


def _show(loaded: LoadedTable) -> None:
    loaded.table.revision += 1
    loaded.table.last_action = loaded.now
    loaded.notices.clear()
    loaded.announce(BoardChanged(revision=loaded.table.revision))


def join(loaded: LoadedTable, caller: Caller) -> None:
    _require_lobby(loaded)
    if loaded.table.seat_of(caller.user) is not None:
        raise Refused("You are already in this lobby. /game start begins the game.")
    _seat(loaded, Seat(name=caller.name, user=caller.user, owner=caller.user))


def seat_for_rematch(loaded: LoadedTable, caller: Caller, old: Table) -> None:
    """Seats a player of the `old` game; the first to come brings its computers along."""
    if old.seat_of(caller.user) is None:
        raise Refused(f"A rematch is for those who played. /{old.game} new opens a table of your own.")
    if loaded.table.game != old.game:
        raise Refused(f"This channel now has a lobby for {loaded.game.title}: /game join takes a seat.")
    is_first = not loaded.table.seats
    join(loaded, caller)
    for seat in old.seats if is_first else ():
        if seat.level and seat.user is None:
            add_computer(loaded, caller, seat.level)


def leave(loaded: LoadedTable, caller: Caller) -> None:
    del loaded.table.seats[_require_seated(loaded, caller)]
    if loaded.people:
        _show(loaded)
    else:
        cancel(loaded, LobbyClosed(cause="empty"))


def cancel(loaded: LoadedTable, notice: LobbyClosed) -> None:
    turn_flow.close(loaded, Status.CANCELLED)
    loaded.announce(notice)


def add_computer(loaded: LoadedTable, caller: Caller, level: Level, revision: int | None = None) -> None:
    _require_unchanged(loaded, caller, revision)
    names = (f"{level.title()} computer {number}".removesuffix(" 1") for number in range(1, MAX_PLAYERS + 2))
    _seat(loaded, Seat(name=next(name for name in names if name not in loaded.table.names), level=level))


def remove_computer(loaded: LoadedTable, caller: Caller, revision: int) -> None:
    _require_unchanged(loaded, caller, revision)
    loaded.table.seats.remove([seat for seat in loaded.table.seats if seat.level][-1])
    _show(loaded)


def _require_unchanged(loaded: LoadedTable, caller: Caller, revision: int | None) -> None:
    _require_seated(loaded, caller)
    if revision is not None and revision != loaded.table.revision:
        raise Refused("The lobby has changed since that button was made. Look at it, and tap again.")


def start(loaded: LoadedTable, caller: Caller) -> None:
    _require_seated(loaded, caller)
    table = loaded.table
    if len(table.seats) < MIN_PLAYERS:
        raise Refused("A game needs two players. Wait for a friend to join, or add one with /game computer.")
    _require_suited(loaded, len(table.seats))
    if table.setup.order == "random":
        loaded.rng.shuffle(table.seats)
    table.rated = not any(seat.level for seat in table.seats)
    _begin(loaded, History.replay(loaded.game, len(table.seats), table.setup.options), GameBegan())


def take_up(
    loaded: LoadedTable,
    caller: Caller,
    history: History,
    names: Sequence[str],
    named: Sequence[Caller | None],
) -> None:
    """Seats the people `named` in an imported game, whose players had `names`, and goes on with it."""
    players, count = [player for player in named if player], len(names)
    if len(players) != count or None in named[:count]:
        were = listed(map(clean_name, names))
        raise Refused(
            f"That game has {count} seats ({were}). Name a member for each, as player1 to player{count}."
        )
    if not caller.moderator and all(player.user != caller.user for player in players):
        raise Refused("Name yourself for one of the seats. Only a moderator can set up a game for others.")
    if history.state.over:
        raise Refused("That game is already over, so there is nothing left to play.")
    if len({player.user for player in players}) < len(players):
        raise Refused("Each seat needs a different member.")
    loaded.table.seats = [Seat(name=player.name, user=player.user, owner=player.user) for player in players]
    for seat in loaded.table.seats:
        seat.seen = history.turn_start()
    loaded.table.imported = True
    _begin(loaded, history, GameBegan(imported_entries=len(history.steps)))


def _begin(loaded: LoadedTable, history: History, notice: GameBegan) -> None:
    table = loaded.table
    table.status, loaded.history = Status.RUNNING, history
    loaded.announce(notice)
    turn_flow.advance(loaded, history, PlayedBy.TABLE, show=False)
    if not any(isinstance(each, TurnEnded) for each in loaded.notices):
        turn_flow.hand_over(loaded)

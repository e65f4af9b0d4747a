"""From an open lobby, or an imported record, to a running game."""

from collections.abc import Sequence

from bot.model import Kind, Level, Seat, Status, Table
from bot.tables import turn_flow
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, Sitting, clean_name
from engine.errors import listed
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.history import History


def _require_lobby(sitting: Sitting) -> None:
    if sitting.table.status is not Status.LOBBY:
        sitting.require_running()
        raise Refused(
            "This game has already started. /game replace gives a seat away; /game resign gives it up."
        )


def _require_seated(sitting: Sitting, caller: Caller) -> int:
    _require_lobby(sitting)
    seat = sitting.table.seat_of(caller.user)
    if seat is None:
        raise Refused("You are not in this lobby. Join it first.")
    return seat


def _seat(sitting: Sitting, seat: Seat) -> None:
    if len(sitting.table.seats) >= MAX_PLAYERS:
        raise Refused(f"This table is full: {sitting.game.title} is for at most {MAX_PLAYERS} players.")
    sitting.table.seats.append(seat)
    _show(sitting)


def _show(sitting: Sitting) -> None:
    sitting.table.revision += 1
    sitting.table.last_action = sitting.now
    sitting.notices.clear()
    sitting.announce(Kind.BOARD)


def join(sitting: Sitting, caller: Caller) -> None:
    _require_lobby(sitting)
    if sitting.table.seat_of(caller.user) is not None:
        raise Refused("You are already in this lobby. /game start begins the game.")
    _seat(sitting, Seat(name=caller.name, user=caller.user, owner=caller.user))


def seat_for_rematch(sitting: Sitting, caller: Caller, old: Table) -> None:
    """Seats a player of the `old` game; the first to come brings its computers along."""
    if old.seat_of(caller.user) is None:
        raise Refused(f"A rematch is for those who played. /{old.game} new opens a table of your own.")
    if sitting.table.game != old.game:
        raise Refused(f"This channel now has a lobby for {sitting.game.title}: /game join takes a seat.")
    is_first = not sitting.table.seats
    join(sitting, caller)
    for seat in old.seats if is_first else ():
        if seat.level and seat.user is None:
            add_computer(sitting, caller, seat.level)


def leave(sitting: Sitting, caller: Caller) -> None:
    del sitting.table.seats[_require_seated(sitting, caller)]
    if sitting.people:
        _show(sitting)
    else:
        cancel(sitting, "everyone has left")


def cancel(sitting: Sitting, reason: str) -> None:
    turn_flow.close(sitting, Status.CANCELLED)
    sitting.announce(Kind.CLOSING, f"The lobby for {sitting.game.title} has closed: {reason}.")


def add_computer(sitting: Sitting, caller: Caller, level: Level, revision: int | None = None) -> None:
    _require_unchanged(sitting, caller, revision)
    names = (f"{level.title()} computer {number}".removesuffix(" 1") for number in range(1, MAX_PLAYERS + 2))
    _seat(sitting, Seat(name=next(name for name in names if name not in sitting.table.names), level=level))


def remove_computer(sitting: Sitting, caller: Caller, revision: int) -> None:
    _require_unchanged(sitting, caller, revision)
    sitting.table.seats.remove([seat for seat in sitting.table.seats if seat.level][-1])
    _show(sitting)


def _require_unchanged(sitting: Sitting, caller: Caller, revision: int | None) -> None:
    _require_seated(sitting, caller)
    if revision is not None and revision != sitting.table.revision:
        raise Refused("The lobby has changed since that button was made. Look at it, and tap again.")


def start(sitting: Sitting, caller: Caller) -> None:
    _require_seated(sitting, caller)
    table = sitting.table
    if len(table.seats) < MIN_PLAYERS:
        raise Refused("A game needs two players. Wait for a friend to join, or add one with /game computer.")
    if table.setup.order == "random":
        sitting.rng.shuffle(table.seats)
    table.rated = not any(seat.level for seat in table.seats)
    _begin(sitting, History.replay(sitting.game, len(table.seats), table.setup.options), "begins")


def take_up(
    sitting: Sitting, caller: Caller, history: History, names: Sequence[str], named: Sequence[Caller | None]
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
    sitting.table.seats = [Seat(name=player.name, user=player.user, owner=player.user) for player in players]
    for seat in sitting.table.seats:
        seat.seen = history.turn_start()
    sitting.table.imported = True
    _begin(sitting, history, f"goes on, unrated, after entry {len(history.steps)}")


def _begin(sitting: Sitting, history: History, verb: str) -> None:
    table = sitting.table
    table.status, sitting.history = Status.RUNNING, history
    sitting.announce(Kind.CLOSING, f"{sitting.game.title} {verb}. In order of play: {listed(table.names)}.")
    turn_flow.advance(sitting, history, show=False)
    if not any(notice.kind is Kind.SUMMARY for notice in sitting.notices):
        turn_flow.hand_over(sitting)

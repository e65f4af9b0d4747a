"""When a player is missing: skipping, standing in, replacing and resigning, and who may do each."""

import re

from bot.model import DAY, NO_SERVER, Level, Person, PlayedBy, Seat, SeatOffer, Status
from bot.notices import Missed, OfferDeclined, Resigned, SeatOffered, SeatReclaimed, SeatTaken, StandInCalled
from bot.tables.deadlines import schedule
from bot.tables.errors import Refused, Unconfirmed
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import seating
from bot.tables.turns import rewinds, turn_flow
from engine.common import Resign
from engine.errors import listed
from render.scene import SEAT_NAMES

#: So many skips in a row by the bot bring the stand-in.
MOST_SKIPS = 2


def find(loaded: LoadedTable, typed: str) -> int:
    """The seat that someone means by a number, a mention, a name or a colour."""
    loaded.require_running()
    seats, wanted = loaded.table.seats, typed.strip().removeprefix("@").casefold()
    # A suggestion, as "2 · Ben", comes back whole if it was edited.
    wanted = re.sub("^([1-4]) · .*", r"\1", wanted)
    mention = re.fullmatch(r"<@!?([0-9]{1,20})>", wanted)
    for keys in (
        [str(index + 1) for index in range(len(seats))],
        [wanted if mention and seat.user == int(mention[1]) else None for seat in seats],
        [name.casefold() for name in loaded.table.names],
        [colour.casefold() for colour in SEAT_NAMES[: len(seats)]],
    ):
        if keys.count(wanted) == 1:
            return keys.index(wanted)
    known = listed(f"{number} for {name}" for number, name in enumerate(loaded.table.names, 1))
    raise Refused(f"I can't tell which player “{typed[:40]}” is. Type {known}.")


def is_absent(loaded: LoadedTable, index: int) -> bool:
    """Whether this seat's player has missed a deadline and not been back."""
    return loaded.table.seats[index].lapsed or (index == loaded.to_move and schedule.is_overdue(loaded))


def _require_say(loaded: LoadedTable, caller: Caller, index: int, absent: bool) -> bool:
    """Refuses unless the caller may decide for this seat. True if they may only because of an absence."""
    seat, name = loaded.table.seats[index], loaded.table.names[index]
    if index in loaded.state.resigned:
        raise Refused(f"{name} has resigned.")
    # In a league, a moderator who plays is a rival like any other.
    is_rival = loaded.table.league is not None and loaded.table.seat_of(caller.user) is not None
    if seat.user == caller.user or (caller.moderator and not is_rival):
        return False
    loaded.seat_of(caller)
    if seat.user is not None and not absent:
        pace = loaded.table.setup.pace
        wait = (
            f"{schedule.SILENCE_DAYS} days' silence on their turn"
            if pace == "relaxed"
            else f"a turn longer than {pace}"
        )
        moderator = "a moderator who is not playing" if caller.moderator else "a moderator"
        raise Refused(f"Only {name} or {moderator} can decide that; the other players can after {wait}.")
    return seat.user is not None


def skip(loaded: LoadedTable, caller: Caller, turn: int | None = None) -> None:
    _require_same_turn(loaded, turn)
    loaded.require_unpaused()
    index = loaded.to_move
    seat, overdue = loaded.table.seats[index], schedule.is_overdue(loaded)
    if seat.level:
        raise Refused("It is the computer's turn, which can't be skipped.")
    _require_say(loaded, caller, index, overdue)
    table = loaded.table
    if turn is None and seat.user == caller.user:
        raise Unconfirmed(f"{_own_seat(loaded, index)} Skip your own turn?", "skip", table.id, table.turn)
    if turn is None and not overdue:
        # The moderator may have meant a turn that has just been ended, or skipped by someone else.
        question = f"Nobody is overdue, and now it is {table.names[index]}'s turn. Skip it all the same?"
        raise Unconfirmed(question, "skip", table.id, table.turn)
    seat.lapsed = seat.lapsed or overdue
    if seat.user == caller.user:
        loaded.note_return(index)
    _pass_turn(loaded, loaded.person(caller))


def _pass_turn(loaded: LoadedTable, by: Person | None) -> None:
    rewinds.note_played_on(loaded, None)
    turn_flow.advance(loaded, loaded.history.skipped(), PlayedBy.SKIP, skipped_by=by)


def meet_deadline(loaded: LoadedTable) -> None:
    """At a table whose option `overdue` has the bot act."""
    table, index = loaded.table, loaded.to_move
    seat = table.seats[index]
    assert seat.user is not None
    seat.lapsed = True
    if table.setup.overdue == "skip":
        seat.skips += 1
        _pass_turn(loaded, None)
    if table.is_open and (table.setup.overdue == "computer" or seat.skips >= MOST_SKIPS):
        put_in_stand_in(loaded, index, "normal", by_another=True)
    elif table.is_open:
        loaded.announce(Missed(user=seat.user))


def _require_same_turn(loaded: LoadedTable, turn: int | None) -> None:
    loaded.require_running()
    if turn is not None and turn != loaded.table.turn:
        raise Refused("That button belongs to an earlier turn, so it changed nothing.")


def _meant(loaded: LoadedTable, caller: Caller, player: str | None) -> int:
    """The seat named, or else one that is overdue, or else the caller's."""
    if player is not None:
        return find(loaded, player)
    return loaded.to_move if schedule.is_overdue(loaded) else loaded.seat_of(caller)


def _own_seat(loaded: LoadedTable, index: int) -> str:
    """Opens the question to a caller who named nobody, and may have meant someone who is back."""
    name = loaded.table.names[index]
    return f"Nobody else is overdue now, so that would be for seat {index + 1}, {name}: yours."


def call_computer(loaded: LoadedTable, caller: Caller, level: Level, player: str | None) -> None:
    """To a seat of its own in a lobby; later, as a stand-in."""
    if loaded.table.status is Status.LOBBY:
        if player is not None:
            raise Refused(
                "The computer stands in for a player only once the game has begun. To give it a seat of its "
                "own in this lobby, leave out “player”."
            )
        seating.add_computer(loaded, caller, level)
        return
    loaded.require_running()
    index = _meant(loaded, caller, player)
    seat = loaded.table.seats[index]
    if player is None and seat.person == caller.user:
        question = f"{_own_seat(loaded, index)} Let the computer play for you?"
        raise Unconfirmed(question, "stand-in", loaded.table.id, argument=level)
    _stand_in(loaded, caller, level, index)


def stand_in_for_caller(loaded: LoadedTable, caller: Caller, level: Level) -> None:
    _stand_in(loaded, caller, level, loaded.seat_of(caller))


def stand_in_for_turn(loaded: LoadedTable, caller: Caller, turn: int) -> None:
    _require_same_turn(loaded, turn)
    _stand_in(loaded, caller, "normal", loaded.to_move)


def is_last_playing(loaded: LoadedTable, index: int) -> bool:
    return [seat for seat in loaded.people if seat.person] == [loaded.table.seats[index]]


def _stand_in(loaded: LoadedTable, caller: Caller, level: Level, index: int) -> None:
    table, absent = loaded.table, is_absent(loaded, index)
    seat = table.seats[index]
    if seat.level:
        raise Refused(f"The computer already plays for {table.names[index]}.")
    _require_say(loaded, caller, index, absent)
    if table.league and level != "normal":
        raise Refused("In a league every stand-in plays at the level “normal”. Leave out “level”.")
    if table.league and is_last_playing(loaded, index):
        raise Refused(
            f"{table.names[index]} is the last person playing. With a stand-in this league game would end at "
            "once, worth nothing to anyone. They can play on, or use /game resign."
        )
    by_another = seat.user != caller.user
    seat.lapsed = absent and by_another
    put_in_stand_in(loaded, index, level, by_another=by_another)


def put_in_stand_in(loaded: LoadedTable, index: int, level: Level, *, by_another: bool) -> None:
    table, seat = loaded.table, loaded.table.seats[index]
    seat.level, seat.autobid, seat.skips = level, None, 0
    turn_flow.stop_if_deserted(loaded)
    if not table.is_open:
        return
    deserted = table.deserted_at is not None
    loaded.announce(
        StandInCalled(player=table.holder(index), level=level, deserted=deserted, by_another=by_another)
    )
    _changed_hands(loaded, index)


def reclaim(loaded: LoadedTable, caller: Caller) -> None:
    table, index = loaded.table, loaded.seat_of(caller)
    if not table.seats[index].level:
        raise Refused("Nobody is standing in for you: the seat is yours.")
    was_deserted = table.deserted_at is not None
    table.seats[index].level = table.deserted_at = None
    loaded.note_return(index)
    loaded.announce(SeatReclaimed(player=table.holder(index)))
    if was_deserted and index == loaded.to_move:
        # The game stood still, and kept nobody waiting.
        turn_flow.hand_over(loaded)
    else:
        _changed_hands(loaded, index)


def _changed_hands(loaded: LoadedTable, index: int) -> None:
    """The clock runs on, or a stand-in called and dismissed would undo a missed deadline."""
    if index == loaded.to_move:
        loaded.table.undo_marks = []
        turn_flow.call_mover(loaded)


def offer(loaded: LoadedTable, caller: Caller, newcomer: int, player: str | None) -> None:
    loaded.require_running()
    if loaded.table.guild == NO_SERVER:
        raise Refused("A game in a DM is for you and computers. /game export lets it go on on a server.")
    if loaded.table.league:
        raise Refused("In a league, only the organiser gives a place away. /league leave withdraws you.")
    drop_void_offer(loaded)
    table, index = loaded.table, _meant(loaded, caller, player)
    while_absent = _require_say(loaded, caller, index, is_absent(loaded, index))
    for other, seat in enumerate(table.seats):
        if seat.user == newcomer or (seat.owner == newcomer and other != index):
            raise Refused("That member already has, or had, a seat in this game.")
    if table.offer and table.offer.newcomer == newcomer:
        raise Refused("That member has been offered a seat, and has not answered yet.")
    if player is None and table.seats[index].user == caller.user:
        question = f"{_own_seat(loaded, index)} Offer your own seat?"
        raise Unconfirmed(question, "offer", table.id, argument=str(newcomer))
    loaded.note_asking(caller)
    loaded.approaches.append((caller.user, newcomer))
    table.offer = SeatOffer(seat=index, newcomer=newcomer, while_absent=while_absent, made=loaded.now)
    loaded.announce(SeatOffered(user=newcomer, seat=index, by=loaded.person(caller)))


def offer_own(loaded: LoadedTable, caller: Caller, newcomer: int) -> None:
    offer(loaded, caller, newcomer, str(loaded.seat_of(caller) + 1))


def drop_void_offer(loaded: LoadedTable) -> None:
    made = loaded.table.offer
    if made and (loaded.now >= made.made + schedule.ANSWER_DAYS * DAY or made.seat in loaded.state.resigned):
        loaded.table.offer = None


def answer_offer(loaded: LoadedTable, caller: Caller, index: int, accept: bool) -> None:
    loaded.require_running()
    drop_void_offer(loaded)
    table, made = loaded.table, loaded.table.offer
    if made is None or made.seat != index:
        raise Refused("That offer no longer stands.")
    seat, holder = table.seats[index], table.holder(index)
    if caller.user != made.newcomer and (accept or caller.user != seat.user):
        raise Refused("That offer was made to someone else.")
    table.offer = None
    if not accept:
        loaded.announce(OfferDeclined(by=loaded.person(caller), player=holder))
        return
    give_seat(loaded, index, caller)


def give_seat(loaded: LoadedTable, index: int, newcomer: Caller) -> None:
    table, seat, holder = loaded.table, loaded.table.seats[index], loaded.table.holder(index)
    if seat.user is not None:
        table.former_players.append(holder)
    seen = loaded.history.turn_start()
    table.seats[index] = Seat(name=newcomer.name, user=newcomer.user, owner=seat.owner, seen=seen)
    table.deserted_at = None
    loaded.willing.append(newcomer.user)
    loaded.announce(SeatTaken(by=table.holder(index), player=holder))
    if index == loaded.to_move:
        turn_flow.hand_over(loaded)


def resign(loaded: LoadedTable, caller: Caller) -> None:
    resign_seat(loaded, loaded.seat_of(caller))


def resign_seat(loaded: LoadedTable, index: int) -> None:
    history = loaded.history.then(Resign(index))
    if index != loaded.to_move and not history.state.over:
        loaded.announce(Resigned(player=loaded.table.holder(index)))
    turn_flow.advance(loaded, history, PlayedBy.PERSON)
    turn_flow.stop_if_deserted(loaded)

"""When a player is missing: skipping, standing in, replacing and resigning, and who may do each."""

import re

from bot.model import DAY, MINUTE, Level, PlayedBy, Seat, SeatOffer, Status
from bot.notices import OfferDeclined, SeatOffered, SeatReclaimed, SeatTaken, StandInCalled
from bot.tables import clocks, lobby, turn_flow
from bot.tables.errors import Refused, Unconfirmed
from bot.tables.loaded_table import Caller, LoadedTable
from engine.common import Resign
from engine.errors import listed
from render.scene import SEAT_NAMES

SECOND_SKIP = 10 * MINUTE
OFFER_DAYS = 7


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
        [seat.name.casefold() for seat in seats],
        [colour.casefold() for colour in SEAT_NAMES[: len(seats)]],
    ):
        if keys.count(wanted) == 1:
            return keys.index(wanted)
    known = listed(f"{number} for {seat.name}" for number, seat in enumerate(seats, 1))
    raise Refused(f"I can't tell which player “{typed[:40]}” is. Type {known}.")


def is_absent(loaded: LoadedTable, index: int) -> bool:
    """Whether this seat's player has missed a deadline and not been back."""
    return loaded.table.seats[index].lapsed or (index == loaded.to_move and clocks.is_overdue(loaded))


def _require_say(loaded: LoadedTable, caller: Caller, index: int, absent: bool) -> bool:
    """Refuses unless the caller may decide for this seat. True if they may only because of an absence."""
    seat = loaded.table.seats[index]
    if index in loaded.state.resigned:
        raise Refused(f"{seat.name} has resigned.")
    if seat.user == caller.user or caller.moderator:
        return False
    loaded.seat_of(caller)
    if seat.user is not None and not absent:
        pace = loaded.table.setup.pace
        wait = (
            f"{clocks.SILENCE_DAYS} days' silence on their turn"
            if pace == "relaxed"
            else f"a turn longer than {pace}"
        )
        raise Refused(f"Only {seat.name} or a moderator can decide that; the other players can after {wait}.")
    return seat.user is not None


def skip(loaded: LoadedTable, caller: Caller, turn: int | None = None) -> None:
    _require_same_turn(loaded, turn)
    loaded.require_unpaused()
    index, history = loaded.to_move, loaded.history
    seat, overdue = loaded.table.seats[index], clocks.is_overdue(loaded)
    if seat.level:
        raise Refused("It is the computer's turn, which can't be skipped.")
    _require_say(loaded, caller, index, overdue)
    table = loaded.table
    if turn is None and table.skipped_into == table.turn and loaded.now < table.turn_started + SECOND_SKIP:
        # Two people who skip the same turn at the same time must not skip the next as well.
        question = f"A turn was skipped a moment ago, and now it is {seat.name}'s. Skip that one too?"
        raise Unconfirmed(question, "skip", table.id, table.turn)
    seat.lapsed = seat.lapsed or overdue
    if seat.user == caller.user:
        loaded.note_return(index)
    while not (history := history.then(loaded.game.guide.idle(history.state))).steps[-1].closes_turn:
        pass
    turn_flow.advance(loaded, history, PlayedBy.SKIP, skipped_by=caller.person)
    table.skipped_into = table.turn


def _require_same_turn(loaded: LoadedTable, turn: int | None) -> None:
    loaded.require_running()
    if turn is not None and turn != loaded.table.turn:
        raise Refused("That button belongs to an earlier turn, so it changed nothing.")


def _meant(loaded: LoadedTable, caller: Caller, player: str | None) -> int:
    """The seat named, or else one that is overdue, or else the caller's."""
    if player is not None:
        return find(loaded, player)
    return loaded.to_move if clocks.is_overdue(loaded) else loaded.seat_of(caller)


def call_computer(loaded: LoadedTable, caller: Caller, level: Level, player: str | None) -> None:
    """To a seat of its own in a lobby; later, as a stand-in."""
    if loaded.table.status is Status.LOBBY:
        lobby.add_computer(loaded, caller, level)
    else:
        loaded.require_running()
        _stand_in(loaded, caller, level, _meant(loaded, caller, player))


def stand_in_for_turn(loaded: LoadedTable, caller: Caller, turn: int) -> None:
    _require_same_turn(loaded, turn)
    _stand_in(loaded, caller, "normal", loaded.to_move)


def _stand_in(loaded: LoadedTable, caller: Caller, level: Level, index: int) -> None:
    seat, absent = loaded.table.seats[index], is_absent(loaded, index)
    if seat.level:
        raise Refused(f"The computer already plays for {seat.name}.")
    _require_say(loaded, caller, index, absent)
    seat.level, seat.autobid, seat.lapsed = level, None, absent and seat.user != caller.user
    turn_flow.stop_if_deserted(loaded)
    deserted = loaded.table.deserted_at is not None
    _changed_hands(loaded, index, StandInCalled(player=seat.holder, level=level, deserted=deserted))


def reclaim(loaded: LoadedTable, caller: Caller) -> None:
    index = loaded.seat_of(caller)
    seat = loaded.table.seats[index]
    if not seat.level:
        raise Refused("Nobody is standing in for you: the seat is yours.")
    seat.level = loaded.table.deserted_at = None
    loaded.note_return(index)
    _changed_hands(loaded, index, SeatReclaimed(player=seat.holder))


def offer(loaded: LoadedTable, caller: Caller, newcomer: Caller, player: str | None) -> None:
    loaded.require_running()
    index = _meant(loaded, caller, player)
    while_absent = _require_say(loaded, caller, index, is_absent(loaded, index))
    table = loaded.table
    for other, seat in enumerate(table.seats):
        if seat.user == newcomer.user or (seat.owner == newcomer.user and other != index):
            raise Refused(f"{newcomer.name} already has, or had, a seat in this game.")
    if (open_offer := _open_offer(loaded)) and open_offer.newcomer == newcomer.user:
        raise Refused(f"{newcomer.name} has been offered a seat, and has not answered yet.")
    table.offer = SeatOffer(seat=index, newcomer=newcomer.user, while_absent=while_absent, made=loaded.now)
    loaded.announce(SeatOffered(user=newcomer.user, seat=index, by=caller.person))


def _open_offer(loaded: LoadedTable) -> SeatOffer | None:
    made = loaded.table.offer
    return made if made and loaded.now < made.made + OFFER_DAYS * DAY else None


def answer_offer(loaded: LoadedTable, caller: Caller, index: int, accept: bool) -> None:
    loaded.require_running()
    table, open_offer = loaded.table, _open_offer(loaded)
    if open_offer is None or open_offer.seat != index or index in loaded.state.resigned:
        raise Refused("That offer no longer stands.")
    seat = table.seats[index]
    if caller.user != open_offer.newcomer and (accept or caller.user != seat.user):
        raise Refused("That offer was made to someone else.")
    table.offer = None
    if not accept:
        loaded.announce(OfferDeclined(by=caller.person, player=seat.holder))
        return
    if seat.user is not None:
        table.former_players.append(seat.holder)
    seen = loaded.history.turn_start()
    table.seats[index] = Seat(name=caller.name, user=caller.user, owner=seat.owner, seen=seen)
    table.deserted_at = None
    loaded.announce(SeatTaken(by=caller.person, player=seat.holder))
    if index == loaded.to_move:
        turn_flow.hand_over(loaded)


def _changed_hands(loaded: LoadedTable, index: int, notice: StandInCalled | SeatReclaimed) -> None:
    """The clock runs on, or a stand-in called and dismissed would undo a missed deadline."""
    loaded.announce(notice)
    if index == loaded.to_move:
        loaded.table.undo_marks = []
        turn_flow.call_mover(loaded)


def resign(loaded: LoadedTable, caller: Caller) -> None:
    index = loaded.seat_of(caller)
    turn_flow.advance(loaded, loaded.history.then(Resign(index)), PlayedBy.PERSON)
    turn_flow.stop_if_deserted(loaded)

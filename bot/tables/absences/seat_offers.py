"""Giving a seat to a newcomer, who must accept it."""

from bot.model import ANSWER_DAYS, DAY, NO_SERVER, Seat, SeatOffer
from bot.model.notices import OfferDeclined, SeatOffered, SeatTaken
from bot.tables import authority_checks
from bot.tables.absences import which_seat
from bot.tables.authority import Deed, Verdict
from bot.tables.errors import Refused, Unconfirmed
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import turn_flow
from engine.words import say, sentences

DM_IS_FOR_ONE = say("A game in a DM is for you and computers. /game export lets it go on on a server.")
HAS_OR_HAD_SEAT = say("That member already has, or had, a seat in this game.")
ALREADY_OFFERED = say("That member has been offered a seat, and has not answered yet.")
CHANGED_HANDS = say("This seat has changed hands in this turn already. End the turn, and then offer it.")
OFFER_OWN_SEAT = say("Offer your own seat?")
OFFER_LAPSED = say("That offer no longer stands.")
OFFER_NOT_YOURS = say("That offer was made to someone else.")
NOT_OVERDUE_NOW = say(
    "{name} is not overdue just now, and keeps the seat until 4 hours after my last warning. The offer "
    "stands, so try again later."
)


def offer(loaded: LoadedTable, caller: Caller, newcomer: int, player: str | None) -> None:
    """Offers a seat to the `newcomer`. A league's places are offered by the league instead."""
    loaded.require_running()
    if loaded.table.guild == NO_SERVER:
        raise Refused(DM_IS_FOR_ONE)
    drop_void_offer(loaded)
    table, index = loaded.table, which_seat.meant(loaded, caller, player, Deed.REPLACE, str(newcomer))
    gains_seat = newcomer == caller.user
    verdict = authority_checks.on_seat(loaded, caller, Deed.REPLACE, index, gains_seat=gains_seat)
    assert table.league is None
    for other, seat in enumerate(table.seats):
        if seat.user == newcomer or (seat.owner == newcomer and other != index):
            raise Refused(HAS_OR_HAD_SEAT)
    if table.offer and table.offer.newcomer == newcomer:
        raise Refused(ALREADY_OFFERED)
    if table.seats[index].user == caller.user and index == loaded.to_move and table.clock.changed_hands:
        raise Refused(CHANGED_HANDS)
    if verdict is Verdict.ASK_FIRST and player is None:
        question = sentences(which_seat.own_seat(loaded, index), OFFER_OWN_SEAT)
        raise Unconfirmed(question, "offer", table.id, argument=str(newcomer))
    actor = authority_checks.actor_of(loaded, caller, index)
    has_own_say = actor.is_holder or (actor.is_referee and not gains_seat) or table.seats[index].user is None
    loaded.note_asking(caller)
    loaded.approaches.append((caller.user, newcomer))
    table.offer = SeatOffer(seat=index, newcomer=newcomer, while_absent=not has_own_say, made=loaded.now)
    loaded.announce(SeatOffered(user=newcomer, seat=index, by=loaded.person(caller)))


def offer_own(loaded: LoadedTable, caller: Caller, newcomer: int) -> None:
    offer(loaded, caller, newcomer, str(loaded.seat_of(caller) + 1))


def drop_void_offer(loaded: LoadedTable) -> None:
    made = loaded.table.offer
    if made and (loaded.now >= made.made + ANSWER_DAYS * DAY or made.seat in loaded.state.resigned):
        loaded.table.offer = None


def answer_offer(loaded: LoadedTable, caller: Caller, index: int, accept: bool) -> None:
    """The seat's own player can turn an offer down too."""
    loaded.require_running()
    drop_void_offer(loaded)
    table, made = loaded.table, loaded.table.offer
    if made is None or made.seat != index:
        raise Refused(OFFER_LAPSED)
    seat, holder = table.seats[index], table.holder(index)
    if caller.user != made.newcomer and (accept or caller.user != seat.user):
        raise Refused(OFFER_NOT_YOURS)
    if accept and made.while_absent and not authority_checks.is_missing(loaded, index):
        raise Refused(NOT_OVERDUE_NOW(name=holder.called))
    table.offer = None
    if not accept:
        loaded.announce(OfferDeclined(by=loaded.person(caller), player=holder))
        return
    give_seat(loaded, index, caller, by_rival=made.while_absent)


def give_seat(loaded: LoadedTable, index: int, newcomer: Caller, *, by_rival: bool) -> None:
    table, seat, holder = loaded.table, loaded.table.seats[index], loaded.table.holder(index)
    if seat.user is not None:
        table.former_players.append(holder)
    seen = loaded.history.turn_start()
    table.seats[index] = Seat(
        name=newcomer.name,
        user=newcomer.user,
        owner=seat.owner,
        seen=seen,
        given_by_rival=seat.given_by_rival or by_rival,
    )
    loaded.willing.append(newcomer.user)
    # A league tells its entrant itself, who has lost more than this seat.
    loaded.tell(SeatTaken(by=table.holder(index), player=holder), [] if table.league else [seat.user])
    if index == loaded.to_move:
        turn_flow.hand_over(loaded)
        table.clock.note_newcomer()

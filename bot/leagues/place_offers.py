"""Giving an entrant's place to a newcomer, who must accept it."""

from bot.leagues import sign_up_and_start
from bot.model import ANSWER_DAYS, DAY, Person
from bot.model.league import League, Season, Stage
from bot.tables.absences.seat_offers import OFFER_LAPSED, OFFER_NOT_YOURS
from bot.tables.authority import Actor, Cause, Deed, SeatState, Subject, decide
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller
from engine.words import say

HAS_OR_HAD_PLACE = say("{name} already has, or had, a place in {league}.")
NOT_BEGUN = say("{league} has not begun, so people can still join and leave by themselves.")
ENTRANT_IS_THERE = say(
    "You play in {league} yourself, or would, and {name} has neither withdrawn nor missed a deadline. Only a"
    " moderator who is not playing can give that place away."
)
NOT_AFTER_VOIDING = say(
    "A moderator has voided a game of {league}, which bears on every place in it. So only another moderator "
    "can offer you one."
)
ENTRANT_IS_BACK = say("That offer no longer stands: {name} is back.")


def _is_missing(season: Season, index: int) -> bool:
    """Whether the entrant has withdrawn, or has missed a deadline in their running game and not been back."""
    for fixture in season.unsettled:
        outcome = season.outcome(fixture)
        if index in fixture.entrants and outcome and outcome.running:
            seat = outcome.running.seats[fixture.entrants.index(index)]
            if seat.user == season.league.entrants[index].person.user and seat.is_absent(season.now):
                return True
    return season.league.entrants[index].withdrawn


def _require_newcomer(league: League, index: int, newcomer: Caller) -> None:
    for other, each in enumerate(league.entrants):
        earlier = [person.user for person in each.predecessors if other != index]
        if newcomer.user in (each.person.user, *earlier):
            raise Refused(HAS_OR_HAD_PLACE(name=newcomer.called, league=league.title))


def offer(season: Season, caller: Caller, index: int, newcomer: Caller) -> None:
    league, entrant = season.league, season.league.entrants[index]
    sign_up_and_start.require_organiser(caller, sign_up_and_start.ONLY_ORGANISER_REPLACES)
    sign_up_and_start.require_open(league)
    if league.stage is Stage.SIGN_UP:
        raise Refused(NOT_BEGUN(league=league.title))
    actor = Actor(
        is_holder=entrant.person.user == caller.user,
        is_moderator=caller.moderator,
        has_stake=caller.user in league.players_ever | {newcomer.user},
    )
    state = SeatState.ABSENT if _is_missing(season, index) else SeatState.PRESENT
    if isinstance(decide(actor, Deed.REPLACE, Subject(state, in_league=True)), Cause):
        raise Refused(ENTRANT_IS_THERE(league=league.title, name=league.names[index]))
    _require_newcomer(league, index, newcomer)
    if newcomer.user == caller.user and any(fixture.loss == "voided" for fixture in league.fixtures):
        raise Refused(NOT_AFTER_VOIDING(league=league.title))
    sign_up_and_start.note_asking(season, index)
    for each in league.entrants:
        if each.offered_to and each.offered_to.user == newcomer.user:
            each.offered_to = None
    entrant.offered_to = Person(user=newcomer.user, name=newcomer.name)
    entrant.offered_at = season.now
    entrant.offered_while_absent = not (actor.is_holder or actor.is_referee)
    league.calls = [call for call in league.calls if (call.user, call.kind) != (newcomer.user, "offer")]
    league.call([newcomer.user], "offer", season.revision, index)


def answer(season: Season, caller: Caller, index: int, accept: bool) -> None:
    """Accepts or declines the offer of that place. An organiser can decline too, to take it back."""
    league, entrant = season.league, season.league.entrants[index]
    if entrant.offered_to is None or season.now >= entrant.offered_at + ANSWER_DAYS * DAY:
        raise Refused(OFFER_LAPSED)
    if entrant.offered_to.user != caller.user and (accept or not caller.moderator):
        raise Refused(OFFER_NOT_YOURS)
    if accept and entrant.offered_while_absent and not _is_missing(season, index):
        raise Refused(ENTRANT_IS_BACK(name=league.names[index]))
    entrant.offered_to = None
    if accept:
        league.call([entrant.person.user], "replaced", season.revision, index)
        entrant.predecessors.append(entrant.person)
        entrant.person = Person(user=caller.user, name=caller.name)
        entrant.withdrawn, entrant.changes = False, entrant.changes + 1

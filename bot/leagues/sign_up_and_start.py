"""What people do to a league, and who may. Each function changes a private copy, or refuses."""

from collections.abc import Sequence

from bot.model import DAY, Person
from bot.model.league import FEWEST_PEOPLE, MOST_PEOPLE, Entrant, League, Season, Stage
from bot.tables.authority import Actor, Deed, Subject, Verdict, decide
from bot.tables.errors import Refused, Way
from bot.tables.loaded_table import ASKED_A_DAY, Caller

#: That are open in one channel.
MOST_LEAGUES = 10


def _person(caller: Caller) -> Person:
    return Person(user=caller.user, name=caller.name)


def require_organiser(caller: Caller, deed: str) -> None:
    if decide(Actor(is_moderator=caller.moderator), Deed.RUN_LEAGUE, Subject()) is not Verdict.DO:
        raise Refused(f"Only an organiser, with Manage Channels, can {deed}. Ask one.")


def require_open(league: League) -> None:
    if not league.is_open:
        raise Refused(f"The league {league.title} is over. /league standings shows how it ended.")


def note_asking(season: Season, entrant: int | None) -> None:
    """Counts an offer of that entrant's place, or else a vote, and refuses one too many."""
    league = season.league
    league.asked = [(about, when) for about, when in league.asked if when > season.now - DAY]
    if sum(about == entrant for about, _ in league.asked) >= ASKED_A_DAY:
        raise Refused(
            f"A league can have {ASKED_A_DAY} votes a day, and as many offers of one place. Try tomorrow."
        )
    league.asked.append((entrant, season.now))


def found(league: League, caller: Caller, others: Sequence[League]) -> None:
    """Checks a new league against the `others` of its channel."""
    require_organiser(caller, "open a league")
    league.organiser = _person(caller)
    if not league.name:
        raise Refused("A league needs a name that can be seen.")
    namesakes = [other for other in others if other.name.casefold() == league.name.casefold()]
    if any(other.is_open for other in namesakes):
        raise Refused(f"This channel already has a league called {league.name}. Choose another name.")
    if sum(other.is_open for other in others) >= MOST_LEAGUES:
        raise Refused(f"A channel can have {MOST_LEAGUES} open leagues. End one, or use another channel.")
    league.season = 1 + max((other.season for other in namesakes if other.fixtures), default=0)


def join(season: Season, caller: Caller) -> None:
    """Also takes a withdrawal back, for the rounds to come."""
    league, index = season.league, season.league.entrant_of(caller.user)
    require_open(league)
    if index is not None and league.entrants[index].withdrawn:
        league.entrants[index].withdrawn = False
    elif index is not None:
        raise Refused(f"You are already in {league.title}.")
    elif league.stage is Stage.RUNNING:
        raise Refused(
            f"{league.title} has begun. Its organiser can give you the place of someone who drops out; "
            "/tables shows where else a seat is free.",
            Way("find a table"),
        )
    elif len(league.entrants) >= MOST_PEOPLE:
        raise Refused(f"{league.title} is full: a league has {MOST_PEOPLE} places.", Way("find a table"))
    else:
        league.entrants.append(Entrant(person=_person(caller)))


def entrant_of(league: League, caller: Caller) -> int:
    require_open(league)
    index = league.entrant_of(caller.user)
    if index is None or league.entrants[index].withdrawn:
        raise Refused(f"You are not playing in {league.title}.")
    return index


def leave(season: Season, caller: Caller, is_sure: bool) -> None:
    """Once it has begun, this is a withdrawal, which the caller must have confirmed."""
    league = season.league
    index = entrant_of(league, caller)
    if league.stage is Stage.RUNNING and not is_sure:
        raise Refused(f"{league.title} has just begun, so nothing was changed. Leave again, to withdraw.")
    _remove(league, index)


def _remove(league: League, index: int) -> None:
    if league.fixtures or league.stage is Stage.RUNNING:
        league.entrants[index].withdrawn = True
        league.entrants[index].changes += 1
    else:
        del league.entrants[index]


def start(season: Season, caller: Caller) -> None:
    league = season.league
    require_organiser(caller, "start it")
    require_open(league)
    if league.stage is Stage.RUNNING:
        raise Refused(f"{league.title} has already begun.")
    if len(league.entrants) < FEWEST_PEOPLE:
        raise Refused(
            f"A league needs {FEWEST_PEOPLE} people, and {league.title} has {len(league.entrants)}. "
            "Wait for more to join."
        )
    league.stage = Stage.RUNNING


def close(season: Season, stage: Stage) -> None:
    """Games that are not over no longer count, and go on as ordinary ones."""
    league = season.league
    for fixture in season.unsettled:
        fixture.loss = "cut off"
    for entrant in league.entrants:
        entrant.offered_to = None
    league.stage, league.to_come = stage, []
    league.call((entrant.person.user for entrant in league.entrants), "over", season.revision)


def strike_out(league: League, user: int) -> None:
    """Someone who is erased leaves the league too."""
    if league.is_open and (index := league.entrant_of(user)) is not None:
        _remove(league, index)
    league.forget(user)

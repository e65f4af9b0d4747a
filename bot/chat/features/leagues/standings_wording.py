"""How a league stands, in words: its round, its games, its table and its winners."""

from collections.abc import Sequence
from fractions import Fraction

from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import markup
from bot.leagues import joining
from bot.leagues.standings import Placing
from bot.model import Status
from bot.model.league import Departure, Entrant, League, Loss, Season, Stage
from engine.registry import GAMES
from engine.words import (
    Joint,
    Message,
    Number,
    Percent,
    Text,
    as_fits,
    clipped,
    dotted,
    lines,
    listed,
    say,
    semicolons,
    sentences,
    spaced,
)
from render.drawing.standings_row import TOOK_OVER, WITHDREW, Remark

_STUCK_SHOWN, _LONGEST_HOLIDAYS = 10, 600

ROUND_OF = say("{game}, round {round} of {rounds}")
ROUNDS_OF = say("{game}, rounds {numbers} of {rounds}", context="the numbers are a list, as “1 and 2”")
FINAL_STANDINGS = say("{game}, final standings after {n} round", "{game}, final standings after {n} rounds")
BEING_PLAYED = say("Being played in round {round}: {threads}")
STANDING_STILL = say("**Standing still**, as I can't post there: {threads}")
MANY_STANDING_STILL = say("**Standing still**, as I can't post there: {threads} and more")
STILL_TO_OPEN = say(
    "Still to open, as soon as Discord allows: {n} game.",
    "Still to open, as soon as Discord allows: {n} games.",
)
ROUND_HELD_UP = say("**The round is held up.**")
NOT_PLAYING = say("Not playing in round {round}: {names}.")
ON_HOLIDAY, AWAY_UNTIL = say("On holiday: {names}."), say("{name} until {day}", context="someone on holiday")
LATECOMERS_START = say("Whoever joins now plays from round {round}.")
REPLACED = say("replaced {name}", context="a remark on a player in the standings")
FROM_ROUND = say("from round {round}", context="a remark on a player in the standings")
JOINED_LATE = Remark(say("joined late"), say("L", context="one letter for “joined late”"))
_REMOVED = Remark(say("removed"), say("R", context="one letter for “removed”"))
#: By how an entrant has come to be withdrawn.
DEPARTURES: dict[Departure | None, Remark] = {
    None: WITHDREW,
    "removed": _REMOVED,
    "dropped": _REMOVED,
    "left": Remark(say("left the server"), say("S", context="one letter for “left the server”")),
}
STANDING = say("{name}: {points} from {n} game, {share}", "{name}: {points} from {n} games, {share}")
WITH_REMARK = say("{standing} ({remark})")
LOST_GAME = say("Game {number} of round {round} ({players}): {reason}.")
LOST_UNOPENED_GAME = say("A game of round {round} ({players}): {reason}.")
LOSSES: dict[Loss, Message] = {
    "voided": say("voided by an organiser", context="why a game does not count"),
    "voted void": say("voided by its players", context="why a game does not count"),
    "unreachable": say("its thread refused my posts, so it is void", context="why a game does not count"),
    "deserted": say("nobody played on, so it is worth nothing", context="why a game does not count"),
    "deleted": say("its thread was deleted, so it does not count", context="why a game does not count"),
    "damaged": say("it can't be loaded, so it does not count", context="why a game does not count"),
    "cut off": say("not over when the league ended", context="why a game does not count"),
}
PODIUM_PLACES = {
    1: say("First: {names}, with {points}."),
    2: say("Second: {names}, with {points}."),
    3: say("Third: {names}, with {points}."),
}
NOBODY_WON = say("No game of it counts, so nobody has won.", context="a league")
LEAGUE_OVER = say("The league {league} is over.")
ALL_STANDINGS = say("All standings: {link}")


def progress(season: Season) -> Text:
    league, game, rounds = season.league, GAMES[season.league.game].title, season.rounds_on
    if not league.is_open:
        return FINAL_STANDINGS(game=game, n=league.round)
    if len(rounds) > 1:
        return ROUNDS_OF(game=game, numbers=listed(rounds), rounds=league.rounds)
    return ROUND_OF(game=game, round=rounds[0] if rounds else max(1, league.round), rounds=league.rounds)


def games_on(season: Season) -> list[Text]:
    """Lines that say where each round is being played, who has no game in it, and who is away."""
    league, told = season.league, list[Text]()
    for number in season.rounds_on if league.stage is Stage.RUNNING else ():
        outcomes = [season.outcome(fixture) for fixture in season.unsettled if fixture.round == number]
        if threads := [each.channel for each in outcomes if each and each.status is Status.RUNNING]:
            told.append(BEING_PLAYED(round=number, threads=spaced(*map(markup.channel, threads))))
        seated = {index for each in league.fixtures if each.round == number for index in each.entrants}
        expected = (index for index in league.active if league.entrants[index].first_round <= number)
        if resting := [league.names[index] for index in expected if index not in seated]:
            told.append(NOT_PLAYING(round=number, names=clipped(listed(resting), 170)))
    return [*told, *_on_holiday(season)]


def _on_holiday(season: Season) -> list[Text]:
    """A line that names those whose holiday stops a clock of the league, if there are any."""
    league = season.league
    tables = [
        each.running for fixture in season.unsettled if (each := season.outcome(fixture)) and each.running
    ]
    ends = {seat.user: seat.holiday.until for table in tables for seat in table.seats if seat.holiday.until}
    away = [
        AWAY_UNTIL(name=name, day=markup.timestamp(until, "D"))
        for entrant, name in zip(league.entrants, league.names, strict=True)
        if (until := ends.get(entrant.person.user))
    ]
    return [ON_HOLIDAY(names=as_fits(away, Joint.COMMAS, _LONGEST_HOLIDAYS, mark="…"))] if away else []


def hold_ups(season: Season) -> Text:
    """What keeps games from opening, or from going on."""
    league = season.league
    if league.stage is not Stage.RUNNING:
        return ""
    outcomes = [season.outcome(fixture) for fixture in season.unsettled]
    stuck = [
        markup.channel(each.channel)
        for each in outcomes
        if each and each.running and each.running.clock.refused_since is not None
    ]
    standing_still = MANY_STANDING_STILL if len(stuck) > _STUCK_SHOWN else STANDING_STILL
    return lines(
        standing_still(threads=spaced(*stuck[:_STUCK_SHOWN])) if stuck else "",
        None in outcomes and STILL_TO_OPEN(n=outcomes.count(None)),
        league.is_refused and sentences(ROUND_HELD_UP, league_wording.OBSTACLES[league.refused_for]),
    )


def for_latecomers(league: League) -> Text:
    return LATECOMERS_START(round=league.round + 1) if joining.has_room(league) else ""


def _points(value: Fraction) -> Number:
    return Number(float(value), 2, is_trimmed=True)


def remark(entrant: Entrant) -> Text:
    """When the entrant joined, whom they replaced and why they are out; empty if there is nothing to say."""
    return semicolons(
        entrant.first_round > 1 and FROM_ROUND(round=entrant.first_round),
        REPLACED(name=entrant.predecessors[-1].called) if entrant.predecessors else "",
        entrant.withdrawn and DEPARTURES[entrant.departure].text,
    )


def drawn_remark(entrant: Entrant) -> Remark | None:
    """The picture has room for only one."""
    if entrant.withdrawn:
        return DEPARTURES[entrant.departure]
    return TOOK_OVER if entrant.predecessors else JOINED_LATE if entrant.first_round > 1 else None


def standings(league: League, placings: Sequence[Placing]) -> list[Text]:
    """A line for each of those entrants."""
    names, told = league.names, list[Text]()
    for place, index, points, share, games in placings:
        line = STANDING(name=names[index], points=_points(points), n=len(games), share=Percent(float(share)))
        if note := remark(league.entrants[index]):
            line = WITH_REMARK(standing=line, remark=note)
        told.append(dotted(str(place), line))
    return told


def lost_games(season: Season) -> list[Text]:
    """A line for each game that does not count."""
    league, told = season.league, list[Text]()
    for fixture in league.fixtures:
        if loss := season.loss(fixture):
            players, reason = league_wording.players(league, fixture), LOSSES[loss]
            told.append(
                LOST_GAME(number=fixture.table, round=fixture.round, players=players, reason=reason)
                if fixture.table
                else LOST_UNOPENED_GAME(round=fixture.round, players=players, reason=reason)
            )
    return told


def top_three(league: League, placings: Sequence[Placing]) -> Text:
    told = []
    for place, line in PODIUM_PLACES.items():
        if there := [each for each in placings if each.place == place and each.games]:
            names = clipped(listed(league.names[each.entrant] for each in there), 250)
            told.append(line(names=names, points=_points(there[0].points)))
    return lines(*told) or NOBODY_WON


def podium(league: League, placings: Sequence[Placing]) -> Text:
    return lines(
        LEAGUE_OVER(league=league_wording.title(league)),
        top_three(league, placings),
        ALL_STANDINGS(link=league_wording.link(league)) if league.message else "",
    )

"""How a league stands, in words: its round, its games, its table and its winners."""

from collections.abc import Sequence
from fractions import Fraction

from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import markup
from bot.leagues.standings import Placing
from bot.model import Status
from bot.model.league import Entrant, League, Loss, Season, Stage
from engine.registry import GAMES
from engine.words import (
    Message,
    Number,
    Percent,
    Text,
    clipped,
    dotted,
    lines,
    listed,
    say,
    semicolons,
    sentences,
    spaced,
)
from render.drawing.standings_row import WITHDREW

_STUCK_SHOWN = 10

ROUND_OF = say("{game}, round {round} of {rounds}")
FINAL_STANDINGS = say("{game}, final standings after {n} round", "{game}, final standings after {n} rounds")
BEING_PLAYED = say("Being played: {threads}")
STANDING_STILL = say("**Standing still**, as I can't post there: {threads}")
MANY_STANDING_STILL = say("**Standing still**, as I can't post there: {threads} and more")
STILL_TO_OPEN = say(
    "Still to open, as soon as Discord allows: {n} game.",
    "Still to open, as soon as Discord allows: {n} games.",
)
ROUND_HELD_UP = say("**The round is held up.**")
NOT_PLAYING = say("Not playing in this round: {names}.")
REPLACED = say("replaced {name}", context="a remark on a player in the standings")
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


def progress(league: League) -> Text:
    game = GAMES[league.game].title
    if league.is_open:
        return ROUND_OF(game=game, round=max(1, league.round), rounds=league.rounds)
    return FINAL_STANDINGS(game=game, n=league.round)


def games_on(season: Season) -> Text:
    """Where the round is being played."""
    league = season.league
    if league.stage is not Stage.RUNNING:
        return ""
    outcomes = [season.outcome(fixture) for fixture in season.unsettled]
    threads = [markup.channel(each.channel) for each in outcomes if each and each.status is Status.RUNNING]
    stuck = [
        markup.channel(each.channel)
        for each in outcomes
        if each and each.running and each.running.clock.refused_since is not None
    ]
    standing_still = MANY_STANDING_STILL if len(stuck) > _STUCK_SHOWN else STANDING_STILL
    seated = {index for each in league.fixtures if each.round == league.round for index in each.entrants}
    resting = [league.names[index] for index in league.active if index not in seated] if seated else []
    return lines(
        BEING_PLAYED(threads=spaced(*threads)) if threads else "",
        standing_still(threads=spaced(*stuck[:_STUCK_SHOWN])) if stuck else "",
        None in outcomes and STILL_TO_OPEN(n=outcomes.count(None)),
        league.is_refused and sentences(ROUND_HELD_UP, league_wording.REFUSED),
        NOT_PLAYING(names=clipped(listed(resting), 170)) if resting else "",
    )


def _points(value: Fraction) -> Number:
    return Number(float(value), 2, is_trimmed=True)


def remark(entrant: Entrant) -> Text:
    """Whom the entrant replaced, and whether they withdrew; empty if there is nothing to say."""
    replaced = REPLACED(name=entrant.predecessors[-1].called) if entrant.predecessors else ""
    return semicolons(replaced, entrant.withdrawn and WITHDREW.text)


def standings(season: Season, placings: Sequence[Placing]) -> list[Text]:
    """A line for each entrant, and one for each game that does not count."""
    league, names, told = season.league, season.league.names, list[Text]()
    for place, index, points, share, games in placings:
        line = STANDING(name=names[index], points=_points(points), n=len(games), share=Percent(float(share)))
        if note := remark(league.entrants[index]):
            line = WITH_REMARK(standing=line, remark=note)
        told.append(dotted(str(place), line))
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

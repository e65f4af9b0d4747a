"""The words of a league: what people commit to, how it stands, and what its games are called."""

from collections.abc import Callable, Sequence

from bot.chat.messages import markup, table_descriptions
from bot.leagues.standings import Placing
from bot.model import PACE_DAYS, Status
from bot.model.league import FEWEST_PEOPLE, MOST_PEOPLE, Entrant, Fixture, League, Loss, Season, Stage
from engine.registry import GAMES
from engine.words import clipped, lines, listed
from render.wording import help_pages

#: The share of its time that a turn is taken to use, for the estimate of a season's length.
_USUAL_SHARE = 1 / 3
_LOSSES: dict[Loss, str] = {
    "voided": "voided by an organiser",
    "voted void": "voided by its players",
    "unreachable": "its thread refused my posts, so it is void",
    "deserted": "nobody played on, so it is worth nothing",
    "deleted": "its thread was deleted, so it does not count",
    "damaged": "it can't be loaded, so it does not count",
    "cut off": "not over when the league ended",
}
REFUSED = (
    "Discord does not let me open its games: here I need Send Messages, Create Public Threads and Send "
    "Messages in Threads. Once I have them, /league standings has me try again."
)
SCORING = (
    "A game is worth the share of opponents beaten, a tie half. "
    "Equal points go by the mean share of the winner's score."
)


def title(league: League) -> str:
    return f"**{markup.plain(league.title)}**"


def _duration(days: float) -> str:
    if days < 70:
        return count(max(1, round(days / 7)), "week")
    return count(round(days / 30), "month")


def terms(league: League) -> str:
    turns = help_pages.length(league.game, league.size, league.setup.options)
    days = turns * PACE_DAYS[league.setup.pace] * _USUAL_SHARE
    sitting_out = " With an odd number of people, one sits out each round, for no points." * (
        league.size == 2
    )
    season = f", and the season about {_duration(days * league.rounds)}" * (league.rounds > 1)
    return lines(
        f"**You commit to** {count(league.rounds, 'game')} of {GAMES[league.game].title}"
        f"{', one after another,' * (league.rounds > 1)} at tables of {league.size}, with up to "
        f"{league.setup.pace} for each of your turns.{sitting_out} A game has about {turns} turns in all. If "
        f"people use a third of their time, it takes about {_duration(days)}{season}.",
        table_descriptions.rules(league.game, league.setup),
        "Games are rated, allow no hints and can't be abandoned. If you miss a deadline, the computer "
        "stands in until you are back; if it plays most of your turns, you come last in that game.",
        SCORING,
    )


def sign_up(league: League) -> str:
    missing = FEWEST_PEOPLE - len(league.entrants)
    return lines(
        f"The league {title(league)} is open for sign-up. {markup.plain(league.organiser.name)} organises it.",
        terms(league),
        f"{len(league.entrants)} of {MOST_PEOPLE} places are taken."
        + (f" It needs {missing} more to start." if missing > 0 else " The organiser starts it."),
    )


def progress(league: League) -> str:
    """Not escaped."""
    game = GAMES[league.game].title
    if league.is_open:
        return f"{game}, round {max(1, league.round)} of {league.rounds}"
    return f"{game}, final standings after {count(league.round, 'round')}"


def games_on(season: Season) -> str:
    """Where the round is being played."""
    league = season.league
    if league.stage is not Stage.RUNNING:
        return ""
    outcomes = [season.outcome(fixture) for fixture in season.unsettled]
    threads = [f"<#{each.channel}>" for each in outcomes if each and each.status is Status.RUNNING]
    stuck = [
        f"<#{each.channel}>"
        for each in outcomes
        if each and each.running and each.running.clock.refused_since is not None
    ]
    seated = {index for each in league.fixtures if each.round == league.round for index in each.entrants}
    resting = [league.names[index] for index in league.active if index not in seated] if seated else []
    return lines(
        f"Being played: {' '.join(threads)}" if threads else "",
        f"**Standing still**, as I can't post there: {' '.join(stuck[:10])}{' and more' * (len(stuck) > 10)}"
        if stuck
        else "",
        f"Still to open, as soon as Discord allows: {count(outcomes.count(None), 'game')}."
        * (None in outcomes),
        f"**The round is held up.** {REFUSED}" * league.is_refused,
        clipped(f"Not playing in this round: {markup.plain(listed(resting))}.", 200) if resting else "",
    )


def points(value: float) -> str:
    return f"{value:.2f}".rstrip("0").removesuffix(".")


def remark(entrant: Entrant) -> str:
    """Not escaped."""
    replaced = [f"replaced {entrant.predecessors[-1].name}"] if entrant.predecessors else []
    return "; ".join(replaced + ["withdrew"] * entrant.withdrawn)


def standings(season: Season, placings: Sequence[Placing], escape: Callable[[str], str]) -> list[str]:
    """A line for each entrant, and one for each game that does not count."""
    league, lines = season.league, []
    for placing in placings:
        note = remark(league.entrants[placing.entrant])
        line = (
            f"{league.names[placing.entrant]}: {points(float(placing.points))} from "
            f"{count(len(placing.games), 'game')}, {float(placing.share):.0%}{note and f' ({note})'}"
        )
        lines.append(f"{placing.place} · {escape(line)}")
    for fixture in league.fixtures:
        if loss := season.loss(fixture):
            game = f"Game {fixture.table}" if fixture.table else "A game"
            lines.append(
                escape(f"{game} of round {fixture.round} ({_players(league, fixture)}): {_LOSSES[loss]}.")
            )
    return lines


def top_three(league: League, placings: Sequence[Placing]) -> list[str]:
    lines = []
    for place, word in enumerate(("First", "Second", "Third"), 1):
        if there := [each for each in placings if each.place == place and each.games]:
            names = clipped(listed(league.names[each.entrant] for each in there), 250)
            lines.append(f"{word}: {markup.plain(names)}, with {points(float(there[0].points))}.")
    return lines or ["No game of it counts, so nobody has won."]


def podium(league: League, placings: Sequence[Placing]) -> str:
    everyone = f"All standings: {link(league)}" if league.message else ""
    return lines(f"The league {title(league)} is over.", *top_three(league, placings), everyone)


def link(league: League) -> str:
    return markup.link(league.guild, league.channel, league.message)


def _players(league: League, fixture: Fixture) -> str:
    return listed(league.names[index] for index in fixture.entrants)


def card(league: League, fixture: Fixture) -> str:
    players = markup.plain(_players(league, fixture))
    return f"{title(league)}, round {fixture.round}, table {fixture.number}: {players}."


def thread_name(league: League, fixture: Fixture) -> str:
    name = f"{clipped(league.title, 30)}, round {fixture.round}: {_players(league, fixture)}"
    return clipped(name, table_descriptions.THREAD_NAME_LIMIT)

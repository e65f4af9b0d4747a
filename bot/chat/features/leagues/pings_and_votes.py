"""A league's pings, and the messages of its votes."""

from collections.abc import Sequence

from bot.chat.features.deadlines.wording import WHAT_I_NEED
from bot.chat.features.leagues import standings_posts
from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import markup
from bot.chat.messages.controls import BLUE, GREEN, button
from bot.chat.messages.post import Post
from bot.leagues import voiding_and_ending
from bot.leagues.refusing_threads import MOVE_AFTER_DAYS
from bot.leagues.standings import standings
from bot.model.league import Call, EndLeague, LeagueMotion, LeagueVote, Season, Stage
from engine.words import clipped, lines, listed

_CLOSED = {
    "carried": "All have agreed",
    "refused": "Not all have agreed",
    "lapsed": "Nobody is asked any more",
}


def deed(season: Season, motion: LeagueMotion) -> str:
    title = league_wording.title(season.league)
    return f"end {title} now" if isinstance(motion, EndLeague) else f"void game {motion.table} of {title}"


def effect(season: Season, motion: LeagueMotion) -> str:
    league = season.league
    if isinstance(motion, EndLeague):
        if not league.fixtures:
            return "It has not begun, so it is called off."
        settled = len(league.fixtures) - len(season.unsettled)
        return (
            f"The standings become final, after {count(settled, 'game')}. "
            "Games that are not over go on, but no longer count for it."
        )
    fixture = league.fixture_at(motion.table)
    assert fixture is not None
    state = (
        "It is over, and its result leaves the standings, though it still counts for ratings."
        if season.is_settled(fixture)
        else "It is still being played, and stops with no result."
    )
    return f"{league_wording.card(league, fixture)} {state}"


def vote(season: Season, asked: LeagueVote) -> Post:
    league, wish = season.league, deed(season, asked.motion)
    if asked.state != "open":
        return Post(f"{_CLOSED[asked.state]} to {wish}. That vote is closed.")
    missing = listed(league.names[index] for index in voiding_and_ending.still_to_agree(season, asked))
    content = lines(
        f"A moderator who plays in the league would like to {wish}, which needs all whom it affects.",
        effect(season, asked.motion),
        "Play has gone on since, so I ask again those who had agreed." * bool(asked.earlier_ayes),
        f"Still to agree: {markup.plain(clipped(missing, 500))}.",
    )
    argument = f"{asked.number} {voiding_and_ending.basis_of(season, asked.motion)}"
    answers = [
        button("Yes", standings_posts.tap("agree", league, argument), BLUE),
        button("No", standings_posts.tap("object", league, argument)),
    ]
    return Post(content, rows=[answers])


def _said(season: Season, call: Call) -> str:
    league, title = season.league, league_wording.title(season.league)
    match call.kind:
        case "offer":
            return (
                f"the organiser of {title} offers you the place of {markup.plain(league.names[call.about])}: "
                f"its points, its game if one is on, and {count(league.rounds - league.round, 'more round')},"
                f" with up to {league.setup.pace} for a turn."
            )
        case "replaced":
            newcomer = markup.plain(league.names[call.about])
            return f"{newcomer} has taken over your place in {title}, with its points and its game."
        case "held up":
            return f"{title} is held up. {league_wording.REFUSED}"
        case "threads refuse":
            return (
                f"Discord refuses my posts in a game's thread of {title}, so its clock stands still. "
                f"{WHAT_I_NEED} I try again every hour; after {MOVE_AFTER_DAYS} days I move the game to "
                f"a new thread, or void it. The standings say which it is: {league_wording.link(league)}"
            )
        case "vote":
            asked = next(each for each in league.votes if each.number == call.about)
            link = markup.link(league.guild, league.channel, asked.message)
            return f"you are asked whether you agree to {deed(season, asked.motion)}: {link}"
        case "damaged":
            return f"your game {call.about} of {title} can't be loaded, so it has ended and does not count."
        case "over" if league.stage is Stage.CANCELLED:
            return f"the league {title} was called off."
    return f"the league {title} is over: {markup.link(league.guild, league.channel, league.podium)}"


def calls(season: Season, made: Sequence[Call], *, direct: bool = False) -> Post:
    """They differ only in whom they are for."""
    league, first, users = season.league, made[0], list(dict.fromkeys(call.user for call in made))
    content = f"{markup.mentions(users)}, {_said(season, first)}"
    if direct and first.kind == "over" and league.stage is Stage.FINISHED:
        content = lines(content, *league_wording.top_three(league, standings(season)))
    answers = [
        button("Take the place", standings_posts.tap("accept", league, str(first.about)), GREEN),
        button("No, thanks", standings_posts.tap("decline", league, str(first.about))),
    ]
    return Post(content, rows=[answers] * (first.kind == "offer"), pings=users)

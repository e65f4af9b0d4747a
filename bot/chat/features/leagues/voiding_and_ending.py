"""Voiding a game and ending a league: the question, the deed, and the answers to a vote."""

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common.interactions import caller_of
from bot.chat.features.leagues import finding_leagues, pings_and_votes, standings_posts
from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import labels, markup
from bot.chat.messages.controls import RED, Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.leagues import voiding_and_ending
from bot.model.league import EndLeague, LeagueMotion, Season, VoidGame
from bot.tables.authority import Verdict
from bot.tables.errors import Stale
from engine.words import lines, say

FOR_GOOD = say("Do you want to {deed}, for good?")
NEEDS_A_VOTE = say(
    "You play in this league, so that needs a moderator who does not, or the yes of all whom it affects."
)
END_THE_LEAGUE = say("End the league", context="a button")
VOID_THE_GAME = say("Void the game", context="a button")
ASK_THEM = say("Ask them", context="a button")
VOTE_IS_OPEN = say("I ask those whom it affects, in {channel}.")
HAS_ENDED = say("{league} has ended.")
GAME_IS_VOID = say("Game {number} is void, and the standings say so.")
YES_COUNTED = say("Your yes is counted.")
TURNED_DOWN = say("You have turned it down.")


async def ask(interaction: Interaction, number: int, motion: LeagueMotion) -> None:
    season = await interaction.client.services.leagues.look(number)
    is_vote = voiding_and_ending.verdict_on(season, caller_of(interaction), motion) is Verdict.VOTE
    question = lines(
        FOR_GOOD(deed=pings_and_votes.deed(season, motion)),
        pings_and_votes.effect(season, motion),
        is_vote and NEEDS_A_VOTE,
    )
    basis = voiding_and_ending.basis_of(season, motion)
    if isinstance(motion, EndLeague):
        label, tap = END_THE_LEAGUE, standings_posts.tap("end", season.league, f"0 {basis}")
    else:
        label, tap = VOID_THE_GAME, standings_posts.tap("void", season.league, f"{motion.table} {basis}")
    answers = [button(ASK_THEM if is_vote else label, tap, RED), button(labels.NO, Tap("dismiss"))]
    await reply_to(interaction).show(Post(question, rows=[answers]))


async def _propose(interaction: Interaction, tap: Tap) -> None:
    """The argument has the game and then the basis, which the buttons of an earlier release lack."""
    league, caller = await finding_leagues.tapped(interaction, tap), caller_of(interaction)
    game, _, basis = tap.argument.partition(" ")
    motion, verdicts = EndLeague() if tap.action == "league-end" else VoidGame(table=int(game)), []

    def act(season: Season) -> None:
        verdicts.append(voiding_and_ending.propose(season, caller, motion, int(basis) if basis else None))

    await reply_to(interaction).defer()
    try:
        await interaction.client.services.leagues.change(league.id, act)
    except Stale:
        await ask(interaction, league.id, motion)
        return
    if verdicts[-1] is Verdict.VOTE:
        said = VOTE_IS_OPEN(channel=markup.channel(league.channel))
    elif isinstance(motion, EndLeague):
        said = HAS_ENDED(league=league_wording.title(league))
    else:
        said = GAME_IS_VOID(number=motion.table)
    await reply_to(interaction).show(Post(said))


async def _answer(interaction: Interaction, tap: Tap) -> None:
    league, caller = await finding_leagues.tapped(interaction, tap), caller_of(interaction)
    (number, basis), agree = map(int, tap.argument.split()), tap.action == "league-agree"
    await reply_to(interaction).defer()
    await interaction.client.services.leagues.change(
        league.id, lambda season: voiding_and_ending.answer(season, caller, number, agree, basis)
    )
    await reply_to(interaction).show(Post(YES_COUNTED if agree else TURNED_DOWN))


FEATURE = Feature(
    taps={
        "league-end": _propose,
        "league-void": _propose,
        "league-agree": _answer,
        "league-object": _answer,
    }
)

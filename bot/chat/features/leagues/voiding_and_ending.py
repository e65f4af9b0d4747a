"""Voiding a game and ending a league: the question, the deed, and the answers to a vote."""

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common.interactions import caller_of
from bot.chat.features.leagues import finding_leagues, pings_and_votes, standings_posts
from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages.controls import RED, Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.leagues import voiding_and_ending
from bot.model.league import EndLeague, LeagueMotion, Season, VoidGame
from bot.tables.authority import Verdict
from bot.tables.errors import Stale
from engine.words import lines


async def ask(interaction: Interaction, number: int, motion: LeagueMotion) -> None:
    season = await interaction.client.services.leagues.look(number)
    is_vote = voiding_and_ending.verdict_on(season, caller_of(interaction), motion) is Verdict.VOTE
    question = lines(
        f"Do you want to {pings_and_votes.deed(season, motion)}, for good?",
        pings_and_votes.effect(season, motion),
        "You play in this league, so that needs a moderator who does not, or the yes of all whom it affects."
        * is_vote,
    )
    basis = voiding_and_ending.basis_of(season, motion)
    if isinstance(motion, EndLeague):
        label, tap = "End the league", standings_posts.tap("end", season.league, f"0 {basis}")
    else:
        label, tap = "Void the game", standings_posts.tap("void", season.league, f"{motion.table} {basis}")
    answers = [button("Ask them" if is_vote else label, tap, RED), button("No", Tap("dismiss"))]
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
        said = f"I ask those whom it affects, in <#{league.channel}>."
    elif isinstance(motion, EndLeague):
        said = f"{league_wording.title(league)} has ended."
    else:
        said = f"Game {motion.table} is void, and the standings say so."
    await reply_to(interaction).show(Post(said))


async def _answer(interaction: Interaction, tap: Tap) -> None:
    league, caller = await finding_leagues.tapped(interaction, tap), caller_of(interaction)
    (number, basis), agree = map(int, tap.argument.split()), tap.action == "league-agree"
    await reply_to(interaction).defer()
    await interaction.client.services.leagues.change(
        league.id, lambda season: voiding_and_ending.answer(season, caller, number, agree, basis)
    )
    await reply_to(interaction).show(Post("Your yes is counted." if agree else "You have turned it down."))


FEATURE = Feature(
    taps={
        "league-end": _propose,
        "league-void": _propose,
        "league-agree": _answer,
        "league-object": _answer,
    }
)

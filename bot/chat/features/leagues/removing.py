"""Removing someone from a league: the question, and the deed."""

from functools import partial

from bot.chat.client import Interaction
from bot.chat.features.common.interactions import caller_of
from bot.chat.features.leagues import finding_leagues, joining_and_leaving, standings_posts
from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import labels
from bot.chat.messages.controls import RED, Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.leagues import removing
from bot.model.league import League
from bot.tables.errors import Stale
from engine.words import Text, listed, say, sentences

QUESTIONS = {
    "taken off": say("Take {name} off the sign-up of {league}? I tell them, and they can join again."),
    "removed": say(
        "Remove {name} from {league}, for good? They are left out of later rounds, and their points stay."
    ),
    "dropped": say(
        "Remove {name} from the later rounds of {league}? Their points and their games stay as they are. You "
        "play in this league, so they can come back with /league join."
    ),
}
WOULD_RESIGN = say(
    "They resign their game of round {rounds}, which counts as a loss, also for ratings.",
    "They resign their games of rounds {rounds}, which count as losses, also for ratings.",
)
NO_JOINING_AFTERWARDS = say("Once you have decided that, you can't join this league yourself.")
REMOVE = say("Remove from the league", context="a button")
IS_REMOVED = say("{name} is out of {league}. I tell them, outside their quiet hours.")


def _name(league: League, user: int) -> Text:
    index = league.entrant_of(user)
    return "" if index is None else league.names[index]


async def ask(interaction: Interaction, number: int, user: int, lead: Text = "") -> None:
    season = await interaction.client.services.leagues.look(number)
    league, removal = season.league, removing.effect_of(season, caller_of(interaction), user)
    if removal.kind == "withdrawn":
        await joining_and_leaving.leave(interaction, league)
        return
    question = sentences(
        lead,
        QUESTIONS[removal.kind](name=_name(league, user), league=league_wording.title(league)),
        bool(removal.resigns) and WOULD_RESIGN(n=len(removal.resigns), rounds=listed(removal.resigns)),
        removal.kind == "removed" and NO_JOINING_AFTERWARDS,
    )
    yes = standings_posts.tap("remove", league, f"{user} {removal.basis}")
    answers = [button(REMOVE, yes, RED), button(labels.NO, Tap("dismiss"))]
    await reply_to(interaction).show(Post(question, rows=[answers]))


async def confirm(interaction: Interaction, tap: Tap) -> None:
    """The argument has the user, and then what their removal was said to do."""
    league, (user, _, basis) = await finding_leagues.tapped(interaction, tap), tap.argument.partition(" ")
    act = partial(removing.remove, caller=caller_of(interaction), user=int(user), basis=basis)
    await reply_to(interaction).defer()
    try:
        await interaction.client.services.leagues.change(league.id, act)
    except Stale:
        await ask(interaction, league.id, int(user), removing.REMOVAL_CHANGED)
        return
    said = IS_REMOVED(name=_name(league, int(user)), league=league_wording.title(league))
    await reply_to(interaction).show(Post(said))

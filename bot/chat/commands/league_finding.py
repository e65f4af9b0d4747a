"""Which league someone means. Only those of their channel, which its threads share."""

from contextlib import suppress

from bot.chat.client import Interaction
from bot.chat.commands import suggestions
from bot.chat.controls import Tap
from bot.chat.sight import place_of
from bot.errors import StorageFailed
from bot.league import League, Stage
from bot.leagues.service import UNKNOWN
from bot.model import Where
from bot.names import clean_title
from bot.tables.errors import Damaged, Refused, Way
from engine.errors import listed

_TITLE_LENGTH = 100


def _channel(interaction: Interaction) -> int:
    assert interaction.channel_id is not None
    return place_of(interaction.channel).parent or interaction.channel_id


async def _of_this_thread(interaction: Interaction) -> int | None:
    assert interaction.channel_id is not None
    with suppress(Refused, Damaged):
        game = (await interaction.client.tables.look(Where(interaction.channel_id))).table.league
        return game.league if game else None
    return None


async def meant(interaction: Interaction, name: str | None, stage: Stage | None = None) -> League:
    """With no name: that of this thread's game; the only one at that `stage`, or open; the latest."""
    leagues = await interaction.client.tables.leagues.in_channel(_channel(interaction))
    if not leagues:
        raise Refused(
            "This channel has no league. Someone with Manage Channels can open one with /league new.",
            Way("find a table"),
        )
    known = listed((league.title for league in leagues[:10]), "or")
    if name is not None:
        wanted = clean_title(name, _TITLE_LENGTH).casefold()
        for league in leagues:
            if wanted in (league.name.casefold(), f"{league.name}, season {league.season}".casefold()):
                return league
        raise Refused(f"This channel has no league called “{name}”. Give as its name: {known}.")
    own = await _of_this_thread(interaction)
    fitting = (
        [league for league in leagues if league.id == own]
        or [league for league in leagues if league.stage is stage]
        or [league for league in leagues if league.is_open]
        or [league for league in leagues if league.fixtures][:1]
        or leagues[:1]
    )
    if len(fitting) > 1:
        names = listed((league.title for league in fitting), "or")
        raise Refused(f"This channel has several leagues. Give one as the name: {names}.")
    return fitting[0]


async def tapped(interaction: Interaction, tap: Tap) -> League:
    league = (await interaction.client.tables.leagues.look(tap.stamp)).league
    if league.channel != _channel(interaction):
        raise Refused(UNKNOWN)
    return league


async def names(interaction: Interaction, typed: str) -> suggestions.Choices:
    with suppress(StorageFailed):
        leagues = await interaction.client.tables.leagues.in_channel(_channel(interaction))
        titles = {
            f"{league.name}, season {league.season}": league.title
            for league in leagues
            if typed.strip().casefold() in league.title.casefold()
        }
        return suggestions.choices(titles.items())
    return []

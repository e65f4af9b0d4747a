"""Which league someone means. Only those of their channel, which its threads share."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress

from bot.chat.client import Interaction
from bot.chat.features.common import autocomplete
from bot.chat.features.common.interactions import caller_of
from bot.chat.gateway.table_visibility import place_of
from bot.chat.messages.controls import Tap
from bot.errors import StorageFailed
from bot.leagues.service import UNKNOWN
from bot.model import Where
from bot.model.league import League
from bot.model.names import clean_title
from bot.tables.errors import Damaged, Refused, Way
from engine.words import listed

_TITLE_LENGTH = 100


def _channel(interaction: Interaction) -> int:
    assert interaction.channel_id is not None
    return place_of(interaction.channel).parent or interaction.channel_id


async def _of_this_thread(interaction: Interaction) -> int | None:
    assert interaction.channel_id is not None
    with suppress(Refused, Damaged):
        game = (await interaction.client.services.tables.look(Where(interaction.channel_id))).table.league
        return game.league if game else None
    return None


def _full_name(league: League) -> str:
    return f"{league.name}, season {league.season}"


def _listed(shown: Sequence[League], leagues: Sequence[League]) -> str:
    """By names that each mean one league."""
    names = Counter(league.name.casefold() for league in leagues)
    return listed(
        (each.title if names[each.name.casefold()] == 1 else _full_name(each) for each in shown), "or"
    )


async def meant(
    interaction: Interaction, name: str | None, fits: Callable[[League], bool] | None = None
) -> League:
    """Among those of that name, or of the channel: that of this thread's game, if there is no name; or else
    one that `fits` the command, if any does. Of those, the only one that is open, or else the latest."""
    assert interaction.guild_id is not None
    service = interaction.client.services.leagues
    await service.note_name(interaction.guild_id, caller_of(interaction))
    found = leagues = await service.in_channel(_channel(interaction))
    if not leagues:
        raise Refused(
            "This channel has no league. Someone with Manage Channels can open one with /league new.",
            Way("find a table"),
        )
    if name is None:
        own = await _of_this_thread(interaction)
        found = [league for league in leagues if league.id == own] or leagues
    else:
        wanted = clean_title(name, _TITLE_LENGTH).casefold()
        found = [each for each in leagues if wanted in (each.name.casefold(), _full_name(each).casefold())]
    if not found:
        known = _listed(leagues[:10], leagues)
        raise Refused(f"This channel has no league called “{name}”. Give as its name: {known}.")
    found = [league for league in found if fits and fits(league)] or found
    fitting = (
        [each for each in found if each.is_open] or [each for each in found if each.fixtures][:1] or found[:1]
    )
    if len(fitting) > 1:
        raise Refused(f"This channel has several leagues. Give one as the name: {_listed(fitting, leagues)}.")
    return fitting[0]


async def tapped(interaction: Interaction, tap: Tap) -> League:
    league = (await interaction.client.services.leagues.look(tap.stamp)).league
    if league.channel != _channel(interaction):
        raise Refused(UNKNOWN)
    return league


async def names(interaction: Interaction, typed: str) -> autocomplete.Choices:
    with suppress(StorageFailed):
        leagues = await interaction.client.services.leagues.in_channel(_channel(interaction))
        titles = {
            _full_name(league): league.title
            for league in leagues
            if typed.strip().casefold() in league.title.casefold()
        }
        return autocomplete.choices(titles.items())
    return []

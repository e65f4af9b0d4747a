"""/settings"""

from typing import Literal

from discord import app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat import text
from bot.chat.client import Command, Interaction, TapHandler
from bot.chat.commands import suggestions
from bot.chat.commands.verbs_and_options import Word
from bot.chat.controls import RED, Tap, button
from bot.chat.interactions import caller_of, defer, show
from bot.chat.post import Post
from bot.model import Preferences, View
from bot.tables import settings_input

_ERASE_QUESTION = (
    "Erase your settings, results, ratings and plans, and take your name off every game? In others' games "
    "your seat becomes anonymous, and the computer plays it. This can't be undone."
)


async def _zones(interaction: Interaction, typed: str) -> suggestions.Choices:
    return suggestions.choices((zone, zone.replace("_", " ")) for zone in settings_input.zones_like(typed))


def _describe(mine: Preferences, now: float) -> str:
    quiet = f"{mine.quiet[0]:%H:%M} to {mine.quiet[1]:%H:%M}" if mine.quiet else "none"
    reminders = f"after {mine.remind_hours} h, then ever less often" if mine.remind_hours else "off"
    is_away = mine.away_until is not None and mine.away_until > now
    return text.lines(
        "**Your settings.** Give /settings an option to change one.",
        f"- Pings: {'by direct message' if mine.notify == 'dm' else 'in the channel'}",
        f"- View: {'everything in words' if mine.view == 'text' else 'with pictures'}",
        f"- Reminders: {reminders}",
        f"- Time zone: {text.plain(mine.timezone)}",
        f"- Quiet hours: {quiet}",
        f"- Away: until {text.timestamp(mine.away_until or 0, 'f')}. Deadlines still run; "
        "/game computer stands in for you, and /game pause asks the others to wait."
        if is_away
        else "- Away: no",
    )


@app_commands.command(description="See or change when and where I ping you, or erase your data")
@describe(
    notify="Where your pings go",
    reminder="Hours until the first reminder; 0 for none",
    timezone="A city near you, for quiet hours and dates",
    quiet="Hours in which pings wait, as 22-8; or off",
    away="The day you are back, as 2027-01-31 or 10 days; or off",
    view="Text puts your console, pings and /board in words, for a screen reader",
    erase="Erase all that is stored about you. I ask first",
)
@autocomplete(timezone=_zones)
async def settings(
    interaction: Interaction,
    notify: Literal["channel", "dm"] | None = None,
    reminder: Range[int, 0, 168] | None = None,
    timezone: Word | None = None,
    quiet: Word | None = None,
    away: Word | None = None,
    erase: bool = False,
    view: View | None = None,
) -> None:
    if erase:
        answers = [button("Erase my data", Tap("erase"), RED), button("Keep it", Tap("dismiss"))]
        await show(interaction, Post(_ERASE_QUESTION, rows=[answers]))
        return
    await defer(interaction)
    client, user, now = interaction.client, interaction.user.id, interaction.client.tables.time.wall()
    mine = await client.tables.queries.preferences(user)
    changes: dict[str, object] = {}
    zone = mine.timezone
    if notify is not None:
        changes["notify"] = notify
    if view is not None:
        changes["view"] = view
    if reminder is not None:
        changes["remind_hours"] = reminder
    if timezone is not None:
        changes["timezone"] = zone = settings_input.read_zone(timezone)
    if quiet is not None:
        changes["quiet"] = settings_input.read_quiet(quiet)
    if away is not None:
        changes["away_until"] = settings_input.read_away(away, zone, now)
    if changes:
        mine = await client.tables.save_preferences(user, changes)
    await show(interaction, Post(_describe(mine, now)))


async def _erase(interaction: Interaction, tap: Tap) -> None:
    await defer(interaction)
    await interaction.client.tables.erase(caller_of(interaction))
    await show(interaction, Post("Your data is erased. Messages already in Discord are not touched."))


COMMANDS: list[Command] = [settings]
TAPS: dict[str, TapHandler] = {"erase": _erase}

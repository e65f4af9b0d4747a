"""/settings"""

import asyncio
from typing import Literal

from discord import app_commands
from discord.app_commands import Range, autocomplete, describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common import autocomplete as suggestions
from bot.chat.features.common.command_options import Word
from bot.chat.features.common.interactions import caller_of
from bot.chat.messages import markup
from bot.chat.messages.controls import RED, Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.model import Preferences, View
from bot.people.settings_input import read_settings
from bot.people.typed_zones import has_summer_time, local_time, zone_name, zones_like
from engine.guide import MENU_SIZE
from engine.words import lines, listed

_ERASE_QUESTION = (
    "Erase your settings, results, ratings and plans, and take your name off every game? In others' games "
    "your seat becomes anonymous, and the computer plays it. This can't be undone."
)


def _zone_choices(typed: str, now: float) -> suggestions.Choices:
    found = zones_like(suggestions.picked(typed), now)[:MENU_SIZE]
    return suggestions.choices((zone, f"{zone_name(zone)} · {_clock(zone, now)}") for zone in found)


async def zones(interaction: Interaction, typed: str) -> suggestions.Choices:
    return await asyncio.to_thread(_zone_choices, typed, interaction.client.services.time.wall())


def _clock(zone: str, now: float) -> str:
    return f"{local_time(zone, now):%H:%M} now, {'with' if has_summer_time(zone, now) else 'no'} summer time"


def _describe(mine: Preferences, now: float) -> str:
    quiet = f"{mine.quiet[0]:%H:%M} to {mine.quiet[1]:%H:%M}" if mine.quiet else "none"
    reminders = f"after {mine.remind_hours} h, then ever less often" if mine.remind_hours else "off"
    is_away = mine.away_until is not None and mine.away_until > now
    return lines(
        "**Your settings.** Give /settings an option to change one.",
        f"- Pings: {'by direct message' if mine.notify == 'dm' else 'in the channel'}",
        f"- View: {'everything in words' if mine.view == 'text' else 'with pictures'}",
        f"- Reminders: {reminders}",
        f"- Time zone: {markup.plain(zone_name(mine.timezone))} ({_clock(mine.timezone, now)})",
        f"- Quiet hours: {quiet}",
        f"- Away: until {markup.timestamp(mine.away_until or 0, 'f')}. Deadlines still run; "
        "/game computer stands in for you, and /game pause asks the others to wait."
        if is_away
        else "- Away: no",
    )


@app_commands.command(description="See or change when and where I ping you, or erase your data")
@describe(
    notify="Where your pings go",
    reminder="Hours until the first reminder; 0 for none",
    timezone="Your city, country or time now, as Paris, India or 14:30; for quiet hours and dates",
    quiet="Hours in which pings wait, as 22-8 or 10pm-8am; or off",
    away="The day you are back, as 31 January, Friday or 10 days; or off",
    view="Text puts your console, pings and /board in words, for a screen reader",
    erase="Erase all that is stored about you. I ask first",
)
@autocomplete(timezone=zones)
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
        has_others = any(value is not None for value in (notify, reminder, timezone, quiet, away, view))
        question = lines(_ERASE_QUESTION, "Your other options were not saved." if has_others else "")
        await reply_to(interaction).show(Post(question, rows=[answers]))
        return
    await reply_to(interaction).defer()
    client, user, now = interaction.client, interaction.user.id, interaction.client.services.time.wall()
    mine = await client.services.queries.preferences(user)
    changes, refusals = await asyncio.to_thread(
        read_settings, mine, now, timezone=timezone and suggestions.picked(timezone), quiet=quiet, away=away
    )
    chosen = {"notify": notify, "view": view, "remind_hours": reminder}
    changes |= {name: value for name, value in chosen.items() if value is not None}
    if changes:
        mine = await client.services.preferences.save(user, changes)
    causes = [markup.plain(str(refusal)) for refusal in refusals.values()]
    if refusals and not changes:
        answer = lines(*causes, "Nothing was saved.")
    else:
        unsaved = f"**Saved, except {listed(refusals)}.**" if refusals else ""
        answer = lines(unsaved, *causes, _describe(mine, now))
    await reply_to(interaction).show(Post(answer))


async def _erase(interaction: Interaction, tap: Tap) -> None:
    await reply_to(interaction).defer()
    await interaction.client.services.erasure.erase(caller_of(interaction))
    await reply_to(interaction).show(
        Post("Your data is erased. Messages already in Discord are not touched.")
    )


FEATURE = Feature(commands=[settings], taps={"erase": _erase})

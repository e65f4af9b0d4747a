"""/goto and its buttons, which stand in for Discord's list of channels."""

from collections.abc import Callable, Sequence

from discord import ButtonStyle, app_commands

from bot.chat.client import Interaction, Sacbe
from bot.chat.messages.controls import GREY, Control, Tap, button, in_rows
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.cli.demo.places import Place, Places
from engine.words import Translator, say

#: Discord takes so many buttons in a message, and as many suggestions.
MOST_PLACES = 25
_ACTION = "demo-goto"

WHERE_TO = say("Where to?")
NO_SUCH_PLACE = say("No channel or thread is called {name}. Where to?")


def button_to(place: Place, style: ButtonStyle = GREY) -> Control:
    return button(place.name, Tap(_ACTION, argument=str(place.channel)), style)


def _matching(words: Translator, places: Sequence[Place], typed: str) -> list[Place]:
    """A suggestion or a button sends a channel's id, and a person types a part of its name."""
    typed = typed.strip().casefold()
    by_id = [place for place in places if str(place.channel) == typed]
    return by_id or [place for place in places if typed in words.plain(place.name).casefold()]


def install(bot: Sacbe, places: Places, move: Callable[[int], None]) -> None:
    """`move` takes the page to the channel with that id."""

    async def go(interaction: Interaction, typed: str) -> None:
        reply, everywhere = reply_to(interaction), places.open_to(interaction.user.id)
        found = _matching(reply.words, everywhere, typed)
        if len(found) == 1:
            await reply.finish(is_delivered=True)
            move(found[0].channel)
        else:
            buttons = [button_to(place) for place in (found or everywhere)[:MOST_PLACES]]
            await reply.show(Post(WHERE_TO if found else NO_SUCH_PLACE(name=typed), rows=in_rows(buttons)))

    async def suggest(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        words = reply_to(interaction).words
        return [
            app_commands.Choice(name=words.plain(place.name, 100), value=str(place.channel))
            for place in _matching(words, places.open_to(interaction.user.id), typed)[:MOST_PLACES]
        ]

    @bot.tree.command(description="Open a thread, your DM or the main channel (only in the demo)")
    @app_commands.describe(place="A part of its name (all are listed if left out)")
    @app_commands.autocomplete(place=suggest)
    async def goto(interaction: Interaction, place: app_commands.Range[str, 1, 100] = "") -> None:
        await go(interaction, place)

    async def tapped(interaction: Interaction, tap: Tap) -> None:
        await go(interaction, tap.argument)

    bot.taps[_ACTION] = tapped

"""/wait, which lets days pass in the demo."""

from collections.abc import Callable

from discord import app_commands

from bot.chat.client import Interaction, Sacbe
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.model import DAY, MINUTE
from engine.words import say

TIME_PASSES = say("Time passes: {n} day.", "Time passes: {n} days.")


def install(bot: Sacbe, pass_seconds: Callable[[float], None]) -> None:
    @bot.tree.command(description="Let time pass, so that deadlines come (only in the demo)")
    @app_commands.describe(days="How many (1 if left out)")
    async def wait(interaction: Interaction, days: app_commands.Range[int, 1, 7] = 1) -> None:
        await reply_to(interaction).show(Post(TIME_PASSES(n=days)), public=True)
        # The extra minute lets the scheduler wake once after a deadline of just so many days.
        pass_seconds(days * DAY + MINUTE)

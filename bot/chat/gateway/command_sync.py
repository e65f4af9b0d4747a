"""Telling Discord of the slash commands, but only when they have changed: it limits how often they may."""

import hashlib
import json
import logging
from typing import Any

import discord
from discord import app_commands

from bot.chat.gateway.discord_errors import DISCORD_FAILURES, is_passing
from bot.upkeep.application_state import ApplicationState
from engine.words import Message, Translator

log = logging.getLogger(__name__)


_WHERE = app_commands.TranslationContextLocation
#: Names of commands and options stay English, so that a club of several languages shares them.
_TRANSLATED = {
    _WHERE.command_description,
    _WHERE.group_description,
    _WHERE.parameter_description,
    _WHERE.choice_name,
}


def message_of(text: str) -> Message:
    """The message for a command's description or choice, which discord.py keeps in English."""
    return Message(text, "", "a slash command", {})


class CommandTranslator(app_commands.Translator):
    def __init__(self, words: Translator) -> None:
        self._words = words

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        is_wanted = locale.value == self._words.locale and context.location in _TRANSLATED
        return self._words.plain(message_of(string.message), 100) if is_wanted else None


class CommandSync:
    def __init__(self, tree: app_commands.CommandTree[Any], state: ApplicationState) -> None:
        self._tree, self._state = tree, state
        #: Set after a failure that may pass.
        self.is_due = False

    async def attempt(self) -> None:
        self.is_due = False
        try:
            await self._sync()
        except DISCORD_FAILURES as error:
            self.is_due = is_passing(error)
            when = "in a minute" if self.is_due else "at the next start"
            log.warning("The slash commands could not be updated, and are tried again %s: %r", when, error)

    async def _sync(self) -> None:
        tree, commands = self._tree, self._tree.get_commands()
        definition = json.dumps([command.to_dict(tree) for command in commands], sort_keys=True)
        digest = hashlib.sha256(f"{tree.client.application_id} {definition}".encode()).hexdigest()
        known = {command.name for command in await tree.fetch_commands()}
        if known != {command.name for command in commands} or digest != await self._state.commands_digest():
            await tree.sync()
            await self._state.save_commands_digest(digest)

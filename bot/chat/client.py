"""The Discord client: it holds the parts together, and starts and stops them."""

import asyncio
import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress
from random import Random
from typing import Any, TypeAlias

import discord
from discord import app_commands

from bot.chat.features.leagues.messenger import LeagueCourier
from bot.chat.gateway.bot_permissions import invite_link, require_server
from bot.chat.gateway.connection import Connection
from bot.chat.gateway.discord_errors import DISCORD_FAILURES, is_passing
from bot.chat.gateway.table_visibility import Sight
from bot.chat.messages.controls import Tap
from bot.chat.posting.painter import Painter
from bot.chat.posting.table_messenger import Courier
from bot.chat.replies.admission import Admission, is_late
from bot.chat.replies.error_replies import reply_to_error
from bot.chat.replies.reply import is_still_awaited
from bot.chat.ticker import Ticker
from bot.config import Settings
from bot.model import NO_SERVER
from bot.tables.errors import Refused, Repeated
from bot.tables.loaded_table import Caller
from bot.tables.service import TableService
from bot.upkeep.scheduler import TICK_SECONDS

log = logging.getLogger(__name__)

#: How long a shutdown waits for the commands in flight. Docker's own default is 10 seconds.
DRAIN_SECONDS = 8
_TAPS = (discord.InteractionType.component, discord.InteractionType.modal_submit)

Interaction: TypeAlias = discord.Interaction["Sacbe"]
Command: TypeAlias = app_commands.Command[Any, ..., None]
TapHandler: TypeAlias = Callable[[Interaction, Tap], Awaitable[None]]


class Tree(app_commands.CommandTree["Sacbe"]):
    async def interaction_check(self, interaction: Interaction, /) -> bool:
        return await interaction.client.admit(interaction)

    async def on_error(self, interaction: Interaction, error: app_commands.AppCommandError, /) -> None:
        await reply_to_error(interaction, error)


class Sacbe(Connection):
    def __init__(self, settings: Settings, rng: Random, taps: Mapping[str, TapHandler]) -> None:
        super().__init__()
        self.tree = Tree(self)
        self.courier = Courier(self)
        self.sight = Sight(self)
        self.tables = TableService(
            settings, rng, lambda: discord.utils.utcnow().timestamp(), self.courier, LeagueCourier(self)
        )
        self.painter = Painter(self.tables.database.catch_up)
        self._admission = Admission()
        self._taps = taps
        self._is_sync_due = False
        self._is_started = False
        self._clock = Ticker(self._tick, TICK_SECONDS)
        self._clock.after_loop(self._release)
        self._owns_database = False
        self._shutdown: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await self.tables.start()
        self._is_started = True
        self._owns_database = await self.tables.claim_for(self.application_id)
        self._clock.start()
        await self._try_to_sync()
        if self.application_id:
            log.info("Invite the bot to a server with %s", invite_link(self.application_id))

    async def _try_to_sync(self) -> None:
        self._is_sync_due = False
        try:
            await self._sync_commands()
        except DISCORD_FAILURES as error:
            self._is_sync_due = is_passing(error)
            when = "in a minute" if self._is_sync_due else "at the next start"
            log.warning("The slash commands could not be updated, and are tried again %s: %r", when, error)

    async def _sync_commands(self) -> None:
        """Only when they have changed, as Discord limits how often they may."""
        commands = self.tree.get_commands()
        definition = json.dumps([command.to_dict(self.tree) for command in commands], sort_keys=True)
        digest = hashlib.sha256(f"{self.application_id} {definition}".encode()).hexdigest()
        known = {command.name for command in await self.tree.fetch_commands()}
        names = {command.name for command in commands}
        if known != names or digest != await self.tables.queries.commands_digest():
            await self.tree.sync()
            await self.tables.note_commands(digest)

    async def admit(self, interaction: Interaction) -> bool:
        age = self.discord_time.age_of(interaction.id)
        try:
            task = self._admission.admit(interaction, age)
            if is_late(age) and not await is_still_awaited(interaction):
                log.info("A command arrived %.0f s late and is dropped: its player saw it fail.", age)
                return False
            require_server(interaction)
        except (Refused, Repeated, *DISCORD_FAILURES) as error:
            await reply_to_error(interaction, error)
            return False
        task.add_done_callback(lambda _: self._after(interaction))
        return True

    def _after(self, interaction: Interaction) -> None:
        """Any command in a channel that had refused our posts is a reason to try it again. It also tells its
        sender's present name."""
        is_command = interaction.type is not discord.InteractionType.autocomplete
        if is_command and interaction.channel_id and "delivered" not in interaction.extras:
            self.tables.jobs.start(self.tables.outbox.unblock(interaction.channel_id))
        if is_command and interaction.guild_id:
            caller = Caller(interaction.user.id, interaction.user.display_name)
            if not self.tables.leagues.knows_name(interaction.guild_id, caller):
                self.tables.jobs.start(self.tables.leagues.note_name(interaction.guild_id, caller))

    async def on_interaction(self, interaction: Interaction) -> None:
        if interaction.type not in _TAPS or not await self.admit(interaction):
            return
        data: Mapping[str, Any] = interaction.data or {}
        tap = Tap.parse(data.get("custom_id", ""))
        try:
            if tap is None or tap.action not in self._taps:
                raise Refused("I don't know that button. /board shows the game as it stands.")
            await self._taps[tap.action](interaction, tap)
        except Exception as error:
            await reply_to_error(interaction, error)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self.tables.jobs.start(self.tables.close_gone(channel.guild.id, [channel.id]))
        self.tables.jobs.start(self._close_deleted(channel.guild))

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        """Also called for each active thread of a deleted channel."""
        self.tables.jobs.start(self.tables.close_gone(event.guild_id, [event.thread_id]))

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        self.tables.jobs.start(self.tables.close_gone(guild.id))

    async def _close_deleted(self, guild: discord.Guild) -> None:
        """A channel that the gateway does not list is deleted or an archived thread, so Discord is asked."""
        for channel in await self.tables.queries.open_channels(guild.id):
            if guild.get_channel_or_thread(channel) is None:
                with suppress(*DISCORD_FAILURES):
                    try:
                        await self.fetch_channel(channel)
                    except discord.NotFound:
                        await self.tables.close_gone(guild.id, [channel])

    def was_removed_from(self, guild: int) -> bool:
        """No event tells of a removal between sessions. A server that has an outage is still listed; and
        another application's token must not close the games of all the servers that it is not on."""
        is_known = self._owns_database and self.is_ready() and self.is_reachable
        return is_known and guild != NO_SERVER and self.get_guild(guild) is None

    async def _tick(self) -> None:
        await self.wait_until_ready()
        if self.is_reachable:
            await self.tables.tick()
            if self._is_sync_due:
                self.tables.jobs.start(self._try_to_sync())

    async def _release(self) -> None:
        """Runs when the clock stops, so also if the event loop is torn down without `close`."""
        if not self._is_started:
            return
        self._is_started = False
        await self.tables.stop(is_reachable=self.is_reachable)
        self.painter.close()

    async def close(self) -> None:
        """Finishes the commands in flight, and closes the database."""
        if self._shutdown is None:
            self._shutdown = asyncio.create_task(self._shut_down())
        await self._shutdown

    async def _shut_down(self) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(DRAIN_SECONDS):
                await self._admission.close()
                await self.tables.outbox.stop()
        if clock := self._clock.get_task():
            clock.cancel()
            await asyncio.wait([clock])
        await self._release()
        await self.tables.database.close()
        await super().close()

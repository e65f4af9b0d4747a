"""The loopback Discord as a whole: simcord's members and channels, and the bot at the far end of sockets."""

import asyncio
import json
import logging
from contextlib import asynccontextmanager, contextmanager
from email.utils import format_datetime

import discord
import simcord
from aiohttp import web
from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from engine.words import ENGLISH
from harness.loopback.clock import ANSWER_SECONDS, Clock
from harness.loopback.gateway import Gateway
from harness.loopback.process import PATIENCE, SLOW_DISK, Process
from harness.loopback.rest import Rest
from harness.server import Server, _Errors
from harness.threads import keep_to_invite
from harness.wire import Wire

TOKEN = "loopback.not-a-real-token.x"
LOADING = 1 << 7


class _Env(simcord.Env):
    """Never started, so it runs no bot. Its members act at once, and do not wait for an answer."""

    def __init__(self, clock):
        # simcord reads messages back through a client. This one never logs in.
        super().__init__(discord.Client(intents=discord.Intents(guilds=True)))
        self._message_states.add(self.bot._connection)
        self.backend = Backend(clock=clock)
        self._register_dispatch_observer(self._allow_time)

    def _allow_time(self, interaction):
        interaction.initial_response_deadline = self.backend.iso_after(ANSWER_SECONDS)

    async def _settle_internal(self, **options):
        pass


class Loopback(Server):
    """The bot can't be looked into here: wait with `until` for what it posts or stores."""

    def __init__(self, path, wire, errors, clock):
        super().__init__(_Env(clock), path, wire, None, errors, ENGLISH)
        self.backend, self.clock = self.env.backend, clock
        self.gateway = Gateway(self.backend, TOKEN, self._encode)
        self.rest = Rest(self.backend, wire, self.gateway, TOKEN, self._encode)
        self.address = self.process = None
        keep_to_invite(self.backend, self.guild)

    def _encode(self, payload):
        return json.dumps(payload).replace(CDN_BASE, f"http://{self.address}/cdn")

    def application(self):
        async def date(request, response):
            response.headers["Date"] = format_datetime(self.clock.now(), usegmt=True)

        application = web.Application(client_max_size=32 << 20)
        application.router.add_get("/gateway", self.gateway.handle)
        application.router.add_get("/cdn/{path:.*}", self.rest.download)
        application.router.add_route("*", "/api/v10/{path:.*}", self.rest.handle)
        application.on_response_prepare.append(date)
        return application

    async def launch(self, token=TOKEN, *, draws=False, **settings):
        self.process = await Process.start(self.path, self.address, token, draws=draws, settings=settings)

    async def start(self, **options):
        """Launches the bot, and waits until it can be used."""
        await self.launch(**options)
        await self.until(lambda: "has connected to Gateway" in self.process.output)
        await self.until(lambda: self.backend.commands.get(None))

    def hide_from_bot(self, channel, is_hidden=True):
        view, bot = discord.Permissions.view_channel.flag, self.backend.bot_user.id
        denial = Overwrite(target_id=bot, type=OverwriteType.MEMBER, allow=0, deny=view)
        self.backend.edit_channel(channel.id, {}, overwrites=[denial] * is_hidden)

    def slow_down_disk(self, seconds):
        """From now on, each of the bot's transactions takes so long to reach the disk."""
        draft = self.path.with_name("draft")
        draft.write_text(str(seconds))
        draft.replace(self.path.with_name(SLOW_DISK))

    async def until(self, condition):
        """Waits for the condition's first true value, while the bot runs."""
        deadline = self.clock.elapsed + PATIENCE
        while not (value := condition()):
            assert self.process.is_running, f"The bot has exited:\n{self.process.output[-3000:]}"
            assert self.clock.elapsed < deadline, f"That never happened:\n{self.process.output[-3000:]}"
            assert not self.errors, self.errors[0]
            await asyncio.sleep(0.02)
        return value

    async def answer(self, command):
        """Gives the command, and waits until the bot has answered it and is no longer "thinking"."""
        result = await command
        await self.until(
            lambda: result.acknowledged and not (result.response and result.response.flags.value & LOADING)
        )
        return result

    def slash(self, member, command, channel=None, /, **options):
        return self.answer(super().slash(member, command, channel, **options))

    def tap(self, member, label, message=None):
        return self.answer(super().tap(member, label, message))


@contextmanager
def _logged_errors():
    logging.getLogger().addHandler(errors := _Errors())
    try:
        yield errors.messages
    finally:
        logging.getLogger().removeHandler(errors)


@asynccontextmanager
async def loopback(path, clock_ahead=0):
    """Fails at the end if a message broke a limit of Discord's, or either side logged an error."""
    with _logged_errors() as errors, Wire().attached() as wire:
        server = Loopback(path, wire, errors, Clock(clock_ahead))
        runner = web.AppRunner(server.application(), access_log=None, shutdown_timeout=1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            server.address = f"127.0.0.1:{runner.addresses[0][1]}"
            yield server
        finally:
            if server.process:
                await server.process.kill()
            await runner.cleanup()
    assert not wire.violations, wire.violations
    assert not errors, errors
    assert not server.process.faults, server.process.output

"""The gateway of one shard: Hello, heartbeats, sessions that can be resumed, and events as a zlib stream."""

import asyncio
import json
import zlib
from collections import Counter, deque
from contextlib import suppress

import discord
from aiohttp import WSMsgType, web
from simcord.backend import serializers
from simcord.backend.access import channel_accessible
from simcord.intents import required_intent

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = (
    0,
    1,
    2,
    6,
    7,
    9,
    10,
    11,
)

OBFUSCATED = 1 << 17


class _Session:
    def __init__(self, name, intents):
        self.name, self.intents = name, discord.Intents._from_value(intents)
        #: Event number n is at index n - 1.
        self.events = []


class _Socket:
    """Sends in order, for callers that can't wait."""

    def __init__(self, socket, transport):
        self.socket, self.transport = socket, transport
        self._queue = asyncio.Queue()
        self.writer = asyncio.create_task(self._write())

    def send(self, op, data=None):
        self.put(json.dumps({"op": op, "d": data}))

    def put(self, item):
        """Takes a message's text, or a close code."""
        self._queue.put_nowait(item)

    async def _write(self):
        stream = zlib.compressobj()
        with suppress(ConnectionError):
            while isinstance(item := await self._queue.get(), str):
                await self.socket.send_bytes(stream.compress(item.encode()) + stream.flush(zlib.Z_SYNC_FLUSH))
            await self.socket.close(code=item)


class Gateway:
    def __init__(self, backend, token, encode):
        self._backend, self._token, self._encode = backend, token, encode
        self._session = self._live = None
        #: What becomes of the next sockets: "refuse" with 503, or "close" before Hello.
        self.mishaps = deque()
        #: While it is clear, a new socket waits for its Hello.
        self.is_open = asyncio.Event()
        self.is_open.set()
        #: The servers that have an outage.
        self.unavailable = set()
        #: Of the day's 1,000. One more resets the token.
        self.logins_left = 1000
        self.figures = Counter()
        backend.subscribers.append(self.dispatch)

    @property
    def is_connected(self):
        return self._live is not None

    def dispatch(self, event, payload):
        """Kept for a resume if the socket is down, and lost if there is no session."""
        session, intent = self._session, required_intent(event, payload)
        if session is None or (intent and not getattr(session.intents, intent)):
            return
        if event in ("CHANNEL_CREATE", "CHANNEL_UPDATE"):
            payload = self._as_seen(payload)
        elif event == "GUILD_CREATE":
            payload = payload | {"channels": list(map(self._as_seen, payload["channels"]))}
        session.events.append(
            self._encode({"op": DISPATCH, "t": event, "s": len(session.events) + 1, "d": payload})
        )
        if self._live:
            self._live.put(session.events[-1])

    def _as_seen(self, channel):
        """A server's channel that the bot can't view is obfuscated: it seems to be denied to everyone."""
        backend, guild = self._backend, channel.get("guild_id")
        if guild is None or channel_accessible(backend, int(channel["id"]), backend.bot_user.id):
            return channel
        self.figures["channels sent obfuscated"] += 1
        denial = {"id": guild, "type": 0, "allow": "0", "deny": str(discord.Permissions.view_channel.flag)}
        return channel | {
            "name": "hidden",
            "topic": None,
            "flags": OBFUSCATED,
            "permission_overwrites": [denial],
        }

    def drop(self):
        """Cuts the socket without a word."""
        self._leave().transport.abort()

    def close(self, code):
        self._leave().put(code)

    def ask_to_reconnect(self):
        self._leave().send(RECONNECT)

    def end_session(self):
        """The bot has to identify again, and hears nothing of what happens until then."""
        self._session = None
        self._leave().send(INVALID_SESSION, False)

    def _leave(self):
        live, self._live = self._live, None
        return live

    async def handle(self, request):
        mishap = self.mishaps.popleft() if self.mishaps else None
        if mishap == "refuse":
            self.figures["sockets refused"] += 1
            return web.Response(status=503)
        await (socket := web.WebSocketResponse()).prepare(request)
        if mishap == "close":
            self.figures["sockets closed before Hello"] += 1
            await socket.close(code=1001)
            return socket
        await self.is_open.wait()
        peer = _Socket(socket, request.transport)
        peer.send(HELLO, {"heartbeat_interval": 41250})
        try:
            async for message in socket:
                if message.type is WSMsgType.TEXT:
                    self._receive(peer, request.host, **message.json())
        finally:
            if self._live is peer:
                self._live = None
            peer.writer.cancel()
        return socket

    def _receive(self, peer, address, op, d):
        if op == HEARTBEAT:
            peer.send(HEARTBEAT_ACK)
        elif d["token"] != self._token or (op == IDENTIFY and not self.logins_left):
            peer.put(4004)
        elif op == IDENTIFY:
            self.logins_left -= 1
            self._identify(peer, address, d)
        elif op == RESUME and self._session and self._session.name == d["session_id"]:
            self.figures["resumes"] += 1
            self._live = peer
            for missed in self._session.events[d["seq"] :]:
                peer.put(missed)
            self.dispatch("RESUMED", {})
        else:
            peer.send(INVALID_SESSION, False)

    def _identify(self, peer, address, identity):
        backend = self._backend
        self.figures["identifies"] += 1
        self._session = _Session(f"session-{self.figures['identifies']}", identity["intents"])
        self._live = peer
        ready = {
            "v": 10,
            "user": serializers.user_payload(backend.bot_user),
            "guilds": [{"id": str(guild), "unavailable": True} for guild in backend.guilds],
            "session_id": self._session.name,
            "resume_gateway_url": f"ws://{address}/gateway",
            "shard": identity["shard"],
            "application": {"id": str(backend.application_id), "flags": 0},
        }
        self.dispatch("READY", ready)
        for guild in backend.guilds.values():
            if guild.id not in self.unavailable:
                payload = serializers.guild_create_payload(backend, guild)
                self.dispatch(
                    "GUILD_CREATE", payload | {"threads": list(filter(self._shows, payload["threads"]))}
                )

    def _shows(self, thread):
        is_visible = channel_accessible(self._backend, int(thread["id"]), self._backend.bot_user.id)
        return is_visible and not thread["thread_metadata"]["archived"]

"""The REST calls: read from HTTP, rate limited, and answered by simcord's backend behind the `Wire`."""

import json
from collections import Counter, defaultdict
from io import BytesIO
from types import SimpleNamespace
from typing import NamedTuple

from aiohttp import web
from simcord.backend.cdn import CDN_BASE
from simcord.backend.errors import BackendError
from simcord.http import router

from harness.loopback.buckets import Buckets


class TooMany(BackendError):
    """A 429. One that no bucket's headers foretold can be injected through the `Wire`."""

    def __init__(self, retry_after, code=0, *, is_global=False):
        super().__init__(429, code, "You are being rate limited.")
        self._more = {"retry_after": retry_after, "global": is_global}

    def to_json(self):
        return super().to_json() | self._more


class RefusedCall(NamedTuple):
    code: int
    method: str
    path: str
    #: What tells it from other calls on that path: a nonce, a thread's name or a DM's reader.
    about: tuple


async def _read(request):
    """The JSON, and the files."""
    if request.content_type != "multipart/form-data":
        return (await request.json() if request.body_exists else None), []
    parts = [(part.filename, bytes(await part.read())) async for part in await request.multipart()]
    body = json.loads(parts[0][1])
    described = (body.get("data") or body).get("attachments", ())
    alt_texts = {found.get("filename"): found.get("description") for found in described}
    return body, [
        SimpleNamespace(filename=name, fp=BytesIO(data), description=alt_texts.get(name))
        for name, data in parts[1:]
    ]


class Rest:
    def __init__(self, backend, wire, gateway, token, encode):
        self._backend, self._wire, self._token, self._encode = backend, wire, token, encode
        self._gateway = gateway
        self.buckets = Buckets(backend.clock)
        self.figures = Counter()
        #: By `RefusedCall`, the times at which it was answered with 400 or 403.
        self.refusals = defaultdict(list)

    async def handle(self, request):
        path = f"/{request.match_info['path']}"
        headers, wait = self.buckets.take(request.method, path)
        self.figures["calls"] += 1
        self.figures["calls that emptied a bucket"] += not wait and headers["X-RateLimit-Remaining"] == "0"
        try:
            body, files = await _read(request)
            if wait:
                raise TooMany(wait)
            answer = self._answer(request, path, body, files)
            status = 204 if answer is None else 200
        except ConnectionResetError:
            self.figures["calls reset"] += 1
            if request.transport:
                request.transport.abort()
            return web.Response()
        except (router.RouteNotImplemented, router.UnsupportedField):
            raise
        except BackendError as error:
            self.figures[f"calls answered {error.status}"] += 1
            status, answer = error.status, error.to_json()
            if status in (400, 403):
                self._note_refusal(error.code, request.method, path, body)
                # Or else a rate limit would slow a loop of refused calls, and so hide it.
                headers = self.buckets.give_back(request.method, path)
        if answer is None:
            return web.Response(status=status, headers=headers)
        # Without Via, discord.py takes a 429 for a ban.
        headers |= {"Via": "1.1 loopback", "Content-Type": "application/json"}
        return web.Response(status=status, headers=headers, body=self._encode(answer).encode())

    def _note_refusal(self, code, method, path, body):
        about = tuple(map(body.get, ("nonce", "name", "recipient_id"))) if isinstance(body, dict) else ()
        self.refusals[RefusedCall(code, method, path, about)].append(self._backend.clock.elapsed)
        self.figures[f"calls refused with code {code}"] += 1

    def _answer(self, request, path, body, files):
        is_signed = request.headers.get("Authorization") == f"Bot {self._token}"
        if not is_signed and not path.startswith(("/interactions/", "/webhooks/")):
            raise BackendError(401, 0, "401: Unauthorized")
        if path == "/gateway/bot":
            if error := self._wire.fail_before("GET", path):
                raise error
            left = self._gateway.logins_left
            limit = {"total": 1000, "remaining": left, "reset_after": 3_600_000, "max_concurrency": 1}
            return {"url": f"ws://{request.host}/gateway", "shards": 1, "session_start_limit": limit}
        return router.dispatch(
            self._backend, request.method, path, json=body, params=dict(request.query), files=files
        )

    async def download(self, request):
        return web.Response(body=self._backend.cdn.get(f"{CDN_BASE}/{request.match_info['path']}"))

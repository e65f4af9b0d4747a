"""What goes wrong at the loopback Discord: failures that pass, and spells of its restrictions."""

from itertools import cycle

from simcord.backend.errors import BackendError

from harness.loopback.rest import TooMany
from tests.soak.spells import Spells

RATE = 0.04
#: Discord's own are about five requests in five seconds, which would make a game last too long.
LIMITS = {
    "POST /channels/…/messages": (2, 1),
    "PATCH /channels/…/messages/…": (2, 1),
    "DELETE /channels/…/messages/…": (5, 1),
    "PATCH /webhooks/…/…/messages/@original": (5, 2),
}
#: How the socket ends, and what becomes of the next ones.
BREAKS = (
    (lambda gateway: gateway.drop(), ()),
    (lambda gateway: gateway.drop(), ("refuse", "close")),
    (lambda gateway: gateway.end_session(), ()),
    (lambda gateway: gateway.ask_to_reconnect(), ()),
    (lambda gateway: gateway.close(1000), ("close", "close", "refuse")),
    (lambda gateway: gateway.close(4000), ()),
    (lambda gateway: gateway.end_session(), ("refuse", "refuse")),
    (lambda gateway: gateway.close(4008), ()),
)


class Storm:
    def __init__(self, server, pings, rng, moves_between_breaks):
        self._server, self._pings, self._rng = server, pings, rng
        self._between, self._moves, self._breaks = moves_between_breaks, 0, cycle(BREAKS)
        self._failures = cycle(("limit", "reset", "503", "long limit", "reset", "global limit", "503", "502"))
        self._after, self._spells = None, Spells(server, rng)
        #: How many players need an event to arrive. Meanwhile the socket is left alone.
        self.held = 0
        server.wire.fail_after = self._fail_after

    def begin(self):
        self._server.rest.buckets.limits |= LIMITS
        self._server.wire.fail_before = self._fail_before

    def note_move(self):
        """Called with a command on its way, so that the break may catch it."""
        self._moves += 1
        gateway = self._server.gateway
        if self._moves >= self._between and gateway.is_connected and not self.held:
            self._moves, (end, mishaps) = 0, next(self._breaks)
            gateway.mishaps += mishaps
            end(gateway)

    def _fail_before(self, method, path):
        self._after = None
        self._spells.turn()
        if path == "/users/@me/channels" and self._rng.random() < 0.5:
            return BackendError(403, 40003, "You are opening direct messages too fast")
        if self._rng.random() >= RATE:
            return None
        kind = next(self._failures)
        if kind.endswith("limit"):
            is_long = kind == "long limit" and path.startswith("/channels/")
            return TooMany(300 if is_long else 0.2, is_global=kind == "global limit")
        failure = ConnectionResetError() if kind == "reset" else BackendError(int(kind), 0, "injected")
        if self._rng.random() < 0.5:
            return failure
        self._after = failure
        return None

    def _fail_after(self, method, path):
        self._pings.note()
        return self._after

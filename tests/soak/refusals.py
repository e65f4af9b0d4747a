"""Channels and DMs that refuse the bot's messages for a while."""

import re

from simcord.backend.errors import BackendError

from tests.soak.account.facts import HOUR


class Refusals:
    def __init__(self, server, figures):
        self._env, self._figures = server.env, figures
        #: The ids of the channels that refuse, and of the people whose DMs do.
        self.channels, self.people = set(), set()
        #: For each refusing channel, when it first refused a post.
        self.since = {}
        self._mended = {}
        server.wire.fail_before = self._refuse

    @property
    def unsettled(self):
        """The channels that refuse, or did so too lately for the bot to have tried again."""
        now = self._env.now().timestamp()
        return self.channels | {channel for channel, at in self._mended.items() if now - at < 2 * HOUR}

    def mend(self):
        self._mended |= dict.fromkeys(self.channels, self._env.now().timestamp())
        self.channels, self.people, self.since = set(), set(), {}

    def _refuse(self, method, path):
        found = re.fullmatch(r"/channels/(\d+)/messages(/.*)?", path)
        channel = found and method != "GET" and self._env.backend.channels.get(int(found[1]))
        if not channel:
            return None
        if channel.guild_id is None and self.people.intersection(channel.recipient_ids):
            self._figures["DMs refused"] += 1
            return BackendError(403, 50007, "Cannot send messages to this user")
        if channel.id not in self.channels:
            return None
        if method == "POST":
            self._figures["posts refused"] += 1
            self.since.setdefault(channel.id, self._env.now().timestamp())
        return BackendError(403, 50013, "Missing Permissions")

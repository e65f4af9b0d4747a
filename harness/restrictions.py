"""What Discord can forbid for a while: one restriction for each kind of error that it answers with."""

import re
from collections import Counter

import discord
from simcord.backend.errors import BackendError

MEDIA_GALLERY = 12


class Restrictions:
    """All are off at first, and hold for every server.

    Discord's documentation gives their codes no status, so each comes with the one that misleads most.
    """

    def __init__(self):
        self.uploads = self.sending = self.threads = False
        #: No picture can be edited into a console.
        self.galleries = False
        #: A pattern that AutoMod looks for in a thread's name.
        self.titles = None
        #: The ids of people who share no server with the bot.
        self.strangers = set()
        #: By code, how many calls were refused.
        self.met = Counter()

    def obey(self, backend, method, path, body, files):
        if error := self._refusal(backend, method, path, body, files):
            self.met[error.code] += 1
            raise error

    def _refusal(self, backend, method, path, body, files):
        channel = _channel_of(backend, path)
        if channel is None:
            return None
        is_post = method == "POST" and re.fullmatch(r"/channels/\d+/messages", path)
        if channel.guild_id is None:
            is_refused = is_post and self.strangers.intersection(channel.recipient_ids)
            return is_refused and BackendError(400, 50278, "Cannot send messages: no mutual guilds")
        if self.sending and is_post:
            return BackendError(400, 40004, "Send messages has been temporarily disabled")
        is_new_thread = method == "POST" and path.endswith("/threads")
        reopens = is_post and channel.thread_metadata and channel.thread_metadata.archived
        if self.threads and (is_new_thread or reopens):
            code = 160007 if channel.type == discord.ChannelType.news.value else 160006
            return BackendError(400, code, "Maximum number of active threads reached")
        if self.titles and re.search(self.titles, body.get("name", "")):
            return BackendError(400, 200001, "Title was blocked by automatic moderation")
        if self.uploads and files:
            return BackendError(403, 400001, "Access to file uploads has been limited for this guild")
        has_gallery = any(part["type"] == MEDIA_GALLERY for part in body.get("components") or ())
        if self.galleries and has_gallery and method == "PATCH":
            return BackendError(400, 50035, "Invalid Form Body")
        return None


def _channel_of(backend, path):
    if found := re.match(r"/channels/(\d+)", path):
        return backend.channels.get(int(found[1]))
    found = re.match(r"/(?:webhooks|interactions)/\d+/([^/]+)", path)
    if found and found[1] in backend.interaction_tokens:
        return backend.channels.get(backend.interaction_by_token(found[1]).channel_id)
    return None

"""A message, ready to be sent or to replace another."""

from collections.abc import Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any, NamedTuple

import discord

from bot.chat.messages.controls import Control, view
from bot.chat.messages.markup import MESSAGE_LIMIT, clipped, lines

PANEL_LIMIT = 4096


class Upload(NamedTuple):
    name: str
    data: bytes
    alt_text: str
    #: A line that the message's text needs for this picture to be understood.
    key: str = ""


@dataclass(frozen=True)
class Post:
    text: str
    uploads: Sequence[Upload] = ()
    rows: Sequence[Sequence[Control]] = ()
    #: Text too long for a message's own, shown in an embed.
    panel: str = ""
    #: The only people whom it may notify.
    pings: Sequence[int] = ()
    role: int | None = None

    def as_new(self) -> dict[str, Any]:
        users = [discord.Object(user) for user in self.pings]
        roles = [discord.Object(self.role)] if self.role else []
        return {
            "content": clipped(lines(self.text, *(upload.key for upload in self.uploads)), MESSAGE_LIMIT),
            "files": [
                discord.File(BytesIO(data), name, description=alt) for name, data, alt, _ in self.uploads
            ],
            "embeds": [discord.Embed(description=self.panel)] if self.panel else [],
            "view": view(self.rows),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, roles=roles, users=users, replied_user=False
            ),
        }

    def as_edit(self) -> dict[str, Any]:
        fields = self.as_new()
        fields["attachments"] = fields.pop("files")
        return fields

"""Where a person of the demo can be: the main channel, its threads, and their own DM with the bot."""

from collections.abc import Sequence
from typing import NamedTuple

from simcord import ChannelHandle, MemberActor

from engine.words import Text, say

YOUR_DM = say("Your DM", context="a button that opens one's direct messages with the bot")


class Place(NamedTuple):
    channel: int
    name: Text


class Places:
    def __init__(self, channel: ChannelHandle, members: Sequence[MemberActor]) -> None:
        self._channel = channel
        self.main = Place(channel.id, f"#{channel.name}")
        #: These two are by the person's id.
        self.names = {member.id: member.name for member in members}
        self.dms = {member.id: Place(member.user.dm_channel.id, YOUR_DM) for member in members}

    def threads(self) -> list[Place]:
        """The newest comes first."""
        return [Place(thread.id, thread.name or "") for thread in reversed(self._channel.threads)]

    def open_to(self, person: int) -> list[Place]:
        return [self.main, self.dms[person], *self.threads()]

"""Who may see a table: those who can see its channel."""

from typing import TypeAlias

import discord
from cachetools import LRUCache

from bot.model import Place, Table

#: By role or member, whether a channel is hidden from them (-1), shown (1), or neither.
_Grants: TypeAlias = dict[int, int]


def place_of(channel: object) -> Place:
    if isinstance(channel, discord.Thread):
        return Place(parent=channel.parent_id, is_private_thread=channel.is_private())
    return Place()


def _grants(channel: discord.abc.GuildChannel) -> _Grants:
    views = {target.id: overwrite.view_channel for target, overwrite in channel.overwrites.items()}
    grants = {target: 1 if view else -1 for target, view in views.items() if view is not None}
    if channel.guild.default_role.permissions.view_channel:
        grants.setdefault(channel.guild.id, 1)
    return grants


def _is_as_open(channel: discord.abc.GuildChannel, than: discord.abc.GuildChannel) -> bool:
    """The bot has no list of members, so this holds only if it would for any members with any roles."""
    wide, narrow = _grants(channel), _grants(than)
    if wide.get(channel.guild.id) == 1 and min(wide.values()) == 1:
        return True
    return all(wide.get(target, 0) >= narrow.get(target, 0) for target in wide | narrow)


def is_hidden_from(member: discord.Member, channel: int) -> bool:
    """For a channel that is no thread."""
    found = member.guild.get_channel(channel)
    return found is None or not found.permissions_for(member).view_channel


class Sight:
    """It asks Discord only about threads, and raises if Discord fails to answer."""

    def __init__(self, client: discord.Client) -> None:
        self._client = client
        #: Of tables that are older than `Table.place`. A thread never moves; None is one that is gone.
        self._asked: LRUCache[int, Place | None] = LRUCache(4096)

    async def _place(self, table: Table) -> Place | None:
        if table.place:
            return table.place
        if known := self._client.get_channel(table.channel):
            return place_of(known)
        if table.channel not in self._asked:
            try:
                self._asked[table.channel] = place_of(await self._client.fetch_channel(table.channel))
            except (discord.NotFound, discord.Forbidden):
                self._asked[table.channel] = None
        return self._asked[table.channel]

    async def can_see(self, member: discord.Member, table: Table) -> bool:
        place = await self._place(table) if table.guild == member.guild.id else None
        channel = place and member.guild.get_channel(place.parent or table.channel)
        if not place or not channel or not (allowed := channel.permissions_for(member)).view_channel:
            return False
        if place.is_private_thread and not allowed.manage_threads:
            try:
                await self._client.http.get_thread_member(table.channel, member.id)
            except (discord.NotFound, discord.Forbidden):
                return False
        return True

    async def is_for_all_in(self, audience: int, table: Table) -> bool:
        """Whether everyone who can read the channel `audience` can see the table."""
        if audience == table.channel:
            return True
        guild, place = self._client.get_guild(table.guild), await self._place(table)
        if not guild or not place or place.is_private_thread:
            return False
        readers = guild.get_channel(place_of(guild.get_thread(audience)).parent or audience)
        channel = guild.get_channel(place.parent or table.channel)
        return channel is not None and readers is not None and _is_as_open(channel, readers)

"""Threads on a simulated server, and a bot that has no special rights in them."""

import discord
from simcord.builders import ChannelHandle

from bot.chat.gateway.bot_permissions import invite_link


def keep_to_invite(backend, guild):
    """simcord gives a bot nearly every permission, and with Manage Threads it sees private ones."""
    (role,) = backend.get_member(guild.id, backend.bot_user.id).role_ids
    backend.get_role(guild.id, role).permissions = int(invite_link(1).split("permissions=")[1])


def handle_of(server, channel_id):
    return ChannelHandle(server.env, server.guild, server.env.backend.get_channel(channel_id))


def open_thread(server, members, parent=None, *, private=False):
    backend = server.env.backend
    kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
    thread = backend.create_thread((parent or server.channel).id, "table", members[0].id, type=kind.value)
    for member in members:
        backend.add_thread_member(thread.id, member.id)
    return handle_of(server, thread.id)


def set_thread(server, thread, **state):
    """Takes `archived` and `locked`."""
    server.env.backend.edit_channel(thread.id, {}, thread_metadata=state)

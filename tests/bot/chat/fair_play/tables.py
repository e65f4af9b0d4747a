"""Steps that the tests of fair play share. simcord's clock starts at midnight, UTC."""

from harness.server import labels, text_of


def with_button(server, label, channel=None):
    """The latest public message that has this button."""
    return next(post for post in reversed(server.posts(channel)) if label in labels(post))


def has_button(server, label, channel=None):
    return any(label in labels(post) for post in server.posts(channel))


def direct(member):
    return [text_of(post) for post in member.user.dm_channel.history()]


async def played_by(server, member, channel=None):
    """Who has played this member's turns, after the start square."""
    parts = await server.bot.services.queries.turns((await server.loaded(channel)).table.id)
    return [part.played_by for part in parts if part.user == member.id][1:]


async def status(server, channel=None):
    return (await server.loaded(channel)).table.status


async def confirm(server, member, command, label, channel=None, **options):
    return await server.tap(member, label, (await server.slash(member, command, channel, **options)).response)

"""Steps that the tests of many games share. simcord's clock starts at midnight, UTC."""

from bot.chat.messages import labels as common
from bot.chat.messages.table_descriptions import GAME_NUMBER
from harness.server import text_of


async def games(server, count, **options):
    """So many games of Mexica between Ana and Ben, each in a channel of its own. Ana is to move in all."""
    channels = [server.guild.create_text_channel(f"table-{number}") for number in range(count)]
    for channel in channels:
        await server.begin_mexica(channel=channel, **options)
    return channels


def private(member, channel):
    """The messages in a channel that only this person sees."""
    return [post for post in channel.history(viewer=member) if post.flags.ephemeral]


def direct(member):
    return [post for post in member.user.dm_channel.history() if not post.flags.ephemeral]


async def end_turn(server, actor, channel):
    """In the open console, which asks first since AP are left."""
    for _ in range(2):
        result = await server.tap(actor, common.END_TURN, server.console(actor, channel))
    return result


def shows_game(message, number):
    return GAME_NUMBER(number=number) in text_of(message)


async def away(server, member, until):
    return await server.slash(member, "settings", away=until)

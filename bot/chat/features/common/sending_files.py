"""Answering with a file that no words can stand for."""

from bot.chat.client import Interaction
from bot.chat.gateway.discord_errors import Kind, ignoring
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from engine.words import say

SENT_BY_DM = say("Discord takes no files from me here just now, so I have sent it to you by DM.")
NO_WAY_FOR_FILE = say(
    "Discord takes no files from me here just now, nor by DM. Allow DMs from this server's members, or wait "
    "a while, and ask again."
)


async def send_file(interaction: Interaction, post: Post) -> None:
    """The answer must be readied, and private. A limit on a server's uploads does not hold for DMs."""
    reply = reply_to(interaction)
    if await reply.show_whole(post):
        return
    said = NO_WAY_FOR_FILE
    if interaction.guild_id is not None:
        with ignoring(Kind.DM, Kind.CHANNEL, Kind.UPLOADS):
            await interaction.user.send(**post.as_new(reply.words))
            said = SENT_BY_DM
    await reply.show(Post(said))

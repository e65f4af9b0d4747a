"""A league on the simulated server."""

import csv
import io

from bot.chat.messages.labels import EXPORT
from harness.server import labels
from harness.threads import handle_of


async def sign_up(server, people, name="Winter", channel=None, **options):
    options = {"game": "mexica", "size": 2, "rounds": 2} | options
    await server.slash(server.mod, "league new", channel, name=name, **options)
    for member in people:
        await server.slash(member, "league join", channel, name=name)


async def begin(server, people=None, **options):
    await sign_up(server, people or server.members[:4], **options)
    await server.slash(server.mod, "league start")


async def running(server):
    """The threads of the games that are on."""
    query = "SELECT channel FROM tables WHERE status = 'running' ORDER BY id"
    rows = await server.bot.services.database.read(lambda db: db.execute(query).fetchall())
    return [handle_of(server, channel) for (channel,) in rows]


async def resign_until_over(server, thread):
    """The last to move wins."""
    while member := await server.mover(thread):
        await server.play(member, f"resign {(await server.loaded(thread)).to_move + 1}", thread)


async def finish_round(server):
    for thread in await running(server):
        await resign_until_over(server, thread)


def standings(server):
    (post,) = (post for post in server.posts() if EXPORT in labels(post) and post.embeds)
    return post


async def exported(server, **options):
    answer = await server.slash(server.mod, "league export", **options)
    return list(
        csv.DictReader(io.StringIO((await answer.response.attachments[0].read()).decode("utf-8-sig")))
    )

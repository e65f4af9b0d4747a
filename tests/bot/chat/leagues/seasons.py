"""A league on the simulated server."""

import csv
import io

from bot.chat.features.leagues.standings_posts import AS_TEXT
from harness.server import labels, said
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
    (post,) = (post for post in server.posts() if AS_TEXT in labels(post))
    return post


async def in_words(server):
    return said(await server.tap(server.mod, AS_TEXT, standings(server)))


async def games(server):
    """By (round, number), the thread of each game that is on, and the names of its players."""
    tables = [(thread, (await server.loaded(thread)).table) for thread in await running(server)]
    return {(table.league.round, table.league.number): (thread, table.names) for thread, table in tables}


async def threads_of(server, member):
    return [thread for thread, names in (await games(server)).values() if member.name in names]


async def rounds_on(server):
    return sorted({number for number, _ in await games(server)})


async def finish(server, *rounds):
    for (number, _), (thread, _) in (await games(server)).items():
        if number in rounds:
            await resign_until_over(server, thread)


async def miss_deadline(server, member, threads):
    """The computer comes to stand in for the member in those games, while all others play on."""
    for _ in range(2):
        for thread in await running(server):
            while await server.mover(thread) is not member and thread.id in [each.id for each in threads]:
                await server.pass_turn(thread)
        await server.wait(hours=13)
        for thread in await running(server):
            if await server.mover(thread) is not member or thread.id not in [each.id for each in threads]:
                await server.pass_turn(thread)


async def exported(server, **options):
    answer = await server.slash(server.mod, "league export", **options)
    return list(
        csv.DictReader(io.StringIO((await answer.response.attachments[0].read()).decode("utf-8-sig")))
    )


def some_turn(game, state, rng):
    """Now and then a noble leaves the palace, or saves a token, so that places differ."""
    entries = []
    while True:
        options = [
            action
            for action in game.legal(state)
            if game.spell(action).split()[0] in ("step", "walk", "save")
        ]
        action = rng.choice(options) if options and rng.random() < 0.5 else game.guide.idle(state)
        entries.append(game.spell(action))
        before, state = state, game.apply(state, action)
        if entries[-1] == "end" or state.to_move != before.to_move:
            return entries

"""What the tests of private boards share."""

from bot.store import explorations


async def taps(server, member, console, *labels):
    for label in labels:
        await server.tap(member, label, console)


async def lines_of(server, member, table=1):
    """By number, the entries of each line."""
    found = await server.bot.services.database.read(explorations.at_table, table, [member.id])
    lines = found[member.id].kept if found else {}
    return {number: "; ".join(map("; ".join, line.commands)) for number, line in lines.items()}


async def all_but_private_boards(server):
    """The database as text, without people's private boards and the bot's own note of the time."""
    left_out = ('INSERT INTO "explorations"', 'INSERT INTO "host"')
    return [line for line in (await server.dump()).splitlines() if not line.startswith(left_out)]

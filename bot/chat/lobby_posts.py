"""A lobby's message, and the cards that tell of a table in other channels."""

from typing import get_args

from bot.chat import table_wording, text
from bot.chat.controls import BLUE, GREEN, Tap, button
from bot.chat.painter import for_chat, scene_of
from bot.chat.post import Post
from bot.model import NO_SERVER, Level, Status, Table
from bot.tables.loaded_table import LoadedTable
from bot.tables.lobby import seating
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from render.wording import scores


def _advice(table: Table) -> str:
    if table.starts_itself and table.invited:
        return "Only for those who are invited. It starts when all have accepted."
    if table.setup.invited_only:
        return "Only for those who are invited."
    is_alone = len(table.seats) > 1 and sum(seat.user is not None for seat in table.seats) == 1
    if is_alone and table.guild != NO_SERVER:
        return f"To play computers without filling a channel, type /{table.game} new in a DM with me."
    return ""


def lobby_post(loaded: LoadedTable) -> Post:
    table = loaded.table
    players = "2" if table.setup.for_two else f"{MIN_PLAYERS} to {MAX_PLAYERS}"
    content = text.lines(
        f"{table_wording.title(table)}, for {players} players. New to it? /learn teaches it in ten minutes.",
        *(f"{number}. {name}" for number, name in enumerate(text.names(table), 1)),
        *(f"- {text.plain(each.person.name)} is invited" for each in table.invited),
        # Without the empty line, it would be drawn as part of the last item.
        f"\n{table_wording.options_of(table)}",
        _advice(table),
    )
    is_full = not seating.free_seats(table)
    people = [
        button("Join", Tap("join", table.id), BLUE, disabled=is_full and not table.invited),
        button("Leave", Tap("leave", table.id)),
        button("Start", Tap("start", table.id), GREEN, disabled=len(table.seats) < MIN_PLAYERS),
        button("Options", Tap("options", table.id)),
        button("Learn it", Tap("learn", 0, 0, table.game)),
    ]
    computers = [
        button(f"Add {level} computer", Tap("add", table.id, table.revision, level), disabled=is_full)
        for level in get_args(Level)
    ]
    if any(seat.level for seat in table.seats):
        computers.append(button("Remove computer", Tap("remove", table.id, table.revision)))
    return Post(content, rows=[people[2:] if table.guild == NO_SERVER else people, computers])


def _heading(table: Table) -> str:
    return f"{table_wording.title(table)} in <#{table.channel}>"


def card(loaded: LoadedTable, role: int | None) -> Post:
    table, players = loaded.table, table_wording.players(loaded.table)
    look = [button("Look", Tap("look", table.id))]
    if table.status is Status.LOBBY:
        content = text.lines(
            f"{f'<@&{role}> ' if role else ''}A new table: {_heading(table)}, {table_wording.room(table)}.",
            f"Seated: {players}.",
            table_wording.options_of(table),
        )
        join = [button("Join", Tap("join-there", table.id), BLUE)] * seating.is_open_to_all(table)
        return Post(content, rows=[join], role=role)
    if table.status is Status.CANCELLED:
        return Post(f"The lobby of {table_wording.title(table)} has closed.")
    if table.status is Status.FINISHED:
        return result_card(loaded)
    state = "is being played by" if table.is_open else "ended with no result. It was played by"
    return Post(f"{_heading(table)} {state} {players}.", rows=[look])


def role_call(table: Table, role: int) -> Post:
    content = f"<@&{role}> {_heading(table)} has {table_wording.room(table)}."
    return Post(content, rows=[[button("Join", Tap("join-there", table.id), BLUE)]], role=role)


def result_card(loaded: LoadedTable) -> Post:
    content = text.lines(f"{_heading(loaded.table)} is over.", scores.result(for_chat(scene_of(loaded))))
    return Post(content, rows=[[button("Look", Tap("look", loaded.table.id))]])

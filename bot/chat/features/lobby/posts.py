"""A lobby's message, and the cards that tell of a table in other channels."""

from collections.abc import Sequence
from typing import get_args

from bot.chat.messages import markup, table_descriptions
from bot.chat.messages.controls import BLUE, GREEN, Tap, button
from bot.chat.messages.post import Post
from bot.chat.messages.scenes import scene_of
from bot.chat.messages.terms_buttons import with_terms
from bot.model import NO_SERVER, Level, Status, Table
from bot.tables.loaded_table import LoadedTable
from bot.tables.lobby import seating
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.words import lines, listed
from render.wording import scores


def invitation(table: Table, number: int, pings: Sequence[int]) -> Post:
    made = table.lobby.invitations[number]
    who = f"<@{made.person.user}>" if pings else markup.plain(made.person.name)
    said = f"{who}, {markup.plain(made.by.name)} invites you to {table_descriptions.title(table)}."
    answers = [
        button("Accept", with_terms("come", table, number), GREEN),
        button("Decline", Tap("stay-away", table.id, number)),
    ]
    return Post(lines(said, table_descriptions.options_of(table)), rows=[answers])


def changed_terms(table: Table, pings: Sequence[int]) -> Post:
    names, unsure = (
        dict(zip((seat.user for seat in table.seats), table.names, strict=True)),
        seating.still_to_agree(table),
    )
    who = listed(f"<@{user}>" if user in pings else names[user] for user in unsure)
    said = f"{who}, the terms of {table_descriptions.title(table)} have changed. Do you still want to play?"
    answers = [
        button("I still play", with_terms("join", table), GREEN),
        button("Leave", Tap("leave", table.id)),
    ]
    return Post(lines(said, table_descriptions.options_of(table)), rows=[answers])


def _advice(table: Table) -> str:
    if table.lobby.starts_itself and table.lobby.invited:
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
    content = lines(
        f"{table_descriptions.title(table)}, for {players} players. New to it? /learn teaches it in ten minutes.",
        *(f"{number}. {name}" for number, name in enumerate(table.names, 1)),
        *(f"- {markup.plain(each.person.name)} is invited" for each in table.lobby.invited),
        # Without the empty line, it would be drawn as part of the last item.
        f"\n{table_descriptions.options_of(table)}",
        _advice(table),
    )
    is_full = not seating.free_seats(table)
    people = [
        button("Join", with_terms("join", table), BLUE, disabled=is_full and not table.lobby.invited),
        button("Leave", Tap("leave", table.id)),
        button("Start", with_terms("start", table), GREEN, disabled=len(table.seats) < MIN_PLAYERS),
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
    return f"{table_descriptions.title(table)} in <#{table.channel}>"


def card(loaded: LoadedTable, role: int | None) -> Post:
    table, players = loaded.table, table_descriptions.players(loaded.table)
    look = [button("Look", Tap("look", table.id))]
    if table.status is Status.LOBBY:
        content = lines(
            f"{f'<@&{role}> ' if role else ''}A new table: {_heading(table)}, {table_descriptions.room(table)}.",
            f"Seated: {players}.",
            table_descriptions.options_of(table),
        )
        join = [button("Join", with_terms("join-there", table), BLUE)] * seating.is_open_to_all(table)
        return Post(content, rows=[join], role=role)
    if table.status is Status.CANCELLED:
        return Post(f"The lobby of {table_descriptions.title(table)} has closed.")
    if table.status is Status.FINISHED:
        return result_card(loaded)
    state = "is being played by" if table.is_open else "ended with no result. It was played by"
    return Post(f"{_heading(table)} {state} {players}.", rows=[look])


def role_call(table: Table, role: int) -> Post:
    content = lines(
        f"<@&{role}> {_heading(table)} has {table_descriptions.room(table)}.",
        table_descriptions.options_of(table),
    )
    return Post(content, rows=[[button("Join", with_terms("join-there", table), BLUE)]], role=role)


def result_card(loaded: LoadedTable) -> Post:
    result = table_descriptions.VOID if loaded.table.is_void else scores.result(scene_of(loaded))
    content = lines(f"{_heading(loaded.table)} is over.", result)
    return Post(content, rows=[[button("Look", Tap("look", loaded.table.id))]])

"""Which seat someone means."""

import re

from bot.tables import authority_checks
from bot.tables.authority import Deed, Verdict
from bot.tables.errors import Refused, Way
from bot.tables.loaded_table import Caller, LoadedTable
from engine.words import listed
from render.scene import SEAT_NAMES


def find(loaded: LoadedTable, typed: str) -> int:
    """The seat that someone means by a number, a mention, a name or a colour."""
    loaded.require_running()
    seats, wanted = loaded.table.seats, typed.strip().removeprefix("@").casefold()
    # A suggestion, as "2 · Ben", comes back whole if it was edited.
    wanted = re.sub("^([1-4]) · .*", r"\1", wanted)
    mention = re.fullmatch(r"<@!?([0-9]{1,20})>", wanted)
    for keys in (
        [str(index + 1) for index in range(len(seats))],
        [wanted if mention and seat.user == int(mention[1]) else None for seat in seats],
        [name.casefold() for name in loaded.table.names],
        [colour.casefold() for colour in SEAT_NAMES[: len(seats)]],
    ):
        if keys.count(wanted) == 1:
            return keys.index(wanted)
    raise Refused(f"I can't tell which player “{typed[:40]}” is. Type {_numbers(loaded)}.")


def _numbers(loaded: LoadedTable) -> str:
    return listed(f"{number} for {name}" for number, name in enumerate(loaded.table.names, 1))


def meant(loaded: LoadedTable, caller: Caller, player: str | None, deed: Deed, typed: str) -> int:
    """The seat named, or else one that is overdue, or else the caller's. A moderator without one is asked.

    `typed` is the rest of the command, which the buttons of that question keep.
    """
    loaded.require_running()
    if player is not None:
        return find(loaded, player)
    if loaded.is_overdue:
        return loaded.to_move
    table, actor = loaded.table, authority_checks.actor_of(loaded, caller)
    if actor.is_playing or not actor.is_moderator:
        return loaded.seat_of(caller)
    ways = (
        Way(
            "replace" if deed is Deed.REPLACE else "stand in",
            table.id,
            f"{typed} {_key(loaded, index)}",
            name,
        )
        for index, name in enumerate(table.names)
        if isinstance(authority_checks.verdict_on_seat(loaded, actor, deed, index), Verdict)
    )
    question = f"Nobody is overdue, so whose seat do you mean? Give as “player” {_numbers(loaded)}."
    raise Refused(question, *ways)


def _key(loaded: LoadedTable, index: int) -> str:
    """What `find` takes for this seat. A person's fits no newcomer who may have it by then."""
    user = loaded.table.seats[index].user
    return f"<@{user}>" if user else str(index + 1)


def own_seat(loaded: LoadedTable, index: int) -> str:
    """Opens the question to a caller who named nobody, and may have meant someone who is back."""
    name = loaded.table.names[index]
    return f"Nobody else is overdue now, so that would be for seat {index + 1}, {name}: yours."

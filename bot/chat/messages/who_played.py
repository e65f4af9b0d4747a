"""Turns told under the names of those who really played them."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from bot.chat.messages import markup
from bot.model import ANONYMOUS, PlayedBy, Table, TurnPart
from bot.tables.loaded_table import LoadedTable
from engine.common import Resign
from engine.history import Step
from render.wording import recap


def name_of(table: Table, user: int | None) -> str | None:
    """Of someone who has or had a seat."""
    if user is not None and (seat := table.seat_of(user)) is not None:
        return table.names[seat]
    former = next((person.name for person in table.former_players if person.user == user), None)
    return f"{former} (who has left)" if former in table.names else former


def _actor(loaded: LoadedTable, part: TurnPart, step: Step) -> str:
    """Empty if it is simply whoever has the seat now."""
    table = loaded.table
    is_holder = part.user == table.seats[part.seat].user
    name = table.names[part.seat] if is_holder else name_of(table, part.user) or ANONYMOUS.name
    match part.played_by:
        case PlayedBy.STAND_IN:
            return f"The computer (for {name})"
        case PlayedBy.SKIP:
            return f"The bot (skipping {name})"
        case PlayedBy.TABLE if part.seat in step.before.resigned:
            return f"The bot (for {name}, resigned)"
        case PlayedBy.COMPUTER if not is_holder:
            return "The computer"
    return "" if is_holder else name


def tell(
    loaded: LoadedTable,
    parts: Sequence[TurnPart],
    start: int,
    stop: int,
    escape: Callable[[str], str] = markup.plain,
) -> str:
    """Those entries of the log, as a paragraph. A draw goes with whoever played on from it."""
    steps, actors = loaded.history.steps[start:stop], []
    for index, step in enumerate(steps, start):
        part = next((part for part in parts if index < part.stop and part.start < stop), None)
        is_made = part is not None and (part.start <= index or step.seat is None)
        is_own = is_made and not isinstance(step.action, Resign)
        actors.append(escape(_actor(loaded, part, step)) if part and is_own else "")
    return recap.tell(loaded.table.game, steps, tuple(map(escape, loaded.table.names)), actors=actors)


def tell_turns(
    loaded: LoadedTable,
    parts: Sequence[TurnPart],
    start: int,
    turns: Sequence[Sequence[Step]],
    escape: Callable[[str], str] = markup.plain,
) -> list[str]:
    """A paragraph for each of `turns`, which follow each other from entry `start`."""
    stops = list(accumulate(map(len, turns), initial=start))
    return [tell(loaded, parts, *span, escape) for span in pairwise(stops)]


def owner(loaded: LoadedTable, seat: int) -> str:
    """Whose result a seat's is, as Discord is to show it."""
    user = loaded.table.seats[seat].owner
    name = name_of(loaded.table, user)
    return "nobody" if user is None else f"{markup.plain(name) if name else f'<@{user}>'}, who began the game"


def replaced_seats(loaded: LoadedTable) -> str:
    """For a result: whose it is, where a seat has changed hands."""
    names = markup.names(loaded.table)
    return markup.lines(
        *(
            f"{names[index]} took over a seat, so its result counts for {owner(loaded, index)}."
            + " A rival gave it away, so it is left out of the ratings."
            * (seat.given_by_rival and loaded.table.rated)
            for index, seat in enumerate(loaded.table.seats)
            if seat.user not in (None, seat.owner) and not loaded.table.imported
        )
    )


def gave_up_seat(table: Table, user: int) -> str:
    """For someone who no longer has the seat that they had. It has no full stop."""
    own = next((index for index, seat in enumerate(table.seats) if seat.owner == user), None)
    if own is None:
        return "Someone else has taken over your seat"
    counts = ", and its result counts for you" * (not table.imported and not table.is_void)
    return f"{markup.names(table)[own]} took over your seat{counts}"

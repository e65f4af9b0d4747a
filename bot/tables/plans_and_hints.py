"""Private plans and hints: entries that are kept for a seat until its player chooses to make them."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from bot.model import Seat
from bot.tables import play
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from engine.errors import Refusal
from engine.history import History


class Plan(NamedTuple):
    #: The plan as far as it is legal, from the board as it stands.
    history: History
    #: How many of its commands that is, and why the next is not.
    commands: int
    fault: str = ""


def _rehearse(history: History, commands: Sequence[Sequence[str]]) -> Plan:
    for count, entries in enumerate(commands):
        try:
            history = history.then(*map(history.game.parse, entries))
        except Refusal as cause:
            return Plan(history, count, f"“{'; '.join(entries)[:100]}” no longer works. {cause}")
    return Plan(history, len(commands))


def plan_of(loaded: LoadedTable, caller: Caller) -> Plan:
    index = loaded.seat_of(caller)
    game, state, commands = loaded.game, loaded.state, loaded.table.seats[index].plan
    if index == state.to_move and any(offer.previewed for offer in game.guide.offers(state)):
        # A plan may begin with the piece that waits to be placed; one made before it came does without.
        with_piece = _rehearse(History(game, state), commands)
        if with_piece.commands or not commands:
            return with_piece
    opening = game.guide.rehearsal(state, index)
    if opening is None:
        raise Refused("There is nothing to plan in this position yet.")
    return _rehearse(History(game, opening), commands)


def planner(loaded: LoadedTable, caller: Caller, version: int | None) -> Seat:
    """The caller's seat, unless the button that they tapped was made for another version of their plan."""
    seat = loaded.table.seats[loaded.seat_of(caller)]
    if version is not None and version != seat.plan_version:
        raise Refused("Your plan has changed since that button was made. /plan shows it as it is.")
    return seat


def extend(
    loaded: LoadedTable, caller: Caller, phrases: Sequence[str], version: int | None = None
) -> Sequence[str]:
    """Adds to the part of the plan that still works. Returns the phrases that were left out."""
    seat, plan = planner(loaded, caller, version), plan_of(loaded, caller)
    if plan.history.state.to_move is None:
        raise Refused("A plan stops at a draw, since nobody knows what it will bring.")
    history, undone = play.perform(plan.history, phrases)
    # The turn's end is left out, so that playing a plan is never final.
    kept = next((index for index, step in enumerate(history.steps) if step.closes_turn), len(history.steps))
    history = history.cut(kept)
    if entries := history.log(len(plan.history.steps)):
        _replace(seat, [*seat.plan[: plan.commands], entries])
    return undone


def take_back(loaded: LoadedTable, caller: Caller, whole: bool, version: int) -> None:
    seat = planner(loaded, caller, version)
    _replace(seat, [] if whole else seat.plan[:-1])


def _replace(seat: Seat, plan: list[list[str]]) -> None:
    seat.plan = plan
    seat.plan_version += 1


def is_playable(loaded: LoadedTable, seat: Seat) -> bool:
    """Whether it is this seat's move, and all of its plan can be made now."""
    return bool(seat.plan) and seat is loaded.mover and not _rehearse(loaded.history, seat.plan).fault


def play_plan(loaded: LoadedTable, caller: Caller, revision: int, version: int) -> None:
    loaded.require_turn(caller, revision)
    seat = planner(loaded, caller, version)
    if not seat.plan:
        raise Refused("You have no plan. /plan makes one.")
    entries = list(chain.from_iterable(seat.plan))
    _replace(seat, [])
    play.play(loaded, caller, entries)


def hints_allowed(loaded: LoadedTable) -> bool:
    table = loaded.table
    is_solo = not table.rated and sum(seat.user is not None for seat in table.seats) == 1
    return table.setup.hints == "always" or (table.setup.hints == "solo" and is_solo)


def require_hint(loaded: LoadedTable, caller: Caller, revision: int | None = None) -> int:
    seat = loaded.require_turn(caller, revision)
    if not hints_allowed(loaded):
        raise Refused("Hints are off at this table. A lobby opened with hints:always allows them.")
    return seat


def keep_hint(loaded: LoadedTable, caller: Caller, revision: int, entries: list[str]) -> None:
    if revision != loaded.table.revision:
        raise Refused("The position changed while I was thinking. Ask again for a new hint.")
    loaded.table.seats[require_hint(loaded, caller)].hint = (revision, entries)


def play_hint(loaded: LoadedTable, caller: Caller, revision: int) -> None:
    hint = loaded.table.seats[loaded.require_turn(caller, revision)].hint
    if hint is None or hint[0] != revision:
        raise Refused("That hint is out of date. /hint gives a new one.")
    play.play(loaded, caller, hint[1])

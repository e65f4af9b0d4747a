"""A private plan: commands that are kept for a seat until its player chooses to make them."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from bot.model import Seat
from bot.tables.errors import PlanChanged, Refused, Stale
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import play
from engine.errors import Refusal
from engine.game import Position, totals
from engine.history import History
from engine.words import say

NOTHING_TO_PLAN = say("There is nothing to plan in this position yet.")
STALE_PLAN = say("Your plan or the board has changed since that button was made, so it changed nothing.")
PLAN_STOPS_AT_DRAW = say("A plan stops at a draw, since nobody knows what it will bring.")
NO_PLAN = say("You have no plan any more, so that button changed nothing.")


class Rehearsal(NamedTuple):
    #: The commands that work, made on the board as it stands.
    history: History
    working: list[list[str]]
    #: The number of each command that does not, from 1, and the rule that it now breaks.
    faults: list[tuple[int, Refusal]]


def _rehearse(history: History, commands: Sequence[list[str]]) -> Rehearsal:
    working, faults = [], []
    for number, entries in enumerate(commands, 1):
        try:
            history = history.then(*map(history.game.parse, entries))
            working.append(entries)
        except Refusal as cause:
            faults.append((number, cause))
    return Rehearsal(history, working, faults)


def plan_of(loaded: LoadedTable, caller: Caller) -> Rehearsal:
    index = loaded.seat_of(caller)
    game, state, commands = loaded.game, loaded.state, loaded.table.seats[index].plan.commands
    if index == state.to_move and game.guide.is_placing(state):
        # A plan may begin with the piece that waits to be placed; one made before it came does without.
        with_piece = _rehearse(History(game, state), commands)
        if with_piece.working or not commands:
            return with_piece
    opening = game.guide.rehearsal(state, index)
    if opening is None:
        raise Refused(NOTHING_TO_PLAN)
    return _rehearse(History(game, opening), commands)


def stamp(loaded: LoadedTable, seat: Seat) -> int:
    """Rises with the position and with the plan, as either can change what a step would do."""
    return loaded.table.revision + seat.plan.version


def require_plan(
    loaded: LoadedTable, caller: Caller, *, version: int | None = None, stamped: int | None = None
) -> Seat:
    """The caller's seat, unless the button that they tapped was made for another plan."""
    seat = loaded.table.seats[loaded.seat_of(caller)]
    if version not in (None, seat.plan.version) or stamped not in (None, stamp(loaded, seat)):
        raise Stale(STALE_PLAN)
    return seat


def extend(loaded: LoadedTable, caller: Caller, phrases: Sequence[str]) -> Sequence[str]:
    """Adds to the commands of the plan that still work. Returns the phrases that were left out."""
    plan = plan_of(loaded, caller)
    if plan.history.state.to_move is None:
        raise Refused(PLAN_STOPS_AT_DRAW)
    history, undone = play.perform(plan.history, phrases, loaded.table.names)
    # The turn's end is left out, so that playing a plan is never final.
    kept = next((index for index, step in enumerate(history.steps) if step.closes_turn), len(history.steps))
    if entries := history.cut(kept).log(len(plan.history.steps)):
        _replace(loaded, caller, [*plan.working, entries])
    return undone


def take_back(loaded: LoadedTable, caller: Caller, whole: bool) -> None:
    _replace(loaded, caller, [] if whole else require_plan(loaded, caller).plan.commands[:-1])


def drop_broken(loaded: LoadedTable, caller: Caller) -> None:
    _replace(loaded, caller, plan_of(loaded, caller).working)


def _replace(loaded: LoadedTable, caller: Caller, plan: list[list[str]]) -> None:
    """The live board offers to play the mover's plan, and so is renewed when that comes or goes."""
    seat = require_plan(loaded, caller)
    was_playable = is_playable(loaded, seat)
    seat.plan.replace(plan)
    seat.plan.note_outcome(_outcome(plan_of(loaded, caller).history) if plan else [])
    if is_playable(loaded, seat) != was_playable:
        play.repost_board(loaded, caller)


def _outcome(tried: History) -> list[int]:
    """What a plan does to the AP, to every seat's points and tie-breaks, and to what a scoring would pay."""

    def measures(state: Position) -> list[int]:
        paid = totals(tried.game.standing(state), len(state.scores))
        return [state.ap, *chain.from_iterable(tried.game.merits(state)), *paid]

    return [
        after - before for before, after in zip(measures(tried.opening), measures(tried.state), strict=True)
    ]


def has_changed(loaded: LoadedTable, seat: Seat) -> bool:
    """Whether a plan that is playable gains or costs something else than when it was made."""
    return (
        _outcome(_rehearse(History(loaded.game, loaded.state), seat.plan.commands).history)
        != seat.plan.outcome
    )


def is_playable(loaded: LoadedTable, seat: Seat) -> bool:
    """Whether it is this seat's move, and all of its plan can be made now."""
    is_due = seat is loaded.mover and seat.person is not None
    return bool(seat.plan.commands) and is_due and not _rehearse(loaded.history, seat.plan.commands).faults


def is_final(loaded: LoadedTable, seat: Seat) -> bool:
    """Whether a plan that is playable leads to a draw, and so can't be undone."""
    return _rehearse(loaded.history, seat.plan.commands).history.state.to_move is None


def play_plan(loaded: LoadedTable, caller: Caller, revision: int, version: int | None) -> None:
    """A button with a `version` stands under the plan as it is now; any other shows nothing of it."""
    loaded.require_turn(caller, revision)
    seat = require_plan(loaded, caller, version=version)
    if not seat.plan.commands:
        raise Stale(NO_PLAN)
    if version is None and has_changed(loaded, seat):
        raise PlanChanged
    commands = seat.plan.take_to_play(len(loaded.history.steps))
    play.play(loaded, caller, list(chain.from_iterable(commands)))

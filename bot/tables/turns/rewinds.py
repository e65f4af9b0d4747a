"""Going back to the start of a turn. Turns are numbered as in /history."""

from collections.abc import Sequence

from bot.model import is_entry, rewind_turn
from bot.notices import Rewound, Scored, TurnEnded, TurnSkipped
from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import turn_flow
from engine.common import Resign
from engine.game import is_chance_due
from engine.history import Step

#: Each starts the clock afresh, while the round waits.
IN_A_LEAGUE_GAME = 3


def _was_chosen(loaded: LoadedTable, turn: Sequence[Step]) -> bool:
    """Whether a seat that a person plays now had a choice in it."""
    seats, forced = loaded.table.seats, loaded.game.guide.forced
    return any(
        step.seat is not None and seats[step.seat].person and forced(step.before) is None for step in turn
    )


def usual_turn(loaded: LoadedTable) -> int:
    """The last that a person has finished: the computer would only play its own again."""
    for number, turn in reversed(list(enumerate(loaded.history.turns(), 1))):
        if turn[-1].closes_turn and _was_chosen(loaded, turn):
            return number
    raise Refused(
        "Nobody has finished a turn yet, so there is none to take back. /undo reaches this turn's moves."
    )


def length_before(loaded: LoadedTable, turn: int) -> int:
    return sum(map(len, loaded.history.turns()[: turn - 1]))


def why_not(loaded: LoadedTable, turn: int) -> str:
    turns = loaded.history.turns()
    if loaded.table.league and loaded.table.league.rewinds >= IN_A_LEAGUE_GAME:
        return f"A league game can be rewound {IN_A_LEAGUE_GAME} times, and this one has been. Play on."
    if not 1 <= turn <= len(turns):
        return f"There is no turn {turn}; this game has had {len(turns)}. /history numbers them."
    if all(step.seat is None for later in turns[turn - 1 :] for step in later):
        return f"Nothing has been played since turn {turn} began. Name an earlier turn, or none for the last."
    for number in range(len(turns), turn - 1, -1):
        if any(isinstance(step.action, Resign) for step in turns[number - 1]):
            return f"A player resigned in turn {number}, which is final. Only later turns can be taken back."
    return ""


def rewind(loaded: LoadedTable, turn: int) -> None:
    table, history = loaded.table, loaded.history
    length = length_before(loaded, turn)
    drawn = [history.game.spell(step.action) for step in history.steps[length:] if is_chance_due(step.before)]
    table.draws_to_come = drawn + table.draws_to_come
    table.rewinds = sorted({turn, *(earlier for earlier in table.rewinds if earlier < turn)})
    table.votes = [
        asked for asked in table.votes if not is_entry(asked.question) and not rewind_turn(asked.question)
    ]
    for index, seat in enumerate(table.seats):
        if seat.seen > length:
            ends = (
                n
                for n, step in enumerate(history.steps[:length], 1)
                if step.closes_turn and step.seat == index
            )
            seat.seen = max(ends, default=0)
        seat.autobid, seat.hint, seat.skips = None, None, 0
        seat.set_plan(seat.plan)
    # What this same change has played is neither credited nor told.
    loaded.played_by = {index: who for index, who in loaded.played_by.items() if index < length}
    loaded.notices[:] = [
        each for each in loaded.notices if not isinstance(each, TurnEnded | TurnSkipped | Scored)
    ]
    if table.league:
        table.league.rewinds += 1
    loaded.announce(Rewound(turn=turn, with_draws=bool(drawn)))
    turn_flow.go_on_from(loaded, history.cut(length))


def note_played_on(loaded: LoadedTable, user: int | None) -> None:
    """A rewind lapses when someone who has not agreed draws or ends a turn. Or else they could see how that
    goes, and then decide."""
    table = loaded.table
    table.votes = [asked for asked in table.votes if not rewind_turn(asked.question) or user in asked.ayes]

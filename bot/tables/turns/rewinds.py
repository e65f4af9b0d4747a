"""Going back to the start of a turn. Turns are numbered as in /history."""

from collections.abc import Collection, Sequence

from bot.model import AgreeOn, Rewind
from bot.model.notices import Rewound, Scored, TurnEnded, TurnSkipped
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import turn_flow
from engine.common import Resign
from engine.game import is_chance_due
from engine.history import Step
from engine.words import Text, say

#: How often a league game can be rewound. Each rewind starts the clock afresh, while the round waits.
IN_A_LEAGUE_GAME = 3

NO_REWINDS_LEFT = say("A league game can be rewound {most} times, and this one has been. Play on.")
NO_SUCH_TURN = say("There is no turn {turn}; this game has had {turns}. /history numbers them.")
NOTHING_PLAYED_SINCE = say(
    "Nothing has been played since turn {turn} began. Name an earlier turn, or none for yours."
)
RESIGNATION_IS_FINAL = say(
    "A player resigned in turn {turn}, which is final. Only later turns can be taken back."
)


def _had_choice(loaded: LoadedTable, turn: Sequence[Step], seat: int) -> bool:
    return any(step.seat == seat and loaded.game.guide.forced(step.before) is None for step in turn)


def own_last_turn(loaded: LoadedTable, seat: int) -> int | None:
    """The number of the last finished turn in which that seat had a choice."""
    for number, turn in reversed(list(enumerate(loaded.history.turns(), 1))):
        if turn[-1].closes_turn and _had_choice(loaded, turn, seat):
            return number
    return None


def length_before(loaded: LoadedTable, turn: int) -> int:
    return sum(map(len, loaded.history.turns()[: turn - 1]))


def why_not(loaded: LoadedTable, turn: int) -> Text:
    """Why the game can't go back to the start of that turn; empty if it can."""
    turns = loaded.history.turns()
    if loaded.table.league and loaded.table.league.rewinds >= IN_A_LEAGUE_GAME:
        return NO_REWINDS_LEFT(most=IN_A_LEAGUE_GAME)
    if not 1 <= turn <= len(turns):
        return NO_SUCH_TURN(turn=turn, turns=len(turns))
    if all(step.seat is None for later in turns[turn - 1 :] for step in later):
        return NOTHING_PLAYED_SINCE(turn=turn)
    for number in range(len(turns), turn - 1, -1):
        if any(isinstance(step.action, Resign) for step in turns[number - 1]):
            return RESIGNATION_IS_FINAL(turn=number)
    return ""


def returning(loaded: LoadedTable, turn: int, agreed: Collection[int]) -> list[int]:
    """The seats whose absence a rewind ends: it takes back the turn that they missed, or they have
    `agreed` to go back to a turn of their own, which the computer would only play again."""
    length, first = length_before(loaded, turn), loaded.history.turns()[turn - 1][-1].before.to_move
    return [
        index
        for index, seat in enumerate(loaded.table.seats)
        if (seat.absence and seat.absence.turn_start >= length)
        or (index == first and seat.user in agreed and (seat.level or seat.absence))
    ]


def rewind(loaded: LoadedTable, turn: int, agreed: Collection[int]) -> None:
    table, history = loaded.table, loaded.history
    length, back = length_before(loaded, turn), returning(loaded, turn, agreed)
    drawn = [history.game.spell(step.action) for step in history.steps[length:] if is_chance_due(step.before)]
    table.draws_to_come = drawn + table.draws_to_come
    table.rewinds = sorted({turn, *(earlier for earlier in table.rewinds if earlier < turn)})
    table.votes = [vote for vote in table.votes if not isinstance(vote.motion, Rewind | AgreeOn)]
    for index, seat in enumerate(table.seats):
        own = [(stop, step) for stop, step in enumerate(history.steps[:length], 1) if step.seat == index]
        if seat.seen > length:
            seat.seen = max((stop for stop, step in own if step.closes_turn), default=0)
        if seat.moved > length:
            seat.moved = max((stop for stop, _ in own), default=0)
        seat.autobid, seat.hint, seat.skips = None, None, 0
        loaded.exploration_of(seat).outdate_buttons()
    returned = [index for index in back if table.seats[index].level]
    for index in back:
        table.seats[index].level = None
        loaded.note_return(index)
    # What this same change has played is neither credited nor told.
    loaded.played_by = {index: who for index, who in loaded.played_by.items() if index < length}
    loaded.notices[:] = [
        each for each in loaded.notices if not isinstance(each, TurnEnded | TurnSkipped | Scored)
    ]
    if table.league:
        table.league.rewinds += 1
    loaded.announce(
        Rewound(
            turn=turn, with_draws=bool(drawn), entries=history.log(length), start=length, returned=returned
        )
    )
    turn_flow.go_on_from(loaded, history.cut(length))


def note_played_on(loaded: LoadedTable, user: int | None) -> None:
    """Someone who draws or ends a turn, and has never agreed to a rewind, has turned it down."""
    table = loaded.table
    table.votes = [
        vote for vote in table.votes if not isinstance(vote.motion, Rewind) or user in vote.people()
    ]

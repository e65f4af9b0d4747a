"""What a vote would do, in words."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from bot.chat.messages import who_played
from bot.model import Abandon, AgreeOn, Motion, Rewind, TurnPart, Vote
from bot.model.notices import Rewound
from bot.tables.absences import votes
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import rewinds
from engine.errors import Refusal
from engine.history import Step
from engine.words import clipped, lines, listed
from render.wording import recap

#: Of a longer rewind, the first turns and the last are told. Each is cut to so many characters.
_FIRST_TOLD, _LAST_TOLD, _LONGEST_TURN = 2, 2, 250


def calling(loaded: LoadedTable, seats: Iterable[int], pings: Sequence[int] = ()) -> str:
    """Their names, or their mentions where they are to be pinged."""
    users, names = [seat.user for seat in loaded.table.seats], loaded.table.names
    return listed(f"<@{users[seat]}>" if users[seat] in pings else names[seat] for seat in seats)


def deed(loaded: LoadedTable, motion: Motion) -> str:
    match motion:
        case Rewind(turn=turn):
            return f"go back to the start of turn {turn}"
        case AgreeOn(entry=entry):
            return recap.proposal(loaded.table.game, entry)
    return f"{motion.kind} the game"


def _player(turn: Sequence[Step]) -> int | None:
    return next((step.seat for step in turn if step.seat is not None), None)


def _moves(first: int, turns: Sequence[Sequence[Step]], paragraphs: Sequence[str]) -> str:
    """A line for each turn in which somebody has moved, numbered as in /history."""
    told = [
        f"- Turn {number}: {clipped(paragraph, _LONGEST_TURN)}"
        for number, (turn, paragraph) in enumerate(zip(turns, paragraphs, strict=True), first)
        if _player(turn) is not None
    ]
    if (untold := len(told) - _FIRST_TOLD - _LAST_TOLD) > 1:
        told[_FIRST_TOLD:-_LAST_TOLD] = [f"- {untold} more turns"]
    return lines(*told)


def taken_back(loaded: LoadedTable, turn: int, parts: Sequence[TurnPart], agreed: Collection[int]) -> str:
    """What a rewind to that turn would undo. `parts` say who played it."""
    turns, names = loaded.history.turns()[turn - 1 :], loaded.table.names
    seats = [seat for steps in turns if (seat := _player(steps)) is not None]
    whose = listed(names[seat] for seat in dict.fromkeys(seats))
    paragraphs = who_played.tell_turns(loaded, parts, rewinds.length_before(loaded, turn), turns)
    has_draws = any(step.before.to_move is None for steps in turns for step in steps)
    back = [seat for seat in rewinds.returning(loaded, turn, agreed) if loaded.table.seats[seat].level]
    return lines(
        f"That takes back {count(len(seats), 'turn')}, of {whose}."
        + " Whatever was drawn comes again." * has_draws,
        _moves(turn, turns, paragraphs),
        f"The computer then no longer stands in for {calling(loaded, back)}." if back else "",
    )


def vote(loaded: LoadedTable, asked: Vote, parts: Sequence[TurnPart], pings: Sequence[int]) -> str:
    table, motion = loaded.table, asked.motion

    def seats(users: Iterable[int]) -> list[int]:
        return [seat for user in users if (seat := table.seat_of(user)) is not None]

    effect = " "
    if isinstance(motion, Rewind):
        effect = f" {taken_back(loaded, motion.turn, parts, asked.people())}\n"
    elif isinstance(motion, Abandon):
        effect = " It would end now, with no result. "
    again = seats(user for user in asked.earlier_ayes if user not in asked.ayes)
    wish = f"{calling(loaded, seats(asked.people()))} would like to {deed(loaded, motion)}.{effect}"
    changed = f"The game has gone on since, so I ask {calling(loaded, again)} again. " if again else ""
    missing = calling(loaded, votes.still_to_agree(loaded, asked), pings)
    return f"{wish}{changed}Still to agree: {missing}."


def _rewound_moves(notice: Rewound, loaded: LoadedTable) -> str:
    try:
        history = loaded.history.cut(notice.start).then(*map(loaded.game.parse, notice.entries))
    except Refusal:
        # The game has gone further back since.
        return ""
    parts = [
        TurnPart(number, number + 1, step.seat, played_by, loaded.table.seats[step.seat].user, 0)
        for number, step in enumerate(history.steps)
        if step.seat is not None and (played_by := notice.made_for_people.get(number))
    ]
    turns = history.turns()[notice.turn - 1 :]
    paragraphs = who_played.tell_turns(replace(loaded, history=history), parts, notice.start, turns)
    return _moves(notice.turn, turns, paragraphs)


def rewound(notice: Rewound, loaded: LoadedTable) -> str:
    draws = " What had been drawn comes again, in the same order." * notice.with_draws
    moves = _rewound_moves(notice, loaded)
    return lines(
        f"The game has gone back to the start of turn {notice.turn}.{draws}" + " Taken back:" * bool(moves),
        moves,
        f"The computer no longer stands in for {calling(loaded, notice.returned)}."
        if notice.returned
        else "",
    )

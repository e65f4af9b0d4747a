"""What a costly turn and the better one each leave to be done next, which is often why one is better."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.coach.advice import next_player
from engine.coach.estimates import played_out
from engine.game import AnyGame, Position
from engine.history import History, Step
from engine.search.levels import Level

#: A sequel shows what there is to gain in one turn, so it does not look further ahead.
_LEVEL = Level(800)


@dataclass(frozen=True)
class Sequel:
    """A seat's next turn as the computer would play it, on the board as each of two turns leaves it. Neither
    has its `end`."""

    seat: int
    after_played: tuple[str, ...]
    after_better: tuple[str, ...]


def replayed(game: AnyGame, left: Position, seat: int, entries: Sequence[str] = ()) -> History:
    """Returns a seat's next turn in the position that another turn has `left`."""
    opening = game.guide.rehearsal(left, seat)
    assert opening is not None
    return History(game, opening).then(*map(game.parse, entries))


def sequels(
    history: History, start: int, played: Sequence[Step], better: Sequence[Step]
) -> tuple[Sequel, ...]:
    """Returns the next player's sequel and the mover's own, for each of them who has a turn to come."""
    game, ends = history.game, (played[-1].after, better[-1].after)
    if any(end.over for end in ends):
        return ()
    later = {step.seat for step in history.steps[start + len(played) :]}
    was_cut_short = len(history.state.resigned) == len(history.state.scores) - 1

    def turn_of(seat: int, left: Position) -> tuple[str, ...]:
        return tuple(played_out(replayed(game, left, seat), _LEVEL, start).before_end().log())

    return tuple(
        Sequel(seat, turn_of(seat, ends[0]), turn_of(seat, ends[1]))
        for seat in (next_player(played[-1]), played[-1].seat)
        if seat is not None and (seat in later or was_cut_short)
    )

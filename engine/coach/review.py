"""The review of a finished game. It is worked out in small steps, each of which can be stored.

First every turn is compared with the computer's, by the positions that they leave. Then each player's worst
are checked by playing a round on from both, several times. A turn costs the lesser of what the two say.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile
from math import sqrt
from statistics import fmean, stdev

from engine.coach.estimates import Judge, chances, played_out
from engine.common import Agreed, End, Resign
from engine.game import AnyGame, is_chance_due
from engine.history import History, Step, without_end
from engine.search.levels import COACH

#: A turn is called costly if it loses at least this many points. Less is within the estimates' error.
COSTLY = 3.0
#: How many of each player's worst turns are checked, and how many are shown.
_CHECKED, SHOWN = 5, 3
#: A check plays about this many turns after the player's turn, and as many after the computer's.
_FOLLOWING_TURNS = 16
_LEVEL = COACH


@dataclass(frozen=True)
class Turn:
    #: The turn's number, counted from 1 in the order of `History.turns`.
    number: int
    #: Each seat's estimated chance to win after this turn.
    chances: tuple[float, ...]
    #: The seat that played it. None if the turn is not judged: a bid, the choice of a start, or a turn made
    #: for an absent player.
    seat: int | None = None
    #: How many entries of the log come before the player's first entry of this turn.
    start: int = 0
    #: The computer's entries from `start`, if they look better. `gap` is by how many points they do.
    better: tuple[str, ...] = ()
    gap: float = 0
    #: What is left of the gap after the check; None if it has not been checked.
    cost: float | None = None


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...] = ()

    def costliest(self, seat: int) -> list[Turn]:
        costly = [turn for turn in self.turns if turn.seat == seat and (turn.cost or 0) >= COSTLY]
        return sorted(costly, key=lambda turn: -(turn.cost or 0))[:SHOWN]


def _suspects(review: Review, players: int) -> Iterator[Turn]:
    for seat in range(players):
        turns = [turn for turn in review.turns if turn.seat == seat and turn.gap >= COSTLY]
        yield from sorted(turns, key=lambda turn: -turn.gap)[:_CHECKED]


def share_done(history: History, review: Review) -> float:
    """Returns the share of the review that is done, which is exactly 1 when nothing is left to do."""
    looked_at = len(review.turns) / len(history.turns())
    if looked_at < 1:
        return 0.6 * looked_at
    checked = [turn.cost is not None for turn in _suspects(review, len(history.state.scores))]
    return 1 if all(checked) else 0.6 + 0.4 * fmean(checked)


def worked_on(history: History, review: Review, absences: Collection[int] = ()) -> Review:
    """Returns the review after one more step, which takes a second or two at most. The review must not be
    complete yet.

    `absences` are the entries, counted from 0, that were made for a player who was away.
    """
    if len(review.turns) < len(history.turns()):
        return Review((*review.turns, _looked_at(history, len(review.turns) + 1, absences)))
    due = next(turn for turn in _suspects(review, len(history.state.scores)) if turn.cost is None)
    return Review(tuple(_checked(history, turn) if turn is due else turn for turn in review.turns))


def reviewing(history: History) -> Iterator[Review]:
    """Yields the review after each step. The last one is complete."""
    review = Review()
    while share_done(history, review) < 1:
        yield (review := worked_on(history, review))


def as_played(history: History, turn: Turn) -> tuple[Step, ...]:
    return history.turns(turn.start)[0]


def as_bettered(history: History, turn: Turn) -> tuple[Step, ...]:
    return history.cut(turn.start).played(*map(history.game.parse, turn.better)).steps[turn.start :]


def _own_part(game: AnyGame, steps: Sequence[Step]) -> Sequence[Step]:
    """Returns a turn's steps from its player's first choice, which comes after the drawn tile and after any
    bid, vote or resignation. What the table logs just before the `end` belongs to the turn."""
    changes = [
        index
        for index, (before, action, _) in enumerate(without_end(game, steps))
        if isinstance(action, Agreed | Resign) or game.guide.is_in_auction(before)
    ]
    steps = steps[changes[-1] + 1 :] if changes else steps
    return list(dropwhile(lambda step: is_chance_due(step.before), steps))


def _looked_at(history: History, number: int, absences: Collection[int]) -> Turn:
    game, turns = history.game, history.turns()
    turn = Turn(number, tuple(round(chance, 3) for chance in chances(history, number)))
    own, stop = _own_part(game, turns[number - 1]), sum(map(len, turns[:number]))
    if not own or not isinstance(own[-1].action, End):
        return turn
    if stop - 1 in absences or own[-1].seat in own[0].before.resigned:
        return turn
    turn = replace(turn, seat=own[-1].seat, start=stop - len(own))
    if game.winners(own[-1].after) == (turn.seat,):
        return turn
    root, draws = own[0].before, [step.action for step in own if is_chance_due(step.before)]
    better, judge = played_out(History(game, root), _LEVEL, number, draws), Judge(game, root)
    gap = judge.at_once(better.steps) - judge.at_once(own)
    entries = tuple(game.spell(step.action) for step in better.steps if not isinstance(step.action, Agreed))
    return replace(turn, better=entries, gap=round(gap, 2)) if gap > 0 else turn


def _checked(history: History, turn: Turn) -> Turn:
    played, better = as_played(history, turn), as_bettered(history, turn)
    judge, seeds = Judge(history.game, played[0].before), range(_FOLLOWING_TURNS // len(turn.chances))
    later = zip(judge.a_round_later(better, seeds), judge.a_round_later(played, seeds), strict=True)
    gaps = [after_better - after_played for after_better, after_played in later]
    sure = fmean(gaps) - stdev(gaps) / sqrt(len(gaps))
    return replace(turn, cost=round(min(turn.gap, sure), 2))

"""Judges a player's new try at a costly turn, by the measure that gave the turn its cost."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from engine.coach.estimates import Judge
from engine.coach.review import COSTLY, Turn, as_bettered, as_played
from engine.common import END, Agreed, Resign
from engine.errors import Refusal
from engine.game import is_chance_due
from engine.history import History, Step, without_end
from engine.words import say

NOT_ONE_TURN = say("A try is one whole turn, which ends with `end`.")


class Verdict(Enum):
    AS_PLAYED = auto()
    WORSE = auto()
    NO_BETTER = auto()
    BETTER_BUT_SHORT = auto()
    AS_GOOD_AS_COMPUTER = auto()
    BETTER_THAN_COMPUTER = auto()


@dataclass(frozen=True)
class Judgement:
    verdict: Verdict
    #: The points of lead by which the try beats the turn that was played, and the better one. Either can be
    #: negative, and they always differ by the turn's cost.
    over_played: float
    over_better: float

    @property
    def is_solved(self) -> bool:
        return self.verdict in (Verdict.AS_GOOD_AS_COMPUTER, Verdict.BETTER_THAN_COMPUTER)


def as_tried(history: History, turn: Turn, entries: Sequence[str]) -> tuple[Step, ...]:
    """Replays a try. Raises a `Refusal` unless it is one legal turn. It may leave out what the table logs by
    itself before an `end`."""
    game = history.game
    tried = History(game, history.steps[turn.start].before).played(*map(game.parse, entries))
    own = without_end(game, tried.steps)
    if len(own) == len(tried.steps) or any(
        step.closes_turn or isinstance(step.action, Resign | Agreed) for step in own
    ):
        raise Refusal(NOT_ONE_TURN)
    return tried.steps


def _with_draws_of(history: History, tried: Sequence[Step], model: Sequence[Step]) -> Sequence[Step]:
    """Returns the try with the draws of another turn in place of its own, if it stays legal with them."""
    draws = (step.action for step in model if is_chance_due(step.before))
    actions = [next(draws, step.action) if is_chance_due(step.before) else step.action for step in tried]
    try:
        return History(history.game, tried[0].before).then(*actions).steps
    except Refusal:
        return tried


def judge_try(history: History, turn: Turn, entries: Sequence[str]) -> Judgement:
    """Judges `entries`, which go from `turn.start` to an `end`. It takes a second or two.

    The treasures that the player chose are replaced by those of the turns that the try is compared with, and
    like theirs they count as average finds.
    """
    assert turn.cost is not None, "Only a turn that the review has checked can be tried again."
    game, cost = history.game, turn.cost
    played, better = as_played(history, turn), as_bettered(history, turn)
    tried = as_tried(history, turn, entries)

    def is_like(model: Sequence[Step]) -> bool:
        same = _with_draws_of(history, tried, model)
        return same[-1].after == History(game, model[0].before, tuple(model)).before_end().played(END).state

    if is_like(played):
        return Judgement(Verdict.AS_PLAYED, 0, -cost)
    if is_like(better):
        return Judgement(Verdict.AS_GOOD_AS_COMPUTER, cost, 0)
    fair = _with_draws_of(history, _with_draws_of(history, tried, better), played)
    judge = Judge(game, played[0].before)
    # A smaller difference is within the estimates' error, and is no difference.
    error = min(COSTLY, cost / 3)
    over_played, over_better = judge.sure_edge(fair, played), judge.sure_edge(fair, better)
    looks_as_good = judge.at_once(fair) > judge.at_once(better) - error
    # The two comparisons are separate estimates, so the one that decides sets the figures of both.
    if over_better >= error:
        verdict, gain = Verdict.BETTER_THAN_COMPUTER, cost + over_better
    elif looks_as_good or (over_better > -error and over_played >= cost / 2):
        verdict, gain = Verdict.AS_GOOD_AS_COMPUTER, cost + over_better
    elif over_played < error:
        verdict, gain = Verdict.WORSE if over_played <= -error else Verdict.NO_BETTER, over_played
    else:
        short = -over_better if over_better <= -error else cost - over_played
        verdict, gain = Verdict.BETTER_BUT_SHORT, cost * over_played / (over_played + short)
    return Judgement(verdict, round(gain, 2), round(gain - cost, 2))

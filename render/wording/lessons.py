"""What a lesson is, and how an attempt at one is judged. The learner has the first seat."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, Literal, NamedTuple

from engine.game import A, Game, S, is_chance_due
from engine.guide.pages import Mark
from engine.history import History
from engine.words import Text, say
from render.scene import SEAT_NAMES

LEARNER = 0
NAMES = (SEAT_NAMES[LEARNER], say("Rival", context="the other player in a lesson"))


@dataclass(frozen=True)
class Mistake(Generic[S, A]):
    is_made: Callable[[History[S, A]], bool]
    remark: Text
    #: Phrases that make it, split by ";".
    example: str


@dataclass(frozen=True)
class Lesson(Generic[S, A]):
    title: Text
    position: S
    #: The one thing that it teaches. It names the places that matter, for those who see no picture.
    idea: Text
    #: The signs that are new in its picture.
    signs: Text
    aim: Text
    is_met: Callable[[History[S, A]], bool]
    #: Phrases that meet the aim, split by ";".
    solution: str
    well_done: Text
    #: Of those that an attempt has made, the first is told.
    mistakes: tuple[Mistake[S, A], ...]
    #: What chance brings, or the rival plays, whenever one of these entries can be made.
    answers: tuple[str, ...] = ()
    marks: tuple[Mark, ...] = ()
    #: The verbs of the phrases that it teaches. It shows only the keys for these and for earlier lessons'.
    verbs: tuple[str, ...] = ()


class Verdict(NamedTuple):
    #: "over" is a turn that has ended without meeting the aim.
    outcome: Literal["met", "open", "over"]
    remark: Text


def prepared(game: Game[S, A], *turns: str) -> S:
    """A game for two after some entries, split by ";"."""
    return History.replay(game, len(NAMES), {}, ";".join(turns).split(";")).state


def has_ended(attempt: History[S, A]) -> bool:
    return any(step.closes_turn for step in attempt.steps)


def answered(lesson: Lesson[S, A], attempt: History[S, A]) -> History[S, A]:
    """With all that follows the learner's last move."""
    game = attempt.game
    while attempt.state.to_move != LEARNER:
        answers: Sequence[A] = [
            each for each in map(game.parse, lesson.answers) if game.allows(attempt.state, each)
        ]
        if not answers and is_chance_due(attempt.state) and not has_ended(attempt):
            answers = [game.chance(attempt.state, Random(len(attempt.steps)))]
        if not answers:
            break
        attempt = attempt.then(answers[0])
    return attempt


def judge(lesson: Lesson[S, A], attempt: History[S, A]) -> Verdict:
    if lesson.is_met(attempt):
        return Verdict("met", lesson.well_done)
    made = (mistake.remark for mistake in lesson.mistakes if attempt.steps and mistake.is_made(attempt))
    return Verdict("over" if has_ended(attempt) else "open", next(made, ""))

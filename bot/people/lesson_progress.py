"""Someone's way through a game's lessons. It needs no table, and can be left and resumed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from sqlite3 import Connection

from bot.model import Progress
from bot.store import people
from bot.store.database import Database
from bot.tables.errors import STALE_BUTTON, Stale
from bot.tables.turns import play
from engine.errors import Refusal
from engine.game import Position
from engine.history import History
from engine.registry import GAMES
from engine.words import say
from render.wording import help_pages
from render.wording.lessons import NAMES, Lesson, answered, judge

#: A stamp is kept so short that the longest key still fits a button's id.
_STAMPS = 10_000

LESSON_OVER = say("That lesson is over.")


@dataclass
class Learner:
    game: str
    progress: Progress

    @property
    def lessons(self) -> Sequence[Lesson[Position, object]]:
        return help_pages.lessons(self.game)

    @property
    def lesson(self) -> Lesson[Position, object] | None:
        """None after the last."""
        return self.lessons[self.progress.lesson] if self.progress.lesson < len(self.lessons) else None

    @property
    def taught(self) -> set[str]:
        """The verbs of this lesson and of the earlier ones."""
        return {verb for lesson in self.lessons[: self.progress.lesson + 1] for verb in lesson.verbs}

    def attempt(self, lesson: Lesson[Position, object]) -> History:
        """The moves tried so far. They are dropped if a later release has made them illegal."""
        game = GAMES[self.game]
        try:
            return History(game, lesson.position).then(*map(game.parse, chain(*self.progress.moves)))
        except Refusal:
            self.progress.moves = []
            return History(game, lesson.position)

    def move(self, phrases: Sequence[str]) -> None:
        if (lesson := self.lesson) is None or judge(lesson, before := self.attempt(lesson)).outcome != "open":
            raise Stale(LESSON_OVER)
        attempt = before
        for phrase in phrases:
            attempt = answered(lesson, play.perform(attempt, [phrase], NAMES)[0])
        self.progress.moves.append(attempt.log(len(before.steps)))
        self.progress.is_shown = False

    def undo(self) -> None:
        self.progress.moves = self.progress.moves[:-1]

    def turn_to(self, lesson: int) -> None:
        self.progress.lesson, self.progress.moves = max(0, min(lesson, len(self.lessons))), []

    def solve(self) -> None:
        self.progress.moves = []
        if self.lesson:
            self.move(self.lesson.solution.split("; "))
            self.progress.is_shown = True


class LessonProgress:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def look(self, user: int, game: str) -> Learner:
        return Learner(game, await self._database.read(people.progress, user, game))

    async def change(self, user: int, game: str, stamp: int, act: Callable[[Learner], None]) -> Learner:
        """Raises `Stale` unless the `stamp` is the present one."""

        def commit(db: Connection) -> Learner:
            learner = Learner(game, people.progress(db, user, game))
            if stamp != learner.progress.stamp:
                raise Stale(STALE_BUTTON)
            act(learner)
            learner.progress.stamp = (stamp + 1) % _STAMPS
            people.save_progress(db, user, game, learner.progress)
            return learner

        return await self._database.write(commit)

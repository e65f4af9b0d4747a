"""Someone's tries at a day's puzzle. It needs no table, and can be left and resumed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from sqlite3 import Connection

from bot.model import HOUR
from bot.model.puzzle_days import DAYS_KEPT, Attempt, Listed, PuzzleDay, day_at
from bot.store import puzzles
from bot.store.database import Database
from bot.tables.errors import STALE_BUTTON, Refused, Repeated, Stale
from bot.tables.loaded_table import Caller
from bot.tables.turns import play, private_moves
from engine.game import seat_to_move
from engine.history import History
from engine.puzzles import draws, lead
from engine.variation import Variation, tried
from engine.words import Text, say, sentences
from render.scene import SEAT_NAMES

#: A stamp is kept so short that the longest key still fits a button's id.
_STAMPS = 1000

NO_DRAWS = say("That would draw, and a puzzle leaves nothing to luck. Its best turn does without.")
HANDED_IN = say("That try is handed in. Try again starts another.")
FIRST_TRY_COUNTS = say("Your first try is the one that counts. Hand it in anyway?")


def _refuse_draws(history: History, action: object) -> None:
    if draws(history, action):
        raise Refused(NO_DRAWS)


@dataclass
class Solver:
    of: PuzzleDay
    today: int
    attempt: Attempt
    #: Whether they are on `server_list`.
    is_listed: bool = False
    #: The list of the server on which they are, or None in a DM.
    server_list: list[Listed] | None = None
    #: What they must be asked before their try is handed in, if their last move was to end the turn.
    question: Text = ""

    @cached_property
    def position(self) -> History:
        return self.of.puzzle.history

    @property
    def seat(self) -> int:
        return seat_to_move(self.position.state)

    @property
    def names(self) -> tuple[Text, ...]:
        return SEAT_NAMES[: len(self.position.state.scores)]

    @property
    def variation(self) -> Variation:
        return tried(self.position, self.attempt.commands)

    @property
    def would_count(self) -> bool:
        """Whether a try that is handed in now goes on the lists. After its day, the answer can be seen."""
        return not self.attempt.tries and self.of.day == self.today

    @property
    def may_see_answer(self) -> bool:
        """Not on its own day, when one person could look it up for another's first try."""
        return self.of.puzzle.number != self.of._replace(day=self.today).puzzle.number

    def require_stamp(self, stamp: int) -> None:
        if stamp != self.attempt.stamp:
            raise Stale(STALE_BUTTON)

    def move(self, phrases: Sequence[str], *, ask: bool = True) -> None:
        """With `ask`, an `end` that wastes something of a try that counts gives way to a `question`."""
        before = self.variation
        if before.has_ended_a_turn:
            raise Refused(HANDED_IN)
        commands = private_moves.added(before, phrases, self.names, is_one_turn=True, check=_refuse_draws)
        after = tried(self.position, commands)
        if after.has_ended_a_turn:
            ended = after.first_turn
            if ask and self.would_count and (losses := play.lost_by_ending(ended, len(ended.steps))):
                self.question, commands = sentences(losses, FIRST_TRY_COUNTS), commands[:-1]
            else:
                self._hand_in(lead(ended, self.seat))
        self._replace(commands)

    def _hand_in(self, result: int) -> None:
        if self.would_count:
            self.attempt.counted = result
        self.attempt.tries += 1

    def undo(self) -> None:
        self._replace(self.attempt.commands[:-1])

    def start_again(self) -> None:
        self._replace([])

    def _replace(self, commands: list[list[str]]) -> None:
        self.attempt.commands, self.attempt.stamp = commands, (self.attempt.stamp + 1) % _STAMPS


class PuzzleAttempts:
    def __init__(self, database: Database, wall: Callable[[], float]) -> None:
        self._database, self._wall = database, wall

    async def change(
        self,
        caller: Caller,
        guild: int | None,
        game: str,
        day: int | None,
        act: Callable[[Solver], object],
        command: int | None = None,
    ) -> Solver:
        """Applies `act` to the caller's tries at that day's puzzle, or at today's if the day is out of reach.

        Without a day, it is the puzzle that they have had on show within the hour, as typed actions need. A
        first try that counts goes on the list of each server where its player opens the puzzle that day.
        """
        now = self._wall()
        today = day_at(now)

        def commit(db: Connection) -> Solver:
            wanted = puzzles.last_opened(db, caller.user, game, now - HOUR) if day is None else day
            of = PuzzleDay(game, wanted if wanted and today - DAYS_KEPT < wanted <= today else today)
            attempt = puzzles.attempt(db, caller.user, of)
            if command is not None and command == attempt.command:
                raise Repeated
            act(solver := Solver(of, today, attempt))
            attempt.opened, attempt.command = now, command
            puzzles.save_attempt(db, caller.user, of, attempt)
            if guild is not None:
                if attempt.counted is not None and of.day == today:
                    puzzles.add_to_list(db, guild, of, Listed(caller.user, caller.name, attempt.counted))
                solver.server_list = puzzles.server_list(db, guild, of)
                solver.is_listed = any(first.user == caller.user for first in solver.server_list)
            return solver

        return await self._database.write(commit)

"""The recorded turns that are measured.

The records in games/ are `engine.search.arena.play_match` between `normal` computers, each with its `seed`.
They are kept, not played afresh, so that figures stay comparable when the computer player changes. Pages are
tuned on the design games, and only the benchmark reads the measure games.
"""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from bot.records import read_record
from engine.common import END
from engine.game import AnyGame
from engine.history import History, Step
from harness.sample_games import RECORDS, spread

_GAMES = Path(__file__).parent / "games"
#: Where each set of records is, as a folder and a pattern for the game's key.
SETS = {
    "design": (_GAMES, "design-{}-*.json"),
    "measure": (_GAMES, "measure-{}-*.json"),
    "samples": (RECORDS, "{}-*.json"),
}
TURNS = 100
#: The sample games that the figures in docs/performance.md leave out. In `all-pass` nothing is played.
_LEFT_OUT = ("all-pass", "printed")
#: The entries that belong to no turn.
_BETWEEN = ("deal", "start", "draw", "bid", "pass")


class Turn(NamedTuple):
    """A seat's entries up to its `end`, from the first that the table doesn't make for it."""

    record: str
    options: Mapping[str, Any]
    whole: History
    start: int
    stop: int

    @property
    def game(self) -> AnyGame:
        return self.whole.game

    @property
    def steps(self) -> tuple[Step[Any, Any], ...]:
        return self.whole.steps[self.start : self.stop]

    def __str__(self) -> str:
        entries = "; ".join(self.game.spell(step.action) for step in self.steps)
        return f"{self.record}, after {self.start} entries: {entries}"


def turns_of(record: str, options: Mapping[str, Any], whole: History) -> Iterator[Turn]:
    start = 0
    for index, (step, entry) in enumerate(zip(whole.steps, whole.log(), strict=True)):
        if step.action == END:
            yield Turn(record, options, whole, start, index + 1)
            start = index + 1
        elif entry.startswith(_BETWEEN) or (index == start and whole.game.guide.forced(step.before)):
            start = index + 1


def _all_turns(paths: Iterable[Path]) -> Iterator[Turn]:
    for path in paths:
        if not path.stem.endswith(_LEFT_OUT):
            record, whole = read_record(path.read_bytes())
            yield from turns_of(path.stem, record.options, whole)


def recorded_turns(name: str, game: str, count: int = TURNS) -> list[Turn]:
    """At most so many turns of one of `SETS`, evenly spread over its games."""
    folder, pattern = SETS[name]
    turns = list(_all_turns(sorted(folder.glob(pattern.format(game)))))
    return [turns[index] for index in spread(min(count, len(turns)), list(range(len(turns))))]

"""Which puzzle belongs to a day."""

from datetime import date

from engine.game import AnyGame
from engine.puzzles.puzzle import Puzzle
from engine.puzzles.stored_sets import puzzles

#: The day of each set's first puzzle. It is a Monday, and a set holds whole weeks, so a puzzle always comes
#: back on the same weekday.
FIRST_DAY = date(2026, 12, 28)


def puzzle_of(game: AnyGame, day: date) -> Puzzle:
    """Returns the puzzle of any day, past or future. Monday's is the easiest of a week, and Sunday's the
    hardest."""
    stored = puzzles(game)
    return stored[(day.toordinal() - FIRST_DAY.toordinal()) % len(stored)]

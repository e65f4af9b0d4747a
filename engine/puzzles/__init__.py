"""The daily puzzles: positions in which to find the turn with the largest lead."""

from engine.puzzles.calendar import puzzle_of
from engine.puzzles.judging import draws, lead
from engine.puzzles.puzzle import Occasion, Puzzle
from engine.puzzles.stored_sets import puzzles

__all__ = ["Occasion", "Puzzle", "draws", "lead", "puzzle_of", "puzzles"]

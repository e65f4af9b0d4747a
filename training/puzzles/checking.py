"""Tries to beat the stored answers of a sample of puzzles, with a search of another kind."""

import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from zlib import crc32

from engine.common import END
from engine.puzzles import Puzzle
from training.puzzles import journal
from training.puzzles.annealing import Annealing
from training.puzzles.candidates import BUDGETS
from training.puzzles.tidying import tidied

#: The annealing makes five runs, each with twice the answer's budget. The last starts from the answer.
_RUNS, _BUDGETS_A_RUN = 5, 2


def check(puzzles: Sequence[Puzzle], count: int, path: Path) -> list[tuple[Puzzle, journal.Line]]:
    """Returns the first `count` puzzles of a fixed random order, each with the annealing's result."""
    sample = {_seed(puzzle): puzzle for puzzle in Random(0).sample(puzzles, len(puzzles))[:count]}
    journal.complete(path, sample, lambda seed: second_opinion(sample[seed], BUDGETS[sample[seed].game.key]))
    results = journal.read(path)
    return [(puzzle, results[seed]) for seed, puzzle in sample.items()]


def second_opinion(puzzle: Puzzle, budget: int) -> journal.Line:
    """Returns the best turn found and its lead, and as `unaided` the best lead of the runs from nothing."""
    game, state, began = puzzle.game, puzzle.history.state, time.process_time()
    annealing, tries = Annealing(game, state, Random(_seed(puzzle))), _BUDGETS_A_RUN * budget
    unaided = max((annealing.run((), tries) for _ in range(_RUNS - 1)), key=lambda turn: turn.lead)
    aided = annealing.run([game.parse(entry) for entry in puzzle.answer[:-1]], tries)
    best = max(aided, unaided, key=lambda turn: turn.lead)
    return {
        "stored": puzzle.best,
        "unaided": unaided.lead,
        "best": best.lead,
        "answer": [game.spell(action) for action in (*tidied(game, state, best.actions), END)],
        "seconds": round(time.process_time() - began, 1),
    }


def improved(puzzle: Puzzle, result: journal.Line) -> Puzzle:
    if result["best"] <= puzzle.best:
        return puzzle
    return replace(puzzle, answer=tuple(result["answer"]), best=result["best"])


def _seed(puzzle: Puzzle) -> int:
    """It comes from the position, so a result stays with its puzzle when the set is chosen anew."""
    return crc32(",".join(puzzle.log).encode())

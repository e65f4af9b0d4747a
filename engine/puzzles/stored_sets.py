"""Reads each game's set of puzzles from its file in `sets/`.

A file has a line for each puzzle. To keep it small, a puzzle's log has two characters for each entry, and the
file's `entries` say which entry they stand for.
"""

import json
from functools import cache
from pathlib import Path

from engine.game import AnyGame
from engine.puzzles.puzzle import Occasion, Puzzle
from engine.registry import GAMES

FOLDER = Path(__file__).with_name("sets")


def puzzles(game: AnyGame) -> tuple[Puzzle, ...]:
    """Returns a game's whole set in the order of its days. The file is read when it is first needed."""
    return _shipped(game.key)


@cache
def _shipped(key: str) -> tuple[Puzzle, ...]:
    return read_set(GAMES[key], FOLDER / f"{key}.json")


def read_set(game: AnyGame, path: Path) -> tuple[Puzzle, ...]:
    stored = json.loads(path.read_text(encoding="utf-8"))
    entries = stored["entries"]
    return tuple(
        Puzzle(
            game=game,
            number=number,
            occasion=Occasion(line["occasion"]),
            players=line["players"],
            log=tuple(entries[line["log"][at : at + 2]] for at in range(0, len(line["log"]), 2)),
            answer=tuple(line["answer"].split(", ")),
            best=line["best"],
            obvious=line["obvious"],
            difficulty=line["difficulty"],
        )
        for number, line in enumerate(stored["puzzles"], 1)
    )

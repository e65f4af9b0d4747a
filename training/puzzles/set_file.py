"""Writes a set of puzzles in the form that `engine.puzzles.stored_sets` reads."""

import json
from collections.abc import Sequence
from itertools import product
from pathlib import Path
from string import ascii_letters, digits

from engine.puzzles import Puzzle

#: JSON needs no escape for any of these.
_CHARACTERS = digits + ascii_letters + "!#$%&()*+-./:;<=>?@[]^_{|}~"
_ENTRIES_A_LINE = 8


def write_set(puzzles: Sequence[Puzzle], path: Path) -> None:
    """The codes depend only on the logs, so a better answer changes one line of the file."""
    entries = sorted({entry for puzzle in puzzles for entry in puzzle.log})
    if len(entries) > len(_CHARACTERS) ** 2:
        raise ValueError(f"The logs have {len(entries)} different entries, too many for two characters each.")
    codes = dict(zip(entries, map("".join, product(_CHARACTERS, repeat=2)), strict=False))
    lines = [
        json.dumps(
            {
                "occasion": puzzle.occasion.value,
                "players": puzzle.players,
                "difficulty": puzzle.difficulty,
                "obvious": puzzle.obvious,
                "best": puzzle.best,
                "answer": ", ".join(puzzle.answer),
                "log": "".join(codes[entry] for entry in puzzle.log),
            }
        )
        for puzzle in puzzles
    ]
    pairs = [f'"{code}":"{entry}"' for entry, code in codes.items()]
    table = [",".join(pairs[at : at + _ENTRIES_A_LINE]) for at in range(0, len(pairs), _ENTRIES_A_LINE)]
    body = '{"puzzles": [\n' + ",\n".join(lines) + '\n], "entries": {\n' + ",\n".join(table) + "\n}}\n"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(body, encoding="utf-8", newline="\n")

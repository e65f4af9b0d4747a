"""Makes a game's set of puzzles. Needs numpy (the `train` extra), and for Mexica a C++ compiler.

    python -m training.puzzles find tikal FOLDER --games 1000
    python -m training.puzzles choose tikal FOLDER
    python -m training.puzzles check tikal FOLDER

`find` plays games and solves their promising turns. `choose` writes the set. `check` tries to beat a sample
of its answers, and stores any better one. All are seeded, and go on from what FOLDER already holds.
"""

import argparse
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from engine.game import AnyGame
from engine.puzzles.stored_sets import FOLDER, read_set
from engine.registry import GAMES
from training.puzzles.checking import check, improved
from training.puzzles.choosing import WEEKS, TooFew, choose, sifted
from training.puzzles.finding import find, found
from training.puzzles.set_file import write_set


def _choose(game: AnyGame, folder: Path, weeks: int, path: Path) -> None:
    offers = found(game, folder)
    sound, flaws = sifted(game, offers)
    print(f"{len(offers)} candidates, of which {len(sound)} are kept.")
    for flaw, count in flaws.most_common():
        print(f"{count:5} thrown out: {flaw}")
    puzzles = choose(game, sound, weeks)
    write_set(puzzles, path)
    for counts in (
        Counter(puzzle.occasion.value for puzzle in puzzles),
        Counter(f"{puzzle.players} players" for puzzle in puzzles),
    ):
        print(", ".join(f"{name}: {count}" for name, count in sorted(counts.items())))


def _check(game: AnyGame, folder: Path, count: int, path: Path) -> None:
    puzzles = read_set(game, path)
    checked = check(puzzles, count, folder / f"{game.key}-checks.jsonl")
    better = {puzzle.number: improved(puzzle, result) for puzzle, result in checked}
    write_set([better.get(puzzle.number, puzzle) for puzzle in puzzles], path)
    beaten = [puzzle.number for puzzle, result in checked if result["best"] > result["stored"]]
    reached = sum(result["unaided"] >= result["stored"] for _, result in checked)
    print(f"Of {len(checked)} answers the annealing beat {len(beaten)}: {beaten}.")
    print(f"Without being shown the answer, it did at least as well in {reached}.")
    print(f"It took {sum(result['seconds'] for _, result in checked):.0f} s of CPU.")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("step", choices=("find", "choose", "check"))
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("folder", type=Path, help="keeps the games, the candidates and the checks")
    parser.add_argument("--games", type=int, default=1000, help="how many games `find` covers")
    parser.add_argument("--weeks", type=int, default=WEEKS, help="how many weeks `choose` fills")
    parser.add_argument("--sample", type=int, default=50, help="how many puzzles `check` tries")
    parser.add_argument("--set", type=Path, help="the set's file, if not the one that ships")
    given = parser.parse_args(arguments)
    if min(given.games, given.weeks, given.sample) < 1:
        parser.error("--games, --weeks and --sample must be at least 1.")
    game, path = GAMES[given.game], given.set or FOLDER / f"{given.game}.json"
    try:
        if given.step == "find":
            find(game, given.games, given.folder)
        elif given.step == "choose":
            _choose(game, given.folder, given.weeks, path)
        else:
            _check(game, given.folder, given.sample, path)
    except (TooFew, OSError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()

"""For tuning a console: the fewest taps for turns of the design games, and the paths that take them."""

import argparse
import sys
from collections import Counter
from random import Random
from statistics import mean, quantiles

from benchmarks.taps.console import Console
from benchmarks.taps.search import PAGES, Path, fewest_taps
from benchmarks.taps.turns import TURNS, Turn, recorded_turns
from engine.registry import GAMES


def _arguments(arguments: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser("python -m benchmarks.taps", description=__doc__)
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--samples", action="store_true", help="the sample games instead")
    parser.add_argument("--turns", type=int, default=TURNS, metavar="N", help="measure so many turns")
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print the N dearest turns")
    parser.add_argument("--random", action="store_true", help="print any N turns, not the dearest")
    parser.add_argument("--pages", type=int, default=PAGES, metavar="N", help="the search's bound for a turn")
    return parser.parse_args(arguments)


def _summary(paths: list[Path]) -> str:
    taps = [path.taps for path in paths]
    low, middle, high = quantiles(taps, method="inclusive") if len(taps) > 1 else taps * 3
    counts, bounded = Counter(taps), sum(not path.is_shortest for path in paths)
    return "\n".join(
        [
            *(f"{number:3} {'#' * counts[number]}" for number in range(min(taps), max(taps) + 1)),
            f"{len(taps)} turns: median {middle:g}, mean {mean(taps):.2f}, quartiles {low:g} and {high:g}. "
            f"{bounded} at the search's bound.",
        ]
    )


def main(arguments: list[str]) -> None:
    options = _arguments(arguments)
    console = Console(GAMES[options.game])
    found: list[tuple[Turn, Path]] = []
    turns = recorded_turns("samples" if options.samples else "design", options.game, options.turns)
    for turn in turns:
        if path := fewest_taps(turn, console, options.pages):
            found.append((turn, path))
        else:
            print(f"!!! NO PATH FOUND for {turn}\n", flush=True)
    found.sort(key=lambda pair: -pair[1].taps)
    if options.random:
        Random().shuffle(found)
    for turn, path in found[: options.show]:
        print(f"{turn}\n  {'' if path.is_shortest else 'at most '}{path.taps} taps:", *path.touches, "\n")
    if found:
        print(_summary([path for _, path in found]))
    if len(found) < len(turns):
        sys.exit(f"!!! NO PATH FOUND for {len(turns) - len(found)} turns, which the figures leave out.")


if __name__ == "__main__":
    main(sys.argv[1:])

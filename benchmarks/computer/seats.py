"""Measures what the second seat of two is worth, in games of a player against itself.

    python -m benchmarks.computer.seats mexica normal --rules printed --games 80 --seed 63000

Every game has a deal of its own. --keep works as it does for a match.
"""

import argparse
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from benchmarks.computer.match import mean_with_interval, series
from benchmarks.computer.players import Roster
from engine.registry import GAMES
from engine.search.arena import MatchResult, SeriesGame


def summary(results: Sequence[MatchResult]) -> str:
    wins = sum((1 in result.winners) / len(result.winners) for result in results)
    lead = mean_with_interval([result.scores[1] - result.scores[0] for result in results])
    return f"Seat 2 wins {wins:g} of {len(results)} games, and leads by {lead}."


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("player", help="a level or a style")
    parser.add_argument("--rules", help="a named set of options; the game's defaults if left out")
    parser.add_argument("--games", type=int, default=20, help="at least 2")
    parser.add_argument("--seed", type=int, default=1, help="the first deal's; each next deal's is one more")
    parser.add_argument("--keep", type=Path, help="a file for the finished games")
    given = parser.parse_args(arguments)
    game = GAMES[given.game]
    if given.games < 2:
        parser.error("--games must be at least 2, for an interval")
    if given.rules and given.rules not in game.rule_sets:
        parser.error(f"{game.title} has no rules called “{given.rules}”")
    options = dict[str, object](game.rule_sets.get(given.rules, {}))
    fixtures = [SeriesGame(given.seed + number, (0, 0)) for number in range(given.games)]
    with closing(Roster()) as roster:
        try:
            played = list(series(roster, game, [given.player], options, fixtures, given.keep))
        except ValueError as error:
            parser.error(str(error))
    print(summary([result for _, result in played]))


if __name__ == "__main__":
    main()

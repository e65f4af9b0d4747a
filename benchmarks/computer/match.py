"""Plays a series among today's levels, sparring styles and the levels of earlier commits.

    python -m benchmarks.computer.match tikal normal normal@main --games 200 --seed 50000

Every deal is played from each seat. With --keep, finished games are added to a file, and those that it has
already are not played again: use a new file whenever a player changes.
"""

import argparse
import json
import sys
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import closing
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from benchmarks.computer.players import Roster
from engine.errors import Refusal
from engine.game import AnyGame
from engine.registry import GAMES
from engine.search.arena import MatchResult, SeriesGame, paired_deals, report
from training.kept_games import KeptGame, keep, kept_games


def series(
    roster: Roster,
    game: AnyGame,
    names: Sequence[str],
    options: dict[str, object],
    fixtures: Sequence[SeriesGame],
    file: Path | None = None,
) -> Iterator[tuple[SeriesGame, MatchResult]]:
    earlier = list(kept_games(file)) if file and file.exists() else []
    for fixture in fixtures:
        seated = tuple(names[player] for player in fixture.seating)
        table = game.key, seated, options, fixture.seed
        kept = next((kept for kept in earlier if kept[:4] == table), None)
        if kept is None:
            kept = KeptGame(*table, roster.play(game, seated, options, fixture.seed))
            if file:
                keep(file, kept)
        yield fixture, kept.result


def mean_with_interval(leads: Sequence[float]) -> str:
    """Describes the mean of two or more independent leads. The interval is the normal approximation."""
    mean, error = fmean(leads), 1.96 * stdev(leads) / sqrt(len(leads))
    return f"{mean:.1f} points (95%: {mean - error:.1f} to {mean + error:.1f})"


def leads_by_deal(played: Sequence[tuple[SeriesGame, MatchResult]]) -> list[float]:
    """Returns the first player's mean lead over the second in each deal, which takes out the seats' worth."""
    leads = defaultdict(list)
    for (seed, seating), result in played:
        leads[seed].append(result.scores[seating.index(0)] - result.scores[seating.index(1)])
    return [fmean(each) for each in leads.values()]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "players", nargs="+", help="2 to 4 of: a level, a style, LEVEL@COMMIT or BIDDER-PLAYER"
    )
    parser.add_argument("--games", type=int, default=20, help="a multiple of the number of players")
    parser.add_argument("--seed", type=int, default=1, help="the first deal's; each next deal's is one more")
    parser.add_argument("--options", type=json.loads, default={}, help='as JSON: {"auction": true}')
    parser.add_argument("--keep", type=Path, help="a file for the finished games")
    given = parser.parse_args(arguments)
    game, names = GAMES[given.game], given.players
    if given.games < 1 or given.games % len(names):
        parser.error(f"--games must be a multiple of {len(names)}, to play every deal from each seat")
    fixtures, played = paired_deals(len(names), given.games, given.seed), []
    with closing(Roster()) as roster:
        try:
            for fixture, result in series(roster, game, names, given.options, fixtures, given.keep):
                played.append((fixture, result))
                points = [result.scores[fixture.seating.index(player)] for player in range(len(names))]
                print(f"{len(played)} of {given.games}: {points}", file=sys.stderr)
        except (ValueError, Refusal) as error:
            parser.error(str(error))
    print("\n".join(report(game.title, names, played)))
    if len(leads := leads_by_deal(played)) > 1:
        print(f"{names[0]} leads {names[1]} by {mean_with_interval(leads)}")


if __name__ == "__main__":
    main()

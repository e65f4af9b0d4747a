"""`sacbe arena`"""

import json
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Annotated

import typer

from bot.cli.terminal import fail, with_progress
from engine.errors import Refusal, listed
from engine.registry import GAMES
from engine.search.arena import RANDOM, play_match, wilson
from engine.search.levels import LEVELS


def _options(pairs: list[str]) -> dict[str, object]:
    values = {
        name.strip(): value.strip().lower() for name, _, value in (pair.partition("=") for pair in pairs)
    }
    return {
        name: json.loads(value) if value in ("true", "false") else value for name, value in values.items()
    }


def arena(
    game: Annotated[str, typer.Argument(help=listed(GAMES, "or"))],
    players: Annotated[list[str], typer.Argument(help=f"2 to 4 of: {listed([RANDOM, *LEVELS])}")],
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many games to play.")] = 20,
    seed: Annotated[int, typer.Option(help="The first game's seed; each next game's is one more.")] = 1,
    option: Annotated[
        list[str] | None, typer.Option(help="One of the game's options, as auction=true.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; by default one for each core.")
    ] = None,
) -> None:
    """Play computer levels against each other, with the seats rotated, and report who wins."""
    game, players, options = game.lower(), [player.lower() for player in players], _options(option or [])
    if game not in GAMES:
        fail(f"There is no game “{game}”; the games are {listed(GAMES)}.")
    if unknown := [player for player in players if player != RANDOM and player not in LEVELS]:
        fail(f"There is no level “{unknown[0]}”; the levels are {listed([RANDOM, *LEVELS])}.")
    try:
        GAMES[game].opening(len(players), options)
    except Refusal as refusal:
        fail(str(refusal))
    count = len(players)
    seatings = [[(seat - number) % count for seat in range(count)] for number in range(games)]
    wins, points, seconds, turns = ([0.0] * count for _ in range(4))
    with ProcessPoolExecutor(
        min(workers or os.cpu_count() or 1, games), multiprocessing.get_context("spawn")
    ) as pool:
        matches = [
            pool.submit(
                play_match,
                game,
                tuple(players[i] for i in seating),
                options,
                seed + number,
                time.process_time,
            )
            for number, seating in enumerate(seatings)
        ]
        try:
            for seating, match in with_progress(zip(seatings, matches, strict=True), "Playing", games):
                result = match.result()
                for seat, player in enumerate(seating):
                    wins[player] += (seat in result.winners) / len(result.winners)
                    points[player] += result.scores[seat]
                    seconds[player] += result.seconds[seat]
                    turns[player] += result.turns[seat]
        finally:
            pool.shutdown(cancel_futures=True)
    typer.echo(f"{GAMES[game].title}, {games} games, seeds {seed} to {seed + games - 1}")
    for player, level in enumerate(players):
        low, high = wilson(min(wins[player], games), games)
        typer.echo(
            f"{level:<7} wins {wins[player]:g} = {wins[player] / games:.1%} (95%: {low:.1%} to {high:.1%}), "
            f"{points[player] / games:.1f} points, "
            f"{seconds[player] / max(turns[player], 1):.3f} s of CPU a turn"
        )

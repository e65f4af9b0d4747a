"""`sacbe arena`"""

import json
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from typing import Annotated

import typer

from bot.cli.showing import progress_bar
from bot.cli.terminal import fail
from engine.errors import Refusal
from engine.registry import GAMES
from engine.search.arena import RANDOM, game_named, level_player, paired_deals, play_match, report
from engine.search.levels import LEVELS
from engine.words import ENGLISH, either, listed


def _options(pairs: list[str]) -> dict[str, object]:
    values = {
        name.strip(): value.strip().lower() for name, _, value in (pair.partition("=") for pair in pairs)
    }
    return {
        name: json.loads(value) if value in ("true", "false") else value for name, value in values.items()
    }


def arena(
    game: Annotated[str, typer.Argument(help=ENGLISH.plain(either(GAMES)))],
    players: Annotated[
        list[str], typer.Argument(help=f"2 to 4 of: {ENGLISH.plain(listed([RANDOM, *LEVELS]))}")
    ],
    games: Annotated[int, typer.Option(min=1, max=100_000, help="How many games to play.")] = 20,
    seed: Annotated[int, typer.Option(help="The first deal's seed; each next deal's is one more.")] = 1,
    option: Annotated[
        list[str] | None, typer.Option(help="One of the game's options, as auction=true.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes; by default one for each core.")
    ] = None,
) -> None:
    """Play computer levels against each other, every deal from each seat, and report who wins."""
    game, players, options = game.lower(), [player.lower() for player in players], _options(option or [])
    try:
        rules = game_named(game)
        for player in players:
            level_player(rules, player)
        rules.opening(len(players), options)
    except (ValueError, Refusal) as refusal:
        fail(str(refusal))
    fixtures = paired_deals(len(players), games, seed)
    with ProcessPoolExecutor(
        min(workers or os.cpu_count() or 1, games), multiprocessing.get_context("spawn")
    ) as pool:
        matches = [
            pool.submit(
                play_match, game, tuple(players[i] for i in seating), options, deal, time.process_time
            )
            for deal, seating in fixtures
        ]
        results = []
        try:
            with progress_bar("Playing") as show:
                for match in matches:
                    results.append(match.result())
                    show(len(results) / games)
        finally:
            pool.shutdown(cancel_futures=True)
    typer.echo("\n".join(report(GAMES[game].title, players, list(zip(fixtures, results, strict=True)))))

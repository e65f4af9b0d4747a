"""The sample games, written by a separate implementation of the rules, and random ones."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

from bot.records import read_record
from engine.game import MAX_PLAYERS, AnyGame, is_chance_due
from engine.history import History

RECORDS = Path(__file__).parent.parent / "tests" / "data" / "games"
#: From where to where in a game.
MIDDLE, LATE = (0.35, 0.65), (0.7, 1.0)


@cache
def sample(name: str) -> History:
    return read_record((RECORDS / f"{name}.json").read_bytes())[1]


def four_players(game: str) -> History:
    return sample(f"{game}-{MAX_PLAYERS}")


def decisions(whole: History, part: tuple[float, float] = (0, 1)) -> list[int]:
    """The lengths of the log, in that part of a game, at which a player is to move."""
    start, stop = (round(share * len(whole.steps)) for share in part)
    return [length for length in range(start, stop) if whole.steps[length].before.to_move is not None]


def random_games(game: AnyGame, rng: Random) -> Iterator[History]:
    while True:
        history = History.replay(game, MAX_PLAYERS, {})
        while not (state := history.state).over:
            due = is_chance_due(state)
            history = history.then(game.chance(state, rng) if due else rng.choice(game.legal(state)))
        yield history


def spread(count: int, among: list[int]) -> list[int]:
    """So many, evenly spaced; some come twice if there are too few."""
    return [among[index * len(among) // count] for index in range(count)]

"""Autocomplete, at its worst position and option."""

from collections.abc import Iterator, Mapping
from functools import partial
from heapq import nlargest
from itertools import islice
from random import Random
from statistics import median
from typing import Any, NamedTuple

from discord import app_commands

from benchmarks.drawing import late_scenes
from benchmarks.figures import Figure, cpu_seconds, ratio
from bot.app import create_bot
from engine.game import AnyGame
from engine.history import History
from engine.registry import GAMES
from engine.words import ENGLISH, seated
from harness.phone_views import NAMES
from harness.sample_games import RECORDS, decisions, random_games, sample
from render.drawing.pictures import board_png, warm_up

#: The slowest in a single timing are timed again, since that one may have been disturbed.
_SUSPECTS = 30


class Query(NamedTuple):
    state: Any
    verb: str
    option: str
    typed: str
    others: Mapping[str, str]


def _options(game: AnyGame) -> dict[str, list[str]]:
    """By verb, the options of its slash command that have autocomplete."""
    group = create_bot().tree.get_command(game.key)
    assert isinstance(group, app_commands.Group)
    commands = (command for command in group.commands if isinstance(command, app_commands.Command))
    return {verb.name: [each.name for each in verb.parameters if each.autocomplete] for verb in commands}


def _queries(game: AnyGame, state: Any, options: Mapping[str, list[str]]) -> Iterator[Query]:
    """Every option: empty and with one letter typed, alone and after the options before it."""
    for verb in game.guide.verbs(state):
        filled: dict[str, str] = {}
        for option in options[verb]:
            yield Query(state, verb, option, "", {})
            if filled:
                yield Query(state, verb, option, "", filled)
            for value, _ in game.guide.complete(state, verb, option, "", filled)[:1]:
                yield Query(state, verb, option, value[0], filled)
                filled = filled | {option: value.lower()}


def _suggestions(game: AnyGame, query: Query) -> list[tuple[str, str]]:
    """The values with their notes, worded as the bot must word them."""
    return [(value, ENGLISH.plain(seated(note, NAMES))) for value, note in game.guide.complete(*query)]


def _games(game: AnyGame, random: int) -> list[History]:
    samples = [sample(path.stem) for path in sorted(RECORDS.glob(f"{game.key}-*.json"))]
    return [*samples, *islice(random_games(game, Random(1)), random)]


def _worst(game: AnyGame, random: int, stride: int, repeats: int) -> Figure:
    def seconds(query: Query) -> float:
        return cpu_seconds(partial(_suggestions, game, query))

    options = _options(game)
    states = [whole.steps[at].before for whole in _games(game, random) for at in decisions(whole)[::stride]]
    queries = [query for state in states for query in _queries(game, state, options)]
    suspects = nlargest(_SUSPECTS, queries, key=seconds)
    pictures, rounds = [], []
    for scene in late_scenes(game.key, repeats):
        pictures.append(cpu_seconds(partial(board_png, ENGLISH, scene)))
        rounds.append([seconds(query) for query in suspects])
    times, worst = max(
        zip(zip(*rounds, strict=True), suspects, strict=True), key=lambda pair: median(pair[0])
    )
    figure = ratio(f"{game.title} autocomplete at its worst, against our picture", times, pictures, 0.25)
    which = f"`{worst.verb} {worst.option}:{worst.typed}`, of {len(queries):,} queries"
    return figure._replace(detail=f"{figure.detail}; {which}")


def measure(random: int = 2, stride: int = 1, repeats: int = 15) -> list[Figure]:
    """Over every `stride`th position of the sample games and of so many `random` ones."""
    warm_up()
    return [_worst(game, random, stride, repeats) for game in GAMES.values()]

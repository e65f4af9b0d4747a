"""A whole `/play`: parse, commit, draw, post."""

from collections.abc import Callable

from benchmarks.figures import Figure, cpu_seconds, ratio
from benchmarks.stage import staged
from engine.common import END
from engine.history import History
from engine.registry import GAMES
from harness.sample_games import LATE, decisions, four_players, spread

#: The last three commands of a turn. The first finds the game in no cache, and the last draws two pictures.
_COMMANDS = ("in a game not in memory", "in mid-turn", "that ends the turn")


def _turn_endings(whole: History) -> list[int]:
    """Where a late turn has three entries to go, none of them chance. The game's last turn is left out."""
    return [
        length
        for length in decisions(whole, LATE)
        if len(steps := whole.steps[length : length + len(_COMMANDS)]) == len(_COMMANDS)
        and [step.action == END for step in steps] == [False, False, True]
        and all(step.seat is not None and not step.after.over for step in steps)
    ]


async def measure(peer: Callable[[], object], turns: int = 20) -> list[Figure]:
    figures = []
    peer()
    async with staged() as stage:
        for key, game in GAMES.items():
            whole = four_players(key)
            parties = [stage.party(whole, length) for length in spread(turns, _turn_endings(whole))]
            await stage.seat(parties)
            ours: dict[str, list[float]] = {name: [] for name in _COMMANDS}
            theirs = []
            for party in parties:
                for later, name in enumerate(_COMMANDS):
                    ours[name].append(await stage.cpu_seconds(party.command(later)))
                theirs.append(cpu_seconds(peer))
            figures += [
                ratio(f"{game.title} `/play` {name}, against CairoSVG", times, theirs, 0.40)
                for name, times in ours.items()
            ]
    return figures

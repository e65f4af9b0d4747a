"""Players by name: a level (`hard`), a sparring style (`rusher`), or a commit's level (`hard@main`).

With `never-`, `full-` or `under-` before any of them, it is that player with another way to bid in Tikal.
"""

import time
from collections.abc import Mapping, Sequence
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

from benchmarks.computer.git_revision import REPOSITORY, RevisionEngine
from benchmarks.computer.tikal_bidders import BIDDERS
from engine.game import AnyGame
from engine.search.arena import RANDOM, MatchResult, Player, level_player, play_out
from engine.search.levels import LEVELS
from engine.words import ENGLISH, listed


def styles(game: AnyGame) -> Mapping[str, Player]:
    """Returns the `STYLES` of this package's `<game>_styles` module."""
    module = f"{__package__}.{game.key}_styles"
    return import_module(module).STYLES if find_spec(module) else {}


class Roster:
    """Plays games between named players. Close it, to end the processes of earlier commits."""

    def __init__(self, repository: Path = REPOSITORY) -> None:
        self._repository = repository
        self._revisions: dict[str, RevisionEngine] = {}

    def play(
        self, game: AnyGame, names: Sequence[str], options: Mapping[str, object], seed: int
    ) -> MatchResult:
        """Plays one game. `names` has a player's name for each seat."""
        log: list[str] = []

        def player(name: str) -> Player:
            bidder, _, twin = name.partition("-")
            if twin and bidder in BIDDERS:
                return BIDDERS[bidder](player(twin), log)
            level, _, commit = name.partition("@")
            if commit:
                if commit not in self._revisions:
                    self._revisions[commit] = RevisionEngine(commit, self._repository)
                return self._revisions[commit].player(game, level, len(names), options, log)
            if name == RANDOM or name in LEVELS:
                return level_player(game, name)
            if name not in styles(game):
                bidders = [f"{each}-PLAYER" for each in BIDDERS]
                known = listed([RANDOM, *LEVELS, *styles(game), "LEVEL@COMMIT", *bidders])
                raise ValueError(f"There is no player “{name}”; the players are {ENGLISH.plain(known)}.")
            return styles(game)[name]

        return play_out(game, [player(name) for name in names], options, seed, self._clock, log.append)

    def _clock(self) -> float:
        return time.process_time() + sum(engine.seconds for engine in self._revisions.values())

    def close(self) -> None:
        while self._revisions:
            self._revisions.popitem()[1].close()

"""Finished games in a file, a JSON object a line, so that a long run can be continued and studied."""

import argparse
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from engine.history import History
from engine.registry import GAMES
from engine.search.arena import MatchResult


class KeptGame(NamedTuple):
    game: str
    #: The players, by seat.
    names: tuple[str, ...]
    options: dict[str, object]
    seed: int
    result: MatchResult

    def history(self) -> History[Any, Any]:
        return History.replay(GAMES[self.game], len(self.names), self.options, self.result.log)


def keep(path: Path, kept: KeptGame) -> None:
    with path.open("a", encoding="utf-8") as file:
        print(json.dumps(kept._asdict() | {"result": kept.result._asdict()}), file=file)


def kept_games(path: Path) -> Iterator[KeptGame]:
    with path.open(encoding="utf-8") as file:
        for fields in map(json.loads, file):
            log = fields["result"].pop("log")
            result = MatchResult(log, **{name: tuple(value) for name, value in fields["result"].items()})
            yield KeptGame(**fields | {"names": tuple(fields["names"]), "result": result})


def games_asked_for(description: str | None, arguments: Sequence[str] | None) -> list[KeptGame]:
    """Reads the games in the files that a command line names."""
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("files", type=Path, nargs="+")
    return [game for file in parser.parse_args(arguments).files for game in kept_games(file)]

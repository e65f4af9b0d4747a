"""Runs the computer player of another git revision in a process of its own, so that a change can be measured
against the code before it."""

import io
import json
import subprocess
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from engine.game import AnyGame
from engine.search.arena import Player

REPOSITORY = Path(__file__).parents[2]


class RevisionEngine:
    """Follows one game at a time, by its log. Today's rules referee what it plays."""

    def __init__(self, commit: str, repository: Path = REPOSITORY) -> None:
        command = ["git", "-C", str(repository), "archive", "--format=zip", "--end-of-options", commit]
        archive = subprocess.run([*command, "engine"], capture_output=True)
        if archive.returncode:
            raise ValueError(f"git has no engine at “{commit}”: {archive.stderr.decode().strip()}")
        self._commit, self._folder = commit, TemporaryDirectory(prefix="sacbe-revision-")
        zipfile.ZipFile(io.BytesIO(archive.stdout)).extractall(self._folder.name)
        # Without `site`, an installed Sacbe can't stand in for a module that the commit lacks.
        self._process = subprocess.Popen(
            [
                sys.executable,
                "-S",
                str(Path(__file__).with_name("git_revision_server.py")),
                self._folder.name,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        #: The CPU time that its decisions have taken.
        self.seconds = 0.0

    def player(
        self, game: AnyGame, level: str, players: int, options: Mapping[str, object], log: list[str]
    ) -> Player:
        """Returns the revision's player at `level` for a new game. The caller keeps `log` up to date, and may
        take entries back."""
        self._followed: list[str] = []
        table = {"game": game.key, "players": players, "options": dict(options), "level": level}

        def play(state: Any, seed: int) -> list[Any]:
            known = len(self._followed) if log[: len(self._followed)] == self._followed else 0
            answer = self._ask({**table, "known": known, "entries": log[known:], "seed": seed})
            self._followed = log.copy()
            self.seconds += answer["seconds"]
            return [game.parse(entry) for entry in answer["entries"]]

        return play

    def _ask(self, request: Mapping[str, object]) -> Any:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(request), file=self._process.stdin, flush=True)
        answer = json.loads(self._process.stdout.readline() or '{"error": "its process ended"}')
        if "error" in answer:
            raise ValueError(f"The engine of {self._commit} can't play: {answer['error']}")
        return answer

    def close(self) -> None:
        self._process.communicate()
        self._folder.cleanup()

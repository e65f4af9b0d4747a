"""Plays games and looks for puzzles in them, and keeps both in a work folder."""

from pathlib import Path

from engine.game import AnyGame
from engine.history import History
from training.puzzles import journal
from training.puzzles.candidates import Candidate, candidates_in
from training.puzzles.choosing import Offer
from training.puzzles.source_games import players_of, source_game


def find(game: AnyGame, games: int, folder: Path) -> None:
    """Covers the games with seeds below `games`, and skips what an earlier run has done.

    The games have a file of their own, so that a better search can be tried on them without playing again.
    """

    def played(seed: int) -> journal.Line:
        source = source_game(game, seed)
        return {"log": source.log() if source else []}

    def searched(seed: int) -> journal.Line:
        source = History.replay(game, players_of(seed), {}, logs[seed]["log"])
        return {"candidates": [candidate._asdict() for candidate in candidates_in(source)]}

    journal.complete(folder / f"{game.key}-games.jsonl", range(games), played)
    logs = journal.read(folder / f"{game.key}-games.jsonl")
    journal.complete(folder / f"{game.key}-candidates.jsonl", range(games), searched)


def found(game: AnyGame, folder: Path) -> list[Offer]:
    logs = journal.read(folder / f"{game.key}-games.jsonl")
    return [
        Offer(seed, (*logs[seed]["log"][: candidate.entries - 1], candidate.last_entry), candidate)
        for seed, line in sorted(journal.read(folder / f"{game.key}-candidates.jsonl").items())
        for candidate in (Candidate(**fields) for fields in line["candidates"])
    ]

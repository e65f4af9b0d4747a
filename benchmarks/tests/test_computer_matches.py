"""Series between named players, with an earlier commit in a repository made for the test."""

import shutil
import subprocess
from contextlib import closing

import pytest

from benchmarks.computer.git_revision import REPOSITORY
from benchmarks.computer.match import main
from benchmarks.computer.players import Roster
from engine.registry import GAMES
from training.kept_games import kept_games

IDLER = """
def choose(game, state, level, seed):
    if level != "idle":
        raise ValueError(f"no level {level}")
    return game.legal(state)[:1]
"""
needs_git = pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")


@pytest.fixture(scope="module")
def roster(tmp_path_factory):
    """Its repository has one commit: today's rules, and a player that spends no AP."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(REPOSITORY / "engine", folder / "engine", ignore=shutil.ignore_patterns("__pycache__"))
    (folder / "engine/search/player.py").write_text(IDLER)
    git = ["git", "-C", folder, "-c", "user.name=A", "-c", "user.email=a@example.org"]
    for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Idle"]):
        subprocess.run([*git, *command], check=True, capture_output=True)
    shutil.rmtree(folder / "engine")
    with closing(Roster(folder)) as roster:
        yield roster


@needs_git
def test_a_commit_plays_with_its_own_code_in_any_seats_game_after_game(roster):
    first = roster.play(GAMES["tikal"], ["idle@HEAD", "random"], {}, 1)
    second = roster.play(GAMES["tikal"], ["idle@HEAD", "random", "idle@HEAD"], {"auction": True}, 2)
    assert first.scores[0] == 0 < first.scores[1]
    assert second.scores[::2] == (20, 20)


@needs_git
@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("idle@nowhere", "no engine at “nowhere”"),
        ("best@HEAD", "no level best"),
        ("best", "no player “best”"),
    ],
)
def test_an_unknown_player_is_named(roster, name, words):
    with pytest.raises(ValueError, match=words):
        roster.play(GAMES["tikal"], [name, "random"], {}, 1)


def test_a_series_goes_on_from_the_games_that_it_kept(tmp_path, capsys):
    file = tmp_path / "games.jsonl"
    for games in ("2", "4"):
        main(["tikal", "random", "random", "--games", games, "--seed", "8", "--keep", str(file)])
    kept = list(kept_games(file))
    assert [game.seed for game in kept] == [8, 8, 9, 9]
    assert kept[0].history().state.scores == kept[0].result.scores
    assert "Tikal, 4 games, seeds 8 to 9" in capsys.readouterr().out


def test_a_series_that_would_favour_a_seat_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["tikal", "easy", "easy", "--games", "3"])
    assert "multiple of 2" in capsys.readouterr().err

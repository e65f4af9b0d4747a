"""From candidates to the file of a set."""

import json
from dataclasses import replace
from itertools import combinations

import pytest

from engine.puzzles import Occasion, puzzles
from engine.puzzles.stored_sets import FOLDER, read_set
from engine.registry import GAMES
from training.puzzles import journal
from training.puzzles.__main__ import main
from training.puzzles.candidates import Candidate, solved
from training.puzzles.choosing import Offer, TooFew, choose
from training.puzzles.set_file import write_set
from training.puzzles.taste import flaw

MEXICA, TIKAL = GAMES["mexica"], GAMES["tikal"]
PLAIN = Candidate(Occasion.SCORING_TURN.value, 1, "end", ["end"], 0, 1, 1, 5, 5, 2, 10, 10, True)


def offer(seed, entries):
    return Offer(
        seed,
        (f"game {seed}",) * entries,
        PLAIN._replace(effort=10 + seed * entries, answer=[f"{seed} {entries}"]),
    )


def test_a_game_gives_two_puzzles_at_most_from_different_scorings_and_weeks_apart():
    offers = [offer(seed, entries) for seed in range(200) for entries in (100, 110, 200, 300)]
    chosen = choose(TIKAL, offers)
    assert len(chosen) == 371
    related = [(one, other) for one, other in combinations(chosen, 2) if one.log[0] == other.log[0]]
    assert len(related) == len({one.log[0] for one, _ in related}) > 100
    for one, other in related:
        assert abs(len(one.log) - len(other.log)) > 10
        assert 56 <= other.number - one.number <= 371 - 56


def test_too_few_candidates_are_refused_with_the_numbers():
    with pytest.raises(TooFew, match="has 6 puzzles and needs 7"):
        choose(TIKAL, [offer(seed, 100) for seed in range(6)], weeks=1)


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"lucky": 6}, "draws"),
        ({"answer": ["walk H8"] * 13 + ["end"]}, "tour"),
        ({"answer": ["teleport H8", "teleport H6", "end"]}, "teleports"),
        ({"answer": ["bridge O6 ew"] * 3 + ["end"]}, "bridges"),
    ],
)
def test_a_dull_or_fiddly_answer_is_thrown_out(change, reason):
    history = puzzles(MEXICA)[0].history
    assert flaw(history, PLAIN) is None
    assert reason in flaw(history, PLAIN._replace(**change))


def test_a_canal_that_parts_nothing_is_thrown_out():
    history = puzzles(MEXICA)[0].history.cut(1 + puzzles(MEXICA)[0].players)
    assert "smaller" in flaw(history, PLAIN._replace(answer=["canal D11", "end"]))
    assert flaw(history, PLAIN._replace(answer=["canal B2", "end"])) is None


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_solving_a_stored_puzzle_again_gives_its_figures(game):
    puzzle = puzzles(game)[1]
    again = solved(puzzle.occasion, puzzle.history)
    assert (again.obvious, again.best, again.difficulty) == (puzzle.obvious, puzzle.best, puzzle.difficulty)


def test_a_better_answer_changes_one_line_of_the_file(tmp_path):
    stored, path = puzzles(TIKAL), tmp_path / "tikal.json"
    changed = (replace(stored[0], best=99), *stored[1:])
    write_set(changed, path)
    assert read_set(TIKAL, path) == changed
    old, new = (file.read_text(encoding="utf-8").splitlines() for file in (FOLDER / path.name, path))
    assert sum(before != after for before, after in zip(old, new, strict=True)) == 1


def test_a_run_goes_on_after_a_line_that_was_cut_short(tmp_path):
    path = tmp_path / "run.jsonl"
    path.write_text(json.dumps({"seed": 0, "run": "first"}) + '\n{"seed": 1, "r', encoding="utf-8")
    journal.complete(path, range(3), lambda seed: {"run": "second"})
    assert [line["run"] for line in journal.read(path).values()] == ["first", "second", "second"]


def test_the_command_finds_puzzles_in_a_game_and_says_when_they_are_too_few(tmp_path, capsys):
    main(["find", "tikal", str(tmp_path), "--games", "1"])
    assert journal.read(tmp_path / "tikal-games.jsonl")[0]["log"][-1] == "end"
    assert list(journal.read(tmp_path / "tikal-candidates.jsonl")) == [0]
    with pytest.raises(SystemExit):
        main(["choose", "tikal", str(tmp_path), "--set", str(tmp_path / "set.json")])
    assert "needs 371. Search more games." in capsys.readouterr().err
    assert not (tmp_path / "set.json").exists()

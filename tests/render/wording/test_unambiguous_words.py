"""Words that a reader could take in two ways: "token" alone, and a number right after a name."""

import ast
import re
from itertools import pairwise
from pathlib import Path

import pytest

from engine.common import End
from engine.history import History
from render.wording import reasons
from tests.render.wording.told_games import sample, worded

ROOT = Path(__file__).parents[3]
COMPUTERS = ("Easy computer 2", "Easy computer 3", "Hard computer 2", "Hard computer 3")


def english_of(path):
    """The singular and plural of every message in a file, without their placeholders."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "say":
            yield from (re.sub(r"\{\w+\}", "{}", form.value) for form in node.args)


def test_mexica_always_says_whether_it_means_a_district_token_or_an_action_token():
    paths = [path for package in ("engine", "render") for path in (ROOT / package / "mexica").rglob("*.py")]
    texts = [text for path in paths for text in english_of(path) if "token" in text.lower()]
    assert len(texts) > 20
    assert [text for text in texts if re.search(r"(?<!district )(?<!action )\btoken", text, re.I)] == []


@pytest.mark.parametrize("name", ["mexica-4", "tikal-4", "tikal-3-auction"])
def test_no_name_in_a_hint_is_directly_followed_by_a_number(name):
    history = sample(name)
    names = COMPUTERS[: history.state.players]
    # Each turn stands for a hint, and the next for the rival's answer to it.
    turns = [
        History(history.game, steps[0].before, tuple(steps))
        for turn in history.turns()
        if (steps := [step for step in turn if step.seat is not None and not isinstance(step.action, End)])
    ]
    told = [worded(line) for pair in pairwise(turns) for line in reasons.for_hint(*pair, names)]
    assert all(any("instead of" in line and each in line for line in told) for each in names)
    assert [line for line in told if re.search(r"computer [23][ *]*\d", line)] == []

"""The clock, the lobby, a private board, a vote and a game's wait are changed only by their own methods."""

import ast
from pathlib import Path

BOT = Path(__file__).parents[2] / "bot"
OWNERS = {"clock", "lobby", "exploration", "vote", "asked", "vacancy"}
CHANGING = {"append", "remove", "pop", "clear", "extend", "insert", "update", "setdefault"}


def changed_from_outside(source):
    """Such as `table.clock.started = now`, or `vote.ayes.append(user)`."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in CHANGING:
            field = node.func.value
        elif isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            field = node.value if isinstance(node, ast.Subscript) else node
        else:
            continue
        if isinstance(field, ast.Attribute) and ast.unparse(field.value).split(".")[-1] in OWNERS:
            yield ast.unparse(field)


def test_nothing_outside_the_models_changes_their_fields():
    files = [file for file in BOT.rglob("*.py") if file.parent.name != "model"]
    assert [found for file in files for found in changed_from_outside(file.read_text("utf-8"))] == []
    bad = "table.clock.started += 1; vote.ayes.append(1); del t.lobby.shown[2]; it.exploration.drop(1)"
    assert sorted(changed_from_outside(bad)) == ["t.lobby.shown", "table.clock.started", "vote.ayes"]

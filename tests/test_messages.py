"""What holds for every message in the source, also for those that no other test brings about."""

import ast
import importlib
import re
from functools import cache
from pathlib import Path
from string import Formatter

from engine.words import Message

ROOT = Path(__file__).parent.parent
#: These take a text that is ready to be worded.
TAKE_TEXT = {
    "Refused", "Stale", "NoRoom", "Unreadable", "Ambiguous", "Unconfirmed", "Post", "Screen", "button",
    "menu", "Menu", "Key", "Deed", "event", "lines", "sentences", "paragraphs", "semicolons", "dotted",
    "bold", "bullet", "section", "priced", "note_of",
}  # fmt: skip


@cache
def calls():
    """(file, call) for every call in the source."""
    files = (file for package in ("bot", "engine", "render") for file in (ROOT / package).rglob("*.py"))
    trees = {file.relative_to(ROOT): ast.parse(file.read_text("utf-8")) for file in files}
    return [
        (path, node) for path, tree in trees.items() for node in ast.walk(tree) if isinstance(node, ast.Call)
    ]


def name_of(call):
    return getattr(call.func, "id", "")


def message_of(path, node):
    """The message that an expression makes, with None for each argument; None if it may be no message."""
    if isinstance(node, ast.Call) and all(keyword.arg for keyword in node.keywords):
        given = dict.fromkeys({keyword.arg for keyword in node.keywords} - {"context"})
        if name_of(node) == "say":
            english, plural, *_ = *map(ast.literal_eval, node.args), ""
            return Message(english, plural, "", given)
        return (constant := message_of(path, node.func)) and constant(**given)
    if not re.fullmatch(r"([\w.]+\.)?_?[A-Z][A-Z_0-9]+", ast.unparse(node)):
        return None
    found = importlib.import_module(".".join(path.with_suffix("").parts).removesuffix(".__init__"))
    for name in ast.unparse(node).split("."):
        found = getattr(found, name, None)
    return found if isinstance(found, Message) else None


def fields(message):
    return [
        part
        for form in (message.english, message.plural)
        for part in Formatter().parse(form)
        if part[1] is not None
    ]


def placeholders(message):
    return {name for _, name, _, _ in fields(message)} | ({"n"} if message.plural else set())


@cache
def messages():
    return [(path, call, message) for path, call in calls() if (message := message_of(path, call))]


def test_every_message_has_plain_placeholders_and_no_argument_besides():
    assert len(messages()) > 1500
    for path, call, message in messages():
        place = f"{path}:{call.lineno}"
        for _, name, spec, conversion in fields(message):
            assert name.isidentifier() and not spec and not conversion, place
        assert set(message.arguments) <= placeholders(message), place


def test_no_message_is_shown_before_it_has_all_its_arguments():
    shown = [(path, each) for path, call in calls() if name_of(call) in TAKE_TEXT for each in call.args]
    shown += [(path, keyword.value) for path, call, _ in messages() for keyword in call.keywords]
    known = [(path, node, message) for path, node in shown if (message := message_of(path, node))]
    assert len(known) > 500
    assert [
        f"{path}:{node.lineno}" for path, node, each in known if placeholders(each) - set(each.arguments)
    ] == []


def test_no_refusal_post_label_or_argument_is_bare_english():
    shown = [(path, each) for path, call in calls() if name_of(call) in TAKE_TEXT for each in call.args[:1]]
    shown += [
        (path, each.value)
        for path, call, _ in messages()
        for each in call.keywords
        if each.arg not in ("context", "example")
    ]
    wrong = [
        f"{path}:{node.lineno}"
        for path, node in shown
        for part in getattr(node, "values", [node])
        if isinstance(part, ast.Constant)
        and re.search(r"[A-Za-z]{2} [a-z]{2}|[A-Z][a-z]", str(part.value or ""))
    ]
    assert wrong == []


def test_no_message_begins_a_line_with_what_markdown_takes_for_a_list():
    lists = [each.english for _, _, each in messages() if re.search(r"(?m)^[+*] ", each.english)]
    assert lists == []

"""Plurals, lists, sentences and pages: what all the text has in common."""

import textwrap
from collections.abc import Iterable, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple, TypeAlias

from engine.errors import listed

PAGE = 1900
_CLAUSES_A_SENTENCE = 3
_PLURALS = {"AP": "AP", "codex": "codices", "hex": "hexes"}


class Verb(Enum):
    """What players do, as it stands after "would" and in the past."""

    BID = "bid", "bid"
    BUILD = "build", "built"
    DEPLOY = "deploy", "deployed"
    DIG = "dig", "dug"
    DRAW = "draw", "drew"
    END = "end", "ended"
    ERUPT = "erupt", "erupted"
    FOUND = "found", "founded"
    GET = "get", "got"
    GIVE = "give", "gave"
    LAY = "lay", "laid"
    MOVE = "move", "moved"
    PASS = "pass", "passed"
    PLACE = "place", "placed"
    PUT = "put", "put"
    RECOVER = "recover", "recovered"
    RESIGN = "resign", "resigned"
    SAVE = "save", "saved"
    SCORE = "score", "scored"
    SET_UP = "set up", "set up"
    SPEND = "spend", "spent"
    START = "start", "started"
    TAKE = "take", "took"
    WIN = "win", "won"


class Clause(NamedTuple):
    """Something that is done: by a seat, or by a subject that is given in words."""

    subject: int | str
    verb: Verb
    rest: str = ""

    def worded(self, is_past: bool) -> str:
        gap = "" if self.rest[:1] in ("", ",") else " "
        return f"{self.verb.value[is_past]}{gap}{self.rest}"


#: A whole sentence stands for what only the past can bring, such as a draw or a scoring.
Told: TypeAlias = Clause | str


def plural(number: int, noun: str) -> str:
    return noun if number == 1 else _PLURALS.get(noun, f"{noun}s")


def count(number: int, noun: str) -> str:
    return f"{number} {plural(number, noun)}"


def one(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"


def numbered(noun: str, items: Sequence[object]) -> str:
    """A noun with the items that it covers: "tile 4", "tiles 4 and 5"."""
    return f"{plural(len(items), noun)} {listed(items)}"


def commas(items: Iterable[object]) -> str:
    return ", ".join(map(str, items)) or "none"


def by_name(names: Sequence[str], numbers: Sequence[int]) -> str:
    """The seats whose number is not 0, the highest first: "Ben 5, Ana 2"."""
    ranked = sorted(zip(names, numbers, strict=True), key=lambda pair: -pair[1])
    return commas(f"{name} {number}" for name, number in ranked if number)


def section(title: str, items: Iterable[str]) -> list[str]:
    """A heading over a list; nothing if there are no items."""
    lines = [f"- {item}" for item in items]
    return ["", f"**{title}**", *lines] if lines else []


def sentences(clauses: Iterable[Told], names: Sequence[str], you: int | None = None) -> list[str]:
    """Clauses of one seat that follow each other share a sentence. With `you`, they say what would happen."""
    told: list[str] = []
    for subject, group in groupby(
        clauses, key=lambda clause: None if isinstance(clause, str) else clause.subject
    ):
        texts = [
            clause if isinstance(clause, str) else clause.worded(is_past=you is None) for clause in group
        ]
        if subject is None:
            told += texts
            continue
        name = subject if isinstance(subject, str) else "You" if subject == you else names[subject]
        for start in range(0, len(texts), _CLAUSES_A_SENTENCE):
            *rest, last = texts[start : start + _CLAUSES_A_SENTENCE]
            joint = ", and " if any(" and " in text or "," in text for text in (*rest, last)) else " and "
            deeds = ", ".join(rest) + joint + last if rest else last
            told.append(f"{name} {'' if you is None else 'would '}{'then ' if start else ''}{deeds}.")
    return told


def paged(lines: Iterable[str], limit: int = PAGE) -> list[str]:
    """Lines, packed in order into pages of at most `limit` characters.

    Only a line that is longer than a page is broken. A heading in bold goes to the page of the line under it.
    """
    pages: list[list[str]] = [[]]
    for whole in lines:
        for line in [whole] if len(whole) <= limit else textwrap.wrap(whole, limit):
            page = pages[-1]
            if len("\n".join([*page, line])) <= limit:
                page.append(line)
            elif page[-1].startswith("**") and page[-1].endswith("**") and len(page[-1] + line) < limit:
                pages.append([page.pop(), line])
            else:
                pages.append([line])
    return [text for page in pages if (text := "\n".join(page).strip("\n")).strip()]

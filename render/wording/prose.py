"""Plurals, lists, sentences and pages: what all the text has in common."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.errors import listed

PAGE = 1900
_CLAUSES_A_SENTENCE = 3
_PLURALS = {"AP": "AP", "codex": "codices", "hex": "hexes"}


class Clause(NamedTuple):
    """Something that happened: what `seat` did, without a subject, or with no seat a whole sentence."""

    seat: int | None
    text: str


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


def sentences(clauses: Iterable[Clause], names: Sequence[str]) -> list[str]:
    """Clauses of one seat that follow each other share a sentence."""
    told = []
    for seat, group in groupby(clauses, key=lambda clause: clause.seat):
        texts = [clause.text for clause in group]
        if seat is None:
            told += texts
            continue
        for start in range(0, len(texts), _CLAUSES_A_SENTENCE):
            *rest, last = texts[start : start + _CLAUSES_A_SENTENCE]
            joint = ", and " if any(" and " in text or "," in text for text in (*rest, last)) else " and "
            deeds = ", ".join(rest) + joint + last if rest else last
            told.append(f"{names[seat]} {'then ' if start else ''}{deeds}.")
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

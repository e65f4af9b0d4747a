"""Texts and rows of keys that fit a phone."""

from collections.abc import Sequence

from engine.guide.pages import Key, Row


def rows_of(keys: Sequence[Key], width: int) -> list[Row]:
    return [tuple(keys[start : start + width]) for start in range(0, len(keys), width)]


def lines(*parts: str) -> str:
    return "\n".join(filter(None, parts))


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def remark(subject: str, *facts: str) -> str:
    """ "Temple 3: ties at 3; spends 1 action token." Nothing if there is no fact."""
    return f"{subject}: {'; '.join(filter(None, facts))}." if any(facts) else ""

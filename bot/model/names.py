"""People's names, made safe to show and told apart."""

import unicodedata
from functools import lru_cache

NAME_LENGTH, TITLE_LENGTH = 32, 50
# Controls, line breaks, and the marks that would turn the direction of the text after a name.
_UNSAFE_CATEGORIES = {"Cc", "Cs", "Zl", "Zp"}
_UNSAFE_DIRECTIONS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
#: Letters and signs that are drawn as nothing: Hangul's fillers, and the empty cell of Braille.
_BLANKS = "\u115f\u1160\u2800"


def _look_of(name: str) -> str:
    """The same for names that a reader would take for the same; empty for one that can't be seen."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    unseen = ("Cf", "Mn", "Zs")
    return "".join(
        each for each in letters if unicodedata.category(each) not in unseen and each not in _BLANKS
    )


def clean_name(name: str) -> str:
    return clean_title(name, NAME_LENGTH) or "Player"


def clean_title(name: str, length: int = TITLE_LENGTH) -> str:
    """The name of a game or a league; empty if it can't be seen."""
    safe = (
        letter
        for letter in " ".join(name.split())
        if unicodedata.category(letter) not in _UNSAFE_CATEGORIES
        and unicodedata.bidirectional(letter) not in _UNSAFE_DIRECTIONS
    )
    name = "".join(safe)[:length].strip()
    return name if _look_of(name) else ""


@lru_cache(maxsize=1024)
def told_apart(names: tuple[str, ...], word: str = "seat") -> tuple[str, ...]:
    """By seat. Those that look alike get their seat's number."""
    names = tuple(map(clean_name, names))
    looks, numbered = list(map(_look_of, names)), [f"{name} ({word} {n})" for n, name in enumerate(names, 1)]
    shown = tuple(numbered[n] if looks.count(looks[n]) > 1 else name for n, name in enumerate(names))
    return shown if len(set(map(_look_of, shown))) == len(shown) else tuple(numbered)

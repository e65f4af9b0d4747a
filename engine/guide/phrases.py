"""Phrases: a verb with its places, numbers and other words, in any order."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple, TypeVar

from engine.common import parse_number
from engine.errors import Ambiguous, Unreadable, listed
from engine.guide.typed_text import folded, is_number, is_place, words_of

T = TypeVar("T")

_FILLERS = frozenset(
    (
        "a",
        "an",
        "and",
        "at",
        "for",
        "from",
        "in",
        "into",
        "my",
        "of",
        "on",
        "onto",
        "the",
        "then",
        "to",
        "with",
    )
)
#: What may stand between two actions, besides a semicolon.
_JOINT = re.compile(r"([,，、.。&+]|\b(?:and|then)\b)", re.IGNORECASE)
#: Words that are no action, but have a command of their own.
_ELSEWHERE = {
    "resign": "To give up the game, use /game resign.",
    **dict.fromkeys(("undo", "back"), "To take an action back, tap Undo or use /undo."),
    **{
        name: f"That is a command of its own: use /{name}."
        for name in ("board", "help", "hint", "history", "plan", "score")
    },
}


@dataclass(frozen=True)
class Form:
    """What may follow a verb."""

    example: str
    #: The fewest and the most places, and the most numbers.
    places: tuple[int, int] = (0, 0)
    numbers: int = 0
    #: Each further word that it knows, and what that means: "" for nothing.
    words: Mapping[str, str] = field(default_factory=dict)


class Phrase(NamedTuple):
    verb: str
    #: The one after "from" first, and otherwise as typed.
    places: tuple[int, ...]
    has_source: bool
    number: int | None
    #: The meanings of its further words, as typed.
    words: tuple[str, ...]


@dataclass(frozen=True)
class Grammar:
    #: What the game calls a place: "square" or "hex".
    place: str
    parse_place: Callable[[str], int]
    forms: Mapping[str, Form]
    #: Other names for verbs.
    synonyms: Mapping[str, str]
    #: The verbs of the entries that chance makes.
    chance: tuple[str, ...]
    #: Words that mean nothing in this game.
    fillers: frozenset[str]
    #: The verbs of the entries that all must agree to, each with the way to ask for that.
    agreed: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def _known(self) -> frozenset[str]:
        return frozenset(word for form in self.forms.values() for word in form.words)

    @cached_property
    def _begun(self) -> frozenset[str]:
        return frozenset(word[:length] for word in self._known for length in range(1, len(word) + 1))

    def split(self, text: str) -> list[str]:
        """A joint parts two phrases only if a verb follows it: "canal d2, d3" is one."""
        first, *rest = _JOINT.split(text)
        phrases = [first]
        for joint, part in zip(rest[::2], rest[1::2], strict=True):
            verb, word = self._opening(phrases[-1]), self._opening(part)
            form = self.forms.get(self.synonyms.get(verb, verb))
            if verb and self._is_verb(word) and not (form and word in form.words):
                phrases.append(part)
            else:
                phrases[-1] += joint + part
        return [phrase.strip(" ,") for phrase in phrases]

    def _opening(self, text: str) -> str:
        """The first word that is no filler."""
        return next(
            (word for word in re.findall(r"[^\W\d]+|\d+", folded(text)) if not self._is_filler(word)), ""
        )

    def _is_verb(self, word: str) -> bool:
        return any(word in verbs for verbs in (self.forms, self.synonyms, self.agreed, _ELSEWHERE))

    def read(self, text: str) -> Phrase:
        words = words_of(text, self._known)
        while words and self._is_filler(words[0]):
            del words[0]
        verb = self._verb(words[0] if words else "")
        form = self.forms[verb]
        sources: list[int] = []
        places: list[int] = []
        numbers, meanings = [], []
        into = places
        for word in words[1:]:
            if is_place(word):
                into.append(self.parse_place(word))
                into = places
            elif is_number(word):
                numbers.append(parse_number(word))
            elif word == "from":
                into = sources
            elif meaning := self._meaning(verb, word):
                meanings.append(meaning)
        fewest, most = form.places
        if len(places) < fewest - len(sources) or (sources and not places):
            raise self.misformed(verb, f"A {self.place} is missing")
        if len(sources) + len(places) > most or len(sources) > 1:
            raise self.misformed(verb, f"There is a {self.place} too many")
        if len(numbers) > form.numbers:
            raise self.misformed(verb, "There is a number too many")
        return Phrase(verb, (*sources, *places), bool(sources), next(iter(numbers), None), tuple(meanings))

    def read_place(self, text: str) -> str:
        try:
            name = " ".join(self._pruned(words_of(text)))
        except Ambiguous as doubt:
            raise Unreadable(str(doubt)) from doubt
        self.parse_place(name)
        return name.upper()

    def stems(self, verb: str, text: str) -> list[str]:
        """The words of an option's value, which may be half typed. Raises a `Refusal`."""
        meanings = self.forms[verb].words
        return self._pruned([meanings.get(word, word) for word in words_of(text, self._begun)])

    def misformed(self, verb: str, fault: str) -> Unreadable:
        return Unreadable(f"{fault}. Write it like “{self.forms[verb].example}”.")

    def _is_filler(self, word: str) -> bool:
        return word in _FILLERS or word in self.fillers

    def _pruned(self, words: list[str]) -> list[str]:
        """Without fillers, but for the last word, which may be the start of another: "a" of "A5"."""
        return [word for word in words[:-1] if word and not self._is_filler(word)] + words[-1:]

    def _verb(self, word: str) -> str:
        verb = self.synonyms.get(word, word)
        if verb in self.forms:
            return verb
        if verb in self.agreed:
            raise Unreadable(self.agreed[verb])
        if verb in _ELSEWHERE:
            raise Unreadable(_ELSEWHERE[verb])
        if verb in self.chance:
            raise Unreadable(f"“{verb}” is left to chance, and is done for you when it is due.")
        if not word:
            raise Unreadable(f"Name an action: {listed(self.forms, 'or')}.")
        hint = (
            _near_miss(word, [*self.forms, *self.synonyms, *_ELSEWHERE])
            or f"Begin with {listed(self.forms, 'or')}."
        )
        raise Unreadable(f"“{word[:20]}” is no action. {hint}")

    def _meaning(self, verb: str, word: str) -> str:
        known = self.forms[verb].words
        if word in known or self._is_filler(word):
            return known.get(word, "")
        fault = f"“{word[:20]}” means nothing after “{verb}”"
        if self._is_verb(word):
            raise Unreadable(f"{fault}. If it begins another action, put a ; before it.")
        if hint := _near_miss(word, known):
            raise Unreadable(f"{fault}. {hint}")
        raise self.misformed(verb, fault)


def _near_miss(word: str, known: Iterable[str]) -> str:
    return "".join(f"Did you mean “{match}”?" for match in get_close_matches(word, list(known), n=1))


def meaningless(*words: str) -> dict[str, str]:
    """Words that a form accepts and ignores."""
    return dict.fromkeys(words, "")


def the_one(readings: Sequence[T], question: str, name: Callable[[T], object] = str) -> T:
    """The only one of `readings`, of which there is at least one. If there are more, asks `question`."""
    if len(readings) > 1:
        raise Ambiguous(f"{question}: {listed(map(name, readings), 'or')}?")
    return readings[0]

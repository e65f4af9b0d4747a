"""Phrases: a verb with its places, numbers and other words, in any order."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from typing import NamedTuple, TypeVar

from engine.common import parse_number
from engine.errors import Ambiguous, Unreadable
from engine.guide.typed_text import folded, is_number, is_place, words_of
from engine.words import Argument, Message, Text, either, say, sentences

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

USE_RESIGN = say("To give up the game, use /game resign.")
USE_UNDO = say("To take an action back, tap Undo or use /undo.")
USE_COMMAND = say("That is a command of its own: use /{command}.")
NUMBER_TOO_MANY = say("There is a number too many.")
WRITE_LIKE = say("Write it like “{example}”.")
LEFT_TO_CHANCE = say("“{verb}” is left to chance, and is done for you when it is due.")
NAME_AN_ACTION = say("Name an action: {verbs}.")
NO_ACTION = say("“{word}” is no action.")
BEGIN_WITH = say("Begin with {verbs}.")
MEANS_NOTHING = say("“{word}” means nothing after “{verb}”.")
PUT_SEMICOLON = say("If it begins another action, put a ; before it.")
DID_YOU_MEAN = say("Did you mean “{word}”?")

#: Words that are no action, but have a command of their own.
_ELSEWHERE = {"resign": USE_RESIGN, "undo": USE_UNDO, "back": USE_UNDO} | {
    name: USE_COMMAND(command=name) for name in ("board", "help", "hint", "history", "plan", "score")
}


class AboutPlaces(NamedTuple):
    """The refusals that use a game's own word for a place, such as "square" or "hex"."""

    missing: Message
    too_many: Message
    #: Its arguments are `option` and `typed`.
    not_in_option: Message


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
    about_places: AboutPlaces
    parse_place: Callable[[str], int]
    forms: Mapping[str, Form]
    #: Other names for verbs.
    synonyms: Mapping[str, str]
    #: The verbs of the entries that chance makes.
    chance: tuple[str, ...]
    #: Words that mean nothing in this game.
    fillers: frozenset[str]
    #: The verbs of the entries that all must agree to, each with the way to ask for that.
    agreed: Mapping[str, Message] = field(default_factory=dict)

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
            raise self.misformed(verb, self.about_places.missing)
        if len(sources) + len(places) > most or len(sources) > 1:
            raise self.misformed(verb, self.about_places.too_many)
        if len(numbers) > form.numbers:
            raise self.misformed(verb, NUMBER_TOO_MANY)
        return Phrase(verb, (*sources, *places), bool(sources), next(iter(numbers), None), tuple(meanings))

    def read_place(self, text: str) -> str:
        try:
            name = " ".join(self._pruned(words_of(text)))
        except Ambiguous as doubt:
            raise Unreadable(doubt.message) from doubt
        self.parse_place(name)
        return name.upper()

    def stems(self, verb: str, text: str) -> list[str]:
        """The words of an option's value, which may be half typed. Raises a `Refusal`."""
        meanings = self.forms[verb].words
        return self._pruned([meanings.get(word, word) for word in words_of(text, self._begun)])

    def misformed(self, verb: str, fault: Text) -> Unreadable:
        """The sentence `fault`, followed by an example of the verb."""
        return Unreadable(sentences(fault, WRITE_LIKE(example=self.forms[verb].example)))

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
            raise Unreadable(LEFT_TO_CHANCE(verb=verb))
        if not word:
            raise Unreadable(NAME_AN_ACTION(verbs=either(self.forms)))
        hint = _near_miss(word, [*self.forms, *self.synonyms, *_ELSEWHERE])
        raise Unreadable(sentences(NO_ACTION(word=word[:20]), hint or BEGIN_WITH(verbs=either(self.forms))))

    def _meaning(self, verb: str, word: str) -> str:
        known = self.forms[verb].words
        if word in known or self._is_filler(word):
            return known.get(word, "")
        fault = MEANS_NOTHING(word=word[:20], verb=verb)
        if hint := PUT_SEMICOLON if self._is_verb(word) else _near_miss(word, known):
            raise Unreadable(sentences(fault, hint))
        raise self.misformed(verb, fault)


def _near_miss(word: str, known: Iterable[str]) -> Text:
    return next((DID_YOU_MEAN(word=match) for match in get_close_matches(word, list(known), n=1)), "")


def meaningless(*words: str) -> dict[str, str]:
    """Words that a form accepts and ignores."""
    return dict.fromkeys(words, "")


def the_one(readings: Sequence[T], question: Message, name: Callable[[T], Argument]) -> T:
    """The only one of `readings`. If there are several, asks `question` with their names as `choices`."""
    if len(readings) > 1:
        raise Ambiguous(question(choices=either(map(name, readings))))
    return readings[0]

"""One description of a verb's legal uses, from which the suggestions for its slash command come."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from operator import itemgetter
from typing import ClassVar, Generic, TypeVar

from engine.errors import Refusal, Unreadable
from engine.guide import MENU_SIZE
from engine.guide.notes import note_of
from engine.guide.phrases import Grammar
from engine.guide.typed_text import is_number, is_place
from engine.words import Text, either, say

S = TypeVar("S")
U = TypeVar("U")

WRONG_WORD = say("The option “{option}” takes {words}, not “{typed}”.")
CHOOSE_NEXT = say("choose “{option}” next")


class OptionType(Enum):
    """What an option of a slash command holds."""

    PLACE = auto()
    NUMBER = auto()
    WORD = auto()
    FLAG = auto()


class Menu(ABC, Generic[S, U]):
    """A verb in one position. A *use* is one way to carry it out, in whatever form is cheap to list."""

    verb: ClassVar[str]
    options: ClassVar[Mapping[str, OptionType]] = {}

    def __init__(self, state: S) -> None:
        self.state = state

    @abstractmethod
    def uses(self) -> Iterable[U]:
        """Every use that is legal if `allows` agrees."""

    def allows(self, use: U) -> bool:
        """The part of legality that is too slow to judge for uses that nobody will see."""
        return True

    def rank(self, use: U) -> tuple[int, ...]:
        """Lower for the likelier."""
        return ()

    def fields(self, use: U) -> dict[str, str]:
        """What to fill in for each option."""
        return {}

    def is_default(self, use: U, option: str) -> bool:
        """Whether a command that leaves `option` out can mean this use."""
        return True

    def must_name(self, option: str) -> bool:
        """Whether a command that leaves `option` out is asked for it even if only one value is legal."""
        return False

    def candidates(self, option: str, given: Mapping[str, str]) -> Iterable[U]:
        """The uses that the command can mean with the options `given` and any value of `option`."""
        uses = self.uses()
        for name in self.options.keys() - {option, *given}:
            uses = [use for use in uses if self.is_default(use, name)]
        return (use for use in uses if given.items() <= self.fields(use).items()) if given else uses

    def note(self, use: U, option: str) -> Text:
        """The cost and effect, for a value of `option` that settles the use."""
        return ""

    def gist(self, uses: Sequence[U], option: str) -> Text:
        """What is true whichever is chosen, for a value of `option` that leaves these uses open."""
        return ""


@dataclass(frozen=True)
class Menus(Generic[S]):
    """All of a game's verbs."""

    grammar: Grammar
    #: The menus that belong to the decision that is due.
    due: Callable[[S], Iterable[Menu[S, object]]]

    def verbs(self, state: S) -> list[str]:
        return [menu.verb for menu in self.due(state) if any(map(menu.allows, menu.uses()))]

    def check_options(self, state: S, verb: str, options: Mapping[str, str]) -> None:
        """In a phrase, an option without its place or word would vanish, or run into the next option."""
        menu = self._menu(state, verb)
        if menu is None:
            return
        verb = self.grammar.synonyms.get(verb, verb)
        known = dict.fromkeys(filter(None, self.grammar.forms[verb].words.values()))
        for name, text in options.items():
            option_type, words = menu.options.get(name), self.grammar.stems(verb, text)
            if option_type is OptionType.PLACE and not any(map(is_place, words)):
                raise Unreadable(self.grammar.about_places.not_in_option(option=name, typed=text[:20]))
            if option_type is OptionType.WORD and known.keys().isdisjoint(words):
                raise Unreadable(WRONG_WORD(option=name, words=either(known), typed=text[:20]))

    def complete(
        self, state: S, verb: str, option: str, typed: str, others: Mapping[str, str]
    ) -> list[tuple[str, Text]]:
        menu = self._menu(state, verb)
        if menu is None or option not in menu.options:
            return []
        verb = self.grammar.synonyms.get(verb, verb)
        try:
            fit = self._fitter(verb, typed)
        except Refusal:
            return []
        given = {}
        for name, option_type in menu.options.items():
            if name != option and others.get(name):
                if (value := self._value(verb, option_type, others[name])) is None:
                    return []
                given[name] = value
        fitting = [
            (closeness, menu.rank(use), value, use)
            for use in menu.candidates(option, given)
            if (value := menu.fields(use).get(option)) and (closeness := fit(value))
        ]
        uses_of: dict[str, list[object]] = {}
        found: dict[str, list[object]] = {}
        for _, _, value, use in sorted(fitting, key=itemgetter(0, 1)):
            uses_of.setdefault(value, []).append(use)
            if len(found) < MENU_SIZE and value not in found and menu.allows(use):
                found[value] = uses_of[value]
        left_out = [name for name in menu.options if name != option and name not in given]
        return [(value, _note(menu, uses, option, left_out)) for value, uses in found.items()]

    def _menu(self, state: S, verb: str) -> Menu[S, object] | None:
        return next((menu for menu in self.due(state) if menu.verb == verb), None)

    def _value(self, verb: str, option_type: OptionType, text: str) -> str | None:
        """An option's value as `Menu.fields` spells it; None if it can't be read."""
        with suppress(Refusal):
            if option_type is OptionType.PLACE:
                return self.grammar.read_place(text)
            match self.grammar.stems(verb, text):
                case [word] if option_type is OptionType.NUMBER and is_number(word):
                    return word
                case [word] if (
                    option_type is OptionType.WORD and word in self.grammar.forms[verb].words.values()
                ):
                    return word
                case ["true" | "false" as word] if option_type is OptionType.FLAG:
                    return word
        return None

    def _fitter(self, verb: str, typed: str) -> Callable[[str], int]:
        """Judges a value against what is typed: 1 if it is just that, up to 3 if it begins so, else 0."""
        stems, meanings = self.grammar.stems(verb, typed), self.grammar.forms[verb].words
        if not stems:
            return lambda value: 1
        *whole, stem = stems
        meant = {meaning for word, meaning in meanings.items() if word.startswith(stem)}

        def fit(value: str) -> int:
            parts = value.lower().split()
            for word in whole:
                if word not in parts:
                    return 0
                parts.remove(word)
            if stem in parts:
                return 1 if len(parts) == 1 else 2
            return 3 * any(
                part.startswith(stem) or part in meant or (is_number(stem) and _in_row(part, stem))
                for part in parts
            )

        return fit


def _in_row(part: str, digits: str) -> bool:
    """Whether someone who types places row first could be on the way to this one."""
    return is_place(part) and part.startswith(digits, 1)


def _note(menu: Menu[S, U], uses: Sequence[U], option: str, left_out: Iterable[str]) -> Text:
    """For a value with which the command can mean any of `uses`."""
    first = menu.fields(uses[0])
    for name in left_out:
        if menu.must_name(name) or any(menu.fields(use).get(name) != first.get(name) for use in uses[1:]):
            return note_of(CHOOSE_NEXT(option=name), menu.gist(uses, option))
    return menu.note(uses[0], option)

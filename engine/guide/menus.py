"""One description of a verb's legal uses, from which its button, its menu and its autocomplete all come."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum, auto
from operator import itemgetter
from typing import ClassVar, Generic, NamedTuple, TypeVar

from engine.errors import Refusal
from engine.guide import MENU_SIZE, Choice, Offer
from engine.guide.phrases import Grammar
from engine.guide.typed_text import is_number, is_place

S = TypeVar("S")
U = TypeVar("U")


class OptionType(Enum):
    """What an option of a slash command holds."""

    PLACE = auto()
    NUMBER = auto()
    WORD = auto()
    FLAG = auto()


class Listing(NamedTuple):
    """The parts of a `Choice` that only a menu needs."""

    phrase: str
    label: str
    steps: tuple[str, ...]
    places: tuple[str, ...] = ()


class Menu(ABC, Generic[S, U]):
    """A verb in one position. A *use* is one way to carry it out, in whatever form is cheap to list."""

    verb: ClassVar[str]
    label: ClassVar[str]
    options: ClassVar[Mapping[str, OptionType]] = {}
    previewed: ClassVar[bool] = False

    def __init__(self, state: S) -> None:
        self.state = state

    @abstractmethod
    def uses(self) -> Iterable[U]:
        """Every use that is legal if `allows` agrees. A button looks no further than the first."""

    def allows(self, use: U) -> bool:
        """The part of legality that is too slow to judge for uses that nobody will see."""
        return True

    def rank(self, use: U) -> tuple[int, ...]:
        """Lower for the likelier."""
        return ()

    def cost(self) -> str:
        """For the button, given that there is a use."""
        return ""

    def fields(self, use: U) -> dict[str, str]:
        return {}

    def candidates(self, option: str, given: Mapping[str, str]) -> Iterable[U]:
        """The uses from which to suggest values of `option`, with those `given` to the others."""
        if not given:
            return self.uses()
        return (use for use in self.uses() if given.items() <= self.fields(use).items())

    @abstractmethod
    def listing(self, use: U) -> Listing: ...

    @abstractmethod
    def note(self, use: U) -> str: ...

    def option_note(self, use: U, option: str) -> str:
        """The note for a value of `option`, from the likeliest use that has it."""
        return self.note(use)


@dataclass(frozen=True)
class Menus(Generic[S]):
    """All of a game's verbs."""

    grammar: Grammar
    #: The menus that belong to the decision that is due.
    due: Callable[[S], Iterable[Menu[S, object]]]

    def offers(self, state: S) -> list[Offer]:
        return [
            Offer(menu.verb, menu.label, menu.cost(), "" if menu.options else menu.verb, menu.previewed)
            for menu in self.due(state)
            if any(map(menu.allows, menu.uses()))
        ]

    def choices(self, state: S, verb: str) -> list[Choice]:
        menu = self._menu(state, verb)
        if menu is None:
            return []
        choices = []
        for use in sorted(filter(menu.allows, menu.uses()), key=menu.rank):
            phrase, label, steps, places = menu.listing(use)
            choices.append(Choice(phrase, label, menu.note(use), steps, places, menu.fields(use)))
        return choices

    def complete(
        self, state: S, verb: str, option: str, typed: str, others: Mapping[str, str]
    ) -> list[tuple[str, str]]:
        menu = self._menu(state, verb)
        if menu is None or option not in menu.options:
            return []
        verb = self.grammar.synonyms.get(verb, verb)
        try:
            fit = self._fitter(verb, typed)
        except Refusal:
            return []
        given = {
            name: value
            for name, option_type in menu.options.items()
            if name != option and name in others and (value := self._value(verb, option_type, others[name]))
        }
        fitting = [
            (closeness, menu.rank(use), value, use)
            for use in menu.candidates(option, given)
            if (value := menu.fields(use).get(option)) and (closeness := fit(value))
        ]
        found: dict[str, str] = {}
        for _, _, value, use in sorted(fitting, key=itemgetter(0, 1)):
            if value not in found and menu.allows(use):
                found[value] = menu.option_note(use, option)
                if len(found) == MENU_SIZE:
                    break
        return list(found.items())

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

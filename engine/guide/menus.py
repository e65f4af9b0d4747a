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
P = TypeVar("P")


class Kind(Enum):
    """What an option of a slash command holds."""

    PLACE = auto()
    NUMBER = auto()
    WORD = auto()
    FLAG = auto()


class Line(NamedTuple):
    """The parts of a `Choice` that only a menu needs."""

    phrase: str
    label: str
    steps: tuple[str, ...]
    places: tuple[str, ...] = ()


class Menu(ABC, Generic[S, P]):
    """A verb in one position. A *plan* is one way to carry it out, in whatever form is cheap to list."""

    verb: ClassVar[str]
    label: ClassVar[str]
    options: ClassVar[Mapping[str, Kind]] = {}
    previewed: ClassVar[bool] = False

    def __init__(self, state: S) -> None:
        self.state = state

    @abstractmethod
    def plans(self) -> Iterable[P]:
        """Every plan that is legal if `allows` agrees. A button looks no further than the first."""

    def allows(self, plan: P) -> bool:
        """The part of legality that is too slow to judge for plans that nobody will see."""
        return True

    def rank(self, plan: P) -> tuple[int, ...]:
        """Lower for the likelier."""
        return ()

    def cost(self) -> str:
        """For the button, given that there is a plan."""
        return ""

    def fields(self, plan: P) -> dict[str, str]:
        return {}

    def candidates(self, option: str, given: Mapping[str, str]) -> Iterable[P]:
        """The plans from which to suggest values of `option`, with those `given` to the others."""
        if not given:
            return self.plans()
        return (plan for plan in self.plans() if given.items() <= self.fields(plan).items())

    @abstractmethod
    def line(self, plan: P) -> Line: ...

    @abstractmethod
    def note(self, plan: P) -> str: ...

    def hint(self, plan: P, option: str) -> str:
        """The note for a value of `option`, from the likeliest plan that has it."""
        return self.note(plan)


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
            if any(map(menu.allows, menu.plans()))
        ]

    def choices(self, state: S, verb: str) -> list[Choice]:
        menu = self._menu(state, verb)
        if menu is None:
            return []
        choices = []
        for plan in sorted(filter(menu.allows, menu.plans()), key=menu.rank):
            phrase, label, steps, places = menu.line(plan)
            choices.append(Choice(phrase, label, menu.note(plan), steps, places, menu.fields(plan)))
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
            for name, kind in menu.options.items()
            if name != option and name in others and (value := self._value(verb, kind, others[name]))
        }
        fitting = [
            (closeness, menu.rank(plan), value, plan)
            for plan in menu.candidates(option, given)
            if (value := menu.fields(plan).get(option)) and (closeness := fit(value))
        ]
        found: dict[str, str] = {}
        for _, _, value, plan in sorted(fitting, key=itemgetter(0, 1)):
            if value not in found and menu.allows(plan):
                found[value] = menu.hint(plan, option)
                if len(found) == MENU_SIZE:
                    break
        return list(found.items())

    def _menu(self, state: S, verb: str) -> Menu[S, object] | None:
        return next((menu for menu in self.due(state) if menu.verb == verb), None)

    def _value(self, verb: str, kind: Kind, text: str) -> str | None:
        """An option's value as `Menu.fields` spells it; None if it can't be read."""
        with suppress(Refusal):
            if kind is Kind.PLACE:
                return self.grammar.read_place(text)
            match self.grammar.stems(verb, text):
                case [word] if kind is Kind.NUMBER and is_number(word):
                    return word
                case [word] if kind is Kind.WORD and word in self.grammar.forms[verb].words.values():
                    return word
                case ["true" | "false" as word] if kind is Kind.FLAG:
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

"""What the verbs of a turn have in common, and the simplest of them."""

from collections.abc import Callable
from typing import TypeVar

from engine.guide.descriptions import counted
from engine.guide.menus import Listing, Menu
from engine.mexica.rules.actions import Action
from engine.mexica.rules.legal_actions import can_save
from engine.mexica.rules.state import State

U = TypeVar("U")


class Spending(Menu[State, U]):
    def __init__(self, state: State, spares: Callable[[Action], bool]) -> None:
        super().__init__(state)
        #: Whether an action keeps the first-round rule.
        self.spares = spares

    def cost(self) -> str:
        return "1 AP"


class Saves(Spending[None]):
    verb, label = "save", "Save a token"

    def uses(self) -> list[None]:
        return [None] if can_save(self.state) else []

    def listing(self, use: None) -> Listing:
        return Listing("save", self.label, (self.label,))

    def note(self, use: None) -> str:
        return f"1 AP, you then hold {counted(self.state.action_tokens[self.state.seat] + 1, 'action token')}"

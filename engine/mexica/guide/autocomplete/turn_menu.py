"""What the verbs of a turn have in common, and the simplest of them."""

from collections.abc import Callable
from typing import TypeVar

from engine.guide.menus import Menu
from engine.mexica.rules.actions import Action
from engine.mexica.rules.legal_actions import can_save
from engine.mexica.rules.state import State

U = TypeVar("U")


class Spending(Menu[State, U]):
    def __init__(self, state: State, spares: Callable[[Action], bool]) -> None:
        super().__init__(state)
        #: Whether an action keeps the first-round rule.
        self.spares = spares


class Saves(Spending[None]):
    verb = "save"

    def uses(self) -> list[None]:
        return [None] if can_save(self.state) else []

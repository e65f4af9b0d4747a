"""The base of the menus of a turn, all of which must heed the first-round rule."""

from collections.abc import Callable
from typing import TypeVar

from engine.guide.autocomplete import Menu
from engine.mexica.rules.actions import Action
from engine.mexica.rules.state import State

U = TypeVar("U")


class TurnMenu(Menu[State, U]):
    def __init__(self, state: State, spares: Callable[[Action], bool]) -> None:
        super().__init__(state)
        #: Whether an action keeps the first-round rule.
        self.spares = spares

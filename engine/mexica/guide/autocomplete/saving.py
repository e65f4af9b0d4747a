"""Saving an action token, which has no options."""

from engine.mexica.guide.autocomplete.turn_menu import TurnMenu
from engine.mexica.rules.legal_actions import can_save


class Saves(TurnMenu[None]):
    verb = "save"

    def uses(self) -> list[None]:
        return [None] if can_save(self.state) else []

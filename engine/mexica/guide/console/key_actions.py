"""What one key plays: phrases that have been tried on the position, so that their price is the true one."""

from typing import NamedTuple

from engine.errors import Refusal
from engine.guide.pages import AP, FREE, PAYLOAD, Key
from engine.mexica.guide.default_squares import building_squares
from engine.mexica.guide.effects.travel import way_to
from engine.mexica.guide.typed.reading import read
from engine.mexica.rules.actions import Action, Bridge, Teleport
from engine.mexica.rules.board import NAMES
from engine.mexica.rules.building import can_found
from engine.mexica.rules.journeys import Compound
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance, cost
from engine.words import Text, dotted


class KeyActions(NamedTuple):
    before: State
    after: State
    phrases: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    price: int = 0

    def then(self, *phrases: str) -> "KeyActions | None":
        """These actions followed by the phrases; None if one of the phrases is refused."""
        state, actions, price = self.after, self.actions, self.price
        for phrase in phrases:
            try:
                more = read(state, phrase)
            except Refusal:
                return None
            for action in more:
                state, actions, price = (
                    advance(state, action),
                    (*actions, action),
                    price + cost(state, action),
                )
        return KeyActions(self.before, state, self.phrases + phrases, actions, price)

    def then_found(self) -> "KeyActions | None":
        square = building_squares(self.after).default if can_found(self.after) else None
        return None if square is None else self.then(f"found {NAMES[square]}")

    @property
    def route(self) -> Text:
        """How these actions move the noble."""
        return way_to(self.after.noble, self.actions)

    def fits(self, opens: str = "") -> bool:
        """Whether the phrases fit in one key's id, beside the address that it opens."""
        return len(";".join((opens, *self.phrases))) <= PAYLOAD

    def key(self, label: Text, outcome: Text = "", opens: str = "") -> Key:
        """Its label has the price, and after that the `outcome`."""
        return Key(dotted(label, AP(n=self.price) if self.price else FREE, outcome), opens, self.phrases)


def staying(state: State) -> KeyActions:
    """No action yet. `then` adds some."""
    return KeyActions(state, state)


def travelling(state: State, journey: Compound | None) -> KeyActions | None:
    """A journey in few phrases: its bridges first, and then the whole way at once."""
    if journey is None:
        return None
    actions, after = journey
    phrases = [spell(action) for action in actions if isinstance(action, Bridge)]
    if actions:
        phrases.append(
            spell(actions[-1]) if isinstance(actions[-1], Teleport) else f"go {NAMES[after.noble]}"
        )
    return staying(state).then(*phrases)

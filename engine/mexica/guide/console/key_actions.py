"""What one key plays: phrases that have been tried on the position, so that their price is the true one."""

from typing import NamedTuple

from engine.errors import Refusal
from engine.guide.pages import PAYLOAD, Key, Look
from engine.mexica.guide.console.default_squares import default_square
from engine.mexica.guide.typed.reading import read
from engine.mexica.rules.actions import Action, Bridge, Teleport
from engine.mexica.rules.board import NAMES
from engine.mexica.rules.building import can_found
from engine.mexica.rules.journeys import Compound
from engine.mexica.rules.notation import spell
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance, cost


class Errand(NamedTuple):
    before: State
    after: State
    phrases: tuple[str, ...] = ()
    actions: tuple[Action, ...] = ()
    price: int = 0

    def then(self, *phrases: str) -> "Errand | None":
        """None if one of the phrases is refused."""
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
        return Errand(self.before, state, self.phrases + phrases, actions, price)

    def then_found(self) -> "Errand | None":
        square = default_square(self.after) if can_found(self.after) else None
        return None if square is None else self.then(f"found {NAMES[square]}")

    def fits(self, opens: str = "") -> bool:
        """Whether one key can hold it."""
        return len(";".join((opens, *self.phrases))) <= PAYLOAD

    def key(self, label: str, opens: str = "", look: Look = Look.PLAIN) -> Key:
        return Key(priced(label, self.price), opens, self.phrases, look)


def priced(label: str, price: int) -> str:
    return f"{label} · {price} AP" if price else f"{label} · free"


def staying(state: State) -> Errand:
    """The errand that does nothing, from which the others grow."""
    return Errand(state, state)


def travelling(state: State, journey: Compound | None) -> Errand | None:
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

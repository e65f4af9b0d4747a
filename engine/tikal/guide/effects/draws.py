"""What the next draw can bring. It follows from the position, which holds no secret."""

from engine.tikal.rules.actions import Action, Draw, Find
from engine.tikal.rules.state import Phase, State


def outcomes(state: State) -> list[Action]:
    if state.phase is Phase.FIND:
        return [Find(kind) for kind, count in enumerate(state.buried) if count]
    return [Draw(tile) for tile in state.drawable] if state.phase is Phase.DRAW else []

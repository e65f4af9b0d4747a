"""The first-round rule: nothing may turn a rival from free into trapped."""

from engine.mexica.actions import Action, Bridge, Canal, Found, Temple
from engine.mexica.board import Square, may_split
from engine.mexica.building import bridges_after, districts_after
from engine.mexica.movement import roaming
from engine.mexica.state import State


def is_free(state: State, noble: Square) -> bool:
    reach = roaming(state, noble)
    size = max(district.bit_count() for district in state.districts)
    return any(
        district.bit_count() == size and 2 * (district & reach).bit_count() >= size
        for district in state.districts
    )


class TrapWatch:
    """Judges many actions in one position of the first round."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._ground = state.dry & ~state.built
        self._ends = state.bridge_ends
        self._free = [
            (seat, noble)
            for seat, noble in enumerate(state.nobles)
            if seat != state.seat and noble is not None and is_free(state, noble)
        ]
        # A piece that parts nothing takes at most two squares from a district and from a noble's reach.
        # If everyone is free by more than that, such pieces need no closer look.
        *others, largest = sorted(state.districts, key=int.bit_count)
        size = largest.bit_count()
        self._roomy = all(other.bit_count() <= size - 2 for other in others) and all(
            2 * ((roaming(state, noble) & largest).bit_count() - 2) >= size for _, noble in self._free
        )

    def victim(self, action: Action) -> int | None:
        """A rival whom this otherwise legal action would trap."""
        state = self._state
        if isinstance(action, Temple | Found):
            piece = 1 << action.square
            if self._is_harmless(piece):
                return None
            after = state._replace(built=state.built | piece)
        elif isinstance(action, Canal):
            piece = action.squares
            if self._is_harmless(piece) and not may_split(state.dry, piece):
                return None
            after = state._replace(dry=state.dry & ~piece, districts=districts_after(state, piece))
        elif isinstance(action, Bridge) and action.source is not None:
            ns, ew = bridges_after(state, action)
            after = state._replace(bridges_ns=ns, bridges_ew=ew)
        else:
            return None
        return next((seat for seat, noble in self._free if not is_free(after, noble)), None)

    def _is_harmless(self, piece: int) -> bool:
        return self._roomy and not piece & self._ends and not may_split(self._ground, piece)

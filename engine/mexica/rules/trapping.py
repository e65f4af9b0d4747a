"""The first-round rule: nothing may turn a rival from free into trapped."""

from functools import cached_property

from engine.bits import mask_of, members
from engine.mexica.rules.actions import Action, Bridge, Canal, Found, Temple
from engine.mexica.rules.board import GRID, SINGLE, Square, narrows
from engine.mexica.rules.building import bridges_after, districts_after
from engine.mexica.rules.movement import roaming
from engine.mexica.rules.state import State


def is_free(state: State, noble: Square) -> bool:
    return _is_room_enough(state, roaming(state, noble))


def _is_room_enough(state: State, reach: int) -> bool:
    size = max(map(int.bit_count, state.districts))
    for district in state.districts:
        if district.bit_count() == size and 2 * (district & reach).bit_count() >= size:
            return True
    return False


def _with_canal(state: State, squares: int) -> State:
    return state._replace(dry=state.dry & ~squares, districts=districts_after(state, squares))


def _with_building(state: State, square: Square) -> State:
    return state._replace(built=state.built | 1 << square)


class TrapWatch:
    """Judges actions in one position of the first round."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._rivals = [
            (seat, noble)
            for seat, noble in enumerate(state.nobles)
            if seat != state.seat and noble is not None
        ]
        self._doubtful_canals: dict[int, int] = {}

    def victim(self, action: Action) -> int | None:
        """A rival whom this otherwise legal action would trap."""
        if isinstance(action, Temple | Found):
            return self._victim_in(_with_building(self._state, action.square))
        if isinstance(action, Canal):
            return self._victim_in(_with_canal(self._state, action.squares))
        if isinstance(action, Bridge) and action.source is not None:
            ns, ew = bridges_after(self._state, action)
            return self._victim_in(self._state._replace(bridges_ns=ns, bridges_ew=ew))
        return None

    def spares(self, action: Action) -> bool:
        """Whether it has no `victim`. Quicker than that when many canals are judged."""
        if isinstance(action, Canal):
            first = action.squares & -action.squares
            return bool(self.safe_canals(first, action.squares // first))
        return self.victim(action) is None

    def safe_buildings(self, sites: int) -> int:
        """Those of `sites` where a temple or a district token traps nobody."""
        state = self._state
        doubtful = members(sites & (self._doubtful(SINGLE) | state.bridge_ends))
        return sites ^ mask_of(
            at for at in doubtful if self._victim_in(_with_building(state, at)) is not None
        )

    def safe_canals(self, sites: int, shape: int) -> int:
        """Those of `sites` from which a canal tile of this shape traps nobody."""
        state = self._state
        if shape not in self._doubtful_canals:
            self._doubtful_canals[shape] = self._doubtful(shape) | narrows(state.dry, shape)
        doubtful = members(sites & self._doubtful_canals[shape])
        return sites ^ mask_of(
            at for at in doubtful if self._victim_in(_with_canal(state, shape << at)) is not None
        )

    def _victim_in(self, after: State) -> int | None:
        # Every way can be gone back, so whoever stands within a free noble's reach is free too.
        free = 0
        for seat, noble in self._rivals:
            if not free >> noble & 1:
                reach = roaming(after, noble)
                if _is_room_enough(after, reach):
                    free |= reach
                elif self._free >> noble & 1:
                    return seat
        return None

    def _doubtful(self, shape: int) -> int:
        return narrows(self._state.dry & ~self._state.built, shape) if self._is_roomy else GRID

    @cached_property
    def _reaches(self) -> list[int]:
        """What the free rivals can reach; one bitboard for all who can meet."""
        found: list[int] = []
        for _, noble in self._rivals:
            if not any(reach >> noble & 1 for reach in found):
                found.append(roaming(self._state, noble))
        return [reach for reach in found if _is_room_enough(self._state, reach)]

    @cached_property
    def _free(self) -> int:
        return sum(self._reaches)

    @cached_property
    def _is_roomy(self) -> bool:
        """Whether a piece that parts nothing surely traps nobody.

        It takes at most two squares from a district and from a noble's reach, so two to spare are enough.
        """
        *others, largest = sorted(self._state.districts, key=int.bit_count)
        size = largest.bit_count()
        return all(other.bit_count() <= size - 2 for other in others) and all(
            2 * ((reach & largest).bit_count() - 2) >= size for reach in self._reaches
        )

"""The AP for a walk between any two hexes."""

from functools import lru_cache
from itertools import combinations
from typing import NamedTuple, TypeAlias

from engine.bits import members
from engine.tikal.rules.board import NAMES, Hex

#: The AP that stand for "out of reach".
FAR = 20
Paths: TypeAlias = tuple[tuple[Hex, int], ...]

_HEXES = len(NAMES)
#: Tables for `bytes.translate`: the one at index n adds n AP to every distance.
_PLUS = [bytes(min(ap + more, FAR) for ap in range(256)) for more in range(FAR + 1)]


class Distances(NamedTuple):
    #: A row of AP for each hex.
    table: bytes = bytes([FAR]) * _HEXES**2

    def row(self, place: Hex) -> bytes:
        return self.table[place * _HEXES : (place + 1) * _HEXES]

    def from_nearest(self, places: int) -> bytes:
        """Returns each hex's distance in AP from the nearest hex of the bitboard `places`."""
        return _least([self.row(place) for place in members(places)])

    def with_hex(self, place: Hex, paths: Paths) -> "Distances":
        own = bytearray(_least([self.row(other).translate(_PLUS[stones]) for other, stones in paths]))
        own[place] = 0
        table = bytearray(self.table)
        if any(self.row(a)[b] > there + on for (a, there), (b, on) in combinations(paths, 2)):
            for other, ap in enumerate(own):
                if ap < FAR:
                    shortened = map(min, self.row(other), own.translate(_PLUS[ap]))
                    table[other * _HEXES : (other + 1) * _HEXES] = bytes(shortened)
        table[place::_HEXES] = table[place * _HEXES : (place + 1) * _HEXES] = own
        return Distances(bytes(table))


def _least(rows: list[bytes]) -> bytes:
    if len(rows) > 1:
        return bytes(map(min, *rows))
    return rows[0] if rows else bytes([FAR]) * _HEXES


@lru_cache(maxsize=64)
def distances(paths: tuple[Paths, ...]) -> Distances:
    found = Distances()
    for place, own in enumerate(paths):
        found = found.with_hex(place, tuple(path for path in own if path[0] < place))
    return found

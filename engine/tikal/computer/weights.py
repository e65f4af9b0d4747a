"""The fitted numbers of Tikal's evaluation. `python -m training.tikal.fit_weights` makes them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property, partial
from pathlib import Path

from engine.search.network import Network
from engine.tikal.computer.features import FEATURES, Group, Row
from engine.tikal.computer.memo import Memo, look_up

FILE = Path(__file__).with_name("weights.json")
#: Points are counted in whole numbers: a network's output times its row's scale is this for one point.
POINT = 10_000
#: The points of all seats are added up in one integer, with this many bits for each seat.
SEAT_BITS = 32
_LANE_BITS = 24


class Weights:
    def __init__(
        self, vectors: Mapping[str, Mapping[str, Sequence[Sequence[int]]]], spreads: Sequence[float]
    ) -> None:
        #: By kind of row and feature, a hidden vector for each level.
        self.vectors = vectors
        #: For 2, 3 and 4 players, the spread of a forecast with one turn to come.
        self.spreads = spreads

    @cached_property
    def _networks(self) -> dict[str, tuple[Network, list[Memo[Group, int]]]]:
        """By kind of row: its network, and for each group of features a cache of the inputs that it gives."""
        networks = {}
        for kind, groups in FEATURES.items():
            vectors = self.vectors[kind]
            network = Network(len(next(iter(vectors.values()))[0]), _LANE_BITS)
            packed = [[list(map(network.pack, vectors[feature])) for feature in group] for group in groups]
            networks[kind] = network, [Memo[Group, int](partial(_inputs, features)) for features in packed]
        return networks

    def worth(self, rows: Iterable[Row]) -> int:
        """Returns the points that the rows bring each seat, in one integer with `SEAT_BITS` for each."""
        networks, total = self._networks, 0
        for seat, kind, scale, groups in rows:
            network, inputs = networks[kind]
            total += scale * network.output(sum(map(look_up, inputs, groups))) << SEAT_BITS * seat
        return total


def _inputs(features: list[list[int]], levels: Group) -> int:
    """Adds up the packed vector of each feature's level. A level above the highest counts as the highest."""
    return sum(
        [
            vectors[level if level < len(vectors) else -1]
            for vectors, level in zip(features, levels, strict=True)
        ]
    )


def read(file: Path) -> Weights:
    return Weights(**json.loads(file.read_text("utf-8")))


WEIGHTS = read(FILE)

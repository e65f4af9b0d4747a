"""The fitted numbers of Tikal's evaluation. `python -m training.tikal.fit_weights` makes them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path

from engine.tikal.computer.features import FEATURES, Row
from engine.tikal.computer.network import Network, Vectors

FILE = Path(__file__).with_name("weights.json")
#: A network's output, times its row's scale, is in points of so many parts.
POINT = 10_000
#: The points of all seats are added up in one integer, with so many bits for each.
SEAT_BITS = 32


class Weights:
    def __init__(
        self, vectors: Mapping[str, Mapping[str, Sequence[Sequence[int]]]], spreads: Sequence[float]
    ) -> None:
        #: By kind of row and feature, a hidden vector for each level.
        self.vectors = vectors
        #: For 2, 3 and 4 players, the spread of a forecast with one turn to come.
        self.spreads = spreads

    @cached_property
    def networks(self) -> dict[str, Network]:
        return {kind: Network(self._groups(kind)) for kind in FEATURES}

    def _groups(self, kind: str) -> list[Vectors]:
        return [[self.vectors[kind][feature] for feature in group] for group in FEATURES[kind]]

    def worth(self, rows: Iterable[Row]) -> int:
        """The points that the rows bring each seat."""
        networks, total = self.networks, 0
        for seat, kind, scale, groups in rows:
            total += scale * networks[kind].output(groups) << SEAT_BITS * seat
        return total


def read(file: Path) -> Weights:
    return Weights(**json.loads(file.read_text("utf-8")))


WEIGHTS = read(FILE)

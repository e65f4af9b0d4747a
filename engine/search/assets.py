"""What a seat has in a position, in the terms by which the coach tells one mistake from another."""

from typing import NamedTuple

#: The places of an asset that is the same wherever it is, such as treasures.
ANYWHERE = 1


class Asset(NamedTuple):
    #: What it is, such as "guard" or "founding".
    kind: str
    #: A bitboard of its squares or hexes.
    places: int
    #: Roughly what it is worth, in points. It only ranks assets, and is never shown.
    worth: float
    #: Tells apart the scorings for which it may be wanted. None if it is got once and for all, as a guard is.
    scoring: int | None = None

    def is_like(self, other: "Asset") -> bool:
        """Whether both are about the same thing. A district may have lost or gained some squares."""
        shared = (self.places & other.places).bit_count()
        is_same_place = 3 * shared > max(self.places.bit_count(), other.places.bit_count())
        return is_same_place and (self.kind, self.scoring) == (other.kind, other.scoring)

"""What positions are made of: sets of squares or hexes as the bits of an integer, and tuples."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def members(mask: int) -> list[int]:
    """The indexes of the set bits, ascending."""
    found = []
    while mask:
        low = mask & -mask
        found.append(low.bit_length() - 1)
        mask ^= low
    return found


def mask_of(indexes: Iterable[int]) -> int:
    mask = 0
    for index in indexes:
        mask |= 1 << index
    return mask


def lowest(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def put(items: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    """`items` with one element replaced."""
    changed = list(items)
    changed[index] = value
    return tuple(changed)

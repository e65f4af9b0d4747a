"""What a round is, and the sizes of its tables."""

from collections.abc import Iterable
from typing import TypeAlias

#: Tables, each with its people in seat order.
Round: TypeAlias = tuple[tuple[int, ...], ...]
#: A round in the making. People are numbered from 0, and whoever sits out has a table alone.
Draft: TypeAlias = list[list[int]]


def table_sizes(count: int, size: int) -> list[int]:
    """As few tables as can be and as alike, the larger first. Only a `size` of 2 leaves someone alone."""
    tables = -(-count // size)
    seats, larger = divmod(count, tables)
    return [seats + 1] * larger + [seats] * (tables - larger)


def refitted(tables: Iterable[Iterable[int]], sizes: list[int]) -> Draft:
    """The same people at tables of these sizes, with few of them moved. There are at least as many tables."""
    draft = sorted(map(list, tables), key=len, reverse=True)
    spare = [person for table in draft[len(sizes) :] for person in table]
    for table, seats in zip(draft, sizes, strict=False):
        spare += table[seats:]
    return [
        table[:seats] + [spare.pop() for _ in range(seats - len(table))]
        for table, seats in zip(draft, sizes, strict=False)
    ]

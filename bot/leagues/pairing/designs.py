"""Rounds in which no two people meet twice, built by rule for a count that fills its tables."""

from bot.leagues.pairing.rounds import Draft
from bot.leagues.pairing.starters import STARTERS, Starter


def design(count: int, size: int) -> list[Draft]:
    """Empty where none is known, or the search needs none."""
    if size == 2:
        return _round_robin(count)
    if count == size * size == 9:
        return _affine_plane(size)
    return _developed(STARTERS[size, count], count) if (size, count) in STARTERS else []


def _round_robin(count: int) -> list[Draft]:
    """The circle method: one stays put while the rest turn."""
    last = count - 1
    return [
        [[turn, last], *([(turn + step) % last, (turn - step) % last] for step in range(1, count // 2))]
        for turn in range(last)
    ]


def _affine_plane(prime: int) -> list[Draft]:
    """People are the points of a square grid, and a round is all the lines of one slope."""
    side = range(prime)
    sloping = [[[x * prime + (slope * x + y) % prime for x in side] for y in side] for slope in side]
    return [*sloping, [[x * prime + y for y in side] for x in side]]


def _developed(starter: Starter, count: int) -> list[Draft]:
    """Each of the starter's rounds under every shift, but for those that come out the same."""
    rows, columns = starter.grid

    def shifted(person: int, down: int, across: int) -> int:
        if person >= count - starter.fixed:
            return person
        grid, place = divmod(person, rows * columns)
        return (grid * rows + (place // columns + down) % rows) * columns + (place + across) % columns

    drafts: list[Draft] = []
    for text in starter.rounds:
        tables = [list(map(int, table.split())) for table in text.split(",")]
        for shift in range(rows * columns):
            draft = sorted(
                sorted(shifted(each, *divmod(shift, columns)) for each in table) for table in tables
            )
            if draft not in drafts:
                drafts.append(draft)
    return drafts

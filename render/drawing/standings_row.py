"""One person's line in a league's standings."""

from typing import NamedTuple


class Row(NamedTuple):
    #: Shared by those who tie.
    place: int
    name: str
    points: float
    #: Those that count.
    games: int
    #: The tie-break, from 0 to 1.
    share: float
    #: A word or two, such as "withdrew".
    remark: str = ""

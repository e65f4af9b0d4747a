"""One person's line in a league's standings."""

from typing import NamedTuple

from engine.words import Text, say


class Remark(NamedTuple):
    text: Text
    #: Stands for it where two columns leave no more room.
    initial: Text


WITHDREW = Remark(say("withdrew"), say("W", context="one letter for “withdrew”"))
TOOK_OVER = Remark(say("took over"), say("T", context="one letter for “took over”"))


class Row(NamedTuple):
    #: Shared by those who tie.
    place: int
    name: Text
    points: float
    #: The games that count.
    games: int
    #: The tie-break, from 0 to 1.
    share: float
    remark: Remark | None = None

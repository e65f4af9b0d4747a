"""What a temple or a district token would be in the way of, worded for each place where that is told."""

from typing import NamedTuple

from engine.mexica.guide.default_squares import Harm
from engine.words import Message, say


class Blocking(NamedTuple):
    #: Beside a suggested square.
    note: Message
    #: After the square of a district token.
    of_district_token: Message
    #: A sentence that names a temple's `square`.
    of_temple: Message
    #: A sentence on some `squares` of a pad.
    on_squares: Message


BLOCKING = {
    Harm.BRIDGE: Blocking(
        say("blocks the end of a bridge"),
        say("it blocks the end of a bridge", context="the district token"),
        say("A temple goes on {square}, where it blocks the end of a bridge."),
        say("On {squares} it blocks the end of a bridge.", context="a temple or a district token"),
    ),
    Harm.NOBLE: Blocking(
        say("takes a noble's only way out"),
        say("it takes a noble's only way out", context="the district token"),
        say("A temple goes on {square}, where it takes a noble's only way out."),
        say("On {squares} it takes a noble's only way out.", context="a temple or a district token"),
    ),
    Harm.PASSAGE: Blocking(
        say("closes a passage"),
        say("it closes a passage", context="the district token"),
        say("A temple goes on {square}, where it closes a passage."),
        say("On {squares} it closes a passage.", context="a temple or a district token"),
    ),
}

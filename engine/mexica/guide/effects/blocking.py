"""What a temple or a district token would be in the way of, worded for each place where that is told."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.mexica.guide.default_squares import Harm, building_squares
from engine.mexica.rules.board import NAMES, Square
from engine.mexica.rules.state import State
from engine.words import Message, Text, either, lines, say


class Blocking(NamedTuple):
    #: Beside a suggested square.
    note: Message
    #: A sentence that names a district token's `square`.
    of_district_token: Message
    #: A sentence that names a temple's `square`.
    of_temple: Message
    #: A sentence on some `squares` of a pad.
    on_squares: Message


BLOCKING = {
    Harm.BRIDGE: Blocking(
        say("blocks the end of a bridge"),
        say("The district token on {square} blocks the end of a bridge."),
        say("A temple on {square} blocks the end of a bridge."),
        say("On {squares} it blocks the end of a bridge.", context="a temple or a district token"),
    ),
    Harm.NOBLE: Blocking(
        say("takes a noble's only way out"),
        say("The district token on {square} takes a noble's only way out."),
        say("A temple on {square} takes a noble's only way out."),
        say("On {squares} it takes a noble's only way out.", context="a temple or a district token"),
    ),
    Harm.PASSAGE: Blocking(
        say("closes a passage"),
        say("The district token on {square} closes a passage."),
        say("A temple on {square} closes a passage."),
        say("On {squares} it closes a passage.", context="a temple or a district token"),
    ),
}


def in_the_way(state: State, squares: Sequence[Square]) -> Text:
    """A line for each kind of harm that a building would do on some of these squares."""
    harm = building_squares(state).harm
    by_kind = {kind: [NAMES[at] for at in squares if harm(at) is kind] for kind in Harm}
    return lines(*(BLOCKING[kind].on_squares(squares=either(at)) for kind, at in by_kind.items() if at))

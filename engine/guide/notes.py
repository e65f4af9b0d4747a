"""The short notes beside suggestions and in the console's lists."""

from engine.words import Joint, Part, Text, as_fits, say

NOTE_LENGTH = 80

YOU_TIE = say("you tie at {mine}")
YOU_LEAD, YOU_TRAIL = say("you lead {mine} to {theirs}"), say("you trail {mine} to {theirs}")


def note_of(*facts: Part) -> Text:
    """The first of the facts, as many as fit in a note."""
    return as_fits(facts, Joint.COMMAS, NOTE_LENGTH)


def contest(mine: int, theirs: int) -> Text:
    """How a player's claim compares with the best rival's."""
    if mine == theirs:
        return YOU_TIE(mine=mine)
    if mine > theirs:
        return YOU_LEAD(mine=mine, theirs=theirs)
    return YOU_TRAIL(mine=mine, theirs=theirs)

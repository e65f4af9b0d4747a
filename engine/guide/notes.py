"""The short notes beside suggestions and in the console's lists."""

from engine.words import Joint, Part, Text, as_fits, say

NOTE_LENGTH = 80


def note_of(*facts: Part) -> Text:
    """The first of the facts, as many as fit in a note."""
    return as_fits(facts, Joint.COMMAS, NOTE_LENGTH)


def contest(mine: int, theirs: int) -> Text:
    """How a player's claim compares with the best rival's."""
    if mine == theirs:
        return say("you tie at {mine}", mine=mine)
    if mine > theirs:
        return say("you lead {mine} to {theirs}", mine=mine, theirs=theirs)
    return say("you trail {mine} to {theirs}", mine=mine, theirs=theirs)

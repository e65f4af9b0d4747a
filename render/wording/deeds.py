"""What players did or would do, told as one list for each player: "Ana laid a canal and moved to D4."."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.words import Message, Text, say
from engine.words.messages import Joined, Joint

_DEEDS_A_SENTENCE = 3
#: Each pair is for a player's first sentence, and for the following ones.
DID = say("{name} {deeds}.", context="past deeds"), say("{name} then {deeds}.", context="past deeds")
WOULD = say("{name} would {deeds}."), say("{name} would then {deeds}.")
YOU_WOULD = say("You would {deeds}."), say("You would then {deeds}.")


class Deed(NamedTuple):
    """One thing done, in two whole wordings: "laid a canal on D2" and "lay a canal on D2"."""

    #: None for what is no player's doing. Both wordings are then sentences of their own.
    seat: int | None
    did: Text
    would: Text


def event(sentence: Text) -> Deed:
    """What only the past can bring, such as a draw or a scoring."""
    return Deed(None, sentence, sentence)


def told(deeds: Iterable[Deed], names: Sequence[Text], you: int | None = None) -> list[Text]:
    """The deeds as sentences. With a seat as `you`, they say to that seat what would happen."""
    sentences: list[Text] = []
    for seat, run in groupby(deeds, key=lambda deed: deed.seat):
        wordings = [deed.did if you is None else deed.would for deed in run]
        if seat is None:
            sentences += wordings
            continue
        frames: tuple[Message, Message] = DID if you is None else YOU_WOULD if seat == you else WOULD
        for start in range(0, len(wordings), _DEEDS_A_SENTENCE):
            some = Joined(tuple(wordings[start : start + _DEEDS_A_SENTENCE]), Joint.CLAUSES)
            sentences.append(frames[start > 0](name=names[seat], deeds=some))
    return sentences

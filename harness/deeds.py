"""The sentences of a recap, to be found in what was said. Each is known by its first deed."""

from engine.words import Message
from render.wording.deeds import DID, YOU_WOULD

#: Its `rest` is never filled in, and so matches anything.
_FIRST_OF_SEVERAL = Message("{deed}{rest}", "", "", {})


def did(name, wordings, **facts):
    """`wordings` is a deed's pair, such as `LAID`."""
    return DID[0](name=name, deeds=_FIRST_OF_SEVERAL(deed=wordings[0](**facts)))


def you_would(wordings, **facts):
    return YOU_WOULD[0](deeds=_FIRST_OF_SEVERAL(deed=wordings[1](**facts)))

"""The words of a page: the few lines that all see, and what only the text view adds."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.guide.pages import Block, Described, Row
from engine.mexica.guide.effects.prices import token_warning
from engine.mexica.rules.state import State
from engine.words import Part, Player, Text, clipped, commas, lines, say, semicolons

REMARK = say("{subject}: {facts}.", context="a choice, and what it does")
GAIN = say("+{points}", context="on a button: the points that its player gains")
RIVAL_GAIN = say("{name} +{points}", context="on a button: the points that a rival gains")
RIVAL_LOSS = say("{name} −{points}", context="on a button: the points that a rival loses")
RIVALS_GAIN = say("{count} rivals +{points}", context="on a button: the points that they gain in all")
RIVALS_LOSS = say("{count} rivals −{points}", context="on a button: the points that they lose in all")
#: The characters of a player's name that a button has room for.
_NAME = 10


class Offer(NamedTuple):
    """Keys that several pages have, with their words."""

    rows: tuple[Row, ...] = ()
    #: The AP of the dearest key.
    price: int = 0
    #: What speaks against the keys. Every page shows it.
    warning: Text = ""
    #: What a page shows if it has room, and else leaves to the text view.
    explanation: Text = ""
    described: Text = ""

    def texts(self, state: State, *described: Part) -> list[Block]:
        """The texts of a page whose only other words are `described`."""
        shown = self.warning or self.explanation, token_warning(state, self.price)
        return texts(*shown, described=(*described, self.warning and self.explanation, self.described))


def remark(subject: Text, *facts: Text) -> Text:
    """Reads "Temple 3: ties at 3; spends 1 action token." Nothing if there is no fact."""
    return REMARK(subject=subject, facts=semicolons(*facts)) if any(facts) else ""


def texts(*shown: Part, described: Iterable[Part] = ()) -> list[Block]:
    """A page's texts, a line for each part. What is `described` is in the picture, or on a key, as well."""
    for_all, for_text_view = lines(*shown), lines(*described)
    return [block for block in (for_all, for_text_view and Described(for_text_view)) if block]


def short_name(seat: int) -> Text:
    return clipped(Player(seat), _NAME)


def stakes(points: Sequence[int], seat: int) -> Text:
    """Both sides of a price, from the points by seat: "+9, Ben −4". Nothing if no points change."""
    parts = [GAIN(points=points[seat])] if points[seat] else []
    if rivals := [rival for rival, change in enumerate(points) if change and rival != seat]:
        total = sum(points[rival] for rival in rivals)
        if len(rivals) == 1:
            whose = (RIVAL_GAIN if total > 0 else RIVAL_LOSS)(name=short_name(rivals[0]))
        else:
            whose = (RIVALS_GAIN if total > 0 else RIVALS_LOSS)(count=len(rivals))
        parts.append(whose(points=abs(total)))
    return commas(parts) if parts else ""

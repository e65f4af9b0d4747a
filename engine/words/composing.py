"""Lists, paragraphs and sections of messages."""

from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from engine.words.messages import Argument, Clipped, Fitted, Joined, Joint, Markup, Seated, Text, say

#: A part that is empty or false is left out, so that one can be written as `is_rated and say(…)`.
Part: TypeAlias = Text | Literal[False, 0] | None

NONE = say("none", context="in place of an empty list")
_BOLD, _BULLET = Markup("**"), Markup("- ")


def _list(items: Iterable[Argument], joint: Joint) -> Text:
    parts = tuple(items)
    return Joined(parts, joint) if parts else NONE


def listed(items: Iterable[Argument]) -> Text:
    """Reads "4, 5 and 13", or "none"."""
    return _list(items, Joint.AND)


def either(items: Iterable[Argument]) -> Text:
    """Reads "4, 5 or 13", or "none"."""
    return _list(items, Joint.OR)


def commas(items: Iterable[Argument]) -> Text:
    """Reads "4, 5, 13", or "none"."""
    return _list(items, Joint.COMMAS)


def by_name(names: Sequence[Text], numbers: Sequence[int]) -> Text:
    """The numbers that are not 0, the highest first: "5 for Ben, 2 for Ana"."""
    ranked = sorted(zip(names, numbers, strict=True), key=lambda pair: -pair[1])
    return commas(say("{number} for {name}", number=number, name=name) for name, number in ranked if number)


def joined(parts: Iterable[Part], joint: Joint) -> Text:
    """The empty text if there are no parts."""
    kept = tuple(part for part in parts if part)
    return Joined(kept, joint) if len(kept) > 1 else kept[0] if kept else ""


def semicolons(*parts: Part) -> Text:
    return joined(parts, Joint.SEMICOLONS)


def sentences(*parts: Part) -> Text:
    return joined(parts, Joint.SENTENCES)


def dotted(*parts: Part) -> Text:
    """Reads "Dig · 2 AP"."""
    return joined(parts, Joint.DOTS)


def spaced(*parts: Part) -> Text:
    """For things that are no words, such as mentions."""
    return joined(parts, Joint.SPACES)


def lines(*parts: Part) -> Text:
    return joined(parts, Joint.LINES)


def paragraphs(*parts: Part) -> Text:
    return joined(parts, Joint.PARAGRAPHS)


def bold(text: Text) -> Text:
    return Joined((_BOLD, text, _BOLD), Joint.NOTHING)


def bullet(text: Text) -> Text:
    return Joined((_BULLET, text), Joint.NOTHING)


def section(title: Text, items: Iterable[Text]) -> Text:
    """A heading over a list; the empty text if there are no items."""
    bullets = [bullet(item) for item in items]
    return lines(bold(title), *bullets) if bullets else ""


def clipped(text: Text, limit: int) -> Text:
    """Cut to so many characters, with an ellipsis."""
    return text and Clipped(text, limit)


def as_fits(
    parts: Iterable[Part],
    joint: Joint,
    limit: int,
    loses: Literal["start", "middle", "end"] = "end",
    mark: Text = "",
) -> Text:
    """As many whole parts as fit in `limit` characters. The `mark` stands where some were left out."""
    kept = tuple(part for part in parts if part)
    return Fitted(Joined(kept, joint), limit, loses, mark) if kept else ""


def seated(text: Text, names: Sequence[Text]) -> Text:
    """`text`, with these names for each `Player` in it."""
    return text and Seated(text, tuple(names))

"""Taking the console's pages and their messages apart, without wording them."""

from engine.guide.pages import priced
from engine.words import Message, Text, commas
from harness.messages import parts_of


def is_text(block):
    return isinstance(block, Text)


def label(*facts, ap):
    """The label of a key that moves figures or does work."""
    return priced(commas(facts), ap)


def found(text, *wanted):
    """Every message in `text` that is like one of those wanted."""
    return [part for part in parts_of(text) if isinstance(part, Message) and any(map(part.is_like, wanted))]

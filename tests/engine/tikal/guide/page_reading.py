"""Taking the console's pages and their messages apart, and measuring them for a phone."""

from engine.guide.pages import AP, Described, KeyList
from engine.words import ENGLISH, Message, Text, commas, dotted, lines, seated
from harness.messages import parts_of

#: On a screen of 390 pixels: the characters of a line of text, and of a row in which each button takes
#: up `_MARGIN` more than its label.
_LINE, _ROW, _MARGIN = 48, 47, 6
_NAMES = ("Ana", "Ben", "Cleo", "Devin")


def is_text(block):
    return isinstance(block, Text)


def rows(page):
    return [block for block in page.blocks if isinstance(block, tuple)]


def lists(page):
    return [block for block in page.blocks if isinstance(block, KeyList)]


def described(page):
    """What only the text view says."""
    return lines(*(block.text for block in page.blocks if isinstance(block, Described)))


def label(deed, ap, *stakes):
    """The label of a key that moves figures or does work."""
    return dotted(deed, AP(n=ap), commas(stakes) if stakes else "")


def found(text, *wanted):
    """Every message in `text` that is like one of those wanted."""
    return [part for part in parts_of(text) if isinstance(part, Message) and any(map(part.is_like, wanted))]


def english(text):
    return ENGLISH.plain(seated(text, _NAMES))


def lines_on_a_phone(page):
    texts = english(lines(*filter(is_text, page.blocks)))
    return sum(-(-len(line) // _LINE) for line in texts.splitlines())


def rows_on_a_phone(page):
    """A row that is too wide wraps. A label that is too wide for a whole row counts as two rows."""
    count = len(lists(page))
    for row in rows(page):
        room = 0
        for width in (len(english(key.label)) + _MARGIN for key in row):
            if width > room:
                count, room = count + 1 + (width > _ROW), _ROW
            room -= width
    return count

"""Finding a message in what was said, so that a test of logic holds no text."""

import re
from string import Formatter

from engine.words import ENGLISH, Message
from engine.words.messages import Clipped, Fitted, Joined, Seated, Unworded
from harness.pseudo_language import PSEUDO


def parts_of(text):
    """`text` and all that it is made of, arguments included."""
    yield text
    match text:
        case Message():
            inner = text.arguments.values()
        case Joined():
            inner = text.parts
        case Fitted():
            inner = text.whole.parts
        case Clipped() | Seated():
            inner = [text.text]
        case _:
            inner = ()
    for part in inner:
        yield from parts_of(part)


def holds(text, wanted):
    """Whether an unworded text holds that message, with at least those arguments; or that plain value."""
    if isinstance(wanted, Message):
        return any(isinstance(part, Message) and part.is_like(wanted) for part in parts_of(text))
    return wanted in parts_of(text)


def pattern(words, wanted):
    """A regular expression for a text in that language. An argument that is left out matches anything."""
    if not isinstance(wanted, Message):
        if isinstance(wanted, int):
            return f"(?<![0-9]){wanted}(?![0-9])"
        return f"(?:{re.escape(words.markdown(wanted))}|{re.escape(words.plain(wanted))})"
    counts = [{}] if not wanted.plural or "n" in wanted.arguments else [{"n": 1}, {"n": 2}]
    forms = (
        "".join(
            re.escape(literal)
            + (pattern(words, wanted.arguments[name]) if name in wanted.arguments else ".*?" * bool(name))
            for literal, name, _, _ in Formatter().parse(words.template(wanted(**count)))
        )
        for count in counts
    )
    return f"(?s:{'|'.join(forms)})"


def _in_any_language(wanted):
    return "|".join(pattern(words, wanted) for words in (PSEUDO, ENGLISH))


class Worded(str):
    """Text as it reached Discord. `in`, `==`, `count` and `startswith` also take a message."""

    __hash__ = str.__hash__

    def __contains__(self, wanted):
        if isinstance(wanted, str):
            return super().__contains__(wanted)
        return re.search(_in_any_language(wanted), self) is not None

    def __eq__(self, wanted):
        if not isinstance(wanted, Unworded):
            return super().__eq__(wanted)
        return re.fullmatch(_in_any_language(wanted), self) is not None

    def __ne__(self, wanted):
        return (self == wanted) is not True

    def count(self, wanted):
        return (
            super().count(wanted)
            if isinstance(wanted, str)
            else len(re.findall(_in_any_language(wanted), self))
        )

    def startswith(self, wanted):
        if isinstance(wanted, Unworded):
            return re.match(_in_any_language(wanted), self) is not None
        return super().startswith(wanted)

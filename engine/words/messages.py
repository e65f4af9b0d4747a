"""Messages and their arguments. They are plain values, and only a `Translator` can turn them into text."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal, NoReturn, TypeAlias


class Unworded:
    """Something to be read that is not yet in any language."""

    __slots__ = ()

    def __str__(self) -> NoReturn:
        raise TypeError(f"{self!r} has no text of its own. Pass it to a message or to a translator.")


class Message(Unworded):
    """An English sentence or label with its arguments. `say` makes one."""

    __slots__ = ("arguments", "context", "english", "plural")

    def __init__(self, english: str, plural: str, context: str, arguments: "dict[str, Argument]") -> None:
        self.english, self.plural, self.context, self.arguments = english, plural, context, arguments

    def __call__(self, **arguments: "Argument") -> "Message":
        """The same message with these arguments filled in."""
        return Message(self.english, self.plural, self.context, self.arguments | arguments)

    def is_like(self, other: "Message") -> bool:
        """Whether this is the `other` message, and has at least its arguments."""
        is_same = (self.english, self.context) == (other.english, other.context)
        return is_same and other.arguments.items() <= self.arguments.items()

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Message):
            return NotImplemented
        return self.is_like(other) and other.is_like(self)

    def __hash__(self) -> int:
        return hash((self.english, self.context, frozenset(self.arguments.items())))

    def __repr__(self) -> str:
        arguments = "".join(f", {name}={value!r}" for name, value in self.arguments.items())
        return f"say({self.english!r}{arguments})"


def say(english: str, plural: str = "", /, *, context: str = "", **arguments: "Argument") -> Message:
    """A message whose placeholders, such as `{name}`, the arguments fill.

    With a `plural`, the argument `n` chooses the form. A `context` tells a translator what a short or
    ambiguous text is for. The strings must be literals, so that they can be collected for translation.
    A constant may leave its arguments out, and is then called with them.
    """
    return Message(english, plural, context, arguments)


@dataclass(frozen=True, slots=True)
class Markup(Unworded):
    """Text that reaches Discord unescaped: a mention, a link, a timestamp, or what is worded already."""

    source: str


@dataclass(frozen=True, slots=True)
class Player(Unworded):
    """Whoever has a seat. `seated` gives the names; without them, the seat's number is shown."""

    seat: int


@dataclass(frozen=True, slots=True)
class Number(Unworded):
    """A number with its thousands grouped, and so many decimal places. A plain `int` has only digits."""

    value: float
    places: int = 0
    #: Whether zeros at the end of the decimals are left out.
    is_trimmed: bool = False


@dataclass(frozen=True, slots=True)
class Percent(Unworded):
    #: From 0 to 1.
    share: float


class Joint(Enum):
    """What stands between the parts of a `Joined`."""

    AND = auto()
    OR = auto()
    #: As `AND`, but with a comma before it if the parts hold lists of their own.
    CLAUSES = auto()
    COMMAS = auto()
    SEMICOLONS = auto()
    SENTENCES = auto()
    DOTS = auto()
    SPACES = auto()
    LINES = auto()
    PARAGRAPHS = auto()
    NOTHING = auto()


@dataclass(frozen=True, slots=True)
class Joined(Unworded):
    parts: "tuple[Argument, ...]"
    joint: Joint


@dataclass(frozen=True, slots=True)
class Clipped(Unworded):
    text: "Text"
    limit: int


@dataclass(frozen=True, slots=True)
class Fitted(Unworded):
    """As many whole parts as fit in `limit` characters. The `mark` stands where some were left out."""

    whole: Joined
    limit: int
    loses: Literal["start", "middle", "end"]
    mark: "Text"


@dataclass(frozen=True, slots=True)
class Seated(Unworded):
    text: "Text"
    names: "tuple[Text, ...]"


#: A plain `str` is what someone typed, or what is the same in every language, such as "D4". It is shown
#: exactly as it is. The empty one stands for no text, and is the only `Text` that is false.
Text: TypeAlias = str | Message | Markup | Player | Number | Percent | Joined | Clipped | Fitted | Seated
Argument: TypeAlias = Text | int

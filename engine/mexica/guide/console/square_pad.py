"""A pad of keys laid out like the squares: a window on the island, which arrows and a map move."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.bits import members
from engine.guide.pages import ROW, Key, Look, Mark, Page, Role, Row
from engine.mexica.rules.board import NAMES, SQUARES, STRIDE, Square, beside, distance, names_of
from engine.words import Text, say

#: In an address, this asks for the map. It stands in the place of the window's upper left square.
MAP = "map"
OPEN_MAP = say("Map", context="a button")
_ARROWS = {"←": (-1, 0), "↑": (0, -1), "↓": (0, 1), "→": (1, 0)}


class Window(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @property
    def corner(self) -> str:
        return NAMES[self.top * STRIDE + self.left]

    @property
    def centre(self) -> Square:
        return (self.top + (self.height - 1) // 2) * STRIDE + self.left + self.width // 2

    @property
    def middle(self) -> str:
        return NAMES[self.centre]

    @property
    def lines(self) -> list[range]:
        starts = ((self.top + row) * STRIDE + self.left for row in range(self.height))
        return [range(start, start + self.width) for start in starts]

    @property
    def mask(self) -> int:
        return sum((1 << self.width) - 1 << line.start for line in self.lines)


def around(squares: int) -> Window:
    """The smallest window that holds them all."""
    rows, columns = zip(*(divmod(square, STRIDE) for square in members(squares)), strict=True)
    return Window(min(columns), rows[0], max(columns) - min(columns) + 1, rows[-1] - rows[0] + 1)


class Pad:
    """Offers the squares of `targets` on the page called `name`.

    It has as many as `rows` rows of keys, counting that of the arrows. The window has its upper left square
    at `corner`, or if that is no square, lies around `home`. The arrows and the map add `kept` to their
    addresses, as a last word.
    """

    def __init__(
        self, name: str, targets: int, home: Square, corner: str, rows: int = 5, kept: str = ""
    ) -> None:
        self._name, self._targets, self._kept = name, targets, kept
        self._bounds = bounds = around(targets)
        self._moves = bounds.width > ROW or bounds.height > rows
        self._width, self._height = min(bounds.width, ROW), min(bounds.height, rows - self._moves)
        if corner in SQUARES:
            top, left = divmod(SQUARES[corner], STRIDE)
        else:
            if not beside(1 << home) & targets:
                home = min(members(targets), key=lambda square: distance(square, home))
            top, left = home // STRIDE - (self._height - 1) // 2, home % STRIDE - self._width // 2
        self.window = self._window(left, top)

    def _window(self, left: int, top: int) -> Window:
        """The window nearest to this corner that reaches no further than the targets do."""
        bounds = self._bounds
        left = max(bounds.left, min(left, bounds.left + bounds.width - self._width))
        top = max(bounds.top, min(top, bounds.top + bounds.height - self._height))
        return Window(left, top, self._width, self._height)

    @property
    def squares(self) -> list[Square]:
        """The targets in the window."""
        return members(self._targets & self.window.mask)

    @property
    def focus(self) -> tuple[str, ...]:
        return tuple(names_of(self.window.mask))

    @property
    def marks(self) -> tuple[Mark, ...]:
        return named(self._targets & self.window.mask)

    @property
    def caption(self) -> Text:
        if not self._moves:
            return ""
        first, *_, last = self.focus
        if self.squares:
            return say("The pad shows {first} to {last}; the arrows and Map move it.", first=first, last=last)
        return say(
            "The pad shows {first} to {last}, where there is none; the arrows and Map move it.",
            context="no square to tap",
            first=first,
            last=last,
        )

    def address(self, word: str = "") -> str:
        """This page with this window, and with a last word, such as the square that is chosen."""
        return self._address(self.window.corner, word)

    def _address(self, corner: str, word: str) -> str:
        return f"{self._name}:{corner}:{word}".rstrip(":")

    def rows(self, key: Callable[[Square], Key]) -> list[Row]:
        """The window, with `key` for each target, and then the arrows."""
        rows = laid_out(self.window, {square: key(square) for square in self.squares})
        return [*rows, self._arrows()] if self._moves else rows

    def _arrows(self) -> Row:
        """An arrow moves the window so far that one line of its squares stays in view."""
        keys, (left, top, width, height) = [], self.window
        for arrow, (across, down) in _ARROWS.items():
            moved = self._window(left + across * (width - 1), top + down * (height - 1))
            look = Look.OFF if moved == self.window else Look.PLAIN
            keys.append(Key(arrow, self._address(moved.corner, self._kept), look=look))
        return (*keys, Key(OPEN_MAP, self._address(MAP, self._kept)))

    def map(self) -> Page:
        """A key for each part of the island, which moves the window there."""
        bounds, rows = self._bounds, []
        marks: list[Mark] = []
        for top in _spread(bounds.top, bounds.height, self._height):
            windows = [self._window(left, top) for left in _spread(bounds.left, bounds.width, self._width)]
            useful = [window for window in windows if window.mask & self._targets]
            marks += (Mark((window.middle,), Role.TARGET, window.middle) for window in useful)
            rows.append(
                tuple(
                    Key(
                        at.middle,
                        self._address(at.corner, self._kept),
                        look=Look.PLAIN if at in useful else Look.OFF,
                    )
                    for at in windows
                )
            )
        text = say("Around which square should the pad open?")
        return Page((text, *rows), self._address("", self._kept), tuple(marks))


def named(squares: int) -> tuple[Mark, ...]:
    """Marks that bear the same names as the keys."""
    return tuple(Mark((name,), Role.TARGET, name) for name in names_of(squares))


def laid_out(window: Window, keys: Mapping[Square, Key]) -> list[Row]:
    return [tuple(keys.get(at) or Key(NAMES[at], look=Look.OFF) for at in line) for line in window.lines]


def _spread(start: int, length: int, size: int) -> list[int]:
    """Where the fewest windows of `size` begin that cover `length`, evenly spaced."""
    gaps = (length - 1) // size
    return [start + (length - size) * index // max(gaps, 1) for index in range(gaps + 1)]

"""The console, as a set of controls."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from benchmarks.taps.controls import Move, Touch, told_apart
from engine.common import END
from engine.game import MAX_PLAYERS, AnyGame
from engine.guide.pages import BOARD_ROWS, Key, KeyList, Look, Page
from engine.words import ENGLISH, seated

MORE, BACK, END_TURN = Touch("More"), Touch("Back"), Touch("End turn")
#: The answer to the question before an `end` that loses something.
CONFIRM = Touch("End turn")
#: Placeholders for the players' names, which are filled in when a path is tapped out on the bot.
_SEATS = tuple(f"{{{seat}}}" for seat in range(MAX_PLAYERS))
#: The start of the addresses at which Mexica's districts are drawn square by square. Those pages have no end,
#: so the search leaves them out, and may count too many taps for a district that is best drawn.
_DRAWING = "draw"


class Console:
    def __init__(self, game: AnyGame, page: Callable[[Any, str], Page] | None = None) -> None:
        self._game = game
        self._page = page or game.guide.page

    def moves(self, state: Any, address: str | None) -> list[Move]:
        page = self._page(state, address or "")
        moves = list(_on_board(page) if address is None else _in_console(page))
        moves = [move for move in moves if not (move.opens or "").startswith(_DRAWING)]
        if self._game.allows(state, END):
            moves.append(Move(END_TURN, None, ("end",)))
        return told_apart(moves)

    def confirmation(self, state: Any) -> Touch | None:
        guide = self._game.guide
        loses = guide.wastes_ap(state) or guide.free_gain(state)
        return CONFIRM if loses else None


def _moves(keys: Iterable[Key], menu: int | None = None) -> list[Move]:
    return [
        Move(Touch(ENGLISH.plain(seated(key.label, _SEATS)), menu), key.opens, key.phrases)
        for key in keys
        if key.look is not Look.OFF
    ]


def _on_board(page: Page) -> Iterator[Move]:
    rows = [block for block in page.blocks if isinstance(block, tuple)]
    moves = _moves(key for row in rows[:BOARD_ROWS] for key in row)
    yield from moves
    if len(moves) < len(page.keys):
        yield Move(MORE, "")


def _in_console(page: Page) -> Iterator[Move]:
    lists = 0
    for block in page.blocks:
        if isinstance(block, KeyList):
            yield from _moves((key for key, _ in block.lines), lists)
            lists += 1
        elif isinstance(block, tuple):
            yield from _moves(block)
    if page.back is not None:
        yield Move(BACK, page.back)

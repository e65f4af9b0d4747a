"""A game turn by turn: its scores, or the chances to win it."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from engine.history import History
from engine.words import Text, Translator, say
from render.drawing.artist import HEADLINE
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.cards import RESIGNED, WINNER
from render.drawing.headline import FRIEZE, drawn_names, frieze
from render.drawing.outlines import rectangle
from render.drawing.palette import CARD, CARD_LIT, CREAM, GOLD, MUTED, SEATS, TABLE, WHITE, mixed
from render.drawing.pen import Pen
from render.drawing.registry import ARTISTS
from render.drawing.seat_shapes import emblem

_HEIGHT = 860
_LEFT, _TOP, _RIGHT, _BOTTOM = 104, 150, 850, 760


def _tick(most: int) -> int:
    """The smallest round step that covers `most` in six."""
    steps = (int(digit + "0" * zeros) for zeros in count() for digit in "125")
    return next(step for step in steps if 6 * step >= most)


def of_points(words: Translator, history: History, names: tuple[Text, ...]) -> Canvas:
    scores = [history.opening.scores, *(turn[-1].after.scores for turn in history.turns())]
    best = max(5, *map(max, scores))
    title = say("{game}: points, turn by turn", game=history.game.title)
    return _chart(words, history, names, title, scores, range(0, best + _tick(best), _tick(best)))


def of_chances(
    words: Translator, history: History, names: tuple[Text, ...], chances: Sequence[Sequence[float]]
) -> Canvas:
    """`chances` is by turn and seat."""
    percents = [[100 / len(names)] * len(names), *([100 * each for each in turn] for turn in chances)]
    title = say("{game}: estimated % chance to win, by turn", game=history.game.title)
    return _chart(words, history, names, title, percents, range(0, 101, 25))


def _chart(
    words: Translator,
    history: History,
    names: tuple[Text, ...],
    title: Text,
    values: Sequence[Sequence[float]],
    ticks: range,
) -> Canvas:
    """`values` is by turn, from the opening on, and by seat."""
    turns = max(len(values) - 1, 1)
    canvas = Canvas(words, (0, 0, WIDTH, _HEIGHT))
    canvas.fill((0, HEADLINE, WIDTH, _HEIGHT), CARD)
    canvas.write(32, (HEADLINE - FRIEZE) / 2, title, 48, GOLD, "left", WIDTH - 64)
    frieze(canvas, HEADLINE - FRIEZE, *ARTISTS[history.game.key].frieze)
    canvas.fill((_LEFT, _TOP, _RIGHT, _BOTTOM), mixed(CARD, TABLE, 0.6))

    def point(turn: int, value: float) -> tuple[float, float]:
        return _LEFT + (_RIGHT - _LEFT) * turn / turns, _BOTTOM - (_BOTTOM - _TOP) * value / ticks[-1]

    for tick in ticks:
        y = point(0, tick)[1]
        canvas.fill((_LEFT, y - 1, _RIGHT, y + 2), CARD_LIT)
        canvas.write(_LEFT - 24, y, str(tick), 40, MUTED, "right")
    for turn in range(0, turns + 1, _tick(turns)):
        canvas.write(point(turn, 0)[0], _BOTTOM + 56, str(turn), 40, MUTED)
    pen, gap = Pen(), max(4, turns // 5)
    lines = [[point(turn, each[seat]) for turn, each in enumerate(values)] for seat in range(len(names))]
    # Side by side, so that level scores don't hide each other.
    lanes = [pen.at(0, 5 * (seat - (len(names) - 1) / 2)) for seat in range(len(names))]
    for seat, line in enumerate(lines):
        lanes[seat].line(line, TABLE, 13)
        lanes[seat].line(line, SEATS[seat].light if seat == 1 else SEATS[seat].body, 8)
    for seat, line in enumerate(lines):
        for x, y in [*line[(seat + 1) * gap // 4 :: gap], line[-1]]:
            emblem(lanes[seat].at(x, y), seat, 0.6, CREAM)
    canvas.paste(0, 0, pen.sprite())
    _ranking(canvas, history, names)
    return canvas


def _ranking(canvas: Canvas, history: History, names: tuple[Text, ...]) -> None:
    state, drawn = history.state, drawn_names(canvas.words, names)
    winners = history.game.winners(state)
    order = sorted(range(len(names)), key=history.game.ranks(state).__getitem__)
    for place, seat in enumerate(order):
        y = _TOP + 32 + 168 * place
        canvas.draw(partial(_plaque, y, seat, seat in winners))
        canvas.write(962, y, drawn[seat], 42, CREAM, "left", 244)
        width = canvas.write(962, y + 58, str(state.scores[seat]), 56, WHITE, "left")
        if seat in winners or seat in state.resigned:
            word, colour = (WINNER, GOLD) if seat in winners else (RESIGNED, MUTED)
            canvas.write(976 + width, y + 64, word, 36, colour, "left", WIDTH - 996 - width)


def _plaque(y: float, seat: int, has_won: bool, pen: Pen) -> None:
    outline = rectangle(884, y - 44, WIDTH - 12, y + 104, 16)
    pen.fill(outline, CARD_LIT if has_won else TABLE, 3, GOLD if has_won else CARD_LIT)
    emblem(pen.at(924, y), seat, 0.8, CREAM)

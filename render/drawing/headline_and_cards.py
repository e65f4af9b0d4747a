"""What surrounds every board: the headline above, and a card for each player below."""

from engine.game import totals
from engine.guide.pages import AP
from engine.registry import GAMES
from engine.words import Text, Translator, say
from render.drawing import lettering
from render.drawing.artist import CARDS_TOP, HEADLINE, Artist, Task
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import rectangle
from render.drawing.palette import CARD, CARD_LIT, CREAM, GLOW_DARK, GOLD, JADE, MUTED, SEATS, TABLE, WHITE
from render.drawing.pen import Pen
from render.drawing.seat_shapes import emblem, label
from render.scene import SEAT_NAMES, Scene

#: The heights of the line of headings and of a card, and the size of a heading.
_HEADINGS, CARD_HEIGHT, HEADING = 42, 62, 31
#: The middles of the columns.
_POINTS, _GAIN = 396, 524

WINNER, RESIGNED = say("winner", context="on a player's card"), say("resigned", context="on a player's card")


def drawn_names(words: Translator, names: tuple[Text, ...]) -> list[str]:
    """A name that no font can write gives way to its seat's colour."""
    colours = map(words.plain, SEAT_NAMES)
    return [
        lettering.drawable(words.plain(name), colour) for name, colour in zip(names, colours, strict=False)
    ]


def card_top(seat: int) -> int:
    return CARDS_TOP + _HEADINGS + CARD_HEIGHT * seat


def _task(scene: Scene, artist: Artist) -> tuple[tuple[int, ...], Task]:
    """With the seats that it speaks of."""
    if scene.state.over:
        seats = tuple(GAMES[scene.game].winners(scene.state))
        return seats, Task(None, say("wins the game", "share the win", context="a headline", n=len(seats)))
    task = artist.task(scene.state)
    return () if task.seat is None else (task.seat,), task


def headline(canvas: Canvas, scene: Scene, artist: Artist) -> None:
    (seats, task), names = _task(scene, artist), drawn_names(canvas.words, scene.names)
    ground, colour = SEATS[seats[0]] if len(seats) == 1 else (CARD_LIT, CREAM)
    left, right, y = 16.0, WIDTH - artist.corner(scene.state) - 16.0, HEADLINE // 2 - 2
    canvas.fill((0, 0, right + 16, HEADLINE - 4), ground)
    if task.ap is not None:
        right -= _tag(canvas, right, y, canvas.words.plain(AP(n=task.ap)), 50) + 16
    if caption := lettering.drawable(canvas.words.plain(scene.caption), ""):
        caption, size = lettering.fitted(caption, 54, 330)
        left += (width := lettering.width(caption, size)) + 40
        canvas.fill((0, 0, left - 12, HEADLINE - 4), GLOW_DARK)
        canvas.write(left - 32 - width / 2, y, caption, size, WHITE)
    wanted = sum(lettering.width(names[seat], 39) + 92 for seat in seats)
    words = canvas.words.plain(task.words)
    words, size = lettering.fitted(words, 42, max(right - left - wanted, (right - left) * 0.35))
    room = (right - left - lettering.width(words, size)) / max(len(seats), 1) - 90
    for seat in seats:
        canvas.put(left + 31, y, _seal, seat)
        left += 90 + canvas.write(left + 74, y, names[seat], 52, colour, "left", room)
    canvas.write(left, y + 3, words, size, colour, "left")


def _tag(canvas: Canvas, right: float, y: float, text: str, size: int) -> float:
    width = lettering.width(text, size) + size * 2 / 3
    canvas.put(right - width / 2, y, label, text, size, WHITE, TABLE)
    return width


def _seal(pen: Pen, seat: int) -> None:
    pen.fill(rectangle(-31, -30, 31, 30, 14), TABLE)
    emblem(pen.at(0, 4 if seat == 0 else 0), seat, 0.82, CREAM)


def cards(canvas: Canvas, scene: Scene, artist: Artist) -> None:
    """A table: a line for each player, under headings in words."""
    state, (lit, _), y = scene.state, _task(scene, artist), CARDS_TOP + _HEADINGS / 2
    canvas.write(16, y, artist.progress(state), HEADING, GOLD, "left", 320)
    canvas.write(_POINTS, y, say("points", context="a column"), HEADING, MUTED, room=116)
    if not state.over:
        canvas.write(_GAIN, y, say("if scored", context="a column"), HEADING, MUTED, room=136)
    artist.headings(canvas, state, y)
    gains = totals(GAMES[scene.game].standing(state), len(scene.names))
    for seat, name in enumerate(drawn_names(canvas.words, scene.names)):
        top, resigned = card_top(seat), seat in state.resigned
        y = top + CARD_HEIGHT / 2 - 2
        canvas.fill((0, top, WIDTH, top + CARD_HEIGHT - 4), CARD_LIT if seat in lit else CARD)
        canvas.put(40, y + (4 if seat == 0 else 0), emblem, seat, 0.8, CREAM)
        canvas.write(76, y, name, 40, MUTED if resigned else CREAM, "left", 268)
        canvas.write(_POINTS, y, str(state.scores[seat]), 50, WHITE)
        remark = (WINNER if seat in lit else "") if state.over else artist.remark(state, seat)
        if resigned or remark:
            canvas.write(_GAIN, y, RESIGNED if resigned else remark, 36, GOLD, room=140)
        elif not state.over:
            canvas.write(_GAIN, y, f"+{gains[seat]}", 44, JADE)
        artist.hand(canvas, scene, seat, y)

"""What lies under a board: a card for each player, or in the console one slim line of scores."""

from engine.game import totals
from engine.registry import GAMES
from engine.words import say
from render.drawing.artist import Artist
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.headline import drawn_names, task_of
from render.drawing.outlines import rectangle
from render.drawing.palette import CARD, CARD_LIT, CREAM, GOLD, JADE, MUTED, SEATS, TABLE, WHITE, faint, mixed
from render.drawing.pen import Pen
from render.drawing.seat_shapes import emblem
from render.scene import Scene

#: The gap round a card, the height of its line of name and points, and the width of its coloured edge.
_GAP, _TITLE, _EDGE = 10, 62, 14
_WIDTH = (WIDTH - 3 * _GAP) // 2
SCORE_LINE = 64

WINNER, RESIGNED = say("winner", context="on a player's card"), say("resigned", context="on a player's card")


def _card_height(artist: Artist) -> int:
    return _TITLE + artist.hand_height + 6


def height(artist: Artist, players: int) -> int:
    """Two cards lie side by side."""
    return _GAP + (players + 1) // 2 * (_card_height(artist) + _GAP)


def _gains(scene: Scene) -> tuple[int, ...]:
    return totals(GAMES[scene.game].standing(scene.state), len(scene.names))


def draw(canvas: Canvas, scene: Scene, artist: Artist, top: float) -> None:
    state, (lit, _), gains, high = scene.state, task_of(scene, artist), _gains(scene), _card_height(artist)
    canvas.fill((0, top, WIDTH, top + height(artist, len(scene.names))), TABLE)
    for seat, name in enumerate(drawn_names(canvas.words, scene.names)):
        row, column = divmod(seat, 2)
        is_alone = seat == len(scene.names) - 1 and not column
        left = (WIDTH - _WIDTH) // 2 if is_alone else _GAP + column * (_WIDTH + _GAP)
        right, y = left + _WIDTH - 16, top + _GAP + row * (high + _GAP)
        canvas.backdrop((left, y, left + _WIDTH, y + high), _card, seat, seat in lit)
        middle, has_resigned = y + _TITLE / 2 + 3, seat in state.resigned
        remark = (WINNER if seat in lit else "") if state.over else artist.remark(state, seat)
        width = 0.0
        if has_resigned or remark:
            width = canvas.write(
                right, middle + 3, RESIGNED if has_resigned else remark, 35, GOLD, "right", 150
            )
        elif not state.over:
            width = canvas.write(right, middle + 2, f"+{gains[seat]}", 42, JADE, "right")
        width += 12 * bool(width)
        width += canvas.write(right - width, middle, str(state.scores[seat]), 56, WHITE, "right")
        room = right - width - left - 100
        canvas.write(left + 84, middle, name, 42, MUTED if has_resigned else CREAM, "left", room)
        artist.hand(canvas, scene, seat, (left + _EDGE + 10, y + _TITLE, right + 6, y + high - 6))


def _card(canvas: Canvas, seat: int, is_lit: bool) -> None:
    left, top, right, bottom = canvas.view
    ground = mixed(CARD_LIT if is_lit else CARD, SEATS[seat].dark, 0.1)

    def paint(pen: Pen) -> None:
        outline = rectangle(left + 2, top + 2, right - 3, bottom - 3, 16)
        pen.fill(outline, ground)
        inside = pen.within(outline)
        inside.fill(rectangle(left, top + _TITLE, right, bottom), faint(TABLE, 0.4))
        inside.fill(rectangle(left, top, left + _EDGE, bottom), SEATS[seat].body)
        pen.ring(outline, GOLD if is_lit else CARD_LIT, 4 if is_lit else 2)
        emblem(pen.at(left + 49, top + _TITLE / 2 + 3 + 4 * (seat == 0)), seat, 0.74, CREAM)

    canvas.draw(paint)


def score_line(canvas: Canvas, scene: Scene, top: float) -> None:
    """Each seat's shape, its points, and what a scoring would add."""
    state, gains, y = scene.state, _gains(scene), top + SCORE_LINE / 2
    canvas.fill((0, top, WIDTH, top + SCORE_LINE), TABLE)
    for seat, points in enumerate(state.scores):
        x = WIDTH * (seat + 0.5) / len(state.scores) - 84
        canvas.put(x, y + 4 * (seat == 0), emblem, seat, 0.72, CREAM)
        width = canvas.write(x + 36, y, str(points), 46, MUTED if seat in state.resigned else WHITE, "left")
        if not state.over:
            canvas.write(x + 46 + width, y + 2, f"+{gains[seat]}", 38, JADE, "left")

"""What surrounds every board: the headline above, and a card for each player below."""

from engine.game import totals
from engine.registry import GAMES
from render.drawing import lettering
from render.drawing.artist import HEADLINE, Artist, Task
from render.drawing.canvas import HEIGHT, WIDTH, Canvas
from render.drawing.outlines import rectangle
from render.drawing.palette import (
    CARD,
    CARD_LIT,
    CREAM,
    GLOW,
    GOLD,
    INK,
    JADE,
    MUTED,
    RULE,
    SEATS,
    TABLE,
    WHITE,
)
from render.drawing.pen import Pen
from render.drawing.seat_shapes import emblem, label, plate
from render.scene import SEAT_NAMES, Scene

CARD_WIDTH, _GAP = 388, 8


def drawn_names(names: tuple[str, ...]) -> list[str]:
    return [lettering.drawable(name, SEAT_NAMES[seat]) for seat, name in enumerate(names)]


def draw(canvas: Canvas, scene: Scene, artist: Artist) -> None:
    game, state, names = GAMES[scene.game], scene.state, drawn_names(scene.names)
    if state.over:
        seats = game.winners(state)
        task = Task(None, "wins the game" if len(seats) == 1 else "share the win")
    else:
        task = artist.task(state)
        seats = () if task.seat is None else (task.seat,)
    _headline(canvas, scene, {seat: names[seat] for seat in seats}, task)
    gains = totals(game.standing(state), len(names))
    for seat in range(len(names)):
        left = (WIDTH - len(names) * (CARD_WIDTH + _GAP) + _GAP) // 2 + seat * (CARD_WIDTH + _GAP)
        _card(canvas, scene, artist, seat, names[seat], gains[seat], left, lit=seat in seats)


def _headline(canvas: Canvas, scene: Scene, names: dict[int, str], task: Task) -> None:
    ground, _, colour = SEATS[min(names)] if len(names) == 1 else (CARD_LIT, None, CREAM)
    canvas.fill((0, 0, WIDTH, HEADLINE), ground)
    canvas.fill((0, HEADLINE - 4, WIDTH, HEADLINE), TABLE)
    left, right, y = 28.0, WIDTH - 28.0, HEADLINE // 2 - 2
    tags = [] if task.ap is None else [(f"{task.ap} AP", 48, TABLE)]
    if caption := lettering.drawable(scene.caption, ""):
        tags.append((*lettering.fitted(caption, 44, 440), GLOW))
    for text, size, tint in tags:
        width = lettering.width(text, size) + size * 2 / 3
        canvas.put(right - width / 2, y, label, text, size, WHITE, tint)
        right -= width + 20
    words, size = lettering.fitted(task.words, 44, (right - left) * 0.6)
    room = (right - left - lettering.width(words, size)) / max(len(names), 1) - 104
    for seat, name in names.items():
        canvas.put(left + 32, y, _seal, seat)
        left += 102 + canvas.write(left + 82, y, name, 54, colour, "left", room)
    canvas.write(left, y + 3, words, size, colour, "left")


def _seal(pen: Pen, seat: int) -> None:
    pen.fill(rectangle(-34, -31, 34, 31, 14), TABLE)
    emblem(pen.at(0, 5 if seat == 0 else 0), seat, 0.72, CREAM)


def _card(
    canvas: Canvas, scene: Scene, artist: Artist, seat: int, name: str, gain: int, left: int, lit: bool
) -> None:
    state, top = scene.state, artist.cards_top
    height, resigned = HEIGHT - _GAP - top, seat in state.resigned
    rim, edge = (SEATS[seat].body, 6) if lit else (RULE, 2)
    canvas.put(left + CARD_WIDTH / 2, top + height / 2, plate, CARD_WIDTH, height, CARD, rim, edge, on=TABLE)
    y, right = top + 38, left + CARD_WIDTH - 14.0
    canvas.put(left + 38, y + (3 if seat == 0 else 0), emblem, seat, 0.68, CREAM)
    if gain:
        right -= canvas.write(right, y + 3, f"+{gain}", 36, JADE, "right") + 6
    right -= canvas.write(right, y, str(state.scores[seat]), 52, WHITE, "right") + 12
    canvas.write(left + 70, y, name, 36, MUTED if resigned else CREAM, "left", right - left - 70)
    artist.hand(canvas, scene, seat, left, top + 66)
    if resigned:
        canvas.fill((left + 7, top + 64, left + CARD_WIDTH - 7, top + 112), CARD_LIT, 12)
        canvas.write(left + CARD_WIDTH / 2, top + 86, "resigned", 38, CREAM)
    elif remark := ("winner" if lit else "") if state.over else artist.remark(state, seat):
        canvas.put(left + 150, top - 2, label, remark, 32, INK, GOLD, on=CARD)

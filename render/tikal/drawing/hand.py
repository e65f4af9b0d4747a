"""What a player's card shows: the pieces still to be played, and the treasures."""

from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Action
from engine.tikal.rules.state import RESERVE, State
from render.drawing.canvas import Canvas
from render.drawing.outlines import Box
from render.drawing.palette import CARD, CREAM, MUTED, SEATS, WHITE
from render.drawing.pen import Pen
from render.scene import Scene
from render.tikal.drawing import camps, figures
from render.tikal.drawing.treasures import treasure

HEIGHT = 58
#: From the left of the hand, where the treasures begin; and the room that one takes at full size.
_TREASURES, _PITCH = 280, 47
#: With more treasures than this, each kind is drawn once, above its count.
_MOST_DRAWN = 7


def draw(canvas: Canvas, scene: Scene[State, Action], seat: int, box: Box) -> None:
    party, (left, top, right, bottom) = scene.state.parties[seat], box
    y = (top + bottom) / 2 + 1
    canvas.put(left + 18, y, figures.worker, seat)
    if party.leader == RESERVE:
        canvas.put(left + 104, y + 7, _hat)
    canvas.put(left + 150, y, _tent, seat)
    canvas.put(left + 226, y, figures.padlock, SEATS[seat].light, CARD)
    camps_left, guards_left = pieces.CAMPS - party.camps.bit_count(), pieces.GUARDS - party.guards.bit_count()
    for x, count in ((38, party.reserve), (176, camps_left), (244, guards_left)):
        canvas.write(left + x, y, str(count), 40, CREAM if count else MUTED, "left")
    _treasures(canvas, party.treasures, left + _TREASURES, right, y)


def _hat(pen: Pen) -> None:
    figures.hat(pen.at(0, 0, 0.76))


def _tent(pen: Pen, seat: int) -> None:
    camps.tent(pen.at(0, 1, 0.56), SEATS[seat].light, SEATS[seat].body, SEATS[seat].dark)


def _treasures(canvas: Canvas, counts: tuple[int, ...], left: float, right: float, y: float) -> None:
    """The largest sets come first."""
    kinds = sorted((kind for kind, count in enumerate(counts) if count), key=lambda kind: -counts[kind])
    is_counted = sum(counts) > _MOST_DRAWN
    drawn = kinds if is_counted else [kind for kind in kinds for _ in range(counts[kind])]
    pitch = min(_PITCH + 22 * is_counted, (right - left) / max(1, len(drawn)))
    for index, kind in enumerate(drawn):
        x = left + pitch * (index + 0.5)
        if not is_counted:
            canvas.put(x, y, treasure, kind, 1.08 if pitch == _PITCH else 0.96)
        elif pitch >= 56:
            canvas.put(x - 10, y, treasure, kind, 0.96)
            canvas.write(x + 18, y + 8, str(counts[kind]), 32, WHITE, halo=2.5)
        else:
            canvas.put(x, y - 9, treasure, kind, 0.82)
            canvas.write(x, y + 17, str(counts[kind]), 30, WHITE, halo=2.5)

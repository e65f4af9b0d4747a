"""No sign covers a digit or another seat's piece, by the boxes that the sprites claim."""

from collections import defaultdict
from functools import cache
from itertools import product

import pytest

from engine.words import ENGLISH
from harness.phone_views import NAMES
from harness.sample_games import RECORDS, sample
from render.drawing import pictures, png
from render.drawing.canvas import Canvas
from render.scene import Scene, on_page

#: A shadow or a smoothed edge lets what is under it be read.
OPAQUE = [0] * 128 + [255] * 128
CELL = 64


class Overlaps:
    """Stands in for `Canvas.paste`, and notes what each sprite covers of those before it."""

    def __init__(self):
        self.found, self._claims, self._sprites = set(), defaultdict(list), {}

    def forget(self):
        self._claims.clear()

    @cache  # noqa: B019
    def _covers(self, sprite, box):
        image = self._sprites[sprite].image
        part = image.crop(box)
        return (part if image.mode == "L" else part.getchannel(3)).point(OPAQUE).getbbox() is not None

    def paste(self, canvas, x, y, sprite, colour=None):
        self._sprites[id(sprite)] = sprite
        left, top = x + sprite.left, y + sprite.top
        right, bottom = left + sprite.image.width, top + sprite.image.height
        owners = {claim.seat for claim in sprite.claims} - {None}
        for cell in cells(left, top, right, bottom):
            for seat, (a, b, c, d) in self._claims[canvas, cell]:
                touches = a < right and left < c and b < bottom and top < d
                if (
                    touches
                    and seat not in owners
                    and self._covers(id(sprite), (a - left, b - top, c - left, d - top))
                ):
                    self.found.add((seat, round(a / canvas.scale), round(b / canvas.scale)))
        for seat, (a, b, c, d) in sprite.claims:
            # Rounding must not count as covering.
            box = round(x + a) + 1, round(y + b) + 1, round(x + c) - 1, round(y + d) - 1
            for cell in cells(*box) if box[0] < box[2] and box[1] < box[3] else ():
                self._claims[canvas, cell].append((seat, box))


def cells(left, top, right, bottom):
    return product(range(left // CELL, right // CELL + 1), range(top // CELL, bottom // CELL + 1))


@pytest.fixture
def overlaps(monkeypatch):
    watch, paste, backdrop, kept = Overlaps(), Canvas.paste, Canvas.backdrop, []

    def keeping(canvas, *arguments):
        """A backdrop goes into the cache, so it must really be drawn."""
        kept.append(canvas)
        backdrop(canvas, *arguments)
        kept.pop()

    monkeypatch.setattr(Canvas, "backdrop", keeping)
    monkeypatch.setattr(Canvas, "paste", lambda *arguments: (paste if kept else watch.paste)(*arguments))
    monkeypatch.setattr(png, "encoded", lambda image, colours: watch.forget())
    return watch


def test_the_check_sees_a_covered_digit_and_a_covered_piece(overlaps):
    def piece(pen, seat):
        pen.disc(0, 0, 20, (0, 0, 0))
        pen.claim(seat, (-14, -14, 14, 14))

    canvas = Canvas(ENGLISH, (0, 0, 400, 100))
    for x, seat in ((50, 0), (60, 0), (150, 0), (160, 1)):
        canvas.put(x, 50, piece, seat)
    canvas.write(300, 50, "7", 40, (0, 0, 0))
    canvas.put(320, 50, piece, 2)
    assert {seat for seat, _, _ in overlaps.found} == {0, None} and len(overlaps.found) == 2


@pytest.mark.parametrize("name", sorted(file.stem for file in RECORDS.glob("*.json")))
def test_no_position_of_a_sample_game_has_anything_covered(overlaps, name):
    whole = sample(name)
    game, names = whole.game, NAMES[: len(whole.state.scores)]
    for length in range(len(whole.steps) + 1):
        history = whole.cut(length)
        scene = Scene(game.key, history.state, names, history.turn_so_far() or history.steps[-25:])
        pictures.board_png(ENGLISH, scene)
        if length % 16 == 0 and history.state.to_move is not None:
            for address in {"", *(key.opens for key in game.guide.page(history.state, "").keys)}:
                pictures.console_png(ENGLISH, on_page(game, scene, game.guide.page(history.state, address)))
        assert not overlaps.found, f"after {length} entries, as (seat or None for a text, x, y)"

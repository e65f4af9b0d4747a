import pytest

from render.drawing import png
from render.drawing.canvas import Canvas
from tests.render.overlaps import Overlaps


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

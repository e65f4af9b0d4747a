"""Marks for what has changed: outlines round hexes, the ways that figures went, and what was dug."""

from collections import Counter

from engine.history import Step
from engine.tikal.rules.actions import Action, Camp, Deploy, Dig, Guard, Move, Place, Recover, Travel
from engine.tikal.rules.board import Hex
from engine.tikal.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.outlines import arc, bearing, between, polar
from render.drawing.palette import FOREST, GLADE
from render.drawing.seat_shapes import route
from render.tikal.drawing import sprites
from render.tikal.drawing.layout import centre


def placed(trail: tuple[Step[State, Action], ...]) -> set[Hex]:
    return {step.action.hex for step in trail if isinstance(step.action, Place)}


def outlines(canvas: Canvas, trail: tuple[Step[State, Action], ...]) -> None:
    """Boldest round a new tile."""
    changed = {
        action.hex: before.seat
        for before, action, _ in trail
        if isinstance(action, Place | Deploy | Dig | Recover | Camp | Guard)
    }
    new = placed(trail)
    for place, seat in changed.items():
        canvas.put(*centre(place), sprites.change, seat, 11 if place in new else 5, on=FOREST)


def routes(canvas: Canvas, trail: tuple[Step[State, Action], ...]) -> None:
    crossings: dict[frozenset[Hex], dict[tuple[int, Hex, Hex], None]] = {}
    for before, action, _ in trail:
        if isinstance(action, Move):
            border = frozenset((action.source, action.target))
            crossings.setdefault(border, {})[before.seat, action.source, action.target] = None
        elif isinstance(action, Travel):
            route(canvas, before.seat, arc(centre(action.source), centre(action.target)), 56)
    for border, moves in crossings.items():
        ends = centre(min(border)), centre(max(border))
        for lane, (seat, source, target) in enumerate(moves):
            aside = (-1) ** lane * (43 + 9 * (lane // 2))
            x, y = polar(aside, bearing(*ends) + 90, *between(*ends, 0.5))
            canvas.put(x, y, sprites.arrow, seat, bearing(centre(source), centre(target)), on=GLADE)


def tallies(canvas: Canvas, trail: tuple[Step[State, Action], ...]) -> None:
    work = [(step.action.hex, step) for step in trail if isinstance(step.action, Dig | Recover)]
    counts = Counter(place for place, _ in work)
    for place, step in dict(work).items():
        x, y = centre(place)
        text = ("+" if isinstance(step.action, Dig) else "−") + str(counts[place])
        canvas.put(x - 47, y - 78, sprites.tally, step.before.seat, text, on=GLADE)

"""What stands in the middle of a hex: first its body, and then the signs on it."""

from engine.tikal.rules.board import BASE_CAMP, Hex
from engine.tikal.rules.pieces import Terrain
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen
from render.tikal.drawing import camps, figures, roads, sites, temples
from render.tikal.drawing.layout import centre, on
from render.tikal.drawing.volcano import volcano


def body(pen: Pen, terrain: Terrain, value: int, owner: int | None = None) -> None:
    if terrain is Terrain.TEMPLE:
        temples.pyramid(pen, value, owner)
    elif owner is not None:
        camps.camp(pen, owner)
    elif terrain is Terrain.TREASURE:
        sites.pit(pen, value)
    else:
        {Terrain.VOLCANO: volcano, Terrain.JUNGLE: roads.plaza, Terrain.BASE_CAMP: camps.base_camp}[terrain](
            pen
        )


def worth(pen: Pen, terrain: Terrain, value: int) -> None:
    """A temple's value, or the treasures on a site."""
    (temples.doorway if terrain is Terrain.TEMPLE else sites.jars)(pen, value)


def draw_body(canvas: Canvas, state: State, place: Hex, terrain: Terrain) -> None:
    # Tents have long slanting edges, which must be smooth.
    put = Canvas.put if (state.camped | 1 << BASE_CAMP) >> place & 1 else Canvas.put_scenery
    put(canvas, *centre(place), body, terrain, state.values[place], _owner(state, place, terrain))


def draw_signs(canvas: Canvas, state: State, place: Hex, terrain: Terrain) -> None:
    if value := state.values[place]:
        canvas.put(*centre(place), worth, terrain, value)
    if (seat := _owner(state, place, terrain)) is not None:
        top = temples.summit(value) if terrain is Terrain.TEMPLE else camps.CREST
        canvas.put(*on(place, top), figures.guard if state.guarded >> place & 1 else figures.crest, seat)


def _owner(state: State, place: Hex, terrain: Terrain) -> int | None:
    if terrain is Terrain.TEMPLE:
        return holder(state, place)
    return next((seat for seat, party in enumerate(state.parties) if party.camps >> place & 1), None)

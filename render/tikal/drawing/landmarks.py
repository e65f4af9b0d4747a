"""What stands in the middle of a hex."""

from engine.tikal.rules.board import Hex
from engine.tikal.rules.pieces import Terrain
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen
from render.tikal.drawing import camps, figures, roads, sites, temples
from render.tikal.drawing.layout import centre, on
from render.tikal.drawing.volcano import volcano


def unowned(pen: Pen, terrain: Terrain, value: int) -> None:
    """As it is on a tile where nobody has built or holds anything."""
    match terrain:
        case Terrain.TEMPLE:
            temples.pyramid(pen, value, None)
            temples.value_stone(pen, value)
        case Terrain.TREASURE:
            sites.site(pen, value)
        case Terrain.VOLCANO:
            volcano(pen)
        case Terrain.JUNGLE:
            roads.plaza(pen)
        case Terrain.BASE_CAMP:
            camps.base_camp(pen)


def draw(canvas: Canvas, state: State, place: Hex, terrain: Terrain) -> None:
    value = state.values[place]
    if state.camped >> place & 1:
        owner = next(seat for seat, party in enumerate(state.parties) if party.camps >> place & 1)
        canvas.put(*centre(place), camps.camp, owner)
        canvas.put(*on(place, camps.CREST), figures.crest, owner)
    elif terrain is Terrain.TEMPLE and (seat := holder(state, place)) is not None:
        canvas.put(*centre(place), temples.pyramid, value, seat)
        canvas.put(*centre(place), temples.value_stone, value)
        sign = figures.guard if state.guarded >> place & 1 else figures.crest
        canvas.put(*on(place, temples.summit(value)), sign, seat)
    else:
        canvas.put(*centre(place), unowned, terrain, value)

"""Tikal's picture, put together."""

from engine.tikal.rules.actions import Action
from engine.tikal.rules.state import State
from render.drawing.artist import Artist
from render.drawing.palette import colours
from render.tikal.drawing import captions, hand, jungle_map, loose_tiles, views

_FRIEZE_GROUND, _FRIEZE_PATTERN = colours("4a2c18", "d0a050")

ARTIST: Artist[State, Action] = Artist(
    board_view=views.board_view,
    console_view=views.console_view,
    margin=0,
    small_view=views.small_view,
    map=jungle_map.draw,
    surround=loose_tiles.draw,
    frieze=(_FRIEZE_GROUND, _FRIEZE_PATTERN),
    task=captions.task,
    progress=captions.progress,
    warning=captions.warning,
    hand=hand.draw,
    hand_height=hand.HEIGHT,
    remark=captions.remark,
)

"""Choosing what a draw brings, on a private board."""

from engine.guide.pages import Described, Key, Page, rows_of
from engine.tikal.guide.effects.hexes_and_tiles import tile_line, tile_name
from engine.tikal.rules.actions import Draw, Find
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import TREASURE_NAMES
from engine.tikal.rules.state import State
from engine.words import Player, dotted, lines, say

CHOOSE_TILE = say("Choose the tile that is drawn. Each is as likely as the others.")
CHOOSE_TREASURE = say("Choose the treasure that {player} finds.")
TILE = say("Tile {number}: {tile}", context="a button")
STILL_BURIED = say("{n} left", "{n} left", context="how many treasures of a kind can still be found")


def tile_page(state: State, address: str) -> Page:
    keys = [Key(TILE(number=it, tile=tile_name(it)), phrases=(spell(Draw(it)),)) for it in state.drawable]
    return Page((CHOOSE_TILE, Described(lines(*map(tile_line, state.drawable))), *rows_of(keys, 2)))


def treasure_page(state: State, address: str) -> Page:
    keys = [
        Key(dotted(TREASURE_NAMES[kind], STILL_BURIED(n=count)), phrases=(spell(Find(kind)),))
        for kind, count in enumerate(state.buried)
        if count
    ]
    return Page((CHOOSE_TREASURE(player=Player(state.seat)), *rows_of(keys, 3)), shows_hands=True)

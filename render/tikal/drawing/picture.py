"""Tikal's picture, put together."""

from collections.abc import Iterator

from engine.guide.pages import AP, Mark, Role
from engine.tikal.rules.actions import Action
from engine.tikal.rules.board import HEXES, NAMES, NEIGHBOURS, Hex
from engine.tikal.rules.jungle import Jungle
from engine.tikal.rules.pieces import TURN_AP, Terrain, Tile
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import Phase, State
from engine.words import Text, say
from render.drawing import marks
from render.drawing.artist import Artist, Task
from render.drawing.canvas import Canvas
from render.drawing.marks import Styled
from render.drawing.outlines import Point, between
from render.drawing.palette import CANOPY, GLADE, INK, ROAD, SEATS, VERGE, WHITE
from render.drawing.view import View
from render.scene import Scene
from render.tikal.drawing import change_marks, layout, side_panels, sprites, terrain
from render.tikal.drawing.layout import APOTHEM, RADIUS, centre

#: By seat, where its figures stand on every hex. The place tells the owner, as shape and colour do.
SPOTS = ((-49, -4), (51, 0), (-25, 39), (25, 39))
#: How far above a hex's centre its name is drawn, and how far its temple, chest or camp.
NAME, FEATURE = 46, 2

TO_BID = say("to bid {points} or more, or pass", context="a headline, after the player's name")
TO_TAKE = say("to take a tile", context="a headline, after the player's name")
TO_PLACE = say("to place the tile, then {ap} AP", context="a headline, after the player's name")
RECOVERING = say("is recovering a treasure", context="a headline, after the player's name")
TO_PLAY = say("to play", context="a headline, after the player's name")
TO_PLAY_AND_SCORE = say("to play: scoring", context="a headline, after the player's name")
TO_PLAY_LAST = say("to play: final scoring", context="a headline, after the player's name")
SCORED = say("scored", context="on a player's card")
BIDS = say("bids {points}", context="on a player's card")
PASSED = say("passed", context="on a player's card")
PLAYED = say("played", context="on a player's card")


def _board(canvas: Canvas, scene: Scene[State, Action], view: View) -> None:
    state, shown = scene.state, marks.styled(canvas.words, _marks(scene))
    tags, borders = _tags(shown), list(_borders(state.jungle))
    named = {name for mark in shown for name in mark.places}.union(scene.focus)
    with canvas.inset(view) as board:
        tiles = {
            place: tile
            for place, tile in enumerate(state.jungle.tiles)
            if board.shows(*centre(place), RADIUS, APOTHEM)
        }
        for place, tile in tiles.items():
            _ground(board, place, tile)
        for place, seat in change_marks.hexes(scene.trail).items():
            board.put(*centre(place), sprites.rim, SEATS[seat].body)
        for middle, side, _, is_path in borders:
            if is_path:
                board.polygon(*middle, terrain.road(side), ROAD)
        for mark in shown:
            if mark.role is not Role.REACH or len(mark.places) > 1:
                marks.outline(board, (layout.corners(HEXES[name]) for name in mark.places), mark, 5)
        for place, tile in tiles.items():
            if tile:
                _contents(board, state, place, tile, tags.get(place))
            elif NAMES[place] in named or state.jungle.frontier >> place & 1:
                _unexplored(board, place, NAMES[place] in named, tags.get(place))
        # Tags that show the whole cost of a move need the room of the stones, so those are left out.
        if not any(mark.role is Role.REACH for mark in shown):
            for middle, side, count, _ in borders:
                board.put(*middle, terrain.stones, side, count)
    side_panels.loose_tiles(canvas, state, view)


def _ground(canvas: Canvas, place: Hex, tile: Tile | None) -> None:
    """A tile's pale verge joins those of its neighbours, so that only stones are dark on a border."""
    if tile:
        canvas.polygon(*centre(place), terrain.hexagon(-2), VERGE)
    canvas.polygon(*centre(place), terrain.hexagon(5), terrain.GROUNDS[tile.terrain] if tile else CANOPY)


def _marks(scene: Scene[State, Action]) -> tuple[Mark, ...]:
    """The scene's marks, or else marks on the hexes that are open to a waiting tile."""
    state = scene.state
    if scene.marks or state.phase is not Phase.PLACE or state.tile is None:
        return scene.marks
    places = dict(state.jungle.placements(state.tile))
    return tuple(Mark((NAMES[place],), Role.TARGET) for place in places)


def _tags(shown: list[Styled]) -> dict[Hex, Styled]:
    """The marks whose label says more than a hex's name, each on a hex of its own if it can be."""
    tags: dict[Hex, Styled] = {}
    for mark in sorted(shown, key=lambda mark: len(mark.places)):
        if mark.label and (mark.label,) != mark.places:
            places = (HEXES[name] for name in mark.places)
            tags.setdefault(min(places, key=tags.__contains__), mark)
    return tags


def _borders(jungle: Jungle) -> Iterator[tuple[Point, int, int, bool]]:
    """The middle, side and stones of each border that has any, and whether it is explored on both sides."""
    for place, tile in enumerate(jungle.tiles):
        if tile is None:
            continue
        for side, other in NEIGHBOURS[place]:
            if is_path := jungle.tiles[other] is not None:
                count = jungle.stones_between(place, other) if place < other else 0
            else:
                count = tile.stones[side]
            if count:
                yield between(centre(place), centre(other), 0.5), side % 3, count, is_path


def _unexplored(canvas: Canvas, place: Hex, is_marked: bool, tag: Styled | None) -> None:
    x, y = centre(place)
    canvas.write(x, y - 20 * bool(tag), NAMES[place], 52, WHITE if is_marked else GLADE)
    if tag:
        canvas.put(x, y + 28, sprites.tag, tag.label, tag.ink, tag.ground)


def _contents(canvas: Canvas, state: State, place: Hex, tile: Tile, tag: Styled | None) -> None:
    """From the top: the name, a mark's label, and what is built there with the figures round it."""
    x, y = centre(place)
    canvas.write(x, y - NAME - 13 * bool(tag), NAMES[place], 36, INK)
    at = x, y + (17 if tag else -FEATURE)
    if state.camped >> place & 1:
        owner = next(seat for seat, party in enumerate(state.parties) if party.camps >> place & 1)
        canvas.put(*at, sprites.camp, owner)
    elif tile.terrain is not Terrain.JUNGLE:
        canvas.put(*at, sprites.feature, tile.terrain, state.values[place])
    _figures(canvas, state, place, 19 * bool(tag))
    if tag:
        text = canvas.words.plain(AP(n=tag.cost)) if tag.role is Role.REACH else tag.label
        canvas.put(x, y - 25, sprites.tag, text, tag.ink, tag.ground)


def _figures(canvas: Canvas, state: State, place: Hex, lower: int) -> None:
    x, y = centre(place)
    spots = [(x + across, y + down + lower) for across, down in SPOTS]
    for seat, party in enumerate(state.parties):
        if party.present >> place & 1:
            canvas.put(*spots[seat], sprites.figures, seat, party.strength(place))
        elif party.guards >> place & 1:
            canvas.put(*spots[seat], sprites.guard, seat)
    owner = holder(state, place) if state.jungle.temples >> place & 1 else None
    for seat, party in enumerate(state.parties):
        if seat == owner and party.present >> place & 1:
            canvas.put(*spots[seat], sprites.holder, seat, bool(party.guards >> place & 1))
        if party.leader == place:
            canvas.put(*spots[seat], sprites.leader, seat)


def _task(state: State) -> Task:
    match state.phase:
        case Phase.DRAW:
            return Task(None, say("Drawing a tile", context="a headline"))
        case Phase.BID:
            return Task(state.seat, TO_BID(points=state.auction.bid + 1))
        case Phase.TAKE:
            return Task(state.seat, TO_TAKE)
        case Phase.PLACE:
            return Task(state.seat, TO_PLACE(ap=TURN_AP))
        case Phase.FIND:
            return Task(state.seat, RECOVERING, state.left)
    if state.scorers:
        return Task(state.seat, TO_PLAY_LAST if state.tile is None else TO_PLAY_AND_SCORE, state.ap)
    return Task(state.seat, TO_PLAY, state.ap)


def _remark(state: State, seat: int) -> Text:
    if state.scorers:
        return "" if seat in state.scorers else SCORED
    if state.phase is not Phase.BID:
        return ""
    if seat == state.auction.bidder:
        return BIDS(points=state.auction.bid)
    if seat in state.auction.passed:
        return PASSED
    return "" if seat in state.waiting else PLAYED


ARTIST: Artist[State, Action] = Artist(
    layout.board_view,
    layout.console_view,
    0,
    _board,
    _task,
    side_panels.progress,
    side_panels.headings,
    side_panels.hand,
    _remark,
    side_panels.corner,
)

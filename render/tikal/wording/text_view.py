"""The jungle of Tikal as lists, for a screen reader."""

from collections import Counter
from collections.abc import Container, Iterator
from itertools import groupby

from engine.bits import members
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.guide.effects.hexes_and_tiles import SIDES, stones
from engine.tikal.guide.effects.swaps import treasures
from engine.tikal.rules import pieces
from engine.tikal.rules.board import COLUMNS, HEXES, NAMES, NEIGHBOURS, ROWS, Hex, names_of
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import LETTERS, TILES, Terrain, Tile
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import GONE, RESERVE, Phase, State
from engine.words import Text, by_name, commas, listed, paragraphs, say, section, sentences
from render.tikal.wording.pieces import ground, tile_name
from render.wording.narrator import Names

#: How a close-up's line begins, for the hex in its middle and for the hex beyond each side.
_CENTRE = say("Centre, {hex}")
_BEYOND = (
    say("North, {hex}"),
    say("North-east, {hex}"),
    say("South-east, {hex}"),
    say("South, {hex}"),
    say("South-west, {hex}"),
    say("North-west, {hex}"),
)
TILES_OF_LETTER = say("Letter {letter}, in random order: {tiles}.")
SEVERAL = say("{tile} ({count} tiles)", context="2 or more tiles that show the same")
_LEADER_OFF_THE_MAP = {RESERVE: say("Leader: in reserve."), GONE: say("Leader: moves no more.")}
_LAYOUT = say(
    "Columns run from A in the west to {last_column}, and rows from 1 in the north to {last_row}. "
    "Columns {lower} sit half a hex further south. Hexes not listed are unexplored.",
    last_column=COLUMNS[-1],
    last_row=ROWS,
    lower=listed(COLUMNS[1::2]),
)


def holdings(state: State, seat: int) -> list[Text]:
    party = state.parties[seat]
    workers = commas(
        say("{count} on {hex}", context="a number of workers", count=count, hex=name)
        for name, count in zip(NAMES, party.workers, strict=True)
        if count
    )
    camps, guards = names_of(members(party.camps)), names_of(members(party.guards))
    return [
        _LEADER_OFF_THE_MAP.get(party.leader) or say("Leader: on {hex}.", hex=NAMES[party.leader]),
        say("Workers: {left} in reserve. On the map: {places}.", left=party.reserve, places=workers),
        say(
            "Camps: {left} in hand. On the map: {places}.",
            left=pieces.CAMPS - len(camps),
            places=commas(camps),
        ),
        say(
            "Guards: {left} in hand. On the map: {places}.",
            left=pieces.GUARDS - len(guards),
            places=commas(guards),
        ),
        say("Treasures: {treasures}.", treasures=treasures(party.treasures)),
    ]


def _hex(state: State, place: Hex, heading: Text, names: Names) -> Text:
    """All that is on a hex, and its paths. The `heading` names it."""
    tile, jungle = state.jungle.tiles[place], state.jungle
    if tile is None:
        return say("{hex}: unexplored.", hex=heading)
    facts = [_contents(state, place, tile, heading, names)]
    if tile.terrain is Terrain.VOLCANO:
        return facts[0]
    if any(claims := strengths(state, place)):
        facts.append(say("Strength: {strengths}.", strengths=by_name(names, claims)))
    if times := state.worked.count(place):
        facts.append(say("Worked once in this turn.") if times == 1 else say("Worked twice in this turn."))
    paths = (say("{ap} AP to {hex}", ap=ap, hex=NAMES[to]) for to, ap in sorted(jungle.paths[place]))
    facts.append(say("Paths: {paths}.", paths=commas(paths)))
    if facing := [
        say("{n} stone towards {hex}", "{n} stones towards {hex}", n=tile.stones[side], hex=NAMES[other])
        for side, other in NEIGHBOURS[place]
        if tile.stones[side] and jungle.tiles[other] is None
    ]:
        facts.append(say("Unexplored: {sides}.", sides=commas(facing)))
    return sentences(*facts)


def _contents(state: State, place: Hex, tile: Tile, heading: Text, names: Names) -> Text:
    value = state.values[place]
    if tile.terrain is Terrain.TEMPLE:
        owner = holder(state, place)
        if owner is None:
            sentence = say("{hex}: a temple of {value}, held by nobody.")
        elif state.guarded >> place & 1:
            sentence = say("{hex}: a temple of {value}, guarded by {name}.", name=names[owner])
        else:
            sentence = say("{hex}: a temple of {value}, held by {name}.", name=names[owner])
        return sentence(hex=heading, value=value)
    is_emptied = tile.terrain is Terrain.TREASURE and not value
    what = say("an emptied treasure site") if is_emptied else ground(tile._replace(value=value))
    for name, party in zip(names, state.parties, strict=True):
        if party.camps >> place & 1:
            return say("{hex}: {contents}, with the camp of {name}.", hex=heading, contents=what, name=name)
    return say("{hex}: {contents}.", hex=heading, contents=what)


def _openings(state: State, number: int, near: Container[Hex]) -> Iterator[Text]:
    """For each hex of `near` that is open to a tile, the turnings that fit and the stones they would meet."""
    for place, fits in groupby(state.jungle.placements(number), key=lambda placement: placement[0]):
        if place not in near:
            continue
        turnings = [turning for _, turning in fits]
        opening = say(
            "Open hex {hex}: turning {turnings}.",
            "Open hex {hex}: turnings {turnings}.",
            n=len(turnings),
            hex=NAMES[place],
            turnings=listed(turnings),
        )
        sides = commas(
            say(
                "{hex} {side} with {n} stone",
                "{hex} {side} with {n} stones",
                hex=NAMES[to],
                side=SIDES[side],
                n=n,
            )
            for side, to, n in state.jungle.borders(place)
        )
        is_volcano = TILES[number].terrain is Terrain.VOLCANO
        yield opening if is_volcano else sentences(opening, say("Neighbours: {hexes}.", hexes=sides))


def _waiting_tile(state: State, near: Container[Hex]) -> Text:
    if state.phase is not Phase.PLACE or state.tile is None:
        return ""
    turnings = [
        say("Stones in turning {turning}: {stones}.", turning=turning, stones=stones(tile))
        for turning, tile in enumerate(TURNINGS[state.tile])
        if any(tile.stones)
    ]
    title = say("To place: {tile}", context="a heading", tile=tile_name(state.tile))
    return section(title, [*turnings, *_openings(state, state.tile, near)])


def _auction(state: State, names: Names) -> Text:
    items = [
        say("On show: {tile}. Stones: {stones}.", tile=tile_name(tile), stones=stones(TILES[tile]))
        for tile in state.on_show
    ]
    if state.waiting:
        items.append(
            say("Yet to play in this round: {names}.", names=listed(names[seat] for seat in state.waiting))
        )
    if state.phase is Phase.BID:
        items.append(say("Lowest bid allowed: {points}.", points=state.auction.bid + 1))
        if state.auction.passed:
            items.append(say("Passed: {names}.", names=listed(names[seat] for seat in state.auction.passed)))
    return section(say("Auction", context="a heading"), items)


def _tiles_left(state: State) -> list[Text]:
    """A line for each letter. Tiles are listed by their numbers, which tells nothing of the draws."""
    told: list[Text] = []
    for letter, numbers in groupby(state.stack, LETTERS.__getitem__):
        counts = Counter(hexes_and_tiles.tile_name(number) for number in numbers)
        tiles = (SEVERAL(tile=tile, count=count) if count > 1 else tile for tile, count in counts.items())
        told.append(TILES_OF_LETTER(letter=letter, tiles=commas(tiles)))
    return told


def supply(state: State, names: Names) -> list[Text]:
    items: list[Text] = []
    if state.scorers and not state.over:
        items.append(
            say("Scoring turns, in order: {names}.", names=listed(names[seat] for seat in state.scorers))
        )
        if state.tile is not None:
            items.append(say("Then {name} places the volcano.", name=names[state.placer]))
    if drawable := state.drawable:
        if any(TILES[tile].terrain is Terrain.VOLCANO for tile in drawable):
            left = say("Tiles left of letter {letter}: {count}, with its volcano to come.")
        else:
            left = say("Tiles left of letter {letter}: {count}, with no volcano to come.")
        items.append(left(letter=LETTERS[drawable[0]], count=len(drawable)))
    items += _tiles_left(state)
    levels = commas(
        say("{count} of value {value}", context="a number of temple levels", count=count, value=value)
        for value, count in enumerate(state.levels)
        if count
    )
    return [
        *items,
        say("Temple levels left: {levels}.", levels=levels),
        say("Treasures not yet found: {treasures}.", treasures=treasures(state.buried)),
    ]


def board(state: State, names: Names) -> Text:
    hexes = (_hex(state, place, NAMES[place], names) for place in members(state.jungle.explored))
    return paragraphs(
        _auction(state, names),
        _waiting_tile(state, range(len(NAMES))),
        section(say("Still to come", context="a heading"), supply(state, names)),
        section(say("Map", context="a heading"), [_LAYOUT, *hexes]),
    )


def close_up(state: State, names: Names, place: str) -> Text:
    centre = HEXES[place]
    near = {centre: _CENTRE} | {other: _BEYOND[side] for side, other in NEIGHBOURS[centre]}
    hexes = []
    for other, heading in near.items():
        leaders = [name for name, party in zip(names, state.parties, strict=True) if party.leader == other]
        led = say("Leaders here: {names}.", names=listed(leaders)) if leaders else ""
        hexes.append(sentences(_hex(state, other, heading(hex=NAMES[other]), names), led))
    title = say("Around {hex}", context="a heading", hex=place)
    return paragraphs(section(title, hexes), _waiting_tile(state, near))

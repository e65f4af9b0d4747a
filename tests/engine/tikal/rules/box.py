"""All that can be written in Tikal, and the count of its pieces."""

from collections import Counter
from itertools import product

from engine.bits import mask_of, members
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.pieces import TREASURES
from engine.tikal.rules.state import GONE, Phase


def entries():
    yield from ("pass", "end")
    yield from (f"{verb} {number}" for verb in ("draw", "take", "bid") for number in range(38))
    yield from (f"find {kind}" for kind in TREASURES)
    yield from (f"swap {seat} {give} {take}" for seat, give, take in product(range(6), TREASURES, TREASURES))
    for name in NAMES:
        yield from (f"{verb} {name}" for verb in ("dig", "recover", "camp", "guard"))
        yield from (f"place {name} {turning}" for turning in range(7))
        for who in ("", " leader"):
            yield f"deploy {name}{who}"
            yield from (f"{verb} {name} {other}{who}" for verb in ("move", "travel") for other in NAMES)


def check_pieces(state):
    tiles, values = state.jungle.tiles, state.values
    laid = sum(tile is not None for tile in tiles)
    assert laid + len(state.stack) + len(state.on_show) + (state.tile is not None) == 40
    assert min(state.left, *state.scores, *state.levels, *state.buried, *values) >= 0

    levels = Counter(dict(enumerate(state.levels)))
    for place in members(state.jungle.temples):
        levels.update(range(tiles[place].value + 1, values[place] + 1))
    assert [levels[value] for value in range(2, 12)] == [3, 6, 9, 11, 8, 5, 3, 2, 1, 0]

    taken = sum(tiles[place].value - values[place] for place in members(state.jungle.sites))
    unnamed = taken - sum(sum(party.treasures) for party in state.parties)
    # A resignation may end the game between a `recover` and its `find`.
    assert unnamed == (state.phase is Phase.FIND) or (unnamed == 1 and state.over and state.resigned)

    for party in state.parties:
        guards = party.guards.bit_count()
        gone = 18 - party.reserve - sum(party.workers) + (party.leader == GONE)
        assert gone >= guards if guards else gone == 0
        assert party.reserve >= 0
        assert max(guards, party.camps.bit_count()) <= 2
        assert party.present == mask_of(place for place in range(40) if party.figures(place))
        assert not party.present & ~state.jungle.explored
    assert sum(party.guards for party in state.parties) == state.guarded
    assert sum(party.camps for party in state.parties) == state.camped

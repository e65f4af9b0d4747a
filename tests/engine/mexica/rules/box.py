"""All that can be written in Mexica, and the count of its pieces."""

from collections import Counter

from engine.mexica.rules.board import LAND, NAMES, PALACE, STRIDE, regions


def entries():
    yield from ("save", "end", "deal 3 4 5 6 8 9 11 13")
    for square, name in NAMES.items():
        yield from (f"{verb} {name}" for verb in ("start", "canal", "walk", "boat", "teleport", "found"))
        yield from (f"temple {name} {height}" for height in range(6))
        for other in (NAMES.get(square + step) for step in (1, 2, STRIDE, STRIDE + 1)):
            if other:
                yield f"canal {name} {other}"
        for way in ("ns", "ew"):
            yield from (f"bridge {name} {way}", f"bridge {name} {way} from O7")


def check_pieces(state):
    assert (LAND & ~state.dry).bit_count() == 4 + 2 * (35 - state.doubles) + 6 - state.singles
    assert min(state.doubles, state.singles, state.ap, *state.action_tokens) >= 0
    assert sum(state.action_tokens) <= 12
    assert state.districts == tuple(sorted(regions(state.dry)))

    assert state.bridges_ns.bit_count() + state.bridges_ew.bit_count() == state.bridges.bit_count() <= 11
    assert not state.bridges & ~state.canals
    assert not (state.bridge_ends | state.built | PALACE) & ~state.dry

    given = (3, 3, 2, 1) if state.period == 1 else (6, 5, 4, 3)
    for built, stock in zip(state.temples, state.stock, strict=True):
        assert min(stock) >= 0
        assert tuple(at.bit_count() + left for at, left in zip(built, stock, strict=True)) == given
    assert state.markers + sum(map(sum, state.temples)) + sum(state.neutral) == state.built
    assert not state.built & (PALACE | state.occupied)

    founded = [district for district in state.districts if district & state.markers]
    assert (sum(founded), len(founded)) == (state.founded, state.markers.bit_count())
    tokens = Counter([*state.shown, *state.waiting, *map(int.bit_count, founded)])
    assert tokens <= Counter([3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, 10, 11, 12, 13])

    assert state.occupied.bit_count() == state.players - state.nobles.count(None)
    assert not state.occupied & ~(state.dry | state.bridges)

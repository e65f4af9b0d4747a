"""The proofs that a district token has no place, and the discards that follow from them."""

from collections import Counter
from random import Random

import pytest

from engine.bits import mask_of, members
from engine.common import END
from engine.history import History
from engine.mexica.game import MEXICA
from engine.mexica.rules import unplaceable_tokens
from engine.mexica.rules.actions import SAVE, Canal, Discard, Found, Teleport
from engine.mexica.rules.board import LAND, PALACE, beside
from engine.mexica.rules.unplaceable_tokens import Obstacle, Proof, discards_due, why_unplaceable
from tests.engine.mexica.rules.island import begun, dug, moat, squares, standing_on

SIZES = range(3, 14)


def only(land, temples=0, players=2, **fields):
    """A position in which all that is unfounded is `land`, with canals round it. The nobles are elsewhere."""
    state = dug(begun(players), beside(land) & LAND & ~land)
    state = standing_on(state, " ".join(["T6", "U6", "T7"][:players]))
    return state._replace(round=2, founded=state.dry & ~land, built=temples, **fields)


def obstacle(state, size):
    proof = why_unplaceable(state, size)
    return proof and proof.obstacle


def test_the_bare_palace_has_no_square_for_a_token():
    state = moat().before_end().state
    assert why_unplaceable(state, 5) == Proof(Obstacle.BARE_PALACE, PALACE)
    assert why_unplaceable(state._replace(doubles=3), 5) is None


def test_a_district_needs_a_square_for_the_token_and_one_for_the_noble():
    row = squares("C3 D3 E3")
    filled = [obstacle(only(row, squares(temples)), 3) for temples in ("C3", "C3 D3", "C3 D3 E3")]
    assert filled == [None, Obstacle.NO_ROOM_FOR_NOBLE, Obstacle.NO_SQUARE]
    assert obstacle(only(PALACE | squares("G6")), 6) is None, "the noble can stand on the palace"


def test_the_tiles_that_are_left_must_close_the_district():
    block = only(squares("C3 D3 E3 F3 C4 D4 E4 F4 C5 D5 E5 F5"), singles=0)
    assert [size for size in SIZES if not obstacle(block._replace(doubles=1), size)] == [10, 12]
    assert obstacle(block._replace(doubles=1), 3) is Obstacle.TOO_FEW_TILES
    assert obstacle(block._replace(doubles=2), 3) is None
    assert obstacle(block, 11) is Obstacle.TOO_FEW_TILES, "a double can't be used as a single"


def test_temples_can_leave_no_land_to_cut():
    assert obstacle(only(squares("C3 D3 E3 F3 G3 H3"), squares("D3 E3 F3 G3")), 3) is Obstacle.NO_LAND


def test_only_a_noble_that_has_resigned_is_in_the_way_for_good():
    state = standing_on(only(squares("C3 D3 E3"), squares("C3"), players=3), "T6 U6 D3")
    assert obstacle(state, 3) is None
    assert obstacle(state._replace(resigned=frozenset({2})), 3) is Obstacle.NO_ROOM_FOR_NOBLE


def test_only_a_bridge_under_such_a_noble_keeps_canals_off_its_ends():
    state = only(squares("C3 D3 E3 F3"), squares("C3"), players=3, bridges_ns=squares("F4"))
    state = standing_on(state, "T6 U6 F4")
    assert obstacle(state, 3) is None
    assert obstacle(state._replace(resigned=frozenset({2})), 3) is Obstacle.NO_LAND


def test_a_search_that_runs_out_of_steps_proves_nothing(monkeypatch):
    state = begun()._replace(doubles=1, singles=0)
    assert obstacle(state, 13) is Obstacle.TOO_FEW_TILES
    monkeypatch.setattr(unplaceable_tokens, "MOST_STEPS", 10)
    monkeypatch.setattr(unplaceable_tokens, "_may_yield", unplaceable_tokens._may_yield.__wrapped__)
    assert obstacle(state, 13) is None


def founded_by_some_play(state):
    """The sizes that the rules let the seat to move found, after any canals at all. It has AP without end."""
    sizes, seen, waiting = set(), set(), [state._replace(ap=1000, shown=tuple(SIZES))]
    while waiting:
        state = waiting.pop()
        for district in state.districts:
            if not district & state.founded and district.bit_count() not in sizes:
                for square in members(district):
                    if MEXICA.allows(state, Teleport(square)):
                        there = MEXICA.advance(state, Teleport(square))
                        if any(MEXICA.allows(there, Found(site)) for site in members(district)):
                            sizes.add(district.bit_count())
                            break
        for action in MEXICA.legal(state) if state.doubles or state.singles else ():
            if isinstance(action, Canal) and (after := MEXICA.advance(state, action)) not in seen:
                seen.add(after)
                waiting.append(after)
    return sizes


def cramped(rng):
    """A little unfounded land, by the palace or the shore, with some temples on it and a few tiles."""
    land = rng.choice([PALACE, squares("B2"), squares("D12")])
    for _ in range(rng.randint(2, 13)):
        land |= 1 << rng.choice(members(beside(land) & begun().dry & ~land))
    share = rng.choice([0, 0.2, 0.5, 0.8])
    temples = mask_of(square for square in members(land & ~PALACE) if rng.random() < share)
    doubles, singles = rng.choice([(0, 0), (1, 0), (0, 1), (2, 0), (1, 1), (0, 3), (3, 0), (2, 1), (5, 0)])
    return only(land, temples, doubles=doubles, singles=singles)


def test_a_token_is_proved_unplaceable_exactly_if_no_legal_play_places_it():
    rng, met = Random(25), Counter()
    for _ in range(60):
        state = cramped(rng)
        obstacles = {size: obstacle(state, size) for size in SIZES}
        assert {size for size in SIZES if not obstacles[size]} == founded_by_some_play(state), state
        met.update(obstacles.values())
    assert set(met) >= {None, *Obstacle} - {Obstacle.BARE_PALACE}


def test_the_discard_comes_just_before_the_end_and_a_log_without_it_keeps_the_token():
    stored = moat()
    assert stored.state.shown == (5,)
    played = stored.played(SAVE, END, END)
    assert played.log(len(stored.steps)) == ["save", "discard 5", "end", "end"]
    assert History.replay(MEXICA, 2, {}, played.log()) == played
    assert stored.then(SAVE, END, END).state.shown == (5,)
    assert stored.skipped().log(len(stored.steps)) == ["discard 5", "end"]


def test_each_token_of_a_size_goes_and_what_the_rules_discard_gets_no_entry():
    state = moat().state._replace(shown=(4, 5, 5))
    assert discards_due(state) == [Discard(5), Discard(5)]
    assert History(MEXICA, state).played(END).state.shown == ()


@pytest.mark.parametrize("own", [(), (SAVE,)])
def test_the_history_before_an_end_has_none_of_its_discards(own):
    before = moat().played(*own)
    assert before.played(END).before_end() == before
    agreed = History(MEXICA, begun()).then(Discard(13))
    assert agreed.played(END).before_end() == agreed == agreed.before_end()

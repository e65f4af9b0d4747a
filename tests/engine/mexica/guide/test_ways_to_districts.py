"""Go to district offers every district that the noble can reach, at the least price."""

from random import Random

import pytest

from engine.bits import members
from engine.guide.pages import Role
from engine.mexica.computer.compound_moves import CompoundMoves
from engine.mexica.game import MEXICA
from engine.mexica.guide.console import page
from engine.mexica.guide.console.going_to_districts import DISTRICT_AWAY
from engine.mexica.guide.console.visiting import GO_AND_FOUND, ONLY_GO
from engine.mexica.guide.effects.districts import survey
from engine.mexica.rules.actions import Boat, Bridge, Found, Walk
from engine.mexica.rules.board import NAMES, SQUARES
from engine.mexica.rules.building import bridge_sites
from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.movement import fares, footsteps, free_for_noble
from engine.mexica.rules.pieces import BRIDGES, TELEPORT_AP
from engine.mexica.rules.state import Phase
from engine.mexica.rules.transitions import advance, cost
from harness.messages import holds, parts_of
from harness.sample_games import sample
from render.mexica.wording import text_view
from tests.engine.guide.crawling import price_of, steps_of
from tests.engine.guide.positions import after, random_games
from tests.engine.mexica.guide.tapping import found_in, key_of, text_of
from tests.engine.mexica.rules.island import drawn

#: The noble on H2 has 2 AP and two action tokens. J2 can be bridged either way, and only east-west helps.
EAST_WEST = (
    "deal 3 3 4 5 6 7 8 9; start H6; start G7; walk H5; walk H4; walk H3; walk H2; save; save; end; "
    "teleport T6; save; end; canal E2; canal J2; canal F3 G3; canal H3 I3; found F1; temple G1 2; end; "
    "canal S7 S8; canal R9 S9; found T9; temple U8 2; save; save; end; canal I4 I5; canal J5 K5; canal L5 "
    "M5; canal M4 N4 "
)


def least_prices(state):
    """By square, the least AP of all walks and boat trips, each perhaps onto a bridge laid just before."""
    most, least, prices = min(state.budget, TELEPORT_AP - 1), {state: 0}, {}

    def moves(here):
        room = free_for_noble(here)
        yield from map(Walk, members(footsteps(here, 1 << here.noble) & room))
        yield from (Boat(to) for to in fares(here, here.noble) if room >> to & 1)

    def steps(here, spent):
        yield from ((advance(here, move), cost(here, move)) for move in moves(here))
        # A bridge, the step onto it and the step off it take 3 AP.
        if spent + 3 > most:
            return
        sources = members(here.bridges & ~here.occupied) if here.bridges.bit_count() == BRIDGES else [None]
        for north_south in (True, False):
            for site in members(bridge_sites(here, north_south)):
                for source in sources:
                    laid = advance(here, Bridge(site, north_south, source))
                    onto = [move for move in moves(laid) if move.square == site]
                    yield from ((advance(laid, move), 1 + cost(laid, move)) for move in onto)
                    if not onto:
                        break

    for spent in range(most + 1):
        for here in [here for here, price in least.items() if price == spent]:
            prices.setdefault(here.noble, spent)
            for there, price in steps(here, spent) if spent < most else ():
                if spent + price < least.get(there, most + 1):
                    least[there] = spent + price
    if state.budget >= TELEPORT_AP:
        prices = dict.fromkeys(members(free_for_noble(state)), TELEPORT_AP) | prices
    return prices


def offered_prices(state):
    """By district, the price of the key that only goes there, which must be as its label says."""
    first, prices = page(state, "districts"), {}
    onward = [page(state, key.opens) for key in first.keys if key.opens.startswith("district:")]
    for shown in onward or [first] * any(holds(key.label, ONLY_GO) for key in first.keys):
        key = key_of(shown, ONLY_GO)
        there = steps_of(MEXICA, state, key.phrases)[-1].after
        assert state.budget - there.budget == price_of(key.label)
        prices[there.district_at(there.noble)] = price_of(key.label)
    return prices


def scattered(count):
    """Positions from random and sample games, with the noble put on or near a bank, under either fare."""
    rng, states = Random(5), [*random_games("mexica"), *(step.before for step in sample("mexica-4").steps)]
    states = [
        state for state in states if state.phase is Phase.ACT and state.round > 1 and state.districts[1:]
    ]
    for state in rng.sample(states, count):
        room = free_for_noble(state)
        banks = footsteps(state._replace(bridges_ns=0, bridges_ew=0), state.canals) & room
        square = rng.choice(members(rng.choice([banks, banks, state.bridges & room or banks])))
        nobles = tuple(square if seat == state.seat else at for seat, at in enumerate(state.nobles))
        yield state._replace(
            nobles=nobles,
            ap=rng.choice([3, 4, 4, 6]),
            action_tokens=(0,) * state.players,
            fare_per_bridge=rng.random() < 0.4,
        )


def test_each_district_within_reach_is_offered_at_the_least_price():
    cheaper_than_teleport = 0
    for state in scattered(60):
        least = {}
        for square, price in sorted(least_prices(state).items(), key=lambda pair: -pair[1]):
            least[state.district_at(square)] = price
        least = {district: price for district, price in least.items() if district and price}
        assert offered_prices(state) == least, state
        cheaper_than_teleport += sum(price < TELEPORT_AP for price in least.values())
    assert cheaper_than_teleport > 100


def test_a_bridge_that_fits_both_ways_is_built_the_way_that_leads_on():
    state = after("mexica", EAST_WEST)
    name = landmark(state, state.district_at(SQUARES["K2"]))
    [key] = [key for key in page(state, "districts").keys if key.opens == f"district:{name}"]
    assert price_of(key.label) == 4
    assert key_of(page(state, key.opens), GO_AND_FOUND).phrases[:2] == ("bridge J2 ew", "go K2")


def test_the_computer_finds_that_bridge_too():
    moves = [actions for actions, _ in CompoundMoves([], mannerly=True)(after("mexica", EAST_WEST))]
    assert any(Bridge(SQUARES["J2"], False) in move and isinstance(move[-1], Found) for move in moves)


def test_a_noble_who_walks_onto_a_new_bridge_does_not_turn_on_it():
    cross = """
          A B C D E
        1 ~ . ~ ~ ~
        2 ~ . = 1 =
        3 . = . = .
        4 . . = . =
        5 ~ . . = .
    """
    state = drawn(cross, ap=3)
    prices = offered_prices(state)
    assert prices[state.district_at(SQUARES["D4"])] == 3
    assert state.district_at(SQUARES["C3"]) not in prices


@pytest.mark.parametrize("name", ["mexica-2-printed", "mexica-4"])
def test_a_district_has_one_name_everywhere_and_its_tag_stands_on_that_square(name):
    tagged = 0
    for state in [step.before for step in sample(name).steps if step.before.ap == 6][::6]:
        shown = page(state, "districts")
        names = {key.opens.split(":")[1] for key in shown.keys if key.opens.startswith("district:")}
        if not names:
            continue
        tags = [mark for mark in shown.marks if mark.role is Role.TARGET]
        assert {(mark.places, mark.label) for mark in tags} == {((each,), each) for each in names}
        assert {line.arguments["square"] for line in found_in(text_of(shown), DISTRICT_AWAY)} <= names
        view = text_view.board(state, ["A", "B", "C", "D"][: state.players])
        in_view = {part.arguments.get("landmark") for part in parts_of(view) if hasattr(part, "arguments")}
        awarded = {award.place for award in MEXICA.standing(state) if award.place}
        own = {landmark(state, district) for district in state.districts}
        assert names | awarded <= own == in_view - {None}
        for each in names:
            assert holds(survey(state, state.district_at(SQUARES[each])), each)
        assert {NAMES[square] for square in members(state.markers)} <= own
        tagged += len(names)
    assert tagged > 20

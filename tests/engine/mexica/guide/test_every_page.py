"""What all the console's pages promise, in positions from random and sample games."""

from functools import cache, reduce
from operator import add, sub
from random import Random

import pytest

from engine.common import END, End
from engine.game import totals
from engine.guide.pages import Role
from engine.mexica.game import MEXICA
from engine.mexica.guide import console
from engine.mexica.guide.console import (
    bridges,
    first_page,
    founding,
    going_to_districts,
    outline_page,
    page,
    remarks,
    visiting,
)
from engine.mexica.guide.console.temples import TEMPLE_OF_HEIGHT
from engine.mexica.rules.actions import Boat, Bridge, Canal, Found, Save, Start, Teleport, Temple, Walk
from engine.mexica.rules.board import NAMES, PALACE, SQUARES, names_of
from engine.mexica.rules.transitions import advance, cost
from harness.messages import holds, parts_of
from harness.sample_games import sample
from tests.engine.guide.crawling import check_page, price_of
from tests.engine.guide.positions import mexica, random_games
from tests.engine.mexica.guide.tapping import crawled, found_in, unpriced

MOVES = (Walk, Boat, Teleport)


@cache
def positions():
    """The start, the first round, and for each kind of action some positions in which it is legal."""
    rng, states = Random(1), list(random_games("mexica"))
    for name in ("mexica-2", "mexica-3-other-options", "mexica-4"):
        states += (step.before for step in sample(name).steps)
    rng.shuffle(states)
    picked = [mexica("canal H5; canal G6")]
    for kind in (Start, Found, Found, Found, Boat, Boat, Teleport, Teleport, Temple, Canal, Bridge, Save):
        picked.append(next(s for s in states if s not in picked and kind in map(type, MEXICA.legal(s))))
    picked += (sample("mexica-2-printed").cut(length).state for length in (4, 200))
    picked.append(next(s for s in states if s.bridges.bit_count() == 11 and s.budget > 5))
    picked.append(next(s for s in states if s.fare_per_bridge and s.ap > 3 and s.bridges >> s.noble & 1))
    picked.append(next(s for s in states if s.shown and s.canals.bit_count() > 30 and s.budget > 7))
    picked.append(next(s for s in states if MEXICA.legal(s) == [END]))
    return picked


crawl_of = cache(crawled)


def plays():
    return [(state, play) for state in positions() for play in crawl_of(state).plays]


def test_every_legal_action_is_reached_by_taps():
    for state in positions():
        found = crawl_of(state).plays
        alone = {play.actions[0] for play in found if len(play.actions) == 1}
        trips = [play.after for play in found if all(isinstance(action, MOVES) for action in play.actions)]
        left = {after.noble: after.budget for after in sorted(trips, key=lambda after: after.budget)}
        for action in MEXICA.legal(state):
            if isinstance(action, MOVES):
                assert left[action.square] >= state.budget - cost(state, action), action
            else:
                assert action in alone or action == END, action


#: For each kind of action, the labels that announce it. No other key may do it, but for a square of a pad.
ANNOUNCING = {
    Found: (
        founding.FOUND_DISTRICT,
        visiting.GO_AND_FOUND,
        outline_page.GO_CLOSE_AND_FOUND,
        outline_page.CLOSE_AND_FOUND,
    ),
    Temple: (TEMPLE_OF_HEIGHT, visiting.GO_AND_BUILD),
    Save: (first_page.SAVE_ONE, first_page.SAVE_AND_END),
    End: (first_page.SAVE_AND_END,),
}
CLOSING = (outline_page.GO_CLOSE_AND_FOUND, outline_page.CLOSE_AND_FOUND, outline_page.ONLY_CLOSE)


def squares_of(actions):
    names = set()
    for action in actions:
        if isinstance(action, Canal):
            names.update(names_of(action.squares))
        elif hasattr(action, "square"):
            names.add(NAMES[action.square])
        if isinstance(action, Bridge) and action.source is not None:
            names.add(NAMES[action.source])
    return names


def test_a_key_founds_builds_saves_or_ends_the_turn_exactly_if_its_label_says_so():
    for _, play in plays():
        label = unpriced(play.key.label)
        for kind, announcements in ANNOUNCING.items() if label not in SQUARES else ():
            is_announced = any(holds(label, each) for each in announcements)
            assert is_announced == (kind in map(type, play.actions)), play.key


def test_every_key_does_what_its_label_says():
    for state, play in plays():
        label, after, seat = unpriced(play.key.label), play.after, state.seat
        said, district = getattr(label, "arguments", {}), after.district_at(after.nobles[seat])
        if "height" in said:
            assert [each.height for each in play.actions if isinstance(each, Temple)] == [said["height"]]
        if holds(label, bridges.FROM):
            assert [each.source for each in play.actions] == [SQUARES[said["square"]]], play.key
        else:
            assert SQUARES.keys() & set(parts_of(label)) <= squares_of(play.actions), play.key
        if label in CLOSING:
            size = len(page(state, play.address).marks[0].places)
            assert size in [d.bit_count() for d in after.districts if d not in state.districts], play.key
        if saves := sum(isinstance(action, Save) for action in play.actions):
            assert saves == (1 if label == first_page.SAVE_ONE else said["n"]), play.key
        if play.address.startswith("district:"):
            assert district >> SQUARES[play.address.split(":")[1]] & 1, play.key
        if label == going_to_districts.TO_THE_PALACE:
            assert PALACE >> after.noble & 1, play.key


@pytest.mark.parametrize(
    "label",
    [
        visiting.GO_AND_BUILD,
        visiting.GO_AND_FOUND,
        visiting.WITHOUT_NEW_BRIDGE,
        going_to_districts.ONTO_NEW_BRIDGE,
        remarks.RIVAL_LOSS,
        going_to_districts.TO_THE_PALACE,
        outline_page.GO_CLOSE_AND_FOUND,
        outline_page.ONLY_CLOSE,
        founding.FOUND_DISTRICT,
        first_page.SAVE_AND_END(n=2),
    ],
)
def test_the_positions_offer_every_kind_of_key(label):
    assert any(holds(play.key.label, label) for _, play in plays())


def test_a_key_that_founds_or_builds_tells_what_its_player_gains_and_what_the_rivals_gain_or_lose():
    def if_scored(state):
        return list(map(add, state.scores, totals(MEXICA.standing(state), state.players)))

    told = 0
    for state, play in plays():
        *earlier, last = play.actions
        if isinstance(last, Temple):
            before = if_scored(reduce(advance, earlier, state))
            changes = list(map(sub, if_scored(play.after), before))
        elif isinstance(last, Found) and unpriced(play.key.label) not in SQUARES:
            changes = list(map(sub, play.after.scores, state.scores))
        else:
            continue

        def said(*messages, label=play.key.label):
            return sum(part.arguments["points"] for each in messages for part in found_in(label, each))

        rivals = said(remarks.RIVAL_GAIN, remarks.RIVALS_GAIN) - said(remarks.RIVAL_LOSS, remarks.RIVALS_LOSS)
        assert (said(remarks.GAIN), rivals) == (changes[state.seat], sum(changes) - changes[state.seat])
        told += bool(rivals)
    assert told > 10


def test_every_key_that_plays_names_its_price():
    assert all(price_of(play.key.label) is not None for _, play in plays())


def test_a_cost_on_the_picture_is_that_of_the_square_on_the_pad():
    marked = 0
    for state in positions():
        for address, shown in crawl_of(state).pages.items():
            prices = {unpriced(key.label): price_of(key.label) for key in shown.keys}
            for mark in shown.marks:
                if mark.role is Role.REACH and address.startswith("move"):
                    assert prices[mark.places[0]] == mark.cost
                    marked += 1
    assert marked > 100


def test_an_address_from_another_position_gives_a_page():
    rng = Random(2)
    by_kind = {}
    for state in positions():
        for address in crawl_of(state).pages:
            by_kind.setdefault((address.split(":")[0], address.count(":")), []).append(address)
    for state in positions():
        for address in map(rng.choice, by_kind.values()):
            check_page(MEXICA, state, address, page(state, address)._replace(back="x" if address else None))


@pytest.mark.parametrize(
    "name",
    ["", "nothing", *console._PAGES],
)
def test_garbage_gives_a_page(name):
    state = mexica("teleport B2; end; end; canal D2")
    for rest in (
        ":",
        "::::",
        ":Z99:{9}",
        ":U14:U14",
        ":A1:0f",
        ":B2:f-1",
        ":A1:1" + "f" * 60,
        ":map:|",
        ":²",
        "::B2.f-1",
        ":map:U14.2ff",
        "::A1.f" + "f" * 60,
    ):
        shown = page(state, name + rest)
        check_page(MEXICA, state, name + rest, shown._replace(back=""))
        assert shown.keys


def test_a_position_with_nobody_to_move_has_no_keys():
    assert not page(MEXICA.opening(2, {}), "canal").keys
    assert not page(sample("mexica-4").state, "").keys

"""Tikal's pages in prepared positions."""

import pytest

from engine.bits import put
from engine.guide.pages import BOARD_ROWS, KeyList, Look, Mark, Role, priced
from engine.tikal.game import TIKAL
from engine.tikal.guide.console import auction, hex_texts, labels, page, swapping
from engine.tikal.guide.console.dig_recover_guard_camp import CHOOSE_HEX
from engine.tikal.guide.console.labels import WORK_LABELS
from engine.tikal.guide.console.placing import CHOOSE_FOR_VOLCANO, NEXT_WAY, PLACE
from engine.tikal.guide.console.spending_ap import TO_HEX
from engine.tikal.guide.effects.groups import THE_LEADER_AND_WORKERS, WORKERS
from engine.tikal.guide.effects.work_on_a_hex import USES_UP
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover
from engine.tikal.rules.board import HEXES, NAMES
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.transitions import cost
from engine.words import Player, commas, lines, listed, sentences
from harness.messages import holds
from tests.engine.guide.crawling import crawl
from tests.engine.tikal.guide.page_reading import found, is_text, label
from tests.engine.tikal.rules.expedition import (
    VOLCANO,
    auctioning,
    begun,
    holding,
    laid,
    manned,
    placing,
    play,
)

DIG, DIG_TWICE = WORK_LABELS[Dig, 1], WORK_LABELS[Dig, 2]
RECOVER, CAMP, GUARD = (WORK_LABELS[work, 1] for work in (Recover, Camp, Guard))


def keys(state, address=""):
    return {key.label: key for key in page(state, address).keys}


def words(state, address=""):
    return lines(*filter(is_text, page(state, address).blocks))


def board_rows(state):
    rows = [block for block in page(state, "").blocks if isinstance(block, tuple)]
    return [[key.label for key in row] for row in rows[:BOARD_ROWS]]


def dig(place):
    return label(DIG.on_hex(hex=place), ap=2)


def swap(deal, give, take):
    """The label of a swap with the second seat."""
    give, take = (TREASURE_NAMES[TREASURES.index(kind)] for kind in (give, take))
    return priced(deal(give=give, player=Player(1), take=take), 3)


def test_the_leader_moves_in_two_taps():
    state = manned(begun(), A4="ww", B4="wwL", B5="w")
    assert keys(state, keys(state)[TO_HEX(hex="C4")].opens)[label(labels.LEADER, ap=3)].phrases == (
        "go B4 C4 leader",
    )


@pytest.mark.parametrize(
    ("figures", "wanted", "phrases", "look"),
    [
        ({"A4": "w"}, dig("A4"), ("dig A4",), Look.PLAIN),
        (
            {"A4": "wL"},
            label(GUARD.on_hex(hex="A4"), USES_UP(figures=THE_LEADER_AND_WORKERS(n=1)), ap=5),
            ("guard A4",),
            Look.PLAIN,
        ),
        ({"B4": "w"}, label(CAMP.on_hex(hex="B4"), ap=5), ("camp B4",), Look.PLAIN),
        ({"C4": "w"}, label(RECOVER.on_hex(hex="C4"), ap=3), ("recover C4",), Look.FINAL),
        (
            {"B4": "w"},
            label(labels.WORKER_TO(source="B4", hex="C4"), RECOVER.after_going, ap=6),
            ("go B4 C4", "recover C4"),
            Look.FINAL,
        ),
    ],
)
def test_work_with_only_one_choice_is_one_tap_under_the_board(figures, wanted, phrases, look):
    state = manned(begun(), **figures)
    assert wanted in board_rows(state)[0]
    assert keys(state)[wanted][2:] == (phrases, look)


def test_two_digs_are_a_tap_each_and_more_have_a_page():
    state = manned(begun(), A4="w", B5="w")
    assert {dig("A4"), dig("B5")} <= set(board_rows(state)[0])
    state = manned(laid(state, A3=2), A3="w")
    assert list(keys(state, keys(state)[CHOOSE_HEX["dig"]].opens)) == [dig("A3"), dig("A4"), dig("B5")]


def test_a_hex_with_only_one_errand_is_one_tap():
    state = manned(begun(left=1), A5="L")
    assert keys(state)[label(labels.LEADER_TO(hex="B4"), ap=1)].phrases == ("go A5 B4 leader",)
    assert TO_HEX(hex="B4") not in keys(state)


@pytest.mark.parametrize(
    ("mine", "theirs", "loss"),
    [
        ("L", "", hex_texts.GIVES_UP),
        ("wL", "w", hex_texts.GIVES_UP_TO_TIE),
        ("L", "w", hex_texts.GIVES_UP_TO_RIVAL(player=Player(1))),
        ("L", "www", hex_texts.LEAVES_TIE_TO_RIVAL(player=Player(1))),
    ],
)
def test_a_move_says_that_it_gives_up_a_temple(mine, theirs, loss):
    state = manned(begun(), A4=mine)
    state = manned(state, 1, A4=theirs) if theirs else state
    _, leader, _ = hex_texts.FROM_HEX
    going = hex_texts.GOING(figures=listed([leader(source="A4")]))
    assert holds(words(state, "B4"), sentences(going, loss(value=1, hex="A4")))


def test_the_worker_that_gives_up_least_goes_and_the_nearest_is_offered_too():
    state = manned(laid(begun(), A3=26), A4="w")
    offered = keys(state, "A3")
    assert offered[label(labels.WORKER, ap=5)].phrases == ("send A3",)
    assert offered[label(labels.NEAREST_WORKER, ap=2)].phrases == ("go A4 A3",)
    assert keys(manned(state, A4="w"), "A3")[label(labels.WORKER, ap=2)].phrases == ("go A4 A3",)


def test_another_source_can_be_chosen():
    wanted = label(labels.FROM_HEX(source="A4"), labels.GIVES_UP(temples=listed(["A4"])), ap=2)
    assert keys(manned(begun(), A4="w"), "A5")[wanted].phrases == ("go A4 A5",)


def test_the_lead_is_taken_by_spare_workers_from_several_hexes():
    state = manned(manned(begun(), A5="w", B5="ww", B4="w"), 1, A4="ww")
    state = state._replace(parties=put(state.parties, 0, state.parties[0]._replace(reserve=0)))
    key = next(
        key
        for key in page(state, "A4").keys
        if holds(key.label, commas([WORKERS(n=3), labels.TAKE_THE_LEAD]))
    )
    assert set(key.phrases) == {"go A5 A4", "go B4 A4", "go B5 A4"}
    assert holds(words(state, "A4"), hex_texts.TAKES_THE_LEAD(mine=3, theirs=2))
    assert not found(
        words(state, "A4"), hex_texts.GIVES_UP, hex_texts.GIVES_UP_TO_TIE, hex_texts.GIVES_UP_TO_RIVAL
    )


def test_of_the_crews_that_leave_a_temple_to_a_rival_only_the_first_is_offered_a_dig():
    state = manned(manned(begun(), A5="wwwL"), 1, A4="ww")
    assert [shown for shown in keys(state, "A4") if found(shown, *DIG, *DIG_TWICE)] == [
        label(DIG.go_and, ap=4),
        label(WORKERS(n=3), DIG.after_going, ap=8),
        label(WORKERS(n=3), DIG_TWICE.after_going, ap=10),
        label(labels.LEADER, DIG.after_going, ap=4),
    ]


def test_the_picture_tells_prices_and_then_sources_from_the_chosen_hex():
    state = manned(begun(), B4="L")
    assert {mark.places[0]: mark.cost for mark in page(state, "").marks if mark.role is Role.REACH} == {
        "A4": 3,
        "A5": 1,
        "B4": 2,
        "B5": 3,
        "C4": 3,
    }
    chosen = page(state, "C4")
    assert chosen.marks == (
        Mark(("C4",), Role.CHOSEN),
        Mark(("A5",), Role.SOURCE),
        Mark(("B4",), Role.SOURCE),
    )
    assert chosen.focus == ("A5", "B4", "C4")


def test_the_tile_is_seen_in_place_in_each_of_its_turnings():
    state, shown = placing(begun(), 1), []
    address = keys(state)[PLACE(hex="B3")].opens
    ways = [key.phrases for key in page(state, address).keys if key.phrases]
    for _ in ways:
        here = page(state, address)
        assert [key.phrases for key in here.keys if key.look is Look.MAIN] == [here.preview]
        shown.append(here.preview)
        address = keys(state, address)[NEXT_WAY].opens
    assert shown == ways and len(ways) == 6


def test_a_volcano_is_placed_in_one_tap_and_never_turned():
    state = placing(begun(), VOLCANO)
    assert keys(state)[PLACE(hex="A3")].phrases == ("place A3 0",)
    assert all(key.phrases for key in page(state, "").keys) and words(state) == CHOOSE_FOR_VOLCANO


def test_a_frontier_too_long_for_keys_goes_on_in_a_list():
    state = placing(begun(), VOLCANO)
    state = laid(state, **dict.fromkeys(["E2", "F4", "B1", "G2"], 6))
    assert isinstance(page(state, "").blocks[-1], KeyList)
    assert len(crawl(TIKAL, page, state, cost).plays) == state.jungle.frontier.bit_count()


def test_the_bid_page_says_what_a_bid_buys_and_sets_pass_apart():
    state = play(auctioning(3), "bid 2")
    assert holds(words(state), auction.WHAT_A_BID_BUYS)
    assert holds(words(state), auction.HAS_BID(player=Player(0), points=2))
    assert board_rows(state) == [
        [auction.BID(points=points) for points in (3, 4, 5, 6)],
        [auction.BID_MORE],
        [auction.LEAVE_AUCTION],
    ]
    assert holds(page(state, "").blocks[-2], auction.PASS_IS_FINAL)


@pytest.mark.parametrize("points", [0, 1, 5, 6, 25, 26, 140])
def test_every_bid_is_offered_once_whatever_the_points(points):
    state = auctioning(2)._replace(scores=(points, 20))
    pages, plays = crawl(TIKAL, page, state, cost)
    assert sorted(play.actions[0].points for play in plays if play.key.phrases != ("pass",)) == [
        *range(1, points + 1)
    ]
    assert all(len(shown.keys) > 1 for address, shown in pages.items() if address)


def test_bids_tiles_and_swaps_light_nothing_on_the_board():
    bidding = auctioning(2)
    trading = holding(begun(), "jade mask", "jade sun")
    for shown in (page(bidding, ""), page(play(bidding, "bid 1; pass"), ""), page(trading, "swap")):
        assert shown.keys and not shown.marks


def test_a_swap_names_the_person_and_what_both_gain():
    state = holding(begun(), "jade jade mask", "jade sun mask mask")
    assert list(keys(state, "swap")) == [swap(swapping.GIVE, "mask", take) for take in ("jade", "sun")]
    assert holds(words(state, "swap"), swapping.BOTH_GAIN(mine=2, theirs=2))
    assert swap(swapping.SWAP, "mask", "jade") in keys(holding(begun(), "mask", "jade"))


def test_the_most_swaps_that_can_be_are_all_in_reach():
    everything = " ".join(TREASURES)
    state = holding(play(TIKAL.opening(3), "draw 4; place C4 4"), everything, everything, everything)
    plays = crawl(TIKAL, page, state, cost).plays
    assert len({play.actions for play in plays if play.key.phrases[0].startswith("swap")}) == 2 * 8 * 7


def test_a_map_that_is_all_in_reach_fits():
    jungles = {name: 21 for name in NAMES if begun().jungle.tiles[HEXES[name]] is None}
    state = manned(laid(begun(), **jungles), **dict.fromkeys(NAMES[::3], "w"))
    pages, _ = crawl(TIKAL, page, state, cost)
    assert set(NAMES) <= set(pages)

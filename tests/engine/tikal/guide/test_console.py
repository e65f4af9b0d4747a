"""Tikal's pages in prepared positions."""

import pytest

from engine.bits import put
from engine.guide.pages import BOARD_ROWS, KeyList, Look, Mark, Role
from engine.tikal.game import TIKAL
from engine.tikal.guide.console import page
from engine.tikal.rules.board import HEXES, NAMES
from engine.tikal.rules.pieces import TREASURES
from engine.tikal.rules.transitions import cost
from tests.engine.guide.crawling import crawl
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


def keys(state, address=""):
    return {key.label: key for key in page(state, address).keys}


def words(state, address=""):
    return "\n".join(block for block in page(state, address).blocks if isinstance(block, str))


def board_rows(state):
    rows = [block for block in page(state, "").blocks if not isinstance(block, str | KeyList)]
    return [[key.label for key in row] for row in rows[:BOARD_ROWS]]


def test_the_leader_moves_in_two_taps():
    state = manned(begun(), A4="ww", B4="wwL", B5="w")
    assert keys(state, keys(state)["To C4"].opens)["Leader · 3 AP"].phrases == ("go B4 C4 leader",)


@pytest.mark.parametrize(
    ("figures", "label", "phrases", "look"),
    [
        ({"A4": "w"}, "Dig A4 · 2 AP", ("dig A4",), Look.PLAIN),
        ({"A4": "wL"}, "Guard A4, uses up the leader and 1 worker · 5 AP", ("guard A4",), Look.PLAIN),
        ({"B4": "w"}, "Camp B4 · 5 AP", ("camp B4",), Look.PLAIN),
        ({"C4": "w"}, "Recover C4 · 3 AP", ("recover C4",), Look.FINAL),
        ({"B4": "w"}, "B4 worker to C4, recover · 6 AP", ("go B4 C4", "recover C4"), Look.FINAL),
    ],
)
def test_work_with_only_one_choice_is_one_tap_under_the_board(figures, label, phrases, look):
    state = manned(begun(), **figures)
    assert label in board_rows(state)[0]
    assert keys(state)[label][2:] == (phrases, look)


def test_two_digs_are_a_tap_each_and_more_have_a_page():
    state = manned(begun(), A4="w", B5="w")
    assert {"Dig A4 · 2 AP", "Dig B5 · 2 AP"} <= set(board_rows(state)[0])
    state = manned(laid(state, A3=2), A3="w")
    assert list(keys(state, keys(state)["Dig…"].opens)) == ["Dig A3 · 2 AP", "Dig A4 · 2 AP", "Dig B5 · 2 AP"]


def test_a_hex_with_only_one_errand_is_one_tap():
    state = manned(begun(left=1), A5="L")
    assert keys(state)["Leader to B4 · 1 AP"].phrases == ("go A5 B4 leader",)
    assert "To B4" not in keys(state)


@pytest.mark.parametrize(
    ("mine", "theirs", "loss"),
    [
        ("L", "", "Gives up temple 1 on A4."),
        ("wL", "w", "Gives up temple 1 on A4, which is then tied."),
        ("L", "w", "Gives up temple 1 on A4 to {1}."),
        ("L", "www", "Leaves the tied temple 1 on A4 to {1}."),
    ],
)
def test_a_move_says_that_it_gives_up_a_temple(mine, theirs, loss):
    state = manned(begun(), A4=mine)
    state = manned(state, 1, A4=theirs) if theirs else state
    assert f"The leader from A4. {loss}" in words(state, "B4")


def test_the_worker_that_gives_up_least_goes_and_the_nearest_is_offered_too():
    state = manned(laid(begun(), A3=26), A4="w")
    offered = keys(state, "A3")
    assert offered["Worker · 5 AP"].phrases == ("send A3",)
    assert offered["Nearest worker · 2 AP"].phrases == ("go A4 A3",)
    assert keys(manned(state, A4="w"), "A3")["Worker · 2 AP"].phrases == ("go A4 A3",)


def test_another_source_can_be_chosen():
    assert keys(manned(begun(), A4="w"), "A5")["From A4, gives up A4 · 2 AP"].phrases == ("go A4 A5",)


def test_the_lead_is_taken_by_spare_workers_from_several_hexes():
    state = manned(manned(begun(), A5="w", B5="ww", B4="w"), 1, A4="ww")
    state = state._replace(parties=put(state.parties, 0, state.parties[0]._replace(reserve=0)))
    key = next(key for label, key in keys(state, "A4").items() if "3 workers, take the lead" in label)
    assert set(key.phrases) == {"go A5 A4", "go B4 A4", "go B5 A4"}
    assert "takes the lead, 3 to 2" in words(state, "A4") and "Gives up" not in words(state, "A4")


def test_of_the_crews_that_leave_a_temple_to_a_rival_only_the_first_is_offered_a_dig():
    state = manned(manned(begun(), A5="wwwL"), 1, A4="ww")
    assert [label for label in keys(state, "A4") if "dig" in label] == [
        "Go and dig · 4 AP",
        "3 workers, dig · 8 AP",
        "3 workers, dig twice · 10 AP",
        "Leader, dig · 4 AP",
    ]


def test_the_picture_tells_prices_and_then_sources_from_the_chosen_hex():
    state = manned(begun(), B4="L")
    assert {mark.places[0]: mark.label for mark in page(state, "").marks if mark.role is Role.REACH} == {
        "A4": "3",
        "A5": "1",
        "B4": "2",
        "B5": "3",
        "C4": "3",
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
    address = keys(state)["Place B3"].opens
    ways = [key.phrases for key in page(state, address).keys if key.phrases]
    for _ in ways:
        here = page(state, address)
        assert [key.phrases for key in here.keys if key.look is Look.MAIN] == [here.preview]
        shown.append(here.preview)
        address = keys(state, address)["Show the next way"].opens
    assert shown == ways and len(ways) == 6


def test_a_volcano_is_placed_in_one_tap_and_never_turned():
    state = placing(begun(), VOLCANO)
    assert keys(state)["Place A3"].phrases == ("place A3 0",)
    assert all(key.phrases for key in page(state, "").keys) and "turn" not in words(state)


def test_a_frontier_too_long_for_keys_goes_on_in_a_list():
    state = placing(begun(), VOLCANO)
    state = laid(state, **dict.fromkeys(["E2", "F4", "B1", "G2"], 6))
    assert isinstance(page(state, "").blocks[-1], KeyList)
    assert len(crawl(TIKAL, page, state, cost).plays) == state.jungle.frontier.bit_count()


def test_the_bid_page_says_what_a_bid_buys_and_sets_pass_apart():
    state = play(auctioning(3), "bid 2")
    assert "buys the next turn and the first pick" in words(state) and "{0} has bid 2" in words(state)
    assert board_rows(state) == [
        ["Bid 3", "Bid 4", "Bid 5", "Bid 6"],
        ["Bid more…"],
        ["Pass, and leave this auction"],
    ]
    assert "is final" in page(state, "").blocks[-2]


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
    swapping = holding(begun(), "jade mask", "jade sun")
    for shown in (page(bidding, ""), page(play(bidding, "bid 1; pass"), ""), page(swapping, "swap")):
        assert shown.keys and not shown.marks


def test_a_swap_names_the_person_and_what_both_gain():
    state = holding(begun(), "jade jade mask", "jade sun mask mask")
    assert list(keys(state, "swap")) == ["Give mask for {1}'s jade · 3 AP", "Give mask for {1}'s sun · 3 AP"]
    assert "+2 at each scoring, and +2 for the rival:" in words(state, "swap")
    assert "Swap mask for {1}'s jade · 3 AP" in keys(holding(begun(), "mask", "jade"))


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

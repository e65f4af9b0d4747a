"""What all the console's pages promise, in positions from random and sample games."""

import re
from functools import cache
from random import Random

import pytest

from engine.common import END
from engine.guide.pages import Role
from engine.mexica.game import MEXICA
from engine.mexica.guide.console import page
from engine.mexica.rules.actions import Boat, Bridge, Canal, Found, Save, Start, Teleport, Temple, Walk
from engine.mexica.rules.board import NAMES, PALACE, SQUARES, names_of
from engine.mexica.rules.transitions import cost
from harness.sample_games import sample
from tests.engine.guide.crawling import check_page, price_of
from tests.engine.guide.positions import mexica, random_games
from tests.engine.mexica.guide.tapping import crawled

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


def kinds_and_squares(play):
    """What a key does, as words that its label may use."""
    words = set()
    for action in play.actions:
        words.add(type(action).__name__.lower())
        if isinstance(action, Temple):
            words.add(f"temple {action.height}")
        if isinstance(action, Canal):
            words.update(names_of(action.squares), ["double", "single"][action.squares.bit_count() % 2 :])
        elif hasattr(action, "square"):
            words.add(NAMES[action.square])
        if isinstance(action, Bridge) and action.source is not None:
            words.add(f"from {NAMES[action.source]}")
    return words


def test_every_key_does_what_its_label_says():
    met = set()
    for state, play in plays():
        label, done, after = play.key.label.split(" · ")[0], kinds_and_squares(play), play.after
        lower, seat = label.lower(), state.seat
        for word in ("found", "temple", "save", "end"):
            if label not in SQUARES:
                assert (word in lower) == (word in done), play.key
        assert set(re.findall(r"temple \d", lower)) <= done, play.key
        if label.startswith("Go to "):
            assert after.district_at(after.noble) >> SQUARES[label[6:]] & 1, play.key
        elif label.startswith("From "):
            assert f"from {label[5:]}" in done, play.key
        else:
            assert set(re.findall(r"\b[A-U]\d+", label)) <= done, play.key
        if "close" in lower:
            size = len(page(state, play.address).marks[0].places)
            assert size in [d.bit_count() for d in after.districts if d not in state.districts], play.key
        if scored := re.search(r"score (\d+)", label):
            assert after.scores[seat] - state.scores[seat] == int(scored[1]), play.key
        if saved := re.search(r"Save (\d)", label):
            assert sum(isinstance(action, Save) for action in play.actions) == int(saved[1]), play.key
        if play.address.startswith("district:"):
            assert after.district_at(after.noble) >> SQUARES[play.address.split(":")[1]] & 1, play.key
        if "palace" in label:
            assert PALACE >> after.noble & 1, play.key
        met.add(" ".join(lower.split()[:2]))
    assert met >= {"go there,", "go and", "go in,", "only close", "found this", "save 2", "to the", "go to"}


def test_every_key_that_plays_names_its_price():
    assert all(price_of(play.key.label) is not None for _, play in plays())


def test_a_cost_on_the_picture_is_that_of_the_square_on_the_pad():
    marked = 0
    for state in positions():
        for address, shown in crawl_of(state).pages.items():
            prices = {key.label.split()[0]: price_of(key.label) for key in shown.keys}
            for mark in shown.marks:
                if mark.role is Role.REACH and address.startswith("move"):
                    assert prices[mark.places[0]] == int(mark.label)
                    marked += 1
    assert marked > 100


def test_no_page_but_the_first_has_a_single_choice():
    for state in positions():
        assert all(len(shown.keys) > 1 for address, shown in crawl_of(state).pages.items() if address)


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
    ["", "nothing", "districts", "district", "enclose", "outline", "move", "temple", "canal", "bridge"],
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
    ):
        shown = page(state, name + rest)
        check_page(MEXICA, state, name + rest, shown._replace(back=""))
        assert shown.keys


def test_a_position_with_nobody_to_move_has_no_keys():
    assert not page(MEXICA.opening(2, {}), "canal").keys
    assert not page(sample("mexica-4").state, "").keys

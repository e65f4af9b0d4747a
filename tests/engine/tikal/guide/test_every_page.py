"""What holds for all of Tikal's pages, in positions of random and sample games."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from engine.bits import members
from engine.common import END
from engine.guide.pages import Role
from engine.tikal.game import TIKAL
from engine.tikal.guide.console import page
from engine.tikal.rules.actions import Camp, Deploy, Dig, Guard, Move, Place, Recover, Travel
from engine.tikal.rules.board import HEXES, NAMES
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import RESERVE, Phase
from engine.tikal.rules.transitions import cost
from harness import sample_games
from tests.engine.guide.crawling import check_page, crawl
from tests.engine.guide.positions import sample

HEX = r"[A-H][1-5]"
WORKS = (Dig, Recover, Camp, Guard)


@cache
def positions():
    rng, states = Random(1), list(sample("tikal", 2))
    for name in ("tikal-2", "tikal-3-auction", "tikal-4"):
        played = [step.before for step in sample_games.sample(name).steps]
        states += rng.sample(played, 4) + [state for state in played if state.ap == 10][-1:]
    return [state for state in states if state.to_move is not None]


@cache
def crawled():
    return [(state, crawl(TIKAL, page, state, cost)) for state in positions()]


@cache
def errands():
    """(position, a key that moves or works, its hex, what is said of it outside its label)."""
    found = []
    for state, (pages, plays) in crawled():
        for play in plays:
            last = play.actions[-1]
            if isinstance(last, (Move, Travel, Deploy, *WORKS)):
                target = last.target if isinstance(last, Move | Travel) else last.hex
                found.append((state, play, target, play.note or text_above(pages[play.address], play.key)))
    return found


def text_above(shown, key):
    for above, block in zip(shown.blocks, shown.blocks[1:], strict=False):
        if isinstance(above, str) and not isinstance(block, str) and key in block:
            return above
    return ""


def arrival(state, play):
    """The position before any work."""
    for action in play.actions:
        if isinstance(action, Move | Travel | Deploy):
            state = TIKAL.advance(state, action)
    return state


def leavers(state, play):
    """By hex or `RESERVE`, the workers that leave it; and where the leader leaves from, if it does."""
    before, after = state.parties[state.seat], arrival(state, play).parties[state.seat]
    workers = Counter(dict(enumerate(before.workers))) - Counter(dict(enumerate(after.workers)))
    workers += Counter({RESERVE: before.reserve - after.reserve})
    return workers, [before.leader] * (before.leader != after.leader)


def test_every_legal_action_can_be_reached_by_taps():
    kinds = set()
    for state, (_, plays) in crawled():
        most_left = {}
        for play in plays:
            position = play.after._replace(left=0)
            most_left[position] = max(play.after.left, most_left.get(position, 0))
        for action in set(TIKAL.legal(state)) - {END}:
            after = TIKAL.advance(state, action)
            assert most_left.get(after._replace(left=0), -1) >= after.left, action
            kinds.add(type(action))
    assert len(kinds) == 12


def test_no_later_page_has_a_single_choice():
    for _, (pages, _) in crawled():
        assert all(len(shown.keys) > 1 for address, shown in pages.items() if address)


def test_a_label_tells_who_goes_where_and_what_they_do():
    for state, play, target, _ in errands():
        label, (workers, leader) = play.key.label.lower(), leavers(state, play)
        told = re.split(", (?:uses|gives) up| ·", label)[0]
        works = [type(action).__name__.lower() for action in play.actions if isinstance(action, WORKS)]
        assert works == re.findall("dig|recover|camp|guard", told) * (1 + ("twice" in told)), label
        if told.startswith("go and"):
            assert workers.total() + len(leader) == 1, label
            continue
        count = re.search(r"(\d+) workers", told)
        assert workers.total() == (int(count[1]) if count else bool(re.search("worker|^from", told))), label
        assert bool(leader) == ("leader" in told), label
        sources = {
            "reserve" if source == RESERVE else NAMES[source].lower() for source in (*workers, *leader)
        }
        named = set(re.findall("[a-h][1-5]|reserve", told.replace("new worker", "reserve")))
        if play.address in HEXES:
            assert HEXES[play.address] == target and named in (set(), sources), label
        else:
            assert named == {NAMES[target].lower(), *(() if leader else sources)}, label


def test_the_text_above_a_crew_tells_where_each_figure_comes_from():
    seen = 0
    for state, play, _, text in errands():
        if play.address in HEXES and re.match(r"(\d+ workers?|The leader)\b", text):
            workers, leader = leavers(state, play)
            said = re.findall(rf"(\d+) workers? from ({HEX}|reserve)", text)
            assert {HEXES.get(name, RESERVE): int(count) for count, name in said} == workers, text
            assert ("the leader" in text.lower().split(". ")[0]) == bool(leader), text
            seen += len(workers) > 1
    assert seen


def test_the_lead_is_promised_exactly_where_it_is_taken():
    seen = 0
    for state, play, target, text in errands():
        if play.address in HEXES and not isinstance(play.actions[-1], WORKS):
            after, is_temple = play.after, state.jungle.temples >> target & 1
            taken = bool(is_temple) and holder(state, target) != state.seat == holder(after, target)
            assert taken or "the lead" not in play.key.label
            if told := re.search(r"(takes the lead,|leads|trails) (\d+) to (\d+)", text):
                rivals = list(strengths(after, target))
                assert (int(told[2]), int(told[3])) == (rivals.pop(state.seat), max(rivals)), text
                assert taken == ("takes" in told[1]), text
                seen += taken
            elif text:
                assert not taken, text
    assert seen


def test_every_temple_that_is_given_up_is_named_and_no_other():
    seen = 0
    for state, play, target, text in errands():
        after = arrival(state, play)
        temples = members(state.jungle.temples & ~(1 << target))
        lost = {NAMES[place] for place in temples if holder(state, place) != holder(after, place)}
        said = re.findall("(?:[Gg]ives up|Leaves the tied) ([^.·]*)", f"{play.key.label} {text}")
        assert set(re.findall(HEX, " ".join(said))) == lost, (play.key, text)
        seen += bool(lost)
    assert seen


def test_a_guard_names_the_figures_that_it_uses_up():
    guards = [errand for errand in errands() if isinstance(errand[1].actions[-1], Guard)]
    assert guards
    for state, play, target, text in guards:
        party = arrival(state, play).parties[state.seat]
        said = re.search("uses up ([^.·]*)", f"{play.key.label} {text}")[1]
        assert sum(map(int, re.findall(r"\d+", said))) == party.workers[target], said
        assert ("leader" in said) == (party.leader == target), said


def test_a_hex_in_reach_is_marked_with_the_price_of_the_cheapest_key_that_goes_there():
    cheapest = {state: {} for state in positions() if state.phase is Phase.ACT}
    for state, play, target, _ in errands():
        if not isinstance(play.actions[-1], WORKS):
            price = state.left - play.after.left
            cheapest[state][NAMES[target]] = min(price, cheapest[state].get(NAMES[target], price))
    for state, prices in cheapest.items():
        marks = [mark for mark in page(state, "").marks if mark.role is Role.REACH]
        assert {mark.places[0]: int(mark.label) for mark in marks} == prices


def test_each_turning_is_offered_once_and_tells_its_paths():
    seen = 0
    for state, (_, plays) in crawled():
        if state.phase is Phase.PLACE:
            ways = {play.key.phrases: play for play in plays}.values()
            assert len({play.after for play in ways}) == len(ways)
            for play in ways:
                if play.address:
                    (placing,) = play.actions
                    said = re.findall(rf"({HEX}):(\d)", play.key.label)
                    paths = {(HEXES[name], int(price)) for name, price in said}
                    assert isinstance(placing, Place) and paths == set(play.after.jungle.paths[placing.hex])
                    seen += 1
    assert seen


@pytest.mark.parametrize(
    "garbage", ["?", " ", "C4 x y", "H9", "bid", "bid -1", "bid ²", "swap 9 jade", "{0}"]
)
def test_any_garbage_gives_a_page(garbage):
    for state in positions():
        check_page(TIKAL, state, garbage, page(state, garbage))


def test_an_address_from_another_position_gives_a_page():
    rng, addresses = Random(2), sorted({address for _, (pages, _) in crawled() for address in pages})
    for state in positions():
        for address in rng.sample(addresses, 8):
            shown = page(state, address)
            check_page(TIKAL, state, address, shown)
            assert shown.keys or TIKAL.legal(state) == [END]

"""What holds for all of Tikal's pages, in positions of random and sample games."""

from collections import Counter
from functools import cache
from random import Random

import pytest

from engine.bits import members
from engine.common import END
from engine.guide.pages import Role
from engine.tikal.game import TIKAL
from engine.tikal.guide.console import hex_texts, labels, page
from engine.tikal.guide.console.hex_page import GUARDING_USES_UP
from engine.tikal.guide.console.labels import WORK_LABELS
from engine.tikal.guide.console.placing import JOINS, NO_PATH
from engine.tikal.guide.effects.groups import THE_LEADER, THE_LEADER_AND_WORKERS, WORKERS
from engine.tikal.guide.effects.work_on_a_hex import USES_UP
from engine.tikal.rules.actions import Camp, Deploy, Dig, Guard, Move, Place, Recover, Travel
from engine.tikal.rules.board import HEXES, NAMES
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import RESERVE, Phase
from engine.tikal.rules.transitions import cost
from engine.words import lines
from harness import sample_games
from harness.messages import holds, parts_of
from tests.engine.guide.crawling import check_page, crawl
from tests.engine.guide.positions import sample
from tests.engine.tikal.guide.page_reading import found, is_text

WORKS = (Dig, Recover, Camp, Guard)
#: The labels that send one worker without counting it.
ONE_WORKER = (
    labels.WORKER,
    labels.NEAREST_WORKER,
    labels.NEW_WORKER_TO,
    labels.WORKER_TO,
    labels.FROM_HEX,
    labels.FROM_RESERVE,
)
LOSSES = (
    labels.GIVES_UP,
    hex_texts.GIVES_UP,
    hex_texts.GIVES_UP_TO_TIE,
    hex_texts.GIVES_UP_TO_RIVAL,
    hex_texts.LEAVES_TIE_TO_RIVAL,
)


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
    keys = []
    for state, (pages, plays) in crawled():
        for play in plays:
            last = play.actions[-1]
            if isinstance(last, (Move, Travel, Deploy, *WORKS)):
                target = last.target if isinstance(last, Move | Travel) else last.hex
                keys.append((state, play, target, play.note or text_above(pages[play.address], play.key)))
    return keys


def text_above(shown, key):
    for above, block in zip(shown.blocks, shown.blocks[1:], strict=False):
        if is_text(above) and isinstance(block, tuple) and key in block:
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


def hexes_in(*texts):
    return {part for text in texts for part in parts_of(text) if isinstance(part, str) and part in HEXES}


def workers_in(messages):
    return sum(message.arguments.get("n", 0) for message in messages)


def test_a_label_tells_who_goes_where_and_what_they_do():
    for state, play, target, _ in errands():
        label, (workers, leader) = play.key.label, leavers(state, play)
        told = lines(*(fact for fact in label.parts[0].parts if not found(fact, USES_UP, labels.GIVES_UP)))
        works = Counter(type(action) for action in play.actions if isinstance(action, WORKS))
        assert [*works.items()] == [work for work, names in WORK_LABELS.items() if found(told, *names)], label
        if found(told, *(names.go_and for names in WORK_LABELS.values())):
            assert workers.total() + len(leader) == 1, label
            continue
        counted = workers_in(found(told, WORKERS, labels.LEADER_AND_WORKERS))
        assert workers.total() == counted + len(found(told, *ONE_WORKER)), label
        assert len(leader) == len(found(told, labels.LEADER, labels.LEADER_TO, labels.LEADER_AND_WORKERS)), (
            label
        )
        sources, named = {*workers, *leader}, {HEXES[name] for name in hexes_in(told)}
        if found(told, labels.NEW_WORKER_TO, labels.FROM_RESERVE, labels.THE_RESERVE):
            named.add(RESERVE)
        if play.address in HEXES:
            assert HEXES[play.address] == target and named in (set(), sources), label
        else:
            assert named == {target, *(() if leader else sources)}, label


def test_the_text_above_a_crew_tells_where_each_figure_comes_from():
    seen = 0
    for state, play, _, text in errands():
        if play.address in HEXES and (parts := found(text, *hex_texts.FROM_HEX, *hex_texts.FROM_RESERVE)):
            workers, leader = leavers(state, play)
            said = {HEXES.get(part.arguments.get("source"), RESERVE): part for part in parts}
            assert +Counter({source: workers_in([part]) for source, part in said.items()}) == workers, text
            leading = (*hex_texts.FROM_HEX[1:], *hex_texts.FROM_RESERVE[1:])
            assert [source for source, part in said.items() if found(part, *leading)] == leader, text
            assert not found(lines(*parts[1:]), *leading), text
            seen += len(workers) > 1
    assert seen


def test_the_lead_is_promised_exactly_where_it_is_taken():
    seen = 0
    for state, play, target, text in errands():
        if play.address in HEXES and not isinstance(play.actions[-1], WORKS):
            after, is_temple = play.after, state.jungle.temples >> target & 1
            taken = bool(is_temple) and holder(state, target) != state.seat == holder(after, target)
            assert taken or not holds(play.key.label, labels.TAKE_THE_LEAD)
            if told := found(text, hex_texts.TAKES_THE_LEAD, hex_texts.LEADS, hex_texts.TRAILS):
                rivals = list(strengths(after, target))
                assert told[0].arguments == {"mine": rivals.pop(state.seat), "theirs": max(rivals)}, text
                assert taken == told[0].is_like(hex_texts.TAKES_THE_LEAD), text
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
        assert hexes_in(*found(lines(play.key.label, text), *LOSSES)) == lost, (play.key, text)
        seen += bool(lost)
    assert seen


def test_a_guard_names_the_figures_that_it_uses_up():
    guards = [errand for errand in errands() if isinstance(errand[1].actions[-1], Guard)]
    assert guards
    for state, play, target, text in guards:
        party = arrival(state, play).parties[state.seat]
        said = found(lines(play.key.label, text), USES_UP, GUARDING_USES_UP)[0].arguments["figures"]
        assert workers_in([said]) == party.workers[target], said
        assert bool(found(said, THE_LEADER, THE_LEADER_AND_WORKERS)) == (party.leader == target), said


def test_a_hex_in_reach_is_marked_with_the_price_of_the_cheapest_key_that_goes_there():
    cheapest = {state: {} for state in positions() if state.phase is Phase.ACT}
    for state, play, target, _ in errands():
        if not isinstance(play.actions[-1], WORKS):
            price = state.left - play.after.left
            cheapest[state][NAMES[target]] = min(price, cheapest[state].get(NAMES[target], price))
    for state, prices in cheapest.items():
        marks = [mark for mark in page(state, "").marks if mark.role is Role.REACH]
        assert {mark.places[0]: mark.cost for mark in marks} == prices


def test_each_turning_is_offered_once_and_tells_its_paths():
    seen = 0
    for state, (_, plays) in crawled():
        if state.phase is Phase.PLACE:
            ways = {play.key.phrases: play for play in plays}.values()
            assert len({play.after for play in ways}) == len(ways)
            for play in ways:
                if play.address:
                    (placing,) = play.actions
                    (told,) = found(play.key.label, JOINS, NO_PATH)
                    said = [part.split(":") for part in parts_of(told) if isinstance(part, str) and part]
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

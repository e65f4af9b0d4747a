"""What holds for all of Tikal's pages, in positions of random and sample games."""

from collections import Counter
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from engine.common import END
from engine.guide.pages import BOARD_ROWS, ROOM, SHEET, Look, Role
from engine.tikal.game import TIKAL
from engine.tikal.guide.console import hex_texts, labels, page
from engine.tikal.guide.console.labels import WORK_LABELS
from engine.tikal.guide.console.placing import TURNING_IN_WORDS
from engine.tikal.guide.effects.groups import LEADER, LEADER_AND_WORKERS
from engine.tikal.guide.effects.hexes_and_tiles import PATH_END
from engine.tikal.guide.effects.work_on_a_hex import USES_UP
from engine.tikal.rules.actions import Camp, Deploy, Dig, Guard, Move, Recover, Travel
from engine.tikal.rules.board import HEXES, NAMES
from engine.tikal.rules.scoring import holder, points_for
from engine.tikal.rules.state import RESERVE, Phase
from engine.tikal.rules.transitions import cost
from engine.words import lines
from harness import sample_games
from harness.messages import parts_of
from tests.engine.guide.crawling import TEXT, check_page, crawl
from tests.engine.guide.positions import sample
from tests.engine.tikal.guide.page_reading import (
    described,
    english,
    found,
    is_text,
    lines_on_a_phone,
    lists,
    rows,
    rows_on_a_phone,
)

GAMES = ("tikal-2", "tikal-3-auction", "tikal-4")
WORKS = (Dig, Recover, Camp, Guard)
#: The labels that send one worker without counting it, those that count workers, and those with the leader.
ONE_WORKER = (labels.DEPLOY, labels.NEW_WORKER_TO, labels.WORKER_TO, labels.WORKER_FROM)
WITH_LEADER = (labels.LEADER, labels.LEADER_TO, labels.LEADER_AND_WORKERS_TO, labels.LEADER_AND_WORKERS_FROM)
COUNTING = (labels.NEW_WORKERS, labels.WORKERS_TO, labels.WORKERS_FROM, *WITH_LEADER)


@cache
def positions():
    rng, states = Random(1), list(sample("tikal", 2))
    for name in GAMES:
        played = [step.before for step in sample_games.sample(name).steps]
        states += rng.sample(played, 4) + [state for state in played if state.ap == 10][-1:]
    return [state for state in states if state.to_move is not None]


@cache
def crawled():
    return [(state, crawl(TIKAL, page, state, cost)) for state in positions()]


@cache
def errands():
    """(position, a key that moves or works, its hex)."""
    keys = []
    for state, (_, plays) in crawled():
        for play in plays:
            last = play.actions[-1]
            if isinstance(last, (Move, Travel, Deploy, *WORKS)):
                keys.append((state, play, last.target if isinstance(last, Move | Travel) else last.hex))
    return keys


def every_page():
    return [shown for _, (pages, _) in crawled() for shown in pages.values()]


@cache
def first_pages():
    """(step, the first page before it) for all decisions of the sample games."""
    steps = [step for name in GAMES for step in sample_games.sample(name).steps]
    return [(step, page(step.before, "")) for step in steps if step.before.to_move is not None]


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


def test_the_first_page_has_at_most_11_keys_and_2_lines():
    for step, shown in first_pages():
        assert sum(map(len, rows(shown))) + 5 * len(lists(shown)) <= 11, step
        assert lines_on_a_phone(shown) <= 2, step


def fits_a_phone(shown):
    height, text = rows_on_a_phone(shown), lines_on_a_phone(shown)
    is_pad = not text and not any(key.phrases for key in shown.keys)
    return height <= 5 + is_pad and text <= 2


def test_nine_pages_of_ten_fit_a_phone():
    for pages in (every_page(), [shown for _, shown in first_pages()]):
        assert sum(map(fits_a_phone, pages)) >= 0.9 * len(pages)


def test_lasting_keys_keep_their_places_until_a_camp_is_set_up():
    for (step, before), (later, after) in pairwise(first_pages()):
        is_same_turn = later.before is step.after and step.action != END and step.before.phase is Phase.ACT
        if is_same_turn and not isinstance(step.action, Camp):
            tops = [[[key.label for key in row] for row in it.blocks[:BOARD_ROWS]] for it in (before, after)]
            assert tops[0] == tops[1], step


def test_keys_that_open_a_page_stand_above_those_that_play_and_name_their_verbs():
    for shown in every_page():
        kinds = [{bool(key.phrases) for key in row if key.look is not Look.OFF} for row in rows(shown)]
        assert all(len(kind) <= 1 for kind in kinds), shown
        plays = [kind.pop() for kind in kinds if kind]
        assert plays == sorted(plays) and all(key.phrases or key.verbs for key in shown.keys), shown


def test_the_text_view_of_a_page_fits_a_message_and_no_two_lines_read_alike():
    for shown in every_page():
        assert len(shown.blocks) + len(lists(shown)) + sum(map(len, rows(shown))) <= ROOM
        text = english(lines(*filter(is_text, shown.blocks), described(shown)))
        assert len(text) <= TEXT and len({*text.splitlines()}) == len(text.splitlines()), text


def test_on_the_page_of_a_hex_the_cheapest_button_is_first_and_none_follows_a_dearer():
    prices = {(state, play.address): [] for state, play, _ in errands() if play.address in HEXES}
    for state, play, _ in errands():
        if play.address in HEXES:
            prices[state, play.address].append((bool(play.note), state.left - play.after.left))
    assert all(each == sorted(each) and each[0][1] == min(ap for _, ap in each) for each in prices.values())


def hexes_in(*texts):
    return {part for text in texts for part in parts_of(text) if isinstance(part, str) and part in HEXES}


def workers_in(messages):
    return sum(message.arguments.get("n", 0) for message in messages)


def test_a_label_tells_who_goes_where_and_what_they_do():
    for state, play, target in errands():
        deed, (workers, leader) = play.key.label.parts[0], leavers(state, play)
        works = [type(action) for action in play.actions if isinstance(action, WORKS)]
        told = [work for work, names in WORK_LABELS.items() if found(deed, *names)]
        told += [Dig, Dig] * len(found(deed, labels.DIG_TWICE)) + [Guard] * len(found(deed, labels.GUARD))
        assert told == works, deed
        assert workers.total() == workers_in(found(deed, *COUNTING)) + len(found(deed, *ONE_WORKER)), deed
        assert len(leader) == len(found(deed, *WITH_LEADER)), deed
        named = {HEXES[name] for name in hexes_in(deed)}
        if found(deed, labels.DEPLOY, labels.NEW_WORKER_TO, labels.NEW_WORKERS, labels.THE_RESERVE):
            named.add(RESERVE)
        if play.address in HEXES:
            assert (HEXES[play.address], named) == (target, {*workers}), deed
        else:
            assert named == {target, *(workers if workers.total() == 1 and not leader else ())}, deed


def test_the_text_view_tells_where_each_figure_of_a_button_comes_from():
    seen, pages = 0, {state: crawl.pages for state, crawl in crawled()}
    for state, play, target in errands():
        workers, leader = leavers(state, play)
        if play.note or not (workers or leader) or found(play.key.label, labels.DEPLOY):
            continue
        crews = []
        going = (sentence(hex=NAMES[target]) for sentence in (hex_texts.GOING, hex_texts.GOING_TO_CLAIM))
        for line in found(described(pages[state][play.address]), *going):
            parts = found(line, *hex_texts.FROM_HEX, *hex_texts.FROM_RESERVE)
            said = {HEXES.get(part.arguments.get("source"), RESERVE): part for part in parts}
            leading = (*hex_texts.FROM_HEX[1:], *hex_texts.FROM_RESERVE[1:])
            counts = +Counter({source: workers_in([part]) for source, part in said.items()})
            crews.append((counts, [source for source, part in said.items() if found(part, *leading)]))
        assert (workers, leader) in crews, play.key
        seen += len(workers) > 1
    assert seen


def test_a_label_tells_what_each_player_wins_and_loses_at_a_scoring():
    seen = Counter()
    for state, play, target in errands():
        told = dict.fromkeys(range(state.players), 0)
        for own in found(play.key.label, labels.YOU_WIN, labels.YOU_GIVE_UP, labels.YOU_WIN_AND_GIVE_UP):
            told[state.seat] = own.arguments["won"] - own.arguments["lost"]
            seen[own.english] += 1
        for sign, message in ((1, labels.RIVAL_WINS), (-1, labels.RIVAL_LOSES)):
            for rival in found(play.key.label, message):
                told[rival.arguments["player"].seat] = sign * rival.arguments["points"]
                seen[sign] += 1
        if all(isinstance(action, Dig) for action in play.actions) and holder(state, target) == state.seat:
            told[state.seat] += len(play.actions)
        assert told == {seat: points_for(play.after, seat) - points_for(state, seat) for seat in told}, (
            play.key
        )
    assert len(seen) == 5


def test_a_guard_names_the_figures_that_it_uses_up():
    guards = [errand for errand in errands() if isinstance(errand[1].actions[-1], Guard)]
    assert guards
    for state, play, target in guards:
        party, said = state.parties[state.seat], found(play.key.label, USES_UP)[0].arguments["figures"]
        assert workers_in([said]) == party.workers[target], said
        assert bool(found(said, LEADER, LEADER_AND_WORKERS)) == (party.leader == target), said


def test_a_plain_tag_is_the_price_of_the_cheapest_move_that_gives_up_no_temple():
    cheapest = {state: {} for state in positions() if state.phase is Phase.ACT}
    for state, play, target in errands():
        workers, leader = leavers(state, play)
        temples = [at for at in (*workers, *leader) if at != RESERVE and state.jungle.temples >> at & 1]
        if play.address in HEXES and all(holder(state, at) == holder(play.after, at) for at in temples):
            price = state.left - play.after.left
            cheapest[state][NAMES[target]] = min(price, cheapest[state].get(NAMES[target], price))
    for state, prices in cheapest.items():
        marks = page(state, "").marks
        assert {mark.places[0]: mark.cost for mark in marks if mark.role is Role.REACH} == prices
        assert all(mark.label for mark in marks if mark.role is not Role.REACH)


def test_each_turning_is_offered_once_with_its_picture_and_its_paths():
    seen = 0
    for state, (pages, plays) in crawled():
        if state.phase is Phase.PLACE:
            ways = {play.key.phrases: play for play in plays}
            assert len({play.after for play in ways.values()}) == len(ways)
            for name in pages.keys() & HEXES:
                sheet, told = pages[name].alternatives, found(described(pages[name]), TURNING_IN_WORDS)
                assert len(sheet) <= SHEET
                for key, small, line in zip(pages[name].keys, sheet, told, strict=True):
                    assert key.phrases == small.preview
                    assert key.label.arguments["letter"] == small.label == line.arguments["letter"]
                    paths = {
                        (HEXES[end.arguments["hex"]], end.arguments["ap"]) for end in found(line, PATH_END)
                    }
                    assert paths == set(ways[key.phrases].after.jungle.paths[HEXES[name]])
                    seen += 1
    assert seen


@pytest.mark.parametrize(
    "garbage",
    [
        "?",
        " ",
        "C4 x y",
        "H9",
        "bid",
        "bid -1",
        "bid ²",
        "camp H9",
        "dig A4 x",
        "hexes",
        "swap 9 jade",
        "{0}",
    ],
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

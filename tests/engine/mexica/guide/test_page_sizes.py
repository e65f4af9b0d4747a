"""The pages are read at a glance on a phone, in the positions of the sample games."""

from functools import cache
from math import ceil

import pytest

from engine.guide.pages import ROOM, Described, KeyList, Look
from engine.mexica.guide.console import page
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.building import can_found
from engine.mexica.rules.state import Phase
from engine.words import ENGLISH, seated
from harness.sample_games import sample
from tests.engine.mexica.guide.tapping import ARROWS, seen_on, text_of, unpriced

#: At 390 px: the characters of a line of text, and of a row by the number of its buttons.
LINE, ROW_HOLDS = 48, {1: 40, 2: 34, 3: 29, 4: 23, 5: 16}
NAMES = ("Ana", "Ben", "Chloe", "Dmitri")
KINDS = ("districts", "district", "enclose", "outline", "draw", "move", "temple", "found", "canal", "bridge")


def worded(text):
    return ENGLISH.plain(seated(text, NAMES))


def lines_of(shown):
    return sum(ceil(len(line) / LINE) for line in worded(seen_on(shown)).splitlines())


def rows(shown):
    return [block for block in shown.blocks if isinstance(block, tuple)]


def visual_rows(shown):
    wrapped = (ceil(sum(len(worded(key.label)) for key in row) / ROW_HOLDS[len(row)]) for row in rows(shown))
    return sum(wrapped) + sum(isinstance(block, KeyList) for block in shown.blocks)


def is_pad(shown):
    return sum(key.label in SQUARES for row in rows(shown) for key in row) >= 12


def fits(shown):
    height, lines = visual_rows(shown), lines_of(shown)
    return (height <= 5 and lines <= 2) or (is_pad(shown) and height == 6 and not lines)


@cache
def positions():
    games = map(sample, ("mexica-2", "mexica-2-printed", "mexica-3-other-options", "mexica-4"))
    return [step.before for game in games for step in game.steps if step.before.phase is Phase.ACT]


@cache
def pages():
    """Pairs of address and page: in some positions, all that one tap opens and some of what two more do."""
    found = []
    for state in positions()[::17] + list(filter(can_found, positions()))[::6]:
        addresses = [key.opens for key in page(state, "").keys if not key.phrases]
        for _ in range(3):
            shown = [page(state, address) for address in addresses]
            found += zip(addresses, shown, strict=True)
            onward = ([key.opens for key in each.keys if not key.phrases] for each in shown)
            addresses = list(dict.fromkeys(opens for some in onward for opens in some[:1] + some[-1:]))
    return found


def test_the_first_page_has_at_most_eleven_keys_and_two_lines_and_no_row_that_wraps():
    for state in positions():
        shown = page(state, "")
        assert sum(map(len, rows(shown))) <= 11 and lines_of(shown) <= 2
        assert visual_rows(shown) == len(rows(shown)) <= 5


def test_the_lasting_keys_keep_their_places_and_only_those_below_the_openers_play():
    layouts = set()
    for state in positions():
        first, second, saving, *rest = rows(page(state, ""))
        layouts.add((*(key.label for key in (*first, *second[:3])), saving[0].label))
        assert all(key.verbs and not key.phrases for key in (*first, *second))
        assert all(key.phrases or key.look is Look.OFF for row in (saving, *rest) for key in row)
    assert len(layouts) == 1


@pytest.mark.parametrize("kind", KINDS)
def test_nine_pages_in_ten_of_each_kind_fit_one_screen(kind):
    fitting = [fits(shown) for address, shown in pages() if address.split(":")[0] == kind]
    assert len(fitting) >= 3 and sum(fitting) >= 0.9 * len(fitting)


def test_but_for_pads_the_keys_that_open_a_page_have_rows_of_their_own_above_those_that_play():
    for address, shown in pages():
        live = [[key for key in row if key.look is not Look.OFF] for row in rows(shown)]
        if not any(unpriced(key.label) in (*SQUARES, *ARROWS) and key.phrases for row in live for key in row):
            kinds = [{bool(key.phrases) for key in row} for row in live if row]
            assert all(len(kind) == 1 for kind in kinds), address
            assert kinds == sorted(kinds, key=any), address


def test_the_text_view_fits_in_a_message_and_no_two_of_its_lines_or_labels_read_alike():
    for address, shown in pages():
        said = [*worded(text_of(shown)).splitlines(), *(worded(key.label) for key in shown.keys)]
        assert len(set(said)) == len(said), address
        assert sum(map(len, said)) <= 2500, address
        parts = (
            len(each) + 1 if isinstance(each, tuple) else 1 + isinstance(each, KeyList)
            for each in shown.blocks
        )
        assert sum(parts) <= ROOM, address
    assert any(isinstance(block, Described) for _, shown in pages() for block in shown.blocks)

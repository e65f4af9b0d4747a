"""Enclose: the sheet of outlines, their tiles, and districts that the player draws."""

from random import Random

import pytest

from engine.guide.pages import SHEET, Look, Role
from engine.mexica.game import MEXICA
from engine.mexica.guide.console import page
from engine.mexica.guide.console.canals import DRAW_DISTRICT
from engine.mexica.guide.console.closable_outlines import sheets_of
from engine.mexica.guide.console.drawing_a_district import GO_ON, GO_ON_ANYWAY, IN_THE_WAY
from engine.mexica.guide.console.enclosing import DRAW_OWN, LAY_CANALS, NO_OUTLINE, OUTLINE
from engine.mexica.guide.console.first_page import CANAL, ENCLOSE
from engine.mexica.guide.console.outline_page import (
    CLOSE_AND_FOUND,
    GO_AND_LAY_SOME,
    GO_CLOSE_AND_FOUND,
    LAY_SOME,
    NOT_ON_SHOW,
    ONLY_CLOSE,
    RESHAPE,
    RIVAL_MAY_FOUND,
    TAKES_SINGLES,
    TWO_TAPS,
    WITH_SINGLES,
    WITHOUT_SINGLES,
)
from engine.mexica.guide.console.remarks import short_name
from engine.mexica.guide.effects.founding import RIVAL_CAN_GET_IN
from engine.mexica.rules.transitions import cost
from engine.words import Player
from harness.messages import holds
from tests.engine.guide.crawling import check_key, check_page, steps_of
from tests.engine.guide.positions import mexica
from tests.engine.mexica.guide.tapping import key_of, labels, seen_on, tap, text_of, turn_starts
from tests.engine.mexica.rules.island import squares

#: The noble is on B3, with 6 AP.
BY_THE_SHORE = "teleport B3; end; end"


def chosen(shown):
    [mark] = [mark for mark in shown.marks if mark.role is Role.CHOSEN]
    return squares(" ".join(mark.places))


def test_each_outline_has_a_picture_of_its_own_and_a_key_with_its_letter():
    pictures = 0
    for state in turn_starts():
        shown = page(state, "enclose")
        assert len(shown.alternatives) <= SHEET and not (shown.alternatives and shown.marks)
        assert len(set(map(chosen, shown.alternatives))) == len(shown.alternatives)
        for each in shown.alternatives:
            assert chosen(page(state, key_of(shown, OUTLINE(name=each.label)).opens)) == chosen(each)
            assert chosen(each) in steps_of(MEXICA, state, each.preview)[-1].after.districts
            pictures += 1
    assert pictures > 50


def test_the_outline_that_scores_most_is_the_first_and_the_cheapest_founding_is_on_its_sheet():
    with_more_sheets = 0
    for state in turn_starts():
        sheets = sheets_of(state)
        if founded := [outline for sheet in sheets for outline in sheet if outline.founding]:
            assert sheets[0][0].size == max(outline.size for outline in founded)
            prices = [outline.founding.price for outline in sheets[0] if outline.founding]
            assert min(prices) == min(outline.founding.price for outline in founded)
            with_more_sheets += len(founded) > SHEET
    assert with_more_sheets > 1


def test_an_outline_is_entered_closed_and_founded_in_one_tap():
    state, corner = mexica(), squares("T6 U6 U7 U8")
    [name] = [each.label for each in tap(state, ENCLOSE)[1].alternatives if chosen(each) == corner]
    _, shown = tap(state, ENCLOSE, OUTLINE(name=name))
    assert holds(text_of(shown), RIVAL_CAN_GET_IN(name=Player(1), price=5))
    assert holds(key_of(shown, ONLY_CLOSE).label, RIVAL_MAY_FOUND(name=short_name(1)))
    after, _ = tap(state, ENCLOSE, OUTLINE(name=name), GO_CLOSE_AND_FOUND)
    assert (after.founded, after.scores, after.ap) == (corner, (2, 0), 0)


def test_an_outline_too_long_for_one_key_takes_two():
    state = mexica()._replace(action_tokens=(6, 0), shown=(9,))
    begun = next(key for key in page(state, "outline:D8:31ff").keys if key.phrases)
    assert holds(begun.label, GO_AND_LAY_SOME)
    assert key_of(page(steps_of(MEXICA, state, begun.phrases)[-1].after, begun.opens), CLOSE_AND_FOUND)


def test_without_an_outline_enclose_says_so_and_leads_to_both_pads():
    _, shown = tap(mexica()._replace(ap=1, shown=(13,)), ENCLOSE)
    assert seen_on(shown) == NO_OUTLINE and labels(shown) == [DRAW_OWN, LAY_CANALS]


#: B1, B2 and C2 are closed by D2 and the pair B3–C3, so D2 is left over.
CORNER_OF_THREE = ENCLOSE, DRAW_OWN, "B1", "C2", GO_ON(size=3, n=2)


def test_an_outline_spares_the_singles_and_offers_the_way_that_spends_them():
    state = mexica("teleport B2; end; end")
    spared, _ = tap(state, *CORNER_OF_THREE, CLOSE_AND_FOUND)
    _, shown = tap(state, *CORNER_OF_THREE, WITH_SINGLES(n=1))
    spent, _ = tap(state, *CORNER_OF_THREE, WITH_SINGLES(n=1), CLOSE_AND_FOUND)
    assert (spared.singles, spent.singles, spared.ap) == (6, 5, spent.ap)
    assert spared.founded == spent.founded == squares("B1 B2 C2")
    assert holds(seen_on(shown), TAKES_SINGLES(n=1, left=6)) and WITHOUT_SINGLES in labels(shown)


@pytest.mark.parametrize(("doubles", "singles", "left"), [(1, 6, (0, 5)), (0, 6, (0, 3)), (35, 0, (33, 0))])
def test_an_outline_makes_do_with_the_tiles_that_are_left(doubles, singles, left):
    state = mexica("teleport B2; end; end")._replace(doubles=doubles, singles=singles)
    shown = page(state, "outline:B1:2d")
    after = steps_of(MEXICA, state, key_of(shown, CLOSE_AND_FOUND).phrases)[-1].after
    assert (after.doubles, after.singles) == left
    assert [key.label for key in shown.keys if not key.phrases] == [RESHAPE]


def test_a_district_of_ones_own_is_drawn_closed_and_founded_in_a_few_taps():
    """Two corners give the land from A3 to D5, and two more taps add a square each."""
    state = mexica("canal B1; teleport B3; end; end")
    after, _ = tap(state, ENCLOSE, DRAW_OWN, "A3", "D5", "B2", "C2", GO_ON(size=13, n=5), CLOSE_AND_FOUND)
    assert after.founded == squares("B2 C2 A3 B3 C3 D3 A4 B4 C4 D4 B5 C5 D5")


def test_an_inland_district_of_eight_canals_takes_seven_taps():
    state = mexica("teleport K7; save; end; end; save; save; end; end")
    drawing = ENCLOSE, DRAW_OWN, "K6", "M8", GO_ON(size=9, n=8)
    assert holds(seen_on(tap(state, *drawing)[1]), TWO_TAPS)
    after, _ = tap(state, *drawing, LAY_SOME(count=5, total=8), CLOSE_AND_FOUND)
    assert after.founded == squares("K6 L6 M6 K7 L7 M7 K8 L8 M8")


def test_the_canal_pad_leads_to_the_drawing_pad_at_the_same_place():
    (_, canals), (_, drawing) = tap(mexica(), CANAL, "→"), tap(mexica(), CANAL, "→", DRAW_DISTRICT)
    assert drawing.focus == canals.focus


def test_the_arrows_keep_what_is_drawn_and_a_suggested_outline_can_be_reshaped():
    state = mexica(BY_THE_SHORE)
    outline = tap(state, ENCLOSE, OUTLINE(name="A"))[1]
    assert chosen(tap(state, ENCLOSE, OUTLINE(name="A"), RESHAPE, "→", "↓")[1]) == chosen(outline)


def test_a_drawn_district_says_what_is_wrong_with_it():
    state = mexica()
    blocked = tap(state, ENCLOSE, DRAW_OWN, "F5", "G6")[1].blocks[-1][0]
    assert (blocked.label, blocked.look) == (IN_THE_WAY(size=4, square="H6"), Look.OFF)
    _, shown = tap(state, ENCLOSE, DRAW_OWN, "F5", "G5", GO_ON_ANYWAY(size=2))
    assert holds(seen_on(shown), NOT_ON_SHOW(size=2))


def test_a_drawn_district_that_takes_more_than_this_turn_can_be_begun():
    state = mexica()._replace(ap=2)
    _, shown = tap(state, ENCLOSE, DRAW_OWN, "←", "C6", "E8", GO_ON(size=9, n=8))
    assert len(key_of(shown, LAY_SOME(count=2, total=8)).phrases) == 2


def test_any_taps_on_the_drawing_pad_give_sound_pages_and_keys():
    rng, plays = Random(4), 0
    for state in [state for state in turn_starts() if state.doubles][::2]:
        address = "draw"
        for _ in range(12):
            shown = page(state, address)
            if shown.back is None:
                break
            check_page(MEXICA, state, address, shown)
            for key in (key for key in shown.keys if key.opens.startswith("outline")):
                outline = page(state, key.opens)
                assert chosen(outline) == chosen(shown)
                plays += sum(
                    bool(check_key(MEXICA, state, each, cost)) for each in outline.keys if each.phrases
                )
            address = rng.choice([key.opens for key in shown.keys if key.opens.startswith("draw")])
    assert plays > 30

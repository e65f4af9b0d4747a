"""What Tikal's picture marks as new, and what its headline warns of."""

import pytest

from engine.tikal.rules.board import HEXES
from engine.tikal.rules.state import Phase
from harness.messages import holds
from render.scene import SEAT_NAMES
from render.tikal.drawing import captions, changes
from render.tikal.wording import narration
from tests.render.wording.told_games import played, sample

A4, A5, B4, C4 = (HEXES[name] for name in ("A4", "A5", "B4", "C4"))


def test_a_figure_is_followed_from_the_camp_to_where_it_stops():
    changed = changes.along(played("tikal", "draw 2;place C4 0;deploy A5;move A5 B4;move B4 C4;dig C4").steps)
    assert changed.walked == {(A5, B4): 0, (B4, C4): 0}
    assert (changed.placed, changed.worked, dict(changed.arrived)) == ({C4: 0}, {C4}, {(C4, 0): 1})


def test_a_camp_is_marked_if_one_of_its_new_figures_stays():
    changed = changes.along(played("tikal", "draw 2;place C4 0;deploy A5;deploy A5;move A5 A4").steps)
    assert dict(changed.arrived) == {(A5, 0): 1, (A4, 0): 1}


def test_a_road_that_was_walked_both_ways_has_only_the_later_arrow():
    changed = changes.along(played("tikal", "draw 2;place C4 0;deploy A5;move A5 B4;move B4 A5").steps)
    assert changed.walked == {(B4, A5): 0}


def test_a_journey_between_camps_is_no_walk():
    log = "draw 2;place C4 0;deploy A5;move A5 B4;camp B4;travel B4 A5"
    changed = changes.along(played("tikal", log).steps)
    assert (changed.travelled, changed.walked) == ({(B4, A5): 0}, {(A5, B4): 0})


def test_only_the_end_of_a_long_trail_is_marked():
    assert len(changes.along(sample("tikal-4").steps[:300]).placed) in range(1, 7)


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ({"stack": (6, 11, 12)}, ""),
        ({"stack": (11, 12, 13)}, captions.VOLCANO_MAY_BE_NEXT),
        ({"stack": (10, 11, 13)}, ""),
        ({"stack": ()}, captions.FINAL_SCORING_NEXT),
        ({"stack": (), "scorers": (0, 1)}, ""),
        # An auction's next round reaches into the next letter.
        ({"with_auctions": True, "stack": (6, 11, 12)}, captions.VOLCANO_MAY_BE_NEXT),
        ({"with_auctions": True, "stack": (11, 12), "on_show": (10,)}, ""),
        ({"with_auctions": True, "stack": (), "on_show": (36,)}, ""),
        ({"with_auctions": True, "on_show": (11, 12), "phase": Phase.BID}, captions.VOLCANO_ON_SHOW),
    ],
)
def test_the_warning_says_whether_the_next_turn_may_bring_a_scoring(change, expected):
    assert captions.warning(played("tikal", "draw 2;place C4 0").state._replace(**change)) == expected


#: By the headline's warning, that of the status line.
IN_THE_STATUS = {
    "": [],
    captions.VOLCANO_MAY_BE_NEXT: [narration.VOLCANO_MAY_BE_NEXT],
    captions.VOLCANO_ON_SHOW: [narration.VOLCANO_MAY_BE_NEXT],
    captions.FINAL_SCORING_NEXT: [narration.FINAL_SCORING_IS_NEXT],
}


def test_the_headline_and_the_status_line_warn_in_the_same_positions():
    seen, warnings = set(), (narration.VOLCANO_MAY_BE_NEXT, narration.FINAL_SCORING_IS_NEXT)
    for name in ("tikal-2", "tikal-3-auction", "tikal-4"):
        for length, (state, _, _) in enumerate(sample(name).steps):
            if state.to_move is not None:
                status, headline = narration.NARRATOR.status(state, SEAT_NAMES), captions.warning(state)
                assert [each for each in warnings if holds(status, each)] == IN_THE_STATUS[headline], (
                    name,
                    length,
                )
                seen.add(headline)
    assert seen == IN_THE_STATUS.keys()

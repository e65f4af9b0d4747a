"""The counts of habits in kept games of Mexica."""

import json
from pathlib import Path

import pytest

from benchmarks.computer.mexica_habits import habits
from engine.search.arena import MatchResult
from engine.search.levels import Level
from training.kept_games import KeptGame

OPENING = "deal 3 3 4 5 8 9 11 13; start I7; start H6"
LAST_TURN = json.loads((Path(__file__).parents[2] / "tests/data/positions/mexica-last-turn.json").read_text())


def counted(log):
    return habits(
        [KeptGame("mexica", ("first", "second"), {}, 1, MatchResult(log, (), (), (), ()))], Level(2000)
    )


def test_a_turn_that_builds_nothing_is_quiet_and_without_a_save_it_is_idle():
    counts = counted(f"{OPENING}; canal T6 U6; end; save; end; end; save; end".split("; "))
    assert [(count["turns"], count["quiet"], count["idle"]) for count in counts.values()] == [
        (2, 1, 1),
        (2, 2, 0),
    ]


def test_a_trap_is_counted_in_the_turn_that_shuts_it():
    moat = "canal G4 G5; canal H5 I5; canal I4 I3; canal H3 G3"
    log = f"{OPENING}; end; walk H5; walk H4; end; {moat}; end; end; end"
    counts = counted(log.split("; "))
    assert (counts["first"]["traps"], counts["second"]["traps"]) == (1, 0)


@pytest.mark.parametrize(("turn", "short"), [(["end"], 1), (LAST_TURN["better_turn"], 0)])
def test_a_last_turn_is_held_against_a_thorough_search(turn, short):
    count = counted(LAST_TURN["log"] + turn)["second"]
    assert (count["last"], count["short"], count["points"] > 0) == (1, short, short)


@pytest.mark.parametrize(
    ("building", "counts"),
    [("temple B1 4", [4, 4, 1]), ("temple B1 3", [0, 3, 1]), ("found B1; temple C2 1", [0, 0, 0])],
)
def test_storeys_on_scraps_or_on_unfounded_land_and_late_foundings_are_counted(building, counts):
    log = f"{OPENING}; teleport B2; canal B3 C3; end; end; canal D2 D3; {building}; end"
    count = counted(log.split("; "))["first"]
    assert [count[kind] for kind in ("wasted", "unfounded", "late")] == counts

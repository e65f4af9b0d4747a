import pytest

from engine.common import END
from engine.errors import Illegal, Unreadable
from engine.history import BAD_ENTRY, BadEntry, History
from engine.registry import GAMES
from engine.tikal.rules.notation import NO_HEX
from engine.tikal.rules.refusals import Rule
from harness.messages import holds


def replayed(key, log, players=2, **options):
    return History.replay(GAMES[key], players, options, log.split("; "))


def turns(history, start=0):
    return ["; ".join(history.game.spell(step.action) for step in turn) for turn in history.turns(start)]


TWO_TURNS = replayed("tikal", "draw 4; place C4 2; deploy A5; end; draw 1; place A3 0")


def test_a_drawn_tile_belongs_to_the_turn_that_follows_it():
    assert turns(TWO_TURNS) == ["draw 4; place C4 2; deploy A5; end", "draw 1; place A3 0"]
    assert [step.seat for step in TWO_TURNS.steps] == [None, 0, 0, 0, None, 1]


def test_turns_and_the_log_can_begin_anywhere():
    assert turns(TWO_TURNS, 2) == ["deploy A5; end", "draw 1; place A3 0"]
    assert TWO_TURNS.log(4) == ["draw 1", "place A3 0"]
    assert turns(TWO_TURNS, 6) == []


def test_the_turn_in_progress_starts_after_the_last_end():
    assert [TWO_TURNS.cut(length).turn_start() for length in range(7)] == [0, 0, 0, 0, 4, 4, 4]


def test_finding_a_treasure_does_not_break_a_turn():
    log = "draw 4; place C4 0; deploy A5; move A5 B4; move B4 C4; recover C4; find sun; end"
    assert turns(replayed("tikal", log)) == [log]


def test_each_start_square_is_a_turn():
    history = replayed("mexica", "deal 3 4 5 6 8 9 11 13; start H6; start G7; save")
    assert turns(history) == ["deal 3 4 5 6 8 9 11 13; start H6", "start G7", "save"]


def test_a_bid_is_a_turn_unless_its_bidder_plays_on():
    history = replayed("tikal", "draw 1; draw 2; pass; bid 1; take 2; place C4 0; end; take 1", auction=True)
    assert turns(history) == ["draw 1; draw 2; pass", "bid 1; take 2; place C4 0; end", "take 1"]


def test_a_resignation_is_the_leavers_entry_and_closes_a_turn_only_with_the_game():
    history = replayed("tikal", "draw 4; resign 3; place C4 2; resign 2", players=3)
    assert [(step.seat, step.closes_turn) for step in history.steps[1:]] == [
        (2, False),
        (0, False),
        (1, True),
    ]


def test_a_cut_history_is_continued_to_the_same_one():
    rest = [step.action for step in TWO_TURNS.steps[2:]]
    assert TWO_TURNS.cut(2).then(*rest) == TWO_TURNS
    assert TWO_TURNS.cut(0).state == GAMES["tikal"].opening(2)


def test_added_actions_are_checked():
    with pytest.raises(Illegal) as caught:
        TWO_TURNS.then(END, END)
    assert caught.value.rule is Rule.DRAW_DUE


@pytest.mark.parametrize(
    ("entry", "shown", "cause", "why"),
    [
        ("dig A4", "dig A4", Illegal, Rule.NO_FIGURE.value(hex="A4")),
        ("dig\nZ9", "dig Z9", Unreadable, NO_HEX(word="z9")),
    ],
)
def test_a_bad_entry_is_named_with_its_number_and_cause(entry, shown, cause, why):
    with pytest.raises(BadEntry) as caught:
        replayed("tikal", f"draw 4; place C4 2; {entry}; end")
    assert caught.value.message == BAD_ENTRY(number=3, entry=shown, cause=caught.value.cause.message)
    assert holds(caught.value.cause.message, why)
    assert (caught.value.number, type(caught.value.cause)) == (3, cause)

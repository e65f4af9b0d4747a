from random import Random

import pytest

from engine.coach import review as coach
from engine.coach.estimates import Judge, played_out
from engine.coach.sources import DIRECT, OPENING, points_by_source
from engine.common import END, Resign
from engine.history import History
from engine.registry import GAMES
from engine.search.levels import LEVELS
from engine.tikal.rules.actions import Recover
from harness.sample_games import RECORDS, sample


def computers(game, turns, players=2, options=None):
    history = History(GAMES[game], GAMES[game].opening(players, options or {}))
    for seed in range(turns):
        history = played_out(history, LEVELS["normal"], seed)
    return history


def thrown_away(history):
    start = len(history.steps)
    while len(history.steps) == start or not history.steps[-1].closes_turn:
        state = history.state
        is_draw = state.to_move is None
        history = history.then(
            history.game.chance(state, Random(1)) if is_draw else history.game.guide.idle(state)
        )
    return history


def founding_missed():
    """A district of 13 is closed, and left to the rival."""
    log = "deal 3 4 5 6 8 9 11 13; start H6; start H8; teleport T6; save; end; save; save; end"
    return History.replay(GAMES["mexica"], 2, {}, f"{log}; canal Q6 Q7; canal Q8; canal R9; end".split(";"))


@pytest.mark.parametrize("spoilt", [founding_missed, lambda: thrown_away(computers("tikal", 5))])
def test_a_spoilt_turn_is_its_player_s_costliest_and_the_better_one_is_legal(spoilt):
    history = spoilt()
    number, seat = len(history.turns()), history.steps[-1].seat
    history = played_out(history, LEVELS["normal"], 9).then(Resign(seat))
    *_, review = coach.reviewing(history)
    worst = review.costliest(seat)[0]
    assert worst.number == number
    assert number + 1 not in [turn.number for turn in review.costliest(1 - seat)]
    assert coach.as_bettered(history, worst)[-1].action == END
    assert review.turns[-1].chances[1 - seat] == 1
    assert all(sum(turn.chances) == pytest.approx(1, abs=0.01) for turn in review.turns)


def test_a_turn_is_judged_the_same_whichever_treasure_it_found():
    history = sample("tikal-2")
    stop = [index for index, step in enumerate(history.steps) if isinstance(step.action, Recover)][5] + 1
    dug, game = history.cut(stop), history.game
    finds = {game.chance(dug.state, Random(seed)) for seed in range(20)}
    judge = Judge(game, dug.steps[-1].before)
    worths = [judge.at_once(dug.then(find, END).steps[stop - 1 :]) for find in finds]
    assert len(worths) > 1 and worths == pytest.approx([worths[0]] * len(worths))


@pytest.mark.parametrize("name", sorted(path.stem for path in RECORDS.glob("*.json")))
def test_the_sources_add_up_to_the_scores(name):
    history = sample(name)
    sources = points_by_source(history)
    assert tuple(sum(each.values()) for each in sources) == history.state.scores
    if name == "tikal-2":
        assert not any(DIRECT in each or OPENING in each for each in sources)
    if name == "tikal-3-auction":
        assert all(each[OPENING] == 20 and each[DIRECT] < 0 for each in sources)

from random import Random

import pytest

from engine.coach import review as coach
from engine.coach.estimates import Judge, chances, played_out
from engine.coach.point_sources import DIRECT, OPENING, points_by_source
from engine.common import END, Resign
from engine.history import History
from engine.registry import GAMES
from engine.search.levels import COACH, Level
from engine.tikal.rules.actions import Bid, Recover, Take
from harness.sample_games import RECORDS, sample
from tests.engine.mexica.rules.island import moat


def computers(game, turns, players=2, options=None):
    history = History(GAMES[game], GAMES[game].opening(players, options or {}))
    for seed in range(turns):
        history = played_out(history, COACH, seed)
    return history


def thrown_away(history):
    return history.then(history.game.chance(history.state, Random(1))).skipped()


def founding_missed():
    """A district of 13 is closed, and left to the rival."""
    log = "deal 3 4 5 6 8 9 11 13; start H6; start H8; teleport T6; save; end; save; save; end"
    return History.replay(GAMES["mexica"], 2, {}, f"{log}; canal Q6 Q7; canal Q8; canal R9; end".split(";"))


@pytest.mark.parametrize("spoilt", [founding_missed, lambda: thrown_away(computers("tikal", 5))])
def test_a_spoilt_turn_is_its_player_s_costliest_and_the_better_one_is_legal(spoilt):
    history = spoilt()
    number, seat = len(history.turns()), history.steps[-1].seat
    history = played_out(history, COACH, 9).then(Resign(seat))
    *_, review = coach.reviewing(history)
    worst = review.costliest(seat)[0]
    assert worst.number == number
    assert number + 1 not in [turn.number for turn in review.costliest(1 - seat)]
    assert coach.as_bettered(history, worst)[-1].action == END
    assert review.turns[-1].chances[1 - seat] == 1
    assert all(sum(turn.chances) == pytest.approx(1, abs=0.01) for turn in review.turns)


@pytest.mark.parametrize("name", ["mexica-2", "mexica-4", "tikal-3-auction"])
def test_all_start_about_level(name):
    first = chances(sample(name), 1)
    assert max(first) - min(first) < 0.1


def test_action_tokens_count_only_if_they_were_saved():
    history = History.replay(GAMES["mexica"], 2, {}, ["deal 3 4 5 6 8 9 11 13", "start H6", "start H8"])
    judge, save = Judge(history.game, history.state), history.game.parse("save")
    assert judge.at_once(history.then(save, save, END).steps[3:]) > judge.at_once(history.then(END).steps[3:])


def test_no_bid_is_judged_and_a_check_plays_on_past_the_next_auction(monkeypatch):
    monkeypatch.setattr(coach, "_LEVEL", Level(0, overlooked=0.5))
    history, review = sample("tikal-3-auction"), coach.Review()
    for _ in range(14):
        review = coach.worked_on(history, review)
    assert isinstance(history.turns()[13][0].action, Bid)
    judged = [coach.as_played(history, turn) for turn in review.turns if turn.seat is not None]
    assert review.turns[13].seat is not None and all(isinstance(turn[0].action, Take) for turn in judged)
    assert len(set(Judge(history.game, judged[1][0].before).a_round_later(judged[1], range(3)))) > 1


def test_a_seat_that_has_resigned_is_played_on_as_the_table_does():
    log = "deal 3 4 5 6 8 9 11 13; start H6; start H8; start G7; resign 2; end"
    history = History.replay(GAMES["mexica"], 3, {}, log.split(";"))
    assert played_out(history, Level(0, overlooked=0.5), 1).log(6) == ["end"]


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


@pytest.mark.parametrize("own", [(), ("save",)])
def test_a_turn_that_ends_with_the_table_s_discard_is_judged_whole(own):
    stored = moat()
    history = stored.played(*map(stored.game.parse, [*own, "end"]))
    earlier = coach.Review(tuple(coach.Turn(number, ()) for number in range(1, len(history.turns()))))
    turn = coach.worked_on(history, earlier).turns[-1]
    assert (turn.seat, turn.start) == (stored.state.to_move, len(stored.steps))
    assert turn.better and "discard 5" not in turn.better
    assert coach.as_bettered(history, turn)[-1].before.shown == ()

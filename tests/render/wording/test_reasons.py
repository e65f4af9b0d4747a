import re

import pytest

from engine.coach.advice import advise, answer_to
from engine.common import End
from engine.history import History
from engine.registry import GAMES
from harness.sample_games import sample
from render.wording import reasons
from render.wording.registry import NARRATORS

NAMES = ("Ana", "Ben", "Cho", "Dev")


def paid(game, state, seat):
    """What a scoring would pay the seat, by the words for each thing."""
    return {NARRATORS[game].subject(award): award.points[seat] for award in GAMES[game].standing(state)}


@pytest.mark.parametrize("name", ["mexica-2", "mexica-4", "tikal-2", "tikal-4"])
def test_every_figure_in_a_reason_is_what_the_rules_pay(name):
    history, checked = sample(name), 0
    game, names = history.game.key, NAMES[: len(history.state.scores)]
    for turn in history.turns():
        if not isinstance(turn[-1].action, End):
            continue
        before, after, mover = turn[0].before, turn[-1].before, turn[-1].seat
        told = reasons.gained(game, before, after, mover, names)
        at_once = re.match(r"(\d+) points? at once", told)
        assert int(at_once[1] if at_once else 0) == max(after.scores[mover] - before.scores[mover], 0)
        for subject, shares in re.findall(r"(?:now,|;) ([^;]+) would pay ([^;]+)", told):
            for who, new, old in re.findall(r"(\w+) (\d+) instead of (\d+)", shares):
                was, now = (paid(game, state, names.index(who)) for state in (before, after))
                assert int(new) == now.get(subject, 0)
                # A district is named by its size and first temple, which the turn may have changed.
                assert int(old) == was[subject] if subject in was else int(old) in (0, *was.values())
                checked += 1
    assert checked > 10


@pytest.mark.parametrize("name", ["mexica-2", "tikal-3-auction"])
def test_a_hint_says_what_it_gains_and_leaves_the_next_player(name):
    history, told = sample(name), []
    game, names = history.game, NAMES[: len(history.state.scores)]
    openings = [next(step for step in turn if step.seat is not None).before for turn in history.turns()]
    for index, state in enumerate(openings[5::8]):
        advice = advise(game, state, index)
        hinted = History(game, state).then(*(game.parse(each) for each in advice.entries if each != "end"))
        told += reasons.for_hint(hinted, answer_to(game, state, advice), names)
        assert advice.rival != state.to_move
    assert {"**It gains:**", "**It leaves**"} <= {line[: line.find("** ") + 2] for line in told}

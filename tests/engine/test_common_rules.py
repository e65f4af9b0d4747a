import pytest

from engine.common import END, Resign
from engine.errors import CommonRule, Illegal
from engine.history import History
from engine.registry import GAMES

TIKAL = GAMES["tikal"]


def resigning(players, *actions):
    return History.replay(TIKAL, players, {}).then(*actions)


CASES = {
    CommonRule.OVER: (lambda: resigning(2, Resign(0), END), "The game is over."),
    CommonRule.NO_SUCH_SEAT: (lambda: resigning(3, Resign(3)), "no seat 4; this game has 3 players"),
    CommonRule.RESIGNED: (lambda: resigning(3, Resign(1), Resign(1)), "Seat 2 has already"),
    CommonRule.PLAYERS: (lambda: TIKAL.opening(5), "2 to 4 players, not 5"),
    CommonRule.OPTION: (lambda: TIKAL.opening(2, {"fare": "flat"}), "no option “fare”; it has auction"),
    CommonRule.OPTION_VALUE: (
        lambda: TIKAL.opening(2, {"auction": 1}),
        "be 1; its values are false and true",
    ),
}


@pytest.mark.parametrize("rule", CommonRule, ids=lambda rule: rule.name)
def test_every_common_rule_refuses_with_its_facts(rule):
    attempt, words = CASES[rule]
    with pytest.raises(Illegal) as caught:
        attempt()
    assert caught.value.rule is rule
    assert words in str(caught.value)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_last_seat_left_wins_even_before_chance_has_moved(game):
    history = History.replay(game, 3, {}, ["resign 1", "resign 3"])
    assert [step.after.over for step in history.steps] == [False, True]
    assert (game.winners(history.state), game.legal(history.state)) == ((1,), [])
    with pytest.raises(Illegal, match="over"):
        history.then(Resign(1))

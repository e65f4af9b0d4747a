import pytest

from engine.common import END, Resign
from engine.errors import CommonRule, Illegal
from engine.history import History
from engine.registry import GAMES

TIKAL = GAMES["tikal"]


def resigning(players, *actions):
    return History.replay(TIKAL, players, {}).then(*actions)


CASES = {
    CommonRule.OVER: (lambda: resigning(2, Resign(0), END), {}),
    CommonRule.NO_SUCH_SEAT: (lambda: resigning(3, Resign(3)), {"seat": 4, "players": 3}),
    CommonRule.RESIGNED: (lambda: resigning(3, Resign(1), Resign(1)), {"seat": 2}),
    CommonRule.PLAYERS: (lambda: TIKAL.opening(5), {"players": 5}),
    CommonRule.OPTION: (
        lambda: TIKAL.opening(2, {"fare": "flat"}),
        {"game": "Tikal", "name": "fare", "known": ["auction"]},
    ),
    CommonRule.OPTION_VALUE: (
        lambda: TIKAL.opening(2, {"auction": 1}),
        {"name": "auction", "value": "1", "known": ["false", "true"]},
    ),
}


@pytest.mark.parametrize("rule", CommonRule, ids=lambda rule: rule.name)
def test_every_common_rule_refuses_with_its_facts(rule):
    attempt, facts = CASES[rule]
    with pytest.raises(Illegal) as caught:
        attempt()
    assert (caught.value.rule, caught.value.facts) == (rule, facts)
    assert str(caught.value), "the facts fill the message"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_last_seat_left_wins_even_before_chance_has_moved(game):
    history = History.replay(game, 3, {}, ["resign 1", "resign 3"])
    assert [step.after.over for step in history.steps] == [False, True]
    assert (game.winners(history.state), game.legal(history.state)) == ((1,), [])
    with pytest.raises(Illegal) as caught:
        history.then(Resign(1))
    assert caught.value.rule is CommonRule.OVER

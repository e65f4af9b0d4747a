"""Positions to try the guides on: written as logs, or met in seeded random games."""

from collections import defaultdict
from functools import cache
from random import Random

from engine.common import End
from engine.history import History
from engine.mexica.guide import GUIDE as MEXICA_GUIDE
from engine.registry import GAMES
from engine.tikal.guide import GUIDE as TIKAL_GUIDE

GUIDES = {"mexica": MEXICA_GUIDE, "tikal": TIKAL_GUIDE}
_TABLES = {
    "mexica": [(4, {}), (2, {"boat_fare": "per_bridge"})],
    "tikal": [(2, {}), (4, {"auction": True})],
}


def after(key, log, players=2, **options):
    return History.replay(GAMES[key], players, options, filter(str.strip, log.split(";"))).state


def mexica(log="", **options):
    """Two players, on H6 and H8, with the tokens 3 4 5 6 8 9 11 13 on show."""
    return after("mexica", f"deal 3 4 5 6 8 9 11 13; start H6; start H8; {log}", **options)


def tikal(log=""):
    """Two players; the first has put a treasure site on C4, 1 AP from B4."""
    return after("tikal", f"draw 4; place C4 2; {log}")


def entries(key, state, phrase):
    return "; ".join(map(GAMES[key].spell, GUIDES[key].read(state, phrase)))


def played(key, state, actions):
    for action in actions:
        state = GAMES[key].apply(state, action)
    return state


@cache
def random_games(key):
    """Every position of two games in which each kind of action is about as likely as any other."""
    game, rng, states = GAMES[key], Random(3), []
    for players, options in _TABLES[key]:
        state = game.opening(players, options)
        while not state.over:
            states.append(state)
            kinds = defaultdict(list)
            for action in game.legal(state):
                kinds[type(action)].append(action)
            if len(kinds) > 1 and rng.random() < 0.9:
                kinds.pop(End, None)
            action = rng.choice(rng.choice(list(kinds.values()))) if kinds else game.chance(state, rng)
            state = game.advance(state, action)
        states.append(state)
    return states


@cache
def sample(key, each):
    """`each` positions for every kind of action that is ever legal, and the opening ones."""
    game, rng, by_kind = GAMES[key], Random(each), defaultdict(list)
    for state in random_games(key):
        for kind in sorted({type(action).__name__ for action in game.legal(state)}) or ["nothing"]:
            by_kind[kind].append(state)
    picked = [state for states in by_kind.values() for state in rng.sample(states, min(each, len(states)))]
    return list(dict.fromkeys([*random_games(key)[:7], *picked]))

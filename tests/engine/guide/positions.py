"""Positions to try the guides on: written as logs, or met in seeded random games."""

from collections import defaultdict
from functools import cache
from random import Random
from typing import NamedTuple

from engine.common import End
from engine.history import History
from engine.mexica.guide import GUIDE as MEXICA_GUIDE
from engine.mexica.guide import autocomplete as mexica_menus
from engine.registry import GAMES
from engine.tikal.guide import GUIDE as TIKAL_GUIDE
from engine.tikal.guide import autocomplete as tikal_menus
from engine.words import ENGLISH, Text, seated

GUIDES = {"mexica": MEXICA_GUIDE, "tikal": TIKAL_GUIDE}
#: How each slash command makes a phrase of its options.
COMMANDS = {
    "mexica": {
        "noble": "noble square",
        "canal": "canal squares",
        "bridge": "bridge square direction source",
        "move": "go to",
        "temple": "temple square height",
        "found": "found square",
        "save": "save",
    },
    "tikal": {
        "place": "place hex turning",
        "deploy": "send to count leader",
        "move": "go source to count leader",
        "swap": "swap seat give take",
        "bid": "bid points",
        "pass": "pass",
        "take": "take tile",
        **{verb: f"{verb} hex" for verb in ("dig", "recover", "camp", "guard")},
    },
}
_MENUS = {"mexica": mexica_menus.due, "tikal": tikal_menus.due}
_TABLES = {
    "mexica": [(4, {}), (2, {"boat_fare": "per_bridge"})],
    "tikal": [(2, {}), (4, {"auction": True})],
}


class Choice(NamedTuple):
    """One legal way to carry out a verb."""

    phrase: str
    note: Text
    fields: dict[str, str]


def command(key, verb, fields):
    first, *options = COMMANDS[key][verb].split()
    values = {**fields, "leader": {"true": "leader", "false": "workers"}.get(fields.get("leader"), "")}
    if verb == "bridge" and "source" in fields:
        values["source"] = f"from {fields['source']}"
    return " ".join([first, *(values[option] for option in options if values.get(option))])


def choices(key, state, verb):
    """All that a verb's menu holds, the likeliest first."""
    return [
        Choice(command(key, verb, menu.fields(use)), menu.note(use, ""), menu.fields(use))
        for menu in _MENUS[key](state)
        if menu.verb == verb
        for use in sorted(filter(menu.allows, menu.uses()), key=menu.rank)
    ]


def worded(state, text):
    """For measuring a text and telling it from others. It fails if the text names a seat that nobody has."""
    return ENGLISH.plain(seated(text, [f"[{seat}]" for seat in range(state.players)]))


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

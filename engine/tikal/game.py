"""Tikal, put together."""

from engine.game import Game
from engine.tikal import checks, legal, notation, scoring, state, transitions
from engine.tikal.actions import Action
from engine.tikal.guide import GUIDE
from engine.tikal.planner import STRATEGY

TIKAL: Game[state.State, Action] = Game(
    key="tikal",
    title="Tikal",
    options=state.OPTIONS,
    set_up=state.set_up,
    legal=legal.legal,
    check=checks.check,
    advance=transitions.advance,
    chance=transitions.chance,
    parse=notation.parse,
    spell=notation.spell,
    standing=scoring.standing,
    scoring=scoring.scoring,
    merits=scoring.merits,
    guide=GUIDE,
    strategy=STRATEGY,
)

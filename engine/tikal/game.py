"""Tikal, put together."""

from engine.game import Game
from engine.tikal.computer.planner import STRATEGY
from engine.tikal.guide import GUIDE
from engine.tikal.rules import checks, legal_actions, notation, scoring, state, transitions
from engine.tikal.rules.actions import Action

TIKAL: Game[state.State, Action] = Game(
    key="tikal",
    title="Tikal",
    options=state.OPTIONS,
    set_up=state.set_up,
    legal=legal_actions.legal,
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

"""Mexica, put together."""

from engine.game import Game
from engine.mexica import checks, legal, notation, periods, scoring, state, transitions
from engine.mexica.actions import Action
from engine.mexica.guide import GUIDE
from engine.mexica.planner import STRATEGY

MEXICA: Game[state.State, Action] = Game(
    key="mexica",
    title="Mexica",
    options=state.OPTIONS,
    set_up=state.set_up,
    legal=legal.legal,
    check=checks.check,
    advance=transitions.advance,
    chance=transitions.chance,
    parse=notation.parse,
    spell=notation.spell,
    standing=scoring.standing,
    scoring=periods.scoring,
    merits=scoring.merits,
    guide=GUIDE,
    strategy=STRATEGY,
)

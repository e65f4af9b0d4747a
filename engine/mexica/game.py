"""Mexica, put together."""

from engine.game import Game
from engine.mexica.computer.planner import STRATEGY
from engine.mexica.guide import GUIDE
from engine.mexica.rules import checks, legal_actions, notation, periods, scoring, state, transitions
from engine.mexica.rules.actions import Action
from engine.mexica.rules.unplaceable_tokens import discards_due

MEXICA: Game[state.State, Action] = Game(
    key="mexica",
    title="Mexica",
    options=state.OPTIONS,
    set_up=state.set_up,
    legal=legal_actions.legal,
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
    due_before_end=discards_due,
    rule_sets=state.RULE_SETS,
    later_options=("neutral_temples",),
)

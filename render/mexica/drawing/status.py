"""What the headline says of a position."""

from engine.mexica.rules import pieces
from engine.mexica.rules.periods import is_last_round, is_stalling, placeable_tokens
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.unplaceable_tokens import after_discards
from engine.words import Text, say
from render.drawing.artist import Task

QUIET_ROUND = say(
    "Quiet round {number} of {rounds}",
    context="a round in which nothing is built",
    rounds=pieces.QUIET_ROUNDS,
)
LAST_ROUND = say("Scoring after this round", context="a headline")
SCORING_NEAR = say("Scoring may be near", context="a headline")


def task(state: State) -> Task:
    if state.phase is Phase.DEAL:
        return Task(None, say("Dealing the district tokens", context="a headline"))
    if state.phase is Phase.NEUTRAL:
        return Task(None, say("Placing the neutral temples", context="a headline"))
    if state.phase is Phase.START:
        return Task(state.seat, say("to pick a start square", context="a headline, after a name"))
    return Task(state.seat, "", state.ap)


def progress(state: State) -> Text:
    return say("Period {period}, round {round}", period=state.period, round=state.round)


def warning(state: State) -> Text:
    if state.phase is not Phase.ACT:
        return ""
    state = after_discards(state)
    if is_last_round(state._replace(round_is_quiet=False)):
        return LAST_ROUND
    if is_stalling(state):
        return QUIET_ROUND(number=state.quiet_rounds + 1)
    return SCORING_NEAR if _one_turn_may_end_the_period(state) else ""


def _one_turn_may_end_the_period(state: State) -> bool:
    """Whether at most one token is left to found, and someone could pay for all their temples in a turn."""
    return len(placeable_tokens(state)) <= 1 and any(
        sum(height * count for height, count in zip(pieces.HEIGHTS, stock, strict=True))
        <= pieces.TURN_AP + saved
        for seat, (stock, saved) in enumerate(zip(state.stock, state.action_tokens, strict=True))
        if seat not in state.resigned
    )

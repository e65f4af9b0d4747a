"""Whose move it is in Mexica, what is due, and whether a scoring is near."""

from engine.mexica.rules.periods import is_last_round, is_stalling
from engine.mexica.rules.pieces import QUIET_ROUNDS
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.unplaceable_tokens import after_discards
from engine.words import Text, either, say, sentences
from render.mexica.wording.text_view import free_starts
from render.wording.narrator import Names

TO_START = say("{name} to choose a start square: {squares}.")
AP_LEFT = say("{name}: {ap} AP left.")
AP_AND_TOKENS_LEFT = say(
    "{name}: {ap} AP and {n} action token left.", "{name}: {ap} AP and {n} action tokens left."
)
NOTHING_BUILT = say("Nothing was built for {n} round.", "Nothing was built for {n} rounds.")
CAN_DISCARD = say("If a district token can't be placed, you can agree to discard it.")
#: Each of these is by period.
ENDS_NOW = {1: say("Period 1 ends with this round."), 2: say("The game ends with this round.")}
ENDS_NOW_UNLESS = {
    1: say(
        "Period 1 ends with this round unless someone lays a canal, builds a temple or founds a district."
    ),
    2: say(
        "The game ends with this round unless someone lays a canal, builds a temple or founds a district."
    ),
}
ENDS_SOON_UNLESS = {
    1: say(
        "Period 1 ends in {n} round unless someone lays a canal, builds a temple or founds a district.",
        "Period 1 ends in {n} rounds unless someone lays a canal, builds a temple or founds a district.",
    ),
    2: say(
        "The game ends in {n} round unless someone lays a canal, builds a temple or founds a district.",
        "The game ends in {n} rounds unless someone lays a canal, builds a temple or founds a district.",
    ),
}


def status(state: State, names: Names) -> Text:
    if state.phase is Phase.DEAL:
        return say("The district tokens are about to be dealt.")
    if state.phase is Phase.NEUTRAL:
        return say("The neutral temples are about to be placed.")
    if state.phase is Phase.START:
        return TO_START(name=names[state.seat], squares=either(free_starts(state)))
    tokens = state.action_tokens[state.seat]
    left = AP_AND_TOKENS_LEFT(n=tokens) if tokens else AP_LEFT
    return sentences(left(name=names[state.seat], ap=state.ap), _warning(after_discards(state)))


def _warning(state: State) -> Text:
    if is_last_round(state._replace(round_is_quiet=False)):
        return ENDS_NOW[state.period]
    if not is_stalling(state):
        return ""
    if is_last_round(state):
        end = ENDS_NOW_UNLESS[state.period]
    else:
        end = ENDS_SOON_UNLESS[state.period](n=QUIET_ROUNDS - state.quiet_rounds)
    return sentences(NOTHING_BUILT(n=state.quiet_rounds), end, bool(state.shown) and CAN_DISCARD)


def progress(state: State) -> Text:
    return say("period {period}, round {round}", period=state.period, round=state.round)

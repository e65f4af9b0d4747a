"""What hints and reviews say of Mexica, besides what a scoring would pay."""

from engine.mexica.rules.periods import is_last_round, scoring
from engine.mexica.rules.state import State
from engine.mexica.rules.unplaceable_tokens import after_discards
from engine.words import Text, say, sentences
from render.mexica.wording.status import ENDS_NOW, ENDS_NOW_UNLESS

LAST_TEMPLE = say("It builds the last temple in stock.")
#: Each of these is by period.
ENDS_WITH_TURN = {1: say("Period 1 ends with this turn."), 2: say("The game ends with this turn.")}
ENDS_WITH_DISTRICT_TOKENS = {
    1: say("Period 1 ends with the round in which the last district token on show is placed or discarded."),
    2: say("The game ends with the round in which the last district token on show is placed or discarded."),
}
ACTION_TOKENS = say(
    "It has {n} action token instead of {was}, which is 1 AP in a later turn.",
    "It has {n} action tokens instead of {was}, each of which is 1 AP in a later turn.",
)
ACTION_TOKENS_AT_THE_END = say(
    "It has {n} action token instead of {was} to break a tie.",
    "It has {n} action tokens instead of {was} to break a tie.",
)


def ending(start: State, state: State) -> Text:
    state = after_discards(state)
    builds_last = any(start.stock[state.seat]) and not any(state.stock[state.seat])
    cause = LAST_TEMPLE if builds_last else ""
    if scoring(state) is not None:
        return sentences(cause, ENDS_WITH_TURN[state.period])
    if is_last_round(state._replace(round_is_quiet=False)):
        return sentences(cause, ENDS_NOW[state.period])
    if is_last_round(state):
        return ENDS_NOW_UNLESS[state.period]
    return sentences(cause, ENDS_WITH_DISTRICT_TOKENS[state.period]) if cause else ""


def advantages(played: State, better: State, seat: int) -> list[Text]:
    was, count = played.action_tokens[seat], better.action_tokens[seat]
    is_last_turn = better.period == 2 and is_last_round(better._replace(round_is_quiet=False))
    return [(ACTION_TOKENS_AT_THE_END if is_last_turn else ACTION_TOKENS)(n=count, was=was)] * (count > was)

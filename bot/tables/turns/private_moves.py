"""Playing phrases on a private board, where they may go on through draws and other seats' turns."""

from collections.abc import Callable, Sequence

from bot.tables.errors import Refused
from bot.tables.turns import play
from engine.errors import Refusal
from engine.history import History
from engine.variation import Variation, as_commands, carried_on
from engine.words import Text, say

#: The most entries in one line. That is about thirty turns, and few enough to replay at every tap.
MAX_ENTRIES = 250

LINE_IS_FULL = say("A line holds at most {most} actions, and this one is full. Undo some, or start another.")
LINE_HAS_ENDED_GAME = say("In this line the game is over by then.")
ONLY_ONE_TURN = say("The turn is over by then, and this board is for one turn.")


def added(
    variation: Variation,
    phrases: Sequence[str],
    names: Sequence[Text],
    is_one_turn: bool = False,
    check: Callable[[History, object], None] = lambda history, action: None,
) -> list[list[str]]:
    """The variation's working commands, followed by those that the phrases make.

    `check` may refuse an action that the rules allow.
    """
    history, chosen = variation.history, list[object]()
    for index, phrase in enumerate(phrases):
        try:
            if is_one_turn and variation._replace(history=history).has_ended_a_turn:
                raise Refused(ONLY_ONE_TURN)
            if history.state.over:
                raise Refused(LINE_HAS_ENDED_GAME)
            for action in history.game.guide.read(history.state, phrase):
                check(history, action)
                history, chosen = history.played(action), [*chosen, action]
            history = carried_on(history)
        except Refusal as cause:
            raise play.refusal_of(phrases, index, cause, names) from cause
    commands = variation.working + as_commands(history.game, chosen)
    if sum(map(len, commands)) > MAX_ENTRIES:
        raise Refused(LINE_IS_FULL(most=MAX_ENTRIES))
    return commands

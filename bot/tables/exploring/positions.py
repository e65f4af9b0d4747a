"""The positions of a real game at which a line can begin. Turns are numbered as in /history."""

from zlib import crc32

from bot.model.exploration import Start
from bot.tables.errors import Refused
from engine.common import Agreed, Chance, Resign
from engine.history import History
from engine.words import say

NO_SUCH_TURN = say("There is no turn {turn} to explore; this game has come to turn {last}.")


def at_entry(history: History, length: int) -> Start:
    return Start(length=length, checksum=crc32("\n".join(history.cut(length).log()).encode()))


def turn_in_play(history: History) -> int:
    """The number of the turn that is being played, or else of the game's last."""
    return sum(step.closes_turn for step in history.steps) + (not history.state.over)


def before_turn(history: History, turn: int) -> Start:
    """The position in which that turn's player had to choose, so with the tile that was drawn for it."""
    if not 1 <= turn <= turn_in_play(history):
        raise Refused(NO_SUCH_TURN(turn=turn, last=turn_in_play(history)))
    length = sum(map(len, history.turns()[: turn - 1]))
    while length < len(history.steps) and isinstance(history.steps[length].action, Chance):
        length += 1
    return at_entry(history, length)


def present(history: History) -> Start:
    """The position now. Of a finished game, the one before its last turn."""
    if history.state.over:
        return before_turn(history, turn_in_play(history))
    length, turn_start = len(history.steps), history.turn_start()
    while length > turn_start and not isinstance(history.steps[length - 1].action, Agreed | Chance | Resign):
        length -= 1
    return at_entry(history, length).model_copy(update={"entries": tuple(history.log(length))})


def leading_to(history: History, start: Start) -> History | None:
    """None if the game has gone back to before that position, whose draws may now be still to come."""
    if at_entry(history, start.length).checksum != start.checksum:
        return None
    return history.cut(start.length).then(*map(history.game.parse, start.entries))

"""Works out a hint: a good rest of the turn, and what the next player could do after it."""

from typing import NamedTuple

from engine.common import End
from engine.game import AnyGame, Position, seat_to_move
from engine.history import History, Step
from engine.search.levels import COACH
from engine.search.player import choose


class Advice(NamedTuple):
    entries: list[str]
    #: The seat that plays next, or None if the hint stops at a draw or ends the game. `answer` is what that
    #: seat could do on the board that the hint leaves, without its `end`.
    rival: int | None = None
    answer: tuple[str, ...] = ()


def advise(game: AnyGame, state: Position, seed: int) -> Advice:
    actions = choose(game, state, COACH, seed)
    entries, hinted = list(map(game.spell, actions)), History(game, state).played(*actions)
    rival = next_player(hinted.steps[-1])
    opening = None if rival is None else game.guide.rehearsal(hinted.state, rival)
    if opening is None:
        return Advice(entries)
    answer = [action for action in choose(game, opening, COACH, seed) if not isinstance(action, End)]
    return Advice(entries, rival, tuple(map(game.spell, answer)))


def next_player(last: Step) -> int | None:
    """Returns the rival who plays after this step, or None unless it is an `end` and the game goes on."""
    before, action, after = last
    if not isinstance(action, End) or after.over:
        return None
    seat, players = seat_to_move(before), len(after.scores)
    if after.to_move not in (None, seat, *after.resigned):
        return after.to_move
    later = ((seat + step) % players for step in range(1, players))
    return next(other for other in later if other not in after.resigned)


def answer_to(game: AnyGame, state: Position, advice: Advice) -> History | None:
    """Replays the next player's answer from the position that the hint leaves, if there is an answer."""
    if advice.rival is None:
        return None
    left = History(game, state).played(*map(game.parse, advice.entries)).state
    opening = game.guide.rehearsal(left, advice.rival)
    assert opening is not None
    return History(game, opening).then(*map(game.parse, advice.answer))

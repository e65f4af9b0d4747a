"""The end of a turn, a round and a period."""

from engine.game import Award, totals
from engine.mexica.rules.pieces import FURTHER_TEMPLES, QUIET_ROUNDS, TURN_AP
from engine.mexica.rules.scoring import standing
from engine.mexica.rules.state import Phase, State


def placeable_tokens(state: State) -> tuple[int, ...]:
    """The tokens on show that are not discarded at an `end`."""
    if not state.shown:
        return ()
    sizes = [district.bit_count() for district in state.districts if not district & state.founded]
    if state.doubles or state.singles:
        largest = max(sizes, default=0)
        return tuple(token for token in state.shown if token <= largest)
    return tuple(token for token in state.shown if token in sizes)


def is_last_round(state: State) -> bool:
    """Whether the period ends with this round if nothing more is built."""
    if state.round_is_quiet and state.quiet_rounds == QUIET_ROUNDS - 1:
        return True
    return not all(any(stock) for stock in state.stock) and not placeable_tokens(state)


def is_stalling(state: State) -> bool:
    """Whether to warn the players of quiet rounds.

    The first round is often spent on getting to the shore, so it brings no warning by itself.
    """
    return state.round > 2 and state.quiet_rounds > 0 and state.round_is_quiet


def scoring(state: State) -> tuple[Award, ...] | None:
    if state.phase is Phase.ACT and state.seat == state.players - 1 and is_last_round(state):
        return standing(state)
    return None


def end_turn(state: State) -> State:
    if state.seat < state.players - 1:
        return state._replace(seat=state.seat + 1, ap=TURN_AP, saved=0, shown=placeable_tokens(state))
    awards = scoring(state)
    state = state._replace(
        seat=0,
        ap=TURN_AP,
        saved=0,
        shown=placeable_tokens(state),
        round=state.round + 1,
        quiet_rounds=state.quiet_rounds + 1 if state.round_is_quiet else 0,
        round_is_quiet=True,
    )
    return state if awards is None else _end_period(state, awards)


def _end_period(state: State, awards: tuple[Award, ...]) -> State:
    scores = _added(state.scores, totals(awards, state.players))
    if state.period == 2:
        return state._replace(scores=scores, phase=Phase.OVER, ap=0, shown=(), round=state.round - 1)
    stock = tuple(_added(left, FURTHER_TEMPLES) for left in state.stock)
    return state._replace(
        scores=scores, period=2, stock=stock, shown=state.waiting, waiting=(), quiet_rounds=0
    )


def _added(first: tuple[int, ...], second: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(a + b for a, b in zip(first, second, strict=True))

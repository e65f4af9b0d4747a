"""The computer's manners: small sacrifices that keep a game from stalling or being spoilt for people. It does
not expect its rivals to make them."""

from engine.mexica.rules.state import State

#: The penalty in points for leaving a round quiet. It is added again for each quiet round just before.
_RESTLESSNESS = 1.25
#: A token that is left over when temples fill the open land would make the period end by quiet rounds. So the
#: computer gives up `_TIDINESS` points to found a district of up to `_SMALL` squares in time or, failing
#: that, to use up a canal tile.
_TIDINESS, _SMALL = 1.0, 5


def reluctance(state: State, stuck: bool) -> float:
    """Returns the penalty in points for finishing the turn here. `stuck` means that no district can be found
    for any token on show."""
    points = 0.0
    if state.round_is_quiet and (state.shown or any(map(any, state.stock))):
        points += _RESTLESSNESS * (1 + state.quiet_rounds)
    if tiles := state.doubles + state.singles:
        points += _TIDINESS * sum([size <= _SMALL for size in state.shown])
        if stuck and state.shown:
            points += _TIDINESS * (1 + tiles)
    return points


def is_kept_open(state: State, district: int, stuck: bool) -> bool:
    """Says whether the computer leaves this district without temples. There is barely land for all the
    tokens, and temples stand in the way of canals. So it isn't the first to build on land that is still to be
    divided, unless the period stalls or the canal tiles run short."""
    tokens = state.shown + state.waiting
    return (
        1 < len(tokens) < state.doubles + state.singles
        and district.bit_count() > min(tokens)
        and not district & (state.founded | state.players_temples)
        and not (stuck and state.quiet_rounds)
    )

"""Counts the tiles: how many turns and scorings each seat has to come, and how soon the next scoring is."""

from typing import NamedTuple

from engine.common import END
from engine.tikal.rules.actions import PASS, Draw, Take
from engine.tikal.rules.pieces import LETTERS, TILES, TURN_AP, Terrain
from engine.tikal.rules.state import Phase, State
from engine.tikal.rules.transitions import advance

VOLCANOES = frozenset(number for number, tile in TILES.items() if tile.terrain is Terrain.VOLCANO)


class Outlook(NamedTuple):
    """What lies ahead of one seat, between two turns."""

    rivals: int
    scorings: int
    #: Whether it has yet to take its turn in a scoring that has begun.
    due: int
    #: Twice the turns with a tile that it can expect before its next scoring.
    half_turns: int
    #: How many turns with a tile the seat has left, and how many more that is than the fewest of any seat.
    turns: int
    extra_turns: int
    #: How many turns other seats take before this seat's next.
    wait: int
    #: The chance that the next tile brings a scoring, in sixths.
    risk: int
    #: How many seats come after it in the last scoring, once that is the next.
    followers: int


def outlooks(state: State) -> tuple[Outlook, ...]:
    """Returns each seat's outlook. With auctions, the turns are assumed to go clockwise."""
    seats = range(state.players)
    ending = state.over or (bool(state.scorers) and state.tile is None)
    volcanoes = len(VOLCANOES.intersection(state.stack + state.on_show))
    set_aside = [state.placer] if state.tile is not None else []
    placers, moments = _placers(state), _moments_of_scoring(state)
    last = () if ending else _last_scorers(state)
    queue = [*state.scorers, *set_aside, *placers, *last]
    turns = [(set_aside + placers).count(seat) for seat in seats]
    before = [
        sum(placers[:moment].count(seat) for moment in moments) / len(moments) + (seat in set_aside)
        for seat in seats
    ]
    order = state.scorers if ending else () if volcanoes else last
    return tuple(
        Outlook(
            rivals=state.players - 1,
            scorings=(seat in state.scorers) + volcanoes + (not ending),
            due=seat in state.scorers,
            half_turns=round(2 * before[seat]),
            turns=turns[seat],
            extra_turns=turns[seat] - min(turns),
            wait=queue.index(seat) if seat in queue else 0,
            risk=0 if moments[0] else round(6 / len(moments)),
            followers=len(order) - 1 - order.index(seat) if seat in order else 0,
        )
        for seat in seats
    )


def _placers(state: State) -> list[int]:
    """Returns, in order, the seat that will get each tile that nobody has yet."""
    order = state.clockwise(state.placer + 1)
    this_round = [seat for seat in order if seat in state.waiting]
    later = len(state.stack) + len(state.on_show) - len(this_round)
    return this_round + [order[number % state.players] for number in range(later)]


def _moments_of_scoring(state: State) -> range:
    """Returns the numbers of tiles that may be placed before the next scoring begins. All are equally
    likely."""
    shown = len(state.on_show)
    if VOLCANOES.intersection(state.on_show):
        return range(shown)
    for volcano in sorted(VOLCANOES.intersection(state.stack)):
        letters = [LETTERS[number] for number in state.stack]
        first = shown + letters.index(LETTERS[volcano])
        return range(first, first + letters.count(LETTERS[volcano]))
    return range(shown + len(state.stack), shown + len(state.stack) + 1)


def _last_scorers(state: State) -> tuple[int, ...]:
    return advance(state._replace(stack=(), on_show=(), scorers=()), END).scorers


def likely_turn(state: State) -> State:
    """Advances from between two turns to where the next seat has its AP. A tile is used up but not laid, and
    nobody bids.

    The volcano comes when it is at least as likely as not.
    """
    while state.phase is Phase.DRAW:
        state = advance(state, Draw(_likely_tile(state.drawable)))
    while state.phase is Phase.BID:
        state = advance(state, PASS)
    if state.phase is Phase.TAKE:
        state = advance(state, Take(_likely_tile(state.on_show)))
    return without_tile(state) if state.phase is Phase.PLACE else state


def without_tile(state: State) -> State:
    return state._replace(phase=Phase.ACT, left=TURN_AP, tile=None)


def _likely_tile(tiles: tuple[int, ...]) -> int:
    return max(tiles, key=lambda tile: (tile in VOLCANOES) == (len(tiles) <= 2))

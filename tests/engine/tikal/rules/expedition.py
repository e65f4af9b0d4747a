"""Positions of Tikal, put together piece by piece."""

from engine.bits import put
from engine.tikal.game import TIKAL
from engine.tikal.rules.board import HEXES
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import TREASURES
from engine.tikal.rules.state import Phase
from tests.engine.playing import Referee

_referee = Referee(TIKAL)
play, refusal, broken, listed, spent = (
    _referee.play,
    _referee.refusal,
    _referee.broken,
    _referee.listed,
    _referee.spent,
)

VOLCANO = 12


def begun(players=2, **fields):
    """Seat 1 with 10 AP. A site of four treasures lies on C4, 3 AP from the jungle on B4."""
    return play(TIKAL.opening(players), "draw 4; place C4 4")._replace(**fields)


def auctioning(players):
    draws = ";".join(f"draw {tile}" for tile in range(1, players + 1))
    return play(TIKAL.opening(players, {"auction": True}), draws)


def laid(state, **tiles):
    """With tiles, by number, unturned on these hexes."""
    for name, number in tiles.items():
        tile = TURNINGS[number][0]
        jungle = state.jungle.with_tile(HEXES[name], tile)
        state = state._replace(jungle=jungle, values=put(state.values, HEXES[name], tile.value))
    return state


def placing(state, tile):
    return state._replace(phase=Phase.PLACE, tile=tile, left=0)


def valued(state, **values):
    for name, value in values.items():
        state = state._replace(values=put(state.values, HEXES[name], value))
    return state


def manned(state, seat=0, **figures):
    """With figures from the reserve on these hexes: "wwL" is two workers and the leader."""
    party = state.parties[seat]
    workers = bytearray(party.workers)
    for name, marks in figures.items():
        workers[HEXES[name]] += marks.count("w")
        party = party._replace(
            workers=bytes(workers),
            leader=HEXES[name] if "L" in marks else party.leader,
            reserve=party.reserve - marks.count("w"),
            present=party.present | 1 << HEXES[name],
        )
    return state._replace(parties=put(state.parties, seat, party))


def holding(state, *by_seat):
    """With treasures such as "jade jade mask" for each seat."""
    parties = [
        party._replace(treasures=tuple(map(kinds.split().count, TREASURES)))
        for party, kinds in zip(state.parties, by_seat, strict=True)
    ]
    return state._replace(parties=tuple(parties))


def refreshed(state):
    """The same seat with 10 AP again."""
    return state._replace(left=10)


def scored(state):
    """What seat 1 gains if this is its scoring turn and it ends now."""
    return play(state._replace(scorers=state.clockwise(0)), "end").scores[0] - state.scores[0]


def finished(state):
    """The end of the game, if this is the turn of the last tile and nobody does any more."""
    return play(state._replace(stack=()), ";".join(["end"] * (1 + state.players)))

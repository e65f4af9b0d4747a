"""Adds up the worth of all hexes and pieces in hand, for one layout of the tiles, camps and guards."""

from bisect import bisect
from collections.abc import Iterator
from functools import lru_cache
from operator import mul
from struct import Struct

from engine.bits import members
from engine.game import MAX_PLAYERS
from engine.tikal.computer.distances import FAR, Distances
from engine.tikal.computer.features import LEADER, Row, others, strengths
from engine.tikal.computer.hex_worth import Contest, HexWorth, Spot, Stage, hex_worths
from engine.tikal.computer.memo import Memo, look_up
from engine.tikal.computer.weights import Weights
from engine.tikal.rules.board import NAMES, TOUCHING
from engine.tikal.rules.pieces import LEADER_STRENGTH
from engine.tikal.rules.state import GONE, RESERVE, Party, State

#: The bytes of an integer that has one for each hex and seat.
_BYTES = len(NAMES) * MAX_PLAYERS
#: By AP, the support that one spare worker gives from that far away. All of a seat's together fit a byte.
_PULL = bytes([0, 12, 9, 6, 4, 3, 2, 2, 1, 1, 1]).ljust(256, b"\0")
#: Like `_PULL`, by the AP from a gate, for a worker who has yet to be deployed.
_PULL_FROM_RESERVE = _PULL[1:] + b"\0"
_SUPPORT_LEVELS = bytes(bisect((1, 3, 6, 10, 15, 21, 28, 37, 48, 62, 80), pull) for pull in range(256))
#: No more workers of the reserve than this count as support.
_READY = 4


def _spare_at_temple(crew: int) -> int:
    """Returns each seat's strength that can leave a temple without giving it up, a byte for each seat."""
    claims = strengths(crew)
    leads = [own - max(others(claims, seat)) for seat, own in enumerate(claims)]
    return int.from_bytes(
        [lead - 1 if lead > 0 else own for own, lead in zip(claims, leads, strict=True)], "little"
    )


_SPARE_AT_TEMPLE = Memo(_spare_at_temple)
_SPARE_ELSEWHERE = Memo[int, int](lambda crew: int.from_bytes(strengths(crew), "little"))


class Survey:
    def __init__(self, state: State, stage: Stage, walks: Distances, weights: Weights) -> None:
        jungle, self._stage, self._weights = state.jungle, stage, weights
        self._places = places = [place for place in members(jungle.explored) if jungle.paths[place]]
        self._words, self._contested, unexplored = _layout(
            tuple(places), jungle.explored, (jungle.temples | jungle.sites) & ~state.guarded
        )
        supplies = [
            bytes([FAR]) * len(NAMES) if seat in state.resigned else walks.from_nearest(party.gates)
            for seat, party in enumerate(state.parties)
        ]
        guards = {at: seat for seat, party in enumerate(state.parties) for at in members(party.guards)}
        temples, camped, supply = jungle.temples, state.camped, list(zip(*supplies, strict=True))
        self._spots = [
            Spot(temples >> at & 1 > 0, guards.get(at), camped >> at & 1 > 0, unexplored[at], supply[at])
            for at in places
        ]
        self._worths = list(map(hex_worths(weights, stage).__getitem__, self._spots))
        temples &= ~state.guarded
        self._spare = [_SPARE_AT_TEMPLE if temples >> at & 1 else _SPARE_ELSEWHERE for at in places]
        pulls = _spread(walks.table.translate(_PULL))
        self._pulls = [int.from_bytes(pulls[at * _BYTES : (at + 1) * _BYTES], "little") for at in places]
        self._reserve_pulls, self._lands = [], []
        for seat, party in enumerate(state.parties):
            pull = supplies[seat].translate(_PULL_FROM_RESERVE)
            self._reserve_pulls.append(int.from_bytes(_spread(pull), "little") << 8 * seat)
            land = _hinterland(jungle.explored, party.gates), round(sum(map(mul, pull, unexplored)) / 8)
            self._lands.append((stage.camps[seat], stage.posts[seat], *land))
        self._hands: dict[tuple[int, int, int, int], int] = {}

    def worth(self, state: State) -> int:
        """Returns what each seat's figures, guards, camps and pieces in hand are expected to bring it."""
        total: int = sum(map(look_up, self._worths, self._contests(state)))
        for seat, party in enumerate(state.parties):
            key = seat, party.reserve, sum(party.workers), party.leader if party.leader < 0 else 0
            hand = self._hands.get(key)
            if hand is None:
                hand = self._hands[key] = self._weights.worth(self._hand_rows(seat, party))
            total += hand
        return total

    def rows(self, state: State) -> Iterator[Row]:
        for spot, contest in zip(self._spots, self._contests(state), strict=True):
            yield from HexWorth(self._weights, self._stage, spot).rows(contest)
        for seat, party in enumerate(state.parties):
            yield from self._hand_rows(seat, party)

    def _contests(self, state: State) -> Iterator[Contest]:
        figures, support = bytearray(_BYTES), 0
        for seat, (workers, leader, _, reserve, _, _, _) in enumerate(state.parties):
            figures[seat::MAX_PLAYERS] = workers
            ready = reserve if reserve < _READY else _READY
            if leader >= 0:
                figures[leader * MAX_PLAYERS + seat] += LEADER
            elif leader == RESERVE:
                ready += LEADER_STRENGTH
            support += ready * self._reserve_pulls[seat]
        crews = self._words.unpack(figures)
        support = sum(map(mul, map(look_up, self._spare, crews), self._pulls), support) & self._contested
        supports = self._words.unpack(support.to_bytes(_BYTES, "little").translate(_SUPPORT_LEVELS))
        return zip(crews, supports, map(state.values.__getitem__, self._places), strict=True)

    def _hand_rows(self, seat: int, party: Party) -> Iterator[Row]:
        outlook = self._stage.outlooks[seat]
        if outlook.scorings:
            pieces = (
                party.reserve,
                party.reserve + sum(party.workers),
                party.leader == RESERVE,
                party.leader == GONE,
            )
            yield Row(seat, "hand", 10 * outlook.scorings, (outlook, self._lands[seat], pieces))


def _spread(by_hex: bytes) -> bytearray:
    """Spaces the bytes out, so that each is followed by room for those of the other seats."""
    spread = bytearray(len(by_hex) * MAX_PLAYERS)
    spread[::MAX_PLAYERS] = by_hex
    return spread


@lru_cache(maxsize=256)
def _layout(places: tuple[int, ...], explored: int, contested: int) -> tuple[Struct, int, bytes]:
    """Returns a `Struct` that reads the bytes of `places`, a mask for the bytes of `contested`, and for each
    hex the number of unexplored hexes that touch it."""
    everywhere = range(len(NAMES))
    return (
        Struct("<" + "".join(["I" if place in places else "4x" for place in everywhere])),
        sum([0xFFFF_FFFF << 8 * MAX_PLAYERS * place for place in members(contested)]),
        bytes([(TOUCHING[place] & ~explored).bit_count() for place in everywhere]),
    )


@lru_cache(maxsize=2048)
def _hinterland(explored: int, gates: int) -> int:
    """Counts the unexplored hexes near the gates. Each counts half as much for every further hex between it
    and the nearest gate."""
    total, reached, ring = 0.0, gates, gates
    for share in (2, 1, 0.5, 0.25):
        grown = 0
        for place in members(ring):
            grown |= TOUCHING[place]
        ring = grown & ~reached
        reached |= ring
        total += share * (ring & ~explored).bit_count()
    return round(total)

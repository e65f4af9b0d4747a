"""What a position of Tikal is worth: the points that each seat can expect at the scorings to come.

A lead at a temple is measured in the AP that it would take to undo, so a temple near one's own camp and far
from the rivals' is safe with few figures.
"""

from functools import lru_cache
from math import exp

from engine.bits import mask_of, members
from engine.search.strategy import Stakes
from engine.tikal.computer.weights import Weights
from engine.tikal.rules.board import BASE_CAMP, NAMES, TOUCHING, Hex
from engine.tikal.rules.pieces import (
    CAMPS,
    DEPLOY_AP,
    GUARDS,
    LEADER_STRENGTH,
    LETTERS,
    SET_POINTS,
    TILES,
    Terrain,
)
from engine.tikal.rules.scoring import treasure_points
from engine.tikal.rules.state import RESERVE, State

#: The AP that stand for "out of reach".
FAR = 20
_VOLCANOES = [number for number, tile in TILES.items() if tile.terrain is Terrain.VOLCANO]
#: By AP, how much of a hex's attraction is felt from that far away.
_PULL = [exp(-ap / 3) for ap in range(FAR + 1)]


def scorings_left(state: State, seat: int) -> int:
    """The scoring turns that a seat has yet to finish."""
    if state.scorers and state.tile is None:
        return int(seat in state.scorers)
    return 1 + (seat in state.scorers) + sum(n in state.stack or n in state.on_show for n in _VOLCANOES)


def _turns_to_scoring(state: State) -> float:
    """How many more turns each seat can expect before a scoring that has not begun."""
    if any(number in state.on_show for number in _VOLCANOES):
        return 0
    for volcano in _VOLCANOES:
        if volcano in state.stack:
            earlier = sum(LETTERS[number] < LETTERS[volcano] for number in state.stack)
            alike = sum(LETTERS[number] == LETTERS[volcano] for number in state.stack)
            return (earlier + (alike - 1) / 2) / state.players
    return len(state.stack) / state.players


def treasure_worth(state: State, seat: int, weights: Weights) -> float:
    """What one more treasure adds on average, over all scorings to come."""
    held, buried = state.parties[seat].treasures, state.buried
    gain = sum(
        left * (SET_POINTS[count + 1] - SET_POINTS[count])
        for count, left in zip(held, buried, strict=True)
        if left
    )
    return scorings_left(state, seat) * (gain / sum(buried) + 2 * weights.missing * sum(buried) / 24)


def _distances(state: State, sources: int, start: int) -> list[int]:
    """By hex, `start` and the AP along paths from the nearest of `sources`."""
    paths, found, queue = state.jungle.paths, [FAR] * len(NAMES), members(sources)
    for place in queue:
        found[place] = start
    for place in queue:
        for other, stones in paths[place]:
            if found[place] + stones < found[other]:
                found[other] = found[place] + stones
                queue.append(other)
    return found


@lru_cache(maxsize=2048)
def _hinterland(explored: int, gates: int) -> float:
    """The unexplored hexes, each counting half as much for every further hex from the nearest gate."""
    total, reached = 0.0, gates
    ring = gates
    for share in (1, 0.5, 0.25, 0.125):
        grown = 0
        for place in members(ring):
            grown |= TOUCHING[place]
        ring = grown & ~reached
        reached |= ring
        total += share * (ring & ~explored).bit_count()
    return total


class Evaluation:
    """Values the positions of one turn. Only the mover's pieces change in it, so most terms are reused."""

    def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
        self.root, self.stakes, self.weights = root, stakes, weights
        self._maps: dict[tuple[int, int, tuple[int, ...]], _Map] = {}
        #: Shared by the maps: what a temple or site is worth, by all that decides it.
        self.contests: dict[tuple[object, ...], float] = {}
        self._work = [
            (root.values[place], _distances(root, 1 << place, 0))
            for place in members((root.jungle.temples | root.jungle.sites) & ~root.guarded)
            if root.values[place]
        ]
        self._neighbourhoods: dict[Hex, float] = {}
        #: By seat and hex, the AP from its nearest figure.
        self.to_figures = [_distances(root, party.present, 0) for party in root.parties]
        self.turns_to_scoring = _turns_to_scoring(root)

    def neighbourhood(self, place: Hex, state: State) -> float:
        """How much there is to win on other hexes near this one: about 1 for a temple of 5 next door."""
        if not self.root.jungle.explored >> place & 1:
            paths = state.jungle.paths[place]
            return max((self.neighbourhood(other, state) * _PULL[ap - 1] for other, ap in paths), default=0)
        if place not in self._neighbourhoods:
            near = sum([value * _PULL[ap[place]] for value, ap in self._work if ap[place]])
            self._neighbourhoods[place] = near / 3
        return self._neighbourhoods[place]

    def __call__(self, state: State) -> float:
        # Hashing a jungle is slow. Its id is safe here: the `_Map` under the key keeps that very jungle
        # alive, so no other can get the id. Equal jungles merely get a `_Map` each.
        key = id(state.jungle), state.camped, state.on_show
        if key not in self._maps:
            self._maps[key] = _Map(self, state)
        return self._maps[key].value(state)


class _Map:
    """The evaluation for one way of laying the tile and the camps."""

    def __init__(self, whole: Evaluation, state: State) -> None:
        self._whole, self._state, self._weights, self._stakes = whole, state, whole.weights, whole.stakes
        weights, jungle, seats = whole.weights, state.jungle, range(state.players)
        self._seat = seat = state.seat
        #: By seat, the scorings to come; for the mover, without the one that ends this turn.
        self._scoring = bool(state.scorers)
        self._later = [scorings_left(state, s) - (self._scoring and s == seat) for s in seats]
        soon = weights.later + (weights.next - weights.later) / (1 + whole.turns_to_scoring / 2)
        self._horizons = [
            count and (weights.next if s in state.scorers[1:] else soon) + weights.later * (count - 1)
            for s, count in enumerate(self._later)
        ]
        tiles = len(state.stack) + len(state.on_show)
        self._time = (tiles + state.players) / len(TILES) if self._later[seat] else 0
        self._supply = [_distances(state, party.gates, DEPLOY_AP) for party in state.parties]
        self._start = [
            value if whole.root.jungle.tiles[place] or not tile else tile.value
            for place, (value, tile) in enumerate(zip(whole.root.values, jungle.tiles, strict=True))
        ]
        self._open = jungle.temples & ~whole.root.guarded
        self._open |= mask_of(place for place in members(jungle.sites) if self._start[place])
        self._unmanned = {at: self._contest(at, self._start[at], 0, False) for at in members(self._open)}
        self._fixed = sum(self._unmanned.values())
        for s, party in enumerate(state.parties):
            camps = weights.camp * (CAMPS - party.camps.bit_count()) * tiles / len(TILES)
            land = weights.frontier * _hinterland(jungle.explored, party.gates) * self._later[s] / 3
            self._fixed += self._stakes[s] * (camps + land)
            if s != seat:
                figures = sum(
                    self._figures(s, at, party.workers[at], party.leader == at)
                    for at in members(party.present)
                )
                self._fixed += self._stakes[s] * (figures + self._holdings(state, s))
        self._hexes: dict[tuple[Hex, int, int, bool], float] = {}
        self._mine: dict[tuple[object, ...], float] = {}

    def value(self, state: State) -> float:
        workers, leader, present, reserve, _, guards, treasures = state.parties[self._seat]
        key = reserve, leader == RESERVE, guards, treasures, state.worked, state.scores
        total = self._mine.get(key)
        if total is None:
            total = self._mine[key] = self._off_the_map(state)
        hexes, values = self._hexes, state.values
        for place in state.worked:
            present |= 1 << place
        for place in members(present & ~guards | present & self._whole.root.guarded):
            here = place, values[place], workers[place], leader == place
            gain = hexes.get(here)
            if gain is None:
                gain = hexes[here] = self._hex(*here)
            total += gain
        return total

    def _off_the_map(self, state: State) -> float:
        total = self._fixed + self._stakes[self._seat] * self._holdings(state, self._seat)
        for place in members(state.guarded & self._open):
            total -= self._unmanned[place]
        buried = state.buried
        for seat, party in enumerate(state.parties):
            missing = sum(count * left for count, left in zip(party.treasures, buried, strict=True))
            sets = (
                self._scorings(seat) * treasure_points(party)
                + self._later[seat] * self._weights.missing * missing
            )
            total += self._stakes[seat] * (state.scores[seat] + sets)
        return total

    def _scorings(self, seat: int) -> int:
        return self._later[seat] + (self._scoring and seat == self._seat)

    def _holdings(self, state: State, seat: int) -> float:
        """A seat's guarded temples, and its guard posts and figures in hand."""
        party, weights = state.parties[seat], self._weights
        guarded = self._scorings(seat) * sum(state.values[place] for place in members(party.guards))
        posts = weights.guard_post * (GUARDS - party.guards.bit_count()) * self._later[seat]
        reserve = party.reserve * (weights.figure + weights.home * _PULL[DEPLOY_AP + 1])
        reserve += weights.leader * weights.figure * (party.leader == RESERVE)
        return guarded + posts * min(1, 4 * self._time) + reserve * self._time

    def _figures(self, seat: int, place: Hex, workers: int, leader: bool) -> float:
        weights = self._weights
        each = weights.figure + weights.home * _PULL[self._supply[seat][place]]
        each += weights.field * self._whole.neighbourhood(place, self._state)
        # A leader is of no use at the base camp, however well placed that is.
        chief = weights.leader * leader * (weights.figure if place == BASE_CAMP else each)
        return (workers * each + chief) * self._time

    def _hex(self, place: Hex, value: int, workers: int, leader: bool) -> float:
        """What the mover's figures and work on a hex add."""
        gain = self._stakes[self._seat] * self._figures(self._seat, place, workers, leader)
        if place in self._unmanned:
            gain += self._contest(place, value, workers, leader) - self._unmanned[place]
        return gain

    def _contest(self, place: Hex, value: int, workers: int, leader: bool) -> float:
        costs, paths = [supply[place] for supply in self._supply], self._state.jungle.paths[place]
        is_temple = self._state.jungle.temples >> place & 1
        key = place, is_temple, value, workers, leader, self._scoring, self._time, paths, *costs
        worth = self._whole.contests.get(key)
        if worth is None:
            if is_temple:
                claims = [party.strength(place) for party in self._state.parties]
                claims[self._seat] = workers + LEADER_STRENGTH * leader
                worth = self._temple(value, claims, costs, self._reinforcing(paths, costs))
            else:
                claims = [party.figures(place) for party in self._state.parties]
                claims[self._seat] = workers + leader
                worth = self._site(value, claims, costs)
            self._whole.contests[key] = worth
        return worth

    def _reinforcing(self, paths: tuple[tuple[Hex, int], ...], from_camp: list[int]) -> list[float]:
        """By seat, the AP for one more figure on a hex: from the reserve, or taken off a hex nearby."""
        return [
            min(
                [near[other] + stones + self._weights.redeploy for other, stones in paths]
                + [cost if party.reserve or party.present & party.gates else FAR]
            )
            for near, party, cost in zip(
                self._whole.to_figures, self._whole.root.parties, from_camp, strict=True
            )
        ]

    def _temple(self, value: int, strengths: list[int], from_camp: list[int], costs: list[float]) -> float:
        weights, total, best = self._weights, 0.0, max(strengths)
        grown = value + weights.growth * self._time
        pulls = [_PULL[cost] for cost in from_camp]
        for seat, mine in enumerate(strengths):
            if mine == best and strengths.count(best) == 1:
                lead = min((mine - theirs) * costs[s] for s, theirs in enumerate(strengths) if s != seat)
                likelihood = 1 / (1 + weights.risk * exp(-lead / weights.safety))
                if self._scoring and seat == self._seat:
                    total += self._stakes[seat] * value
            else:
                odds = weights.chance * exp(-(best - mine + 1) * costs[seat] / weights.reach)
                likelihood = odds / (1 + odds) / (1 + weights.risk)
            # In the long run, whoever is nearest comes to hold it, wherever the figures stand today.
            lasting = weights.nearness * self._later[seat] * min(1, 3 * self._time) * pulls[seat] / sum(pulls)
            total += self._stakes[seat] * grown * (self._horizons[seat] * likelihood + lasting)
        return total

    def _site(self, treasures: int, figures: list[int], costs: list[int]) -> float:
        claims = [
            min(count, 2, treasures) + 2 * _PULL[cost] for count, cost in zip(figures, costs, strict=True)
        ]
        shares = sum(
            stake * later * claim
            for stake, later, claim in zip(self._stakes, self._later, claims, strict=True)
        )
        return self._weights.site * treasures * shares / (sum(claims) + 1)

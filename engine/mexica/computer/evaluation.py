"""What a position of Mexica is worth: each seat's points, its likely prizes, and what it can still do.

Each rival who ranks higher in a district halves the prize, so a prize is the district's size times, for each
rival, one less half the likelihood that this rival ends up higher.
"""

from functools import cached_property
from math import exp

from engine.mexica.computer.weights import Weights
from engine.mexica.rules import pieces
from engine.mexica.rules.board import PALACE, STARTS, Square
from engine.mexica.rules.enclosures import Enclosure, approach, find_enclosures
from engine.mexica.rules.periods import is_last_round, placeable_tokens
from engine.mexica.rules.scoring import heights, payout
from engine.mexica.rules.state import State
from engine.search.strategy import Stakes

#: The squares that founding takes from the open land, canals included, for each square of the district.
_LAND_TAKEN = 1.45
#: The points that a player gives up so as not to leave a round quiet, for each quiet round before it and one.
_RESTLESSNESS = 1.5
#: A token that is left over when temples fill the open land would make the period end by quiet rounds. These
#: are the points given up to found a small district in time or, failing that, to use up a canal tile.
_TIDINESS, _SMALL = 1.5, 5
#: An action token when nothing but the tie-break is left.
_TIE_BREAK = 0.01


def saves(state: State) -> int:
    """How many action tokens the AP left would buy."""
    return min(state.ap, pieces.SAVES_A_TURN - state.saved, state.tokens_in_supply)


class Evaluation:
    """Values the positions of one turn."""

    def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
        self._root, self._stakes, self._weights = root, stakes, weights
        self._boards: dict[tuple[object, ...], tuple[float, tuple[bool, ...], list[float]]] = {}
        self._districts: dict[tuple[object, ...], float] = {}
        self._openings: dict[tuple[int, int, int], _Openings] = {}
        self._claims: dict[tuple[int, ...], tuple[int, tuple[int, ...]]] = {}

    @cached_property
    def enclosures(self) -> list[Enclosure]:
        return find_enclosures(self._root)

    def __call__(self, state: State) -> float:
        weights, mover = self._weights, state.seat
        key = state.dry, state.markers, state.temples[mover]
        if key not in self._boards:
            self._boards[key] = self._board(state)
        total, acting, palace = self._boards[key]
        land = state.dry, state.founded, state.built & ~state.founded
        if land not in self._openings:
            self._openings[land] = _Openings(state, self.enclosures, self._root, weights.effort)
        prospects = self._openings[land]
        for seat, square in enumerate(state.nobles):
            assert square is not None
            tokens = state.action_tokens[seat] + (saves(state) if seat == mover else 0)
            worth = palace[seat] * ((STARTS if state.palace_pays_twice else PALACE) >> square & 1)
            if acting[seat] or state.period == 1:
                worth += weights.action_token * tokens * (1 - tokens / (3 * pieces.ACTION_TOKENS))
                worth += weights.afloat * (state.bridges >> square & 1)
                worth += prospects[square] * (weights.prospect if seat == mover else weights.rival_prospect)
            total += self._stakes[seat] * (worth + _TIE_BREAK * tokens)
        return total

    def _board(self, state: State) -> tuple[float, tuple[bool, ...], list[float]]:
        """All that doesn't depend on where the nobles stand; by seat, whether it has another turn in this
        period; and by seat, what standing on the palace is worth."""
        weights, shown, first = self._weights, placeable_tokens(state), state.period == 1
        last = is_last_round(state)
        acting = tuple(
            seat not in state.resigned and (not last or seat > state.seat) for seat in range(state.players)
        )
        storeys = [a + 2 * b + 3 * c + 4 * d for a, b, c, d in state.stock]
        late = weights.late_first if first else weights.late_second
        # With a token that no district can be found for, there is nothing to keep temples for.
        stuck = not first and bool(self._root.shown) and not self.enclosures
        price = 0 if stuck else late + (1 - late) * len(shown) / pieces.FIRST_DEAL
        total = 0.0
        for seat, stock in enumerate(state.stock):
            in_hand = weights.temple * sum(stock) + weights.storey * storeys[seat]
            total += self._stakes[seat] * (state.scores[seat] + (first or acting[seat]) * price * in_hand)
        if state.round_is_quiet and (shown or any(storeys)):
            total -= _RESTLESSNESS * (1 + state.quiet_rounds)
        total -= _TIDINESS * sum(size <= _SMALL for size in shown)
        if stuck and shown:
            total -= _TIDINESS * (1 + state.doubles + state.singles)
        limit = pieces.TURN_AP if last else 2 * pieces.TURN_AP
        means = tuple(min(storeys[seat], limit) * acting[seat] for seat in range(state.players))
        open_land = (state.dry & ~state.founded).bit_count()
        to_found = _LAND_TAKEN * (sum(shown) + sum(state.waiting)) if state.doubles and not stuck else 0
        temples = state.players_temples
        for district in state.districts:
            if district & temples:
                founded = bool(district & state.founded)
                size = float(district.bit_count())
                if not founded and size > max(pieces.DISTRICT_TOKENS):
                    size = max(size * (1 - to_found / open_land), min(size, 6))
                # Only the mover builds, so these settle every seat's heights.
                pieces_there = (
                    district,
                    district & state.built,
                    *[district & of for of in state.temples[state.seat]],
                )
                if pieces_there not in self._claims:
                    room = min((district & ~state.built & ~PALACE).bit_count(), 5)
                    self._claims[pieces_there] = room, heights(state, district)
                key = size, founded, *self._claims[pieces_there], means, last
                if key not in self._districts:
                    self._districts[key] = self._district(*key)
                total += self._districts[key]
        soon = 0 if len(shown) > 1 else weights.palace / (1 + len(shown) + min(storeys) / pieces.TURN_AP)
        pays = pieces.PALACE_POINTS * (state.palace_pays_twice or not first)
        return total, acting, [pays * (1 if last else soon)] * state.players

    def _district(
        self,
        size: float,
        founded: bool,
        room: int,
        claims: tuple[int, ...],
        means: tuple[int, ...],
        last: bool,
    ) -> float:
        weights, first = self._weights, self._root.period == 1
        # A builder has to stand on one of the free squares.
        space = max(room - 1, 0) * max(pieces.HEIGHTS)
        now = self._shares(claims, [min(space, storeys) for storeys in means], weights.threat)
        if not first:
            if not any(means):
                paid = payout(round(size), claims)
                return sum(stake * paid[seat] for seat, stake in enumerate(self._stakes))
            return size * now * (1 if founded or last else weights.unfounded_second)
        later = weights.second_period * self._shares(claims, [space] * len(means), weights.later_threat)
        return size * (now + later if founded else weights.unfounded_first * later)

    def _shares(self, claims: tuple[int, ...], means: list[int], threat: float) -> float:
        """The shares of a district's size that the seats can expect, times their stakes."""
        means = [*means, 0]  # Neutral temples never grow.

        def adds(seat: int, storeys: int) -> float:
            if storeys > means[seat]:
                return 0
            odds = threat * exp((1 - storeys) / self._weights.safety) * min(1, 0.4 + means[seat] / 12)
            return odds / (1 + odds)

        total = 0.0
        for seat, mine in enumerate(claims[: len(self._stakes)]):
            share = 1.0 if mine else adds(seat, 1)
            for rival, theirs in enumerate(claims):
                if rival != seat:
                    higher = (
                        adds(rival, mine - theirs + 1) if mine >= theirs else 1 - adds(seat, theirs - mine)
                    )
                    share *= 1 - higher / 2
            total += self._stakes[seat] * share
        return total


class _Openings(dict[Square, float]):
    """By a noble's square, the best district to found next: its size, faded by the AP that it takes."""

    def __init__(self, state: State, enclosures: list[Enclosure], root: State, effort: float) -> None:
        land, found = state.dry & ~state.founded, []
        for enclosure in enclosures:
            if enclosure.size in state.shown and not enclosure.area & ~land:
                tiles = [tile for tile in enclosure.tiles if tile & state.dry]
                if not sum(tiles) & (state.built | state.founded):
                    found.append((enclosure.size * exp(-len(tiles) / effort), enclosure))
        for district in state.districts:
            size = district.bit_count()
            if size in state.shown and district & land and district not in root.districts:
                found.append((size, Enclosure(district, size, (), approach(district, state.dry))))
        self._enclosures, self._effort = sorted(found, reverse=True), effort

    def __missing__(self, square: Square) -> float:
        best = 0.0
        for worth, enclosure in self._enclosures:
            if worth <= best:
                break
            best = max(best, worth * exp(-enclosure.distance(square) / self._effort))
        self[square] = best
        return best

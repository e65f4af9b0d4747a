"""A plain estimate of each seat's worth: its points, its likely prizes, and what it can still do.

Each rival who ranks higher in a district halves the prize, so a prize is the district's size times, for each
rival, one less half the likelihood that this rival ends up higher.
"""

from functools import lru_cache
from math import exp

from engine.mexica.computer.facts import storeys_in
from engine.mexica.rules import pieces
from engine.mexica.rules.board import PALACE, STARTS, Square
from engine.mexica.rules.enclosures import Enclosure, approach
from engine.mexica.rules.periods import is_last_round, placeable_tokens
from engine.mexica.rules.scoring import heights, payout
from engine.mexica.rules.state import State

#: The odds that a rival who has the temples builds one storey more in a district: before the scoring of this
#: period, and before that of the next. And the storeys over which they fade.
_THREAT, _LATER_THREAT, _SAFETY = 0.25, 0.64, 4.44
#: What the scoring of period 2 counts for during period 1.
_SECOND_PERIOD = 0.52
#: By period, what a district that is not founded counts for.
_UNFOUNDED = {1: 0.13, 2: 0.54}
#: A temple in hand and each of its storeys; and by period, the share of that left with no token on show.
_TEMPLE, _STOREY, _LATE = 1.02, 1.38, {1: 0.59, 2: 0.44}
#: An action token, and a noble on a bridge.
_TOKEN, _AFLOAT = 1.26, 0.58
#: For each of its squares, a district that could be founded for nothing: by the seat that has just moved, and
#: by a rival. And the AP over which that fades.
_PROSPECT, _RIVAL_PROSPECT, _EFFORT = 0.83, 0.7, 10.7
#: A noble on the palace when the period may soon end, as a share of its points.
_PALACE = 0.39
#: The squares that founding takes from the open land, canals included, for each square of the district.
_LAND_TAKEN = 1.45


def saves(state: State) -> int:
    """How many action tokens the AP left would buy."""
    return min(state.ap, pieces.SAVES_A_TURN - state.saved, state.tokens_in_supply)


class RulesOfThumb:
    """Values the positions of one turn, each as if the turn ended there."""

    def __init__(self, root: State, enclosures: list[Enclosure]) -> None:
        self._root, self._enclosures = root, enclosures
        self._boards: dict[tuple[object, ...], tuple[list[float], tuple[bool, ...], float]] = {}
        self._openings: dict[tuple[int, int, int], _Openings] = {}
        self._claims: dict[tuple[int, ...], tuple[int, tuple[int, ...]]] = {}

    def __call__(self, state: State) -> list[float]:
        """By seat. Only their differences mean anything."""
        mover = state.seat
        key = state.dry, state.markers, state.temples[mover]
        if key not in self._boards:
            self._boards[key] = self._board(state)
        on_board, acting, palace = self._boards[key]
        land = state.dry, state.founded, state.built & ~state.founded
        if land not in self._openings:
            self._openings[land] = _Openings(state, self._enclosures, self._root)
        prospects, worths = self._openings[land], []
        for seat, square in enumerate(state.nobles):
            assert square is not None
            worth = on_board[seat] + palace * ((STARTS if state.palace_pays_twice else PALACE) >> square & 1)
            if acting[seat] or state.period == 1:
                tokens = state.action_tokens[seat] + (saves(state) if seat == mover else 0)
                worth += _TOKEN * tokens * (1 - tokens / (3 * pieces.ACTION_TOKENS))
                worth += _AFLOAT * (state.bridges >> square & 1)
                worth += prospects[square] * (_PROSPECT if seat == mover else _RIVAL_PROSPECT)
            worths.append(worth)
        return worths

    def _board(self, state: State) -> tuple[list[float], tuple[bool, ...], float]:
        """By seat, all that doesn't depend on where the nobles stand, and whether it has another turn in this
        period; and what standing on the palace is worth."""
        shown, first, last = placeable_tokens(state), state.period == 1, is_last_round(state)
        acting = tuple(
            seat not in state.resigned and (not last or seat > state.seat) for seat in range(state.players)
        )
        storeys, late = list(map(storeys_in, state.stock)), _LATE[state.period]
        # With a token that no district can be found for, there is nothing to keep temples for.
        stuck = not first and bool(self._root.shown) and not self._enclosures
        price = 0 if stuck else late + (1 - late) * len(shown) / pieces.FIRST_DEAL
        worths = [
            state.scores[seat]
            + (first or acting[seat]) * price * (_TEMPLE * sum(stock) + _STOREY * storeys[seat])
            for seat, stock in enumerate(state.stock)
        ]
        limit = pieces.TURN_AP if last else 2 * pieces.TURN_AP
        means = tuple(min(storeys[seat], limit) * acting[seat] for seat in range(state.players))
        open_land = (state.dry & ~state.founded).bit_count()
        to_found = _LAND_TAKEN * (sum(shown) + sum(state.waiting)) if state.doubles and not stuck else 0
        temples = state.players_temples
        for district in state.districts:
            if district & temples:
                founded, size = bool(district & state.founded), float(district.bit_count())
                if not founded and size > max(pieces.DISTRICT_TOKENS):
                    size = max(size * (1 - to_found / open_land), min(size, 6))
                room, claims = self._claims_on(state, district)
                for seat, prize in enumerate(_prizes(size, founded, room, claims, means, first, last)):
                    worths[seat] += prize
        soon = 0 if len(shown) > 1 else _PALACE / (1 + len(shown) + min(storeys) / pieces.TURN_AP)
        pays = pieces.PALACE_POINTS * (state.palace_pays_twice or not first)
        return worths, acting, pays * (1 if last else soon)

    def _claims_on(self, state: State, district: int) -> tuple[int, tuple[int, ...]]:
        """Its free squares, and the heights there."""
        # Only the mover builds, so these settle every seat's heights.
        key = district, district & state.built, *[district & of for of in state.temples[state.seat]]
        if key not in self._claims:
            room = min((district & ~state.built & ~PALACE).bit_count(), 5)
            self._claims[key] = room, heights(state, district)
        return self._claims[key]


@lru_cache(maxsize=4096)
def _prizes(
    size: float,
    founded: bool,
    room: int,
    claims: tuple[int, ...],
    means: tuple[int, ...],
    first: bool,
    last: bool,
) -> list[float]:
    """By seat, what a district is likely to pay. `means` is the storeys that each can add."""
    # A builder has to stand on one of the free squares.
    space = max(room - 1, 0) * max(pieces.HEIGHTS)
    now = _shares(claims, [min(space, storeys) for storeys in means], _THREAT)
    if not first:
        if not any(means):
            return list(payout(round(size), claims)[: len(means)])
        return [size * share * (1 if founded or last else _UNFOUNDED[2]) for share in now]
    later = [_SECOND_PERIOD * share for share in _shares(claims, [space] * len(means), _LATER_THREAT)]
    return [size * (a + b if founded else _UNFOUNDED[1] * b) for a, b in zip(now, later, strict=True)]


def _shares(claims: tuple[int, ...], means: list[int], threat: float) -> list[float]:
    """The shares of a district's size that the seats can expect."""

    def adds(seat: int, storeys: int) -> float:
        # Neutral temples come after the seats, and never grow.
        if seat == len(means) or storeys > means[seat]:
            return 0
        odds = threat * exp((1 - storeys) / _SAFETY) * min(1, 0.4 + means[seat] / 12)
        return odds / (1 + odds)

    shares = []
    for seat, mine in enumerate(claims[: len(means)]):
        share = 1.0 if mine else adds(seat, 1)
        for rival, theirs in enumerate(claims):
            if rival != seat:
                higher = adds(rival, mine - theirs + 1) if mine >= theirs else 1 - adds(seat, theirs - mine)
                share *= 1 - higher / 2
        shares.append(share)
    return shares


class _Openings(dict[Square, float]):
    """By a noble's square, the best district to found next: its size, faded by the AP that it takes."""

    def __init__(self, state: State, enclosures: list[Enclosure], root: State) -> None:
        land, found = state.dry & ~state.founded, []
        for enclosure in enclosures:
            if enclosure.size in state.shown and not enclosure.area & ~land:
                tiles = [tile for tile in enclosure.tiles if tile & state.dry]
                if not sum(tiles) & (state.built | state.founded):
                    found.append((enclosure.size * exp(-len(tiles) / _EFFORT), enclosure))
        for district in state.districts:
            size = district.bit_count()
            if size in state.shown and district & land and district not in root.districts:
                found.append((size, Enclosure(district, size, (), approach(district, state.dry))))
        self._enclosures = sorted(found, reverse=True)

    def __missing__(self, square: Square) -> float:
        best = 0.0
        for worth, enclosure in self._enclosures:
            if worth <= best:
                break
            best = max(best, worth * exp(-enclosure.distance(square) / _EFFORT))
        self[square] = best
        return best

"""What a blind reader is asked about a position, with the answers."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NamedTuple, TypeVar

from engine.bits import members
from engine.game import totals
from engine.guide.pages import Mark, Role
from engine.mexica.rules import board as island
from engine.mexica.rules import scoring as districts
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.state import State as Mexica
from engine.registry import GAMES
from engine.tikal.rules import board as jungle
from engine.tikal.rules import pieces
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import State as Tikal
from engine.words import ENGLISH
from render.scene import SEAT_NAMES

T = TypeVar("T")

_COLOURS = [ENGLISH.plain(name).lower() for name in SEAT_NAMES]
#: Of each kind, on each picture: the most questions that have an answer; how many more have none; and the
#: number that they are made up to, with more of those.
_SOME, _NONE, _FEWEST = 8, 2, 7


class Question(NamedTuple):
    kind: str
    text: str
    answer: str


def _some(rng: Random, among: Iterable[T], count: int = _SOME) -> list[T]:
    return rng.sample(listed := list(among), min(count, len(listed)))


def _ask(rng: Random, kind: str, text: str, answers: dict[str, str]) -> Iterator[Question]:
    """About some of the places in `answers`, where an empty answer is "none"."""
    places = _some(rng, (place for place, answer in answers.items() if answer))
    nones = max(_NONE, _FEWEST - len(places))
    places += _some(rng, (place for place, answer in answers.items() if not answer), nones)
    for place in _some(rng, places, len(places)):
        yield Question(kind, text.format(place), answers[place] or "none")


def _turn(key: str, state: Any, rng: Random) -> Iterator[Question]:
    kind, gains = "turn, AP and points", totals(GAMES[key].standing(state), state.players)
    yield Question(kind, "Whose turn is it? (colour)", _COLOURS[state.to_move])
    yield Question(kind, "How many AP are left? (number)", str(state.ap))
    seat = rng.randrange(state.players)
    yield Question(kind, f"How many points has {_COLOURS[seat]}? (number)", str(state.scores[seat]))
    yield Question(
        kind, f"What would {_COLOURS[state.seat]} gain if scored now? (number)", str(gains[state.seat])
    )


def _mexica(state: Mexica, rng: Random) -> Iterator[Question]:
    def on(squares: int, answer: Callable[[int], object]) -> dict[str, str]:
        return {island.NAMES[square]: str(answer(square) or "") for square in members(squares)}

    yield from _turn("mexica", state, rng)
    for colour, noble in zip(_COLOURS, state.nobles, strict=True):
        assert noble is not None
        yield Question("Mexica: nobles", f"Where is {colour}'s noble? (square)", island.NAMES[noble])
    nobles = dict(zip(state.nobles, _COLOURS, strict=True))
    near = on(island.beside(state.occupied) & (state.dry | state.bridges), nobles.get)
    for name in _some(rng, near, _NONE):
        yield Question("Mexica: nobles", f"Whose noble is on {name}? (colour, or none)", near[name] or "none")
    temples = {
        square: f"{colour} {height}"
        for colour, built in zip(_COLOURS, state.temples, strict=True)
        for height, squares in zip(HEIGHTS, built, strict=True)
        for square in members(squares)
    }
    text = "Which temple is on {}? (colour and height, as 'red 2', or none)"
    yield from _ask(rng, "Mexica: temples", text, on(state.dry, temples.get))
    sizes = {square: state.district_at(square).bit_count() for square in members(state.markers)}
    text = "What size is on the district token on {}? (number, or none if no token is there)"
    yield from _ask(rng, "Mexica: district tokens", text, on(state.founded or state.dry, sizes.get))
    shown = ", ".join(map(str, state.shown)) or "none"
    yield Question("Mexica: district tokens", "Which sizes can be founded? (as '3, 5, 5', or none)", shown)

    def leaders(square: int) -> str:
        claims = districts.heights(state, state.district_at(square))
        return ", ".join(_COLOURS[seat] for seat, claim in enumerate(claims) if 0 < claim == max(claims))

    text = "Who leads the district that {} is in? (colour; if tied, as 'red, blue'; or none)"
    yield from _ask(rng, "Mexica: district leaders", text, on(state.markers, leaders))
    heights = {
        f"{colour}'s total height in the district that {island.NAMES[square]} is in": str(height or "")
        for square in members(state.markers)
        if any(claims := districts.heights(state, state.district_at(square)))
        for colour, height in zip(_COLOURS, claims, strict=True)
    }
    yield from _ask(rng, "Mexica: district heights", "What is {}? (number, or none)", heights)
    ways = dict.fromkeys(members(state.bridges_ns), "ns") | dict.fromkeys(members(state.bridges_ew), "ew")
    text = "Which way does the bridge on {} run? (ns, ew, or none if no bridge is there)"
    canals = state.canals & island.beside(state.bridges) or state.canals
    yield from _ask(rng, "Mexica: bridges", text, on(state.bridges | canals, ways.get))
    hands: dict[str, int] = {}
    for colour, stock, saved in zip(_COLOURS, state.stock, state.action_tokens, strict=True):
        hands |= {
            f"temples of height {h} has {colour} in hand": n for h, n in zip(HEIGHTS, stock, strict=True)
        }
        hands[f"saved AP has {colour}"] = saved
    yield from _hands(rng, hands)


def _hands(rng: Random, counts: dict[str, int]) -> Iterator[Question]:
    for what in _some(rng, counts, 4):
        yield Question("pieces in hand", f"How many {what}? (number)", str(counts[what]))


def _tikal(state: Tikal, rng: Random) -> Iterator[Question]:
    def on(places: int, answer: Callable[[int], object]) -> dict[str, str]:
        return {jungle.NAMES[place]: str(answer(place) or "") for place in members(places)}

    def owner(boards: Iterable[int]) -> Callable[[int], str | None]:
        return {p: c for c, board in zip(_COLOURS, boards, strict=True) for p in members(board)}.get

    def held(place: int) -> str:
        return "" if (seat := holder(state, place)) is None else _COLOURS[seat]

    yield from _turn("tikal", state, rng)
    explored, temples, sites = state.jungle.explored, state.jungle.temples, state.jungle.sites
    values = on(explored, lambda place: temples >> place & 1 and state.values[place])
    yield from _ask(rng, "Tikal: temple values", "What is the temple on {} worth? (number, or none)", values)
    left = on(sites | state.jungle.clearings, state.values.__getitem__)
    yield from _ask(
        rng, "Tikal: treasures left", "How many treasures are left on {}? (number, or none)", left
    )
    camps = on(explored & ~temples & ~(1 << jungle.BASE_CAMP), owner(party.camps for party in state.parties))
    yield from _ask(rng, "Tikal: camps", "Whose camp is on {}? (colour, or none)", camps)
    guards = on(temples, owner(party.guards for party in state.parties))
    yield from _ask(rng, "Tikal: guards", "Who guards the temple on {}? (colour, or none)", guards)
    text = "Who holds or guards the temple on {}? (colour, or none)"
    yield from _ask(rng, "Tikal: holders", text, on(temples, held))
    figures = {
        f"{colour}'s strength on {jungle.NAMES[place]}": str(strength or "")
        for place in members(explored)
        if any(claims := strengths(state, place))
        for colour, strength in zip(_COLOURS, claims, strict=True)
    }
    text = "What is {}, not counting a guard? (number, or none)"
    yield from _ask(rng, "Tikal: strengths", text, figures)
    for colour, party in zip(_COLOURS, state.parties, strict=True):
        where = jungle.NAMES[party.leader] if party.leader >= 0 else "none"
        yield Question("Tikal: leaders", f"Where is {colour}'s leader? (hex, or none if on no hex)", where)
    for place in _some(rng, members(explored), _NONE):
        there = [
            colour for colour, party in zip(_COLOURS, state.parties, strict=True) if party.leader == place
        ]
        text = f"Whose leaders are on {jungle.NAMES[place]}? (colours, as 'red, blue', or none)"
        yield Question("Tikal: leaders", text, ", ".join(there) or "none")
    paths = {
        f"{jungle.NAMES[place]} and {jungle.NAMES[other]}": str(
            state.jungle.stones_between(place, other) or ""
        )
        for place in members(explored)
        for other in members(jungle.TOUCHING[place] & explored)
        if place < other
    }
    yield from _ask(rng, "Tikal: path costs", "What does the path between {} cost? (number, or none)", paths)
    hands: dict[str, int] = {}
    for colour, party in zip(_COLOURS, state.parties, strict=True):
        hands[f"workers has {colour} in reserve"] = party.reserve
        hands[f"camps has {colour} left to build"] = pieces.CAMPS - party.camps.bit_count()
        hands[f"guards has {colour} left to post"] = pieces.GUARDS - party.guards.bit_count()
        hands[f"treasures has {colour} in all"] = sum(party.treasures)
    yield from _hands(rng, hands)


def crowded(state: Tikal, rng: Random) -> Tikal:
    """The position with all figures gathered on a few temples, so that four seats share each of them."""
    guarded = sum(party.guards for party in state.parties)
    places, parties = _some(rng, members(state.jungle.temples & ~guarded), 4), []
    for party in state.parties:
        workers = [0] * len(party.workers)
        for place in [*places, *rng.choices(places, k=max(0, sum(party.workers) - len(places)))]:
            workers[place] += 1
        present = sum(1 << place for place in places)
        parties.append(party._replace(workers=bytes(workers), leader=rng.choice(places), present=present))
    return state._replace(parties=tuple(parties))


def shared_hexes(state: Tikal) -> Iterator[Question]:
    """Of a crowded position: every strength and holder where all four seats stand."""
    kind = "Tikal: four seats on a hex"
    for place in (place for place in members(state.jungle.temples) if all(strengths(state, place))):
        name, seat = jungle.NAMES[place], holder(state, place)
        for colour, strength in zip(_COLOURS, strengths(state, place), strict=True):
            yield Question(kind, f"What is {colour}'s strength on {name}? (number, or none)", str(strength))
        held = "none" if seat is None else _COLOURS[seat]
        yield Question(kind, f"Who holds or guards the temple on {name}? (colour, or none)", held)


def move_costs(marks: tuple[Mark, ...], rng: Random) -> Iterator[Question]:
    """Of a Tikal console's picture: the hexes in reach, and those beside them that are not."""
    costs = {mark.places[0]: str(mark.cost) for mark in marks if mark.role is Role.REACH}
    beside = (jungle.NAMES[other] for name in costs for _, other in jungle.NEIGHBOURS[jungle.HEXES[name]])
    text = "What does it cost to move to {}? (number, or none if no cost is shown)"
    return _ask(rng, "Tikal: cost of a move", text, dict.fromkeys(beside, "") | costs)


ASKERS: dict[str, Callable[[Any, Random], Iterator[Question]]] = {"mexica": _mexica, "tikal": _tikal}

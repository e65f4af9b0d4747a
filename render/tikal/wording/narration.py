"""Tikal in sentences: what happened, what is due, and who scores what."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from engine.common import End
from engine.errors import listed
from engine.game import Award, OptionValue
from engine.history import Step, actions_of
from engine.tikal.rules.actions import (
    Action,
    Bid,
    Camp,
    Deploy,
    Dig,
    Draw,
    Find,
    Guard,
    Move,
    Pass,
    Place,
    Recover,
    Swap,
    Take,
    Travel,
)
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.pieces import SET_POINTS, TILES, TREASURES, TURN_AP, Terrain
from engine.tikal.rules.state import RESERVE, Phase, State
from engine.tikal.rules.transitions import cost
from render.tikal.wording import help_pages, lessons, text_view
from render.tikal.wording.text_view import tile_name
from render.wording.narrator import Names, Narrator
from render.wording.prose import Clause, Told, Verb, count, numbered, one, plural

#: Actions that are told together with others of another type.
_KINDS: dict[type, type] = {Deploy: Move, Travel: Move, Find: Recover, Pass: Bid}


class _Journey(NamedTuple):
    leader: bool
    source: int
    target: Hex
    price: int


def _clauses(steps: Sequence[Step[State, Action]], names: Names) -> list[Told]:
    clauses: list[Told] = []
    for kind, group in groupby(steps, key=lambda step: _KINDS.get(type(step.action), type(step.action))):
        run = list(group)
        if kind is Move:
            clauses += _journeys(run)
        elif kind is Dig:
            clauses.append(_digs(run))
        elif kind is Recover:
            clauses += _finds(run)
        elif kind is Bid:
            clauses += _bidding(run)
        elif kind is Draw and run[0].before.with_auctions:
            tiles = "; ".join(tile_name(draw.tile) for draw in actions_of(run, Draw))
            clauses.append(f"Now on show: {tiles}.")
        else:
            for step in run:
                clauses += _deed(step, names, is_alone=not _is_by(clauses, step.seat))
    return clauses


def _is_by(clauses: list[Told], seat: int | None) -> bool:
    """Whether the last clause is of this seat."""
    return bool(clauses) and isinstance(last := clauses[-1], Clause) and last.subject == seat


def _deed(step: Step[State, Action], names: Names, is_alone: bool) -> Iterator[Told]:
    before, _, after = step
    seat = before.seat
    match step.action:
        case Draw(tile) | Take(tile):
            verb = Verb.TAKE if before.with_auctions else Verb.DRAW
            yield Clause(after.seat, verb, f"tile {tile} ({text_view.ground(TILES[tile])})")
            if after.scorers:
                yield Clause("The volcano", Verb.ERUPT, ", so everyone gets a scoring turn")
        case Place(place, turning):
            assert before.tile is not None
            if TILES[before.tile].terrain is Terrain.VOLCANO:
                yield Clause(seat, Verb.PLACE, f"the volcano on {NAMES[place]}")
            else:
                what = text_view.ground(TILES[before.tile]) if is_alone else "it"
                yield Clause(seat, Verb.PLACE, f"{what} on {NAMES[place]} (turning {turning})")
        case Swap(other, give, take):
            yield Clause(seat, Verb.GIVE, f"{names[other]} {one(TREASURES[give])} for {one(TREASURES[take])}")
        case Camp(place):
            yield Clause(seat, Verb.SET_UP, f"a camp on {NAMES[place]}")
        case Guard(place):
            spare = before.parties[seat].figures(place) - 1
            gone = f" ({count(spare, 'other figure')} left the game)" if spare else ""
            yield Clause(
                seat, Verb.PUT, f"a guard on the temple of {before.values[place]} on {NAMES[place]}{gone}"
            )
        case End() if before.scorers:
            yield Clause(seat, Verb.SCORE, count(after.scores[seat] - before.scores[seat], "point"))
        case End():
            if is_alone:
                yield Clause(seat, Verb.END, "the turn")
            if after.scorers:
                yield "The last tile is down, so everyone gets a final scoring turn."


def _journeys(run: list[Step[State, Action]]) -> Iterator[Told]:
    """Each figure's steps are one journey, and journeys between the same two hexes are one clause."""
    journeys: list[_Journey] = []
    for before, action, _ in run:
        assert isinstance(action, Deploy | Move | Travel)
        source, target = (
            (RESERVE, action.hex) if isinstance(action, Deploy) else (action.source, action.target)
        )
        here = [old for old in journeys if old.target == source and old.leader == action.leader]
        price = cost(before, action)
        if here:
            journeys[journeys.index(here[-1])] = here[-1]._replace(
                target=target, price=here[-1].price + price
            )
        else:
            journeys.append(_Journey(action.leader, source, target, price))
    ways: dict[tuple[int, Hex], list[_Journey]] = {}
    for journey in journeys:
        ways.setdefault((journey.source, journey.target), []).append(journey)
    told: dict[Verb, list[str]] = {}
    for (source, target), party in ways.items():
        workers = sum(not journey.leader for journey in party)
        figures = listed(["the leader"] * (len(party) - workers) + [count(workers, "worker")] * bool(workers))
        verb, origin = (Verb.DEPLOY, "") if source == RESERVE else (Verb.MOVE, f" from {NAMES[source]}")
        way = "and back" if source == target else f"to {NAMES[target]}"
        price = sum(journey.price for journey in party)
        told.setdefault(verb, []).append(f"{figures}{origin} {way} ({price} AP)")
    for verb, parties in told.items():
        yield Clause(run[0].before.seat, verb, listed(parties))


def _digs(run: list[Step[State, Action]]) -> Clause:
    places = dict.fromkeys(dig.hex for dig in actions_of(run, Dig))
    temples = (f"on {NAMES[place]} up to {run[-1].after.values[place]}" for place in places)
    return Clause(run[0].before.seat, Verb.DIG, f"the {plural(len(places), 'temple')} {listed(temples)}")


def _finds(run: list[Step[State, Action]]) -> Iterator[Told]:
    seat, site = run[0].before.seat, ""
    finds: dict[str, list[str]] = {}
    for step in run:
        if isinstance(step.action, Recover):
            site = f" from {NAMES[step.action.hex]}"
            finds.setdefault(site, []).append("a treasure")
        elif isinstance(step.action, Find):
            finds.setdefault(site, [""])[-1] = one(TREASURES[step.action.kind])
    for site, treasures in finds.items():
        yield Clause(seat, Verb.RECOVER, f"{listed(treasures)}{site}")


def _bidding(run: list[Step[State, Action]]) -> Iterator[Told]:
    """Only each player's last bid is told."""
    last_bids = {step.seat: step.action for step in run if isinstance(step.action, Bid)}
    for step in run:
        if isinstance(step.action, Pass):
            yield Clause(step.before.seat, Verb.PASS)
        elif step.action == last_bids[step.seat]:
            yield Clause(step.before.seat, Verb.BID, str(step.action.points))
    before, _, after = run[-1]
    if after.phase is Phase.TAKE:
        price = before.scores[after.seat] - after.scores[after.seat]
        yield Clause(after.seat, Verb.WIN, f"the auction for {count(price, 'point') if price else 'nothing'}")


def _status(state: State, names: Names) -> str:
    name = names[state.seat]
    match state.phase:
        case Phase.DRAW:
            return "A tile is about to be drawn."
        case Phase.FIND:
            return f"{name} is about to find a treasure."
        case Phase.BID:
            bid, bidder, _ = state.auction
            highest = (
                "Nobody has bid yet" if bidder is None else f"The highest bid is {bid}, by {names[bidder]}"
            )
            return f"{name} to bid for the next turn and its choice of tile, or pass. {highest}."
        case Phase.TAKE:
            return f"{name} to take tile {listed(state.on_show, 'or')}, with {TURN_AP} AP to come."
        case Phase.PLACE:
            assert state.tile is not None
            return f"{name} to place {tile_name(state.tile)}, with {TURN_AP} AP to come."
    turn = f" in {'a final' if state.tile is None else 'a'} scoring turn" if state.scorers else ""
    return f"{name}: {state.ap} AP left{turn}."


def _scoring(state: State, names: Names) -> tuple[str, Sequence[int]]:
    return f"{'Final' if state.tile is None else 'Volcano'} scoring for {names[state.seat]}", (state.seat,)


def _award(state: State, award: Award, names: Names) -> list[str]:
    lines = []
    for seat, points in enumerate(award.points):
        if not points:
            continue
        if award.kind == "treasures":
            what, why = "Treasures", text_view.treasures(state.parties[seat].treasures)
        else:
            rival = max(claim for other, claim in enumerate(award.claims) if other != seat)
            strength = f"strength {award.claims[seat]} against {rival}" if rival else "alone there"
            what, why = f"Temple on {award.place}", "guarded" if award.kind == "guarded temple" else strength
        lines.append(f"{what}: {count(points, 'point')} to {names[seat]} ({why})")
    return lines


def _what_pays(state: State) -> str:
    return (
        "A temple pays its value to its guard, or else to whoever is strongest there. One, two or three "
        f"treasures of a kind pay {listed(SET_POINTS[1:], 'or')}. Everyone moves just before they score."
    )


def _glance(state: State) -> str:
    jungle = state.jungle
    return (
        f"A jungle of {jungle.explored.bit_count()} explored hexes, with "
        f"{jungle.temples.bit_count()} temples and {count(jungle.sites.bit_count(), 'treasure site')}."
        + (f" On show: {numbered('tile', state.on_show)}." if state.on_show else "")
    )


def _options(options: Mapping[str, OptionValue]) -> list[str]:
    if options["auction"]:
        return ["With auctions: players bid points to go next and pick a tile."]
    return ["No auctions: each player draws a tile in turn."]


NARRATOR: Narrator[State, Action] = Narrator(
    clauses=_clauses,
    status=_status,
    progress=lambda state: f"{count(len(state.stack), 'tile')} to draw",
    scoring=_scoring,
    award=_award,
    subject=lambda award: f"the temple on {award.place}" if award.place else "treasures",
    is_same_subject=lambda state, award, earlier: award.place == earlier.place,
    claim="strength",
    direct_points="bids",
    sources={"temple": "open temples", "guarded temple": "guarded temples", "treasures": "treasures"},
    what_pays=_what_pays,
    tie_breaks=("the highest guarded temple", "most treasures"),
    glance=_glance,
    holdings=text_view.holdings,
    board=text_view.board,
    close_up=text_view.close_up,
    supply=text_view.supply,
    options=_options,
    lessons=lessons.lessons,
    help_pages=help_pages.pages,
    ap_table=help_pages.AP_TABLE,
    first_turn=help_pages.first_turn,
    length=lambda players, options: 40 * players if options["auction"] else 50,
    settled=("guarded temple",),
)

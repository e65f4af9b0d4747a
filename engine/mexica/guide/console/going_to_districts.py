"""Where, then what: a district that the noble can reach, then a whole errand in it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from engine.bits import mask_of
from engine.guide.pages import Key, Look, Mark, Page, Role, Row
from engine.mexica.guide.console import buildings, effects
from engine.mexica.guide.console.default_squares import default_square
from engine.mexica.guide.console.key_actions import Errand, travelling
from engine.mexica.guide.console.moving import routes_of
from engine.mexica.guide.console.remarks import lines, remark, rows_of
from engine.mexica.guide.default_squares import affordable_heights
from engine.mexica.guide.effects.travel import means
from engine.mexica.rules.board import NAMES, PALACE, SQUARES, names_of
from engine.mexica.rules.building import building_sites, can_found
from engine.mexica.rules.journeys import Journeys
from engine.mexica.rules.pieces import PALACE_POINTS
from engine.mexica.rules.scoring import paying_palace
from engine.mexica.rules.state import State

#: The most districts on offer. The pad reaches the rest.
_OFFERED = 18
#: In an address, asks for the way that leaves the bridges as they are.
_NO_BRIDGE = "plain"


@lru_cache(maxsize=64)
def journeys_of(state: State) -> Journeys:
    return Journeys(state)


def _worth_a_visit(state: State) -> list[int]:
    """The other districts, where there is room for the noble and a building."""
    empty = state.empty
    return [
        district
        for district in state.districts
        if not district >> state.noble & 1
        and (district & empty).bit_count() > 1
        and district & empty & ~PALACE
    ]


def _way_into(state: State, area: int) -> Errand | None:
    journeys = journeys_of(state)
    return travelling(state, journeys.into(area)) or travelling(state, journeys.without_building(area))


def _ways(state: State) -> Iterator[tuple[int, Errand]]:
    return ((district, way) for district in _worth_a_visit(state) if (way := _way_into(state, district)))


def _has_errands(way: Errand) -> bool:
    """Whether anything could be done on arrival."""
    return can_found(way.after) or bool(affordable_heights(way.after) and building_sites(way.after))


def first_key(state: State) -> Key:
    """The key on the first page, which plays at once if it would lead to no choice."""
    ways = list(islice(_ways(state), 2))
    if len(ways) == 1 and not _has_errands(ways[0][1]) and not _stops(state):
        [(district, way)] = ways
        return way.key(f"Go to {effects.landmark(state, district)}")
    return Key("Go to district", "districts", look=Look.PLAIN if ways else Look.OFF)


def choosing(state: State, _: str = "", __: str = "") -> Page | None:
    ways = dict(_ways(state))
    if not ways:
        return None
    nearest = sorted(ways, key=lambda at: (not can_found(ways[at].after), ways[at].price, -at.bit_count()))
    stops = _stops(state)
    if len(ways) == 1 and not stops:
        return _errands(state, nearest[0], ways[nearest[0]])._replace(back="")
    visits, trips, notes, marks = [], [], [], []
    for district in nearest[:_OFFERED]:
        way, name = ways[district], effects.landmark(state, district)
        label, founds = f"{name} ({district.bit_count()})", can_found(way.after)
        facts = ["can be founded" if founds else effects.contest(state, district)]
        if _has_errands(way):
            visits.append(Key(label, f"district:{name}", look=Look.MAIN if founds else Look.PLAIN))
        else:
            trips.append(way.key(f"Go to {name}"))
            facts.append(effects.way(way) if way.after.bridges != state.bridges else "")
        notes.append(remark(f"{label}, {way.price} AP away", *facts))
        marks.append(Mark(tuple(names_of(district)), Role.TARGET, name))
    text = lines("Which district? Each is called by a square in it, with its size.", *notes, _costs(state))
    blocks: list[str | Row] = [text, *rows_of(visits, 3), *rows_of(trips, 4)]
    if stops:
        notes = [remark(label, *_stop_facts(stop)) for label, stop in stops.items()]
        blocks += (
            lines("Or only go and stand somewhere:", *notes),
            tuple(stop.key(label) for label, stop in stops.items()),
        )
    focus = sum(nearest[:_OFFERED]) | mask_of([state.noble, *(stop.after.noble for stop in stops.values())])
    return Page(tuple(blocks), "", tuple(marks), tuple(names_of(focus)))


def _costs(state: State) -> str:
    tokens = f"Each AP beyond {state.ap} spends an action token." if state.budget > state.ap else ""
    return lines(tokens, remark("Going away", effects.left_behind(state)))


def _stops(state: State) -> dict[str, Errand]:
    """By label, the places where a turn may well end: the nearest bridge, a new one, and the palace."""
    journeys, stops = journeys_of(state), {}
    if not state.bridges >> state.noble & 1:
        for area in (state.bridges, state.bridges | journeys.new_bridges):
            if stop := travelling(state, journeys.into(area)):
                new = "" if state.bridges >> stop.after.noble & 1 else "new "
                stops[f"Onto {new}bridge {NAMES[stop.after.noble]}"] = stop
    if (palace := paying_palace(state)) and (stop := _way_into(state, palace)) and stop.price:
        stops["To the palace"] = stop
    return stops


def _stop_facts(stop: Errand) -> list[str]:
    """What its label leaves unsaid."""
    before, after = stop.before, stop.after
    if paying_palace(after) >> after.noble & 1:
        return [effects.way(stop), f"pays {PALACE_POINTS} at scoring"]
    others = (before.bridges ^ after.bridges) & ~(1 << after.noble)
    return [effects.way(stop)] if others else []


def visiting(state: State, square: str, kind: str) -> Page | None:
    district = state.district_at(SQUARES[square]) if square in SQUARES else 0
    cheapest = _way_into(state, district) if district in _worth_a_visit(state) else None
    if cheapest is None:
        return choosing(state)
    plain = travelling(state, journeys_of(state).without_building(district))
    if plain is None or plain.after.bridges == cheapest.after.bridges:
        return _errands(state, district, cheapest)
    if kind == _NO_BRIDGE:
        return _errands(state, district, plain, Key("With a new bridge…", f"district:{square}"))
    other = Key(
        f"{means(list(plain.actions)).capitalize()}, no new bridge…", f"district:{square}:{_NO_BRIDGE}"
    )
    return _errands(state, district, cheapest, other)


def _errands(state: State, district: int, way: Errand, *other_ways: Key) -> Page:
    arrival = NAMES[way.after.noble]
    going = remark(
        "The way",
        effects.way(way),
        effects.tokens_spent(state, way.price),
        effects.left_behind(state, way.after.noble),
    )
    blocks: list[str | Row] = [lines(effects.survey(state, district), going)]
    if founding := way.then_found():
        blocks.append(remark("Founding", effects.founding_gain(founding), buildings.token_harm(founding)))
        blocks.append((founding.key("Go and found", look=Look.MAIN),))
    blocks += buildings.temples(way, "Go there, temple")
    has_choice = (routes_of(state).within(state.budget) & district).bit_count() > 1
    elsewhere = [Key("To another square…", f"move::{arrival}")] if has_choice else []
    blocks.append((way.key("Only go there"), *elsewhere, *other_ways))
    marks = [Mark(tuple(names_of(district)), Role.TARGET), Mark((arrival,), Role.REACH, str(way.price))]
    if (square := default_square(way.after)) is not None:
        marks.append(Mark((NAMES[square],), Role.CHOSEN))
    return Page(tuple(blocks), "districts", tuple(marks), tuple(names_of(district)))

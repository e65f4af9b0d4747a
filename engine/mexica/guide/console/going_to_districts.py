"""Going to a district: a page that asks which, then one whose keys go there and found or build."""

from collections.abc import Iterator
from itertools import islice

from engine.bits import mask_of
from engine.guide.pages import Block, Key, Look, Mark, Page, Role, rows_of
from engine.mexica.guide.console.key_actions import KeyActions, travelling
from engine.mexica.guide.console.moving import ONTO_BRIDGE, going_away
from engine.mexica.guide.console.remarks import remark
from engine.mexica.guide.console.temples_and_founding import FOUNDING, founding_facts, temples
from engine.mexica.guide.default_squares import building_squares
from engine.mexica.guide.effects.districts import landmark, standing_in, survey
from engine.mexica.guide.effects.prices import action_tokens_spent
from engine.mexica.guide.effects.temples import affordable_heights
from engine.mexica.guide.effects.travel import Means, journeys_of, left_behind, means_of, routes_of
from engine.mexica.rules.board import NAMES, PALACE, SQUARES, names_of
from engine.mexica.rules.building import building_sites, can_found
from engine.mexica.rules.pieces import PALACE_POINTS
from engine.mexica.rules.scoring import paying_palace
from engine.mexica.rules.state import State
from engine.words import Text, lines, say

#: The most districts on offer. The pad reaches the rest.
_OFFERED = 18
#: In an address, asks for the way that leaves the bridges as they are.
_NO_BRIDGE = "plain"

GO_TO_DISTRICT = say("Go to district", context="a button")
GO_TO = say("Go to {square}", context="a button: the square names a district")
DISTRICT = say("{square} ({size})", context="a button: a district and its size")
ONTO_NEW_BRIDGE = say("Onto new bridge {square}", context="a button")
TO_THE_PALACE = say("To the palace", context="a button")
GO_AND_FOUND = say("Go and found", context="a button")
GO_AND_BUILD = say("Go there, temple {height}", context="a button: go, and build a temple of this height")
ONLY_GO = say("Only go there", context="a button")
WITHOUT_NEW_BRIDGE = {
    Means.FOOT: say("On foot, no new bridge…"),
    Means.BOAT: say("By boat, no new bridge…"),
    Means.FOOT_AND_BOAT: say("By foot and boat, no new bridge…"),
    Means.TELEPORT: say("By teleport, no new bridge…"),
}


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


def _way_into(state: State, area: int) -> KeyActions | None:
    journeys = journeys_of(state)
    return travelling(state, journeys.into(area)) or travelling(state, journeys.without_building(area))


def _ways(state: State) -> Iterator[tuple[int, KeyActions]]:
    return ((district, way) for district in _worth_a_visit(state) if (way := _way_into(state, district)))


def _can_build_after(way: KeyActions) -> bool:
    """Whether the noble could found or build a temple on arrival."""
    return can_found(way.after) or bool(affordable_heights(way.after) and building_sites(way.after))


def first_key(state: State) -> Key:
    """The key on the first page, which plays at once if it would lead to no choice."""
    ways = list(islice(_ways(state), 2))
    if len(ways) == 1 and not _can_build_after(ways[0][1]) and not _stops(state):
        [(district, way)] = ways
        return way.key(GO_TO(square=landmark(state, district)))
    return Key(GO_TO_DISTRICT, "districts", look=Look.PLAIN if ways else Look.OFF)


def choosing(state: State, _: str = "", __: str = "") -> Page | None:
    ways = dict(_ways(state))
    if not ways:
        return None
    nearest = sorted(ways, key=lambda at: (not can_found(ways[at].after), ways[at].price, -at.bit_count()))
    stops = _stops(state)
    if len(ways) == 1 and not stops:
        return _district_page(state, nearest[0], ways[nearest[0]])._replace(back="")
    visits, trips, notes, marks = [], [], [], []
    for district in nearest[:_OFFERED]:
        way, name = ways[district], landmark(state, district)
        label, founds = DISTRICT(square=name, size=district.bit_count()), can_found(way.after)
        facts = [say("can be founded", context="a district") if founds else standing_in(state, district)]
        if _can_build_after(way):
            visits.append(Key(label, f"district:{name}", look=Look.MAIN if founds else Look.PLAIN))
        else:
            trips.append(way.key(GO_TO(square=name)))
            facts.append(way.route if way.after.bridges != state.bridges else "")
        notes.append(remark(say("{district}, {price} AP away", district=label, price=way.price), *facts))
        marks.append(Mark(tuple(names_of(district)), Role.TARGET, name))
    text = lines(
        say("Which district? Each is called by a square in it, with its size."), *notes, _costs(state)
    )
    blocks: list[Block] = [text, *rows_of(visits, 3), *rows_of(trips, 4)]
    if stops:
        notes = [remark(label, *_stop_facts(stop)) for label, stop in stops.items()]
        blocks += (
            lines(say("Or only go and stand somewhere:"), *notes),
            tuple(stop.key(label) for label, stop in stops.items()),
        )
    focus = sum(nearest[:_OFFERED]) | mask_of([state.noble, *(stop.after.noble for stop in stops.values())])
    return Page(tuple(blocks), "", tuple(marks), tuple(names_of(focus)))


def _costs(state: State) -> Text:
    spends = state.budget > state.ap and say("Each AP beyond {ap} spends an action token.", ap=state.ap)
    return lines(spends, going_away(state))


def _stops(state: State) -> dict[Text, KeyActions]:
    """By label, the places where a turn may well end: the nearest bridge, a new one, and the palace."""
    journeys, stops = journeys_of(state), dict[Text, KeyActions]()
    if not state.bridges >> state.noble & 1:
        for area in (state.bridges, state.bridges | journeys.new_bridges):
            if stop := travelling(state, journeys.into(area)):
                label = ONTO_BRIDGE if state.bridges >> stop.after.noble & 1 else ONTO_NEW_BRIDGE
                stops[label(square=NAMES[stop.after.noble])] = stop
    if (palace := paying_palace(state)) and (stop := _way_into(state, palace)) and stop.price:
        stops[TO_THE_PALACE] = stop
    return stops


def _stop_facts(stop: KeyActions) -> list[Text]:
    """What the label of a stop leaves unsaid."""
    before, after = stop.before, stop.after
    if paying_palace(after) >> after.noble & 1:
        return [stop.route, say("pays {points} at scoring", context="the palace", points=PALACE_POINTS)]
    others = (before.bridges ^ after.bridges) & ~(1 << after.noble)
    return [stop.route] if others else []


def visiting(state: State, square: str, kind: str) -> Page | None:
    district = state.district_at(SQUARES[square]) if square in SQUARES else 0
    cheapest = _way_into(state, district) if district in _worth_a_visit(state) else None
    if cheapest is None:
        return choosing(state)
    plain = travelling(state, journeys_of(state).without_building(district))
    if plain is None or plain.after.bridges == cheapest.after.bridges:
        return _district_page(state, district, cheapest)
    if kind == _NO_BRIDGE:
        return _district_page(state, district, plain, Key(say("With a new bridge…"), f"district:{square}"))
    other = Key(WITHOUT_NEW_BRIDGE[means_of(plain.actions)], f"district:{square}:{_NO_BRIDGE}")
    return _district_page(state, district, cheapest, other)


def _district_page(state: State, district: int, way: KeyActions, *other_ways: Key) -> Page:
    arrival = NAMES[way.after.noble]
    going = remark(
        say("The way", context="before how the noble gets there"),
        way.route,
        action_tokens_spent(state, way.price),
        left_behind(state, way.after.noble),
    )
    blocks: list[Block] = [lines(survey(state, district), going)]
    if founding := way.then_found():
        blocks.append(remark(FOUNDING, founding_facts(founding)))
        blocks.append((founding.key(GO_AND_FOUND, look=Look.MAIN),))
    blocks += temples(way, GO_AND_BUILD)
    has_choice = (routes_of(state).within(state.budget) & district).bit_count() > 1
    elsewhere = [Key(say("To another square…"), f"move::{arrival}")] if has_choice else []
    blocks.append((way.key(ONLY_GO), *elsewhere, *other_ways))
    marks = [Mark(tuple(names_of(district)), Role.TARGET), Mark((arrival,), Role.REACH, cost=way.price)]
    if (square := building_squares(way.after).default) is not None:
        marks.append(Mark((NAMES[square],), Role.CHOSEN))
    return Page(tuple(blocks), "districts", tuple(marks), tuple(names_of(district)))

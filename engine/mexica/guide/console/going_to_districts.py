"""Going to a district: the page that asks which, or stops on a bridge or the palace instead."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.bits import mask_of
from engine.guide.pages import (
    AP,
    LIST,
    ROW,
    Block,
    Key,
    KeyList,
    Look,
    Mark,
    Page,
    Role,
    Row,
    priced,
    rows_of,
)
from engine.mexica.guide.console.key_actions import KeyActions, travelling
from engine.mexica.guide.console.moving import ONTO_BRIDGE
from engine.mexica.guide.console.remarks import remark, texts
from engine.mexica.guide.console.square_pad import named
from engine.mexica.guide.console.visiting import district_page, way_into
from engine.mexica.guide.effects.districts import standing_in
from engine.mexica.guide.effects.prices import token_warning
from engine.mexica.guide.effects.travel import bridges_laid, journeys_of, left_behind
from engine.mexica.rules.actions import Bridge
from engine.mexica.rules.board import NAMES, SQUARES, names_of
from engine.mexica.rules.building import building_sites, can_found
from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.pieces import PALACE_POINTS, TELEPORT_AP
from engine.mexica.rules.scoring import paying_palace
from engine.mexica.rules.state import State
from engine.words import Text, say, semicolons

WHICH_DISTRICT = say("Which district?")
NO_PRICE_IS_TELEPORT = say("A district with no price is {price} away.", context="on its button")
OTHER_DISTRICTS = say("Other districts…")
DISTRICT_AWAY = say("{square}, of size {size}, {price} AP away", context="a district")
CAN_BE_FOUNDED = say("can be founded", context="a district")
ONTO_NEW_BRIDGE = say("To new bridge {square}", context="a button: the noble builds it and goes onto it")
MOVES_BRIDGE = say("moves {square}", context="on a button: the bridge that is taken from this square")
BUILDS_BRIDGE = say("builds {square}", context="on a button: a bridge that is built on the way")
TO_THE_PALACE = say("Palace", context="a button: the noble goes there")

#: The rows that fit on a phone, and the keys with a price that fit in one of them.
_ROWS, _PRICED = 5, 3


class _Visit(NamedTuple):
    district: int
    name: str
    way: KeyActions

    @property
    def founds(self) -> bool:
        return can_found(self.way.after)

    @property
    def shows_price(self) -> bool:
        """Most districts are a teleport away. Their keys have only a name, so that more of them fit."""
        return self.founds or self.way.price != TELEPORT_AP

    def key(self, shows_price: bool) -> Key:
        label = priced(self.name, self.way.price) if shows_price else self.name
        return Key(label, f"district:{self.name}", look=Look.MAIN if self.founds else Look.PLAIN)


def _visits(state: State) -> Iterator[_Visit]:
    """Every other district that the noble can pay to reach."""
    for district in state.districts:
        if not district >> state.noble & 1 and (way := way_into(state, district)):
            yield _Visit(district, landmark(state, district), way)


def can_go(state: State) -> bool:
    """Whether the page has anything to offer."""
    return bool(state.budget and (any(_visits(state)) or _stops(state)))


def visiting(state: State, square: str, _: str) -> Page | None:
    district = state.district_at(SQUARES[square]) if square in SQUARES else 0
    way = way_into(state, district) if district and not district >> state.noble & 1 else None
    return district_page(state, district, way) if way else choosing(state)


def choosing(state: State, _: str = "", __: str = "") -> Page | None:
    def importance(visit: _Visit) -> tuple[int, ...]:
        return not visit.founds, not building_sites(visit.way.after), -visit.district.bit_count()

    visits, stops = sorted(_visits(state), key=importance), _stops(state)
    if not stops and len(visits) < 2:
        return district_page(state, visits[0].district, visits[0].way)._replace(back="") if visits else None
    stop_rows, count = _stop_rows(stops), len(visits)
    while len(_rows(visits[:count])) + (count < len(visits)) + len(stop_rows) > _ROWS:
        count -= 1
    keyed, others = visits[:count], visits[count : count + LIST]
    blocks: list[Block] = [*_texts(state, keyed, stops), *_rows(keyed)]
    if others:
        blocks.append(KeyList(OTHER_DISTRICTS, tuple((one.key(True), _note(state, one)) for one in others)))
    # A tag has one square to itself, so that it stands on the square that it names.
    marks = named(mask_of(SQUARES[visit.name] for visit in visits))
    marks += tuple(Mark((NAMES[stop.after.noble],), Role.REACH, cost=stop.price) for stop in stops.values())
    focus = sum(visit.district for visit in visits)
    focus |= mask_of([state.noble, *(stop.after.noble for stop in stops.values())])
    return Page((*blocks, *stop_rows), "", marks, tuple(names_of(focus)))


def _rows(visits: list[_Visit]) -> list[Row]:
    nearest = sorted(visits, key=lambda visit: (not visit.founds, visit.way.price))
    with_price = [visit.key(True) for visit in nearest if visit.shows_price]
    without = [visit.key(False) for visit in nearest if not visit.shows_price]
    return [*rows_of(with_price, _PRICED), *rows_of(without, ROW)]


def _standing(state: State, visit: _Visit) -> Text:
    return CAN_BE_FOUNDED if visit.founds else standing_in(state, visit.district)


def _note(state: State, visit: _Visit) -> Text:
    size = say("size {size}", context="of a district", size=visit.district.bit_count())
    return semicolons(size, _standing(state, visit))


def _texts(state: State, visits: list[_Visit], stops: dict[Text, KeyActions]) -> list[Block]:
    palace = stops.get(TO_THE_PALACE)
    prompt = (
        NO_PRICE_IS_TELEPORT(price=AP(n=TELEPORT_AP)) if not all(one.shows_price for one in visits) else ""
    )
    warnings = left_behind(state), palace and bridges_laid(palace.actions)
    pays = say("pays {points} at scoring", context="the palace", points=PALACE_POINTS)
    return texts(
        prompt or (bool(visits) and not any(warnings) and WHICH_DISTRICT),
        *warnings,
        described=(
            *(
                remark(
                    DISTRICT_AWAY(square=one.name, size=one.district.bit_count(), price=one.way.price),
                    _standing(state, one),
                )
                for one in visits
            ),
            *(remark(label, stop.route, pays if stop is palace else "") for label, stop in stops.items()),
            token_warning(state, state.budget),
        ),
    )


def _stops(state: State) -> dict[Text, KeyActions]:
    """By label, the places where a turn may well end: the nearest bridge, a new one, and the palace."""
    journeys, stops = journeys_of(state), dict[Text, KeyActions]()
    if not state.bridges >> state.noble & 1:
        for area in (state.bridges, state.bridges | journeys.new_bridges):
            if stop := travelling(state, journeys.into(area)):
                label = ONTO_BRIDGE if state.bridges >> stop.after.noble & 1 else ONTO_NEW_BRIDGE
                stops[label(square=NAMES[stop.after.noble])] = stop
    if (palace := paying_palace(state)) and (stop := way_into(state, palace)) and stop.price:
        stops[TO_THE_PALACE] = stop
    return stops


def _stop_rows(stops: dict[Text, KeyActions]) -> list[Row]:
    """The short keys share a row. One whose label tells of a new or moved bridge has its own."""
    short: list[Key] = []
    long: list[Key] = []
    for label, stop in stops.items():
        bridges = [action for action in stop.actions if isinstance(action, Bridge)]
        if label == TO_THE_PALACE or not bridges:
            short.append(stop.key(label))
        else:
            long.append(stop.key(label, _bridge_work(bridges[0], stop)))
    return [*rows_of(short, 2), *rows_of(long, 1)]


def _bridge_work(bridge: Bridge, stop: KeyActions) -> Text:
    """What the label of a stop leaves unsaid about its bridge."""
    if bridge.source is not None:
        return MOVES_BRIDGE(square=NAMES[bridge.source])
    return "" if bridge.square == stop.after.noble else BUILDS_BRIDGE(square=NAMES[bridge.square])

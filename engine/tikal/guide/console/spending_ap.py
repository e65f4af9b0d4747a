"""Spending AP: the first page, with what takes one tap and then the hexes in reach."""

from collections import Counter

from engine.bits import members
from engine.guide.pages import ROOM, ROW, Block, Key, KeyList, Mark, Page, Role, Row, rows_of
from engine.tikal.guide.console import (
    choosing_figures,
    dig_recover_guard_camp,
    hex_offers,
    hex_page,
    swapping,
)
from engine.tikal.guide.console.labels import whole_key
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.console.page_space import room_for
from engine.tikal.guide.effects.groups import LONE_WORKER
from engine.tikal.guide.effects.hexes_and_tiles import contents
from engine.tikal.guide.effects.work_on_a_hex import WORKS, is_prize
from engine.tikal.rules.board import HEXES, NAMES, Hex, names_of
from engine.tikal.rules.pieces import DEPLOY_AP
from engine.tikal.rules.state import RESERVE, State
from engine.words import Text, lines, say, semicolons, spaced

_OTHERS = "others"
#: How many keys fit a line on a phone: those that name a hex, and those that tell a whole errand.
_SHORT, _LONG = 4, 2

TO_HEX = say("To {hex}", context="a button that chooses where figures go")


def page(state: State, address: str) -> Page:
    return _inner_page(state, address) or _hexes_page(state, address)


def _inner_page(state: State, address: str) -> Page | None:
    if address in HEXES:
        return hex_page.page(state, HEXES[address])
    if address in WORKS:
        return dig_recover_guard_camp.page(state, address)
    if address.startswith(swapping.ADDRESS):
        return swapping.page(state, address)
    return None


def _hexes_page(state: State, address: str) -> Page:
    """The first page, or the page of the hexes that don't fit on it."""
    prices = _prices(state)
    at_once = [*dig_recover_guard_camp.first_keys(state), *swapping.first_keys(state)]
    if not prices and not at_once:
        return Page((say("Nothing more can be done in this turn."),))
    gates = members(state.parties[state.seat].gates)
    fresh = [(gate, choosing_figures.crew_from(state, RESERVE, LONE_WORKER, DEPLOY_AP)) for gate in gates]
    deploying = [whole_key(state, Errand(gate, crew)) for gate, crew in fresh if crew]
    offered = {key.phrases for key in deploying}
    keys = {at: key for at, key in _hex_keys(state, prices).items() if key.phrases not in offered}
    head: list[Block] = [
        *rows_of(at_once, ROW),
        *rows_of(deploying, ROW),
        *([_price_list(prices)] if prices else []),
    ]
    pad, rest = _fitted(keys, ROOM - room_for(head))
    if not rest:
        return _with_reach(state, prices, [*head, *pad], None)
    pad, rest = _fitted(keys, ROOM - room_for(head) - 2)
    if address != _OTHERS:
        return _with_reach(state, prices, [*head, *pad, (Key(say("Other hexes…"), _OTHERS),)], None)
    pad, further = _fitted(rest, ROOM - 3)
    blocks: list[Block] = [_price_list({place: prices[place] for place in rest}), *pad]
    if further:
        entries = tuple((further[place], contents(state, place)) for place in sorted(further))
        blocks.append(KeyList(say("The furthest…", context="a list of hexes"), entries))
    return _with_reach(state, prices, blocks, "")


def _prices(state: State) -> dict[Hex, int]:
    """The fewest AP that bring one more figure to each hex in reach."""
    prices: dict[Hex, int] = {}
    for found in choosing_figures.reach(state).values():
        for place, route in found.items():
            prices[place] = min(route.cost, prices.get(place, route.cost))
    return prices


def _hex_keys(state: State, prices: dict[Hex, int]) -> dict[Hex, Key]:
    """A key for each hex: prizes and camps first, and then the nearest.

    If a hex has only one errand, its key plays that. Otherwise it opens the hex's page.
    """
    gates = state.parties[state.seat].gates
    wanted = {place for place in prices if is_prize(state, place) or gates >> place & 1}
    order = sorted(prices, key=lambda place: (place not in wanted, prices[place], place))
    sources = Counter(place for found in choosing_figures.reach(state).values() for place in found)
    keys = {}
    for place in order:
        errands = hex_offers.on_hex(state, place).errands if sources[place] == 1 else []
        only = whole_key(state, errands[0]) if len(errands) == 1 else None
        keys[place] = only or Key(TO_HEX(hex=NAMES[place]), NAMES[place])
    return keys


def _pad(keys: dict[Hex, Key]) -> list[Row]:
    ordered = [keys[place] for place in sorted(keys)]
    opening, playing = ([key for key in ordered if bool(key.phrases) is plays] for plays in (False, True))
    return [*rows_of(opening, _SHORT), *rows_of(playing, _LONG)]


def _fitted(keys: dict[Hex, Key], room: int) -> tuple[list[Row], dict[Hex, Key]]:
    """A pad of as many of the first keys as there is room for, and the hexes that are left over."""
    places = list(keys)
    count = min(len(places), room)
    while room_for(pad := _pad({place: keys[place] for place in places[:count]})) > room:
        count -= 1
    return pad, {place: keys[place] for place in places[count:]}


def _price_list(prices: dict[Hex, int]) -> Text:
    runs = (
        say("{ap} AP: {hexes}", ap=price, hexes=spaced(*names_of(at for at in prices if prices[at] == price)))
        for price in sorted(set(prices.values()))
    )
    return lines(
        say("Choose a hex, then who goes and what they do."),
        say("The nearest figure gets there for {prices}.", prices=semicolons(*runs)),
    )


def _with_reach(state: State, prices: dict[Hex, int], blocks: list[Block], back: str | None) -> Page:
    marks = tuple(Mark((NAMES[place],), Role.REACH, cost=prices[place]) for place in sorted(prices))
    return Page(tuple(blocks), back, marks, names_of([*prices, *members(state.parties[state.seat].present)]))

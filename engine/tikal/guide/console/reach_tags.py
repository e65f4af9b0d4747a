"""The picture's tags that tell what it costs to bring a figure to each hex."""

from functools import lru_cache
from typing import NamedTuple

from engine.bits import members
from engine.guide.pages import Block, Described, Mark, Page, Role
from engine.tikal.guide.console import choosing_figures
from engine.tikal.guide.effects.groups import default_group
from engine.tikal.guide.effects.temples import loss
from engine.tikal.rules.board import NAMES, Hex, names_of
from engine.tikal.rules.state import State
from engine.words import Text, commas, say, sentences

COSTLY_TAG = say("{ap} AP −{value}", context="a tag on the map: going there gives up a temple of that value")
COSTLY_TAG_MEANS = say("−{value} on a tag: going gives up a temple of {value}.")
REACHES = say("For {ap} AP a figure reaches {hexes}.")
REACHES_AT_A_LOSS = say("For {ap} AP, and by giving up a temple of {value}, a figure reaches {hexes}.")


class Price(NamedTuple):
    #: The value of the temple that the figure's leaving takes from the mover or hands to a rival, or 0.
    given_up: int
    ap: int


@lru_cache(maxsize=16)
def prices(state: State) -> dict[Hex, Price]:
    """For each hex in reach, the price for the figure that gives up least, and among those the nearest."""
    party = state.parties[state.seat]
    best: dict[Hex, Price] = {}
    for source, found in choosing_figures.reach(state).items():
        given_up = state.values[source] if loss(state, source, default_group(party, source)) else 0
        for place, route in found.items():
            price = Price(given_up, route.cost)
            best[place] = min(price, best.get(place, price))
    return best


def legend(state: State) -> list[Block]:
    """A line that explains the tags of moves that give up a temple, if there are any."""
    value = max((price.given_up for price in prices(state).values()), default=0)
    return [COSTLY_TAG_MEANS(value=value)] if value else []


def in_words(state: State) -> list[Block]:
    """The tags, for the text view."""
    tags = prices(state)
    told: list[Text] = []
    for price in sorted(set(tags.values())):
        hexes = commas(names_of(place for place in tags if tags[place] == price))
        told.append(
            (REACHES_AT_A_LOSS if price.given_up else REACHES)(ap=price.ap, value=price.given_up, hexes=hexes)
        )
    return [Described(sentences(*told))] if told else []


def tagged(state: State, blocks: list[Block], back: str | None) -> Page:
    """A page whose picture has the tags."""
    tags = prices(state)
    marks = tuple(_mark(place, tags[place]) for place in sorted(tags))
    return Page(tuple(blocks), back, marks, names_of([*tags, *members(state.parties[state.seat].present)]))


def _mark(place: Hex, price: Price) -> Mark:
    if price.given_up:
        return Mark((NAMES[place],), Role.TARGET, COSTLY_TAG(ap=price.ap, value=price.given_up), price.ap)
    return Mark((NAMES[place],), Role.REACH, cost=price.ap)

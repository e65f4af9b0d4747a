"""The first page while AP are spent: three rows of keys that keep their places, and two shortcuts."""

from collections.abc import Mapping, Sized

from engine.bits import members
from engine.guide.pages import Block, Key, Look, Page, Row, priced
from engine.tikal.guide.console import (
    choosing_figures,
    errand_pages,
    labels,
    move_offers,
    moving,
    reach_tags,
    swapping,
)
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.console.work_offers import OFFERS
from engine.tikal.guide.effects.groups import LONE_WORKER
from engine.tikal.guide.effects.swaps import best_swaps
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.pieces import CAMPS, DEPLOY_AP
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import RESERVE, State
from engine.words import say

_SHORTCUTS = 2

#: The labels of the keys that open a page, by address.
OPENERS = {
    moving.MOVE: say("Move", context="a button"),
    moving.CLAIM: say("Claim", context="a button that leads to the moves that win a temple"),
    "dig": say("Dig", context="a button"),
    "guard": say("Guard", context="a button that posts a guard"),
    "recover": say("Recover", context="a button that recovers a treasure"),
    swapping.ADDRESS: say("Swap", context="a button"),
    "camp": say("Camp", context="a button that sets up a camp"),
}
#: How many of the openers are in the first row.
_FIRST_ROW = 4

NOTHING_MORE = say("Nothing more can be done in this turn.")


def page(state: State) -> Page:
    """All texts stand below the lasting keys, so that those stay put when a text comes or goes."""
    works = {verb: offers(state) for verb, offers in OFFERS.items()}
    choices: dict[str, Sized] = {
        moving.MOVE: reach_tags.prices(state),
        moving.CLAIM: move_offers.claims(state),
        swapping.ADDRESS: best_swaps(state),
        **works,
    }
    openers = tuple(_opener(address, len(choices[address]) > 0) for address in OPENERS)
    shortcuts = _shortcuts(state, works)
    blocks: list[Block] = [
        openers[:_FIRST_ROW],
        openers[_FIRST_ROW:],
        _deploying(state),
        *((labels.key_for(state, errand, labels.whole_deed(errand)),) for errand in shortcuts),
        *errand_pages.described(state, shortcuts),
        *reach_tags.legend(state),
        *reach_tags.in_words(state),
    ]
    if not any(choices.values()):
        blocks.append(NOTHING_MORE)
    return reach_tags.tagged(state, blocks, None)


def _opener(address: str, is_possible: bool) -> Key:
    verbs = moving.VERBS if address in (moving.MOVE, moving.CLAIM) else (address,)
    return Key(OPENERS[address], address, look=Look.PLAIN if is_possible else Look.OFF, verbs=verbs)


def _deploying(state: State) -> Row:
    """A key for each camp. The base camp has one until both camps stand, since only two fit a row."""
    party = state.parties[state.seat]
    crew = choosing_figures.crew_from(state, RESERVE, LONE_WORKER, DEPLOY_AP)
    keys = []
    for gate in members(party.camps if party.camps.bit_count() == CAMPS else party.gates):
        deed = labels.DEPLOY(hex=NAMES[gate])
        idle = Key(priced(deed, DEPLOY_AP), look=Look.OFF, verbs=moving.VERBS)
        keys.append(labels.key_for(state, Errand(gate, crew), deed) if crew else idle)
    return tuple(keys)


def _shortcuts(state: State, works: Mapping[str, list[Errand]]) -> list[Errand]:
    """The first choices of Recover, Claim and Dig, and then their further ones.

    A recovery can't be undone, so one that gives up a temple is no shortcut. Nor is a dig for a rival.
    """
    recoveries = [errand for errand in works["recover"] if not errand.crew.given_up]
    claims = move_offers.claims(state)
    digs = [errand for errand in works["dig"] if holder(state, errand.target) == state.seat]
    return [*recoveries[:1], *claims[:1], *digs[:1], *claims[1:], *digs[1:], *recoveries[1:]][:_SHORTCUTS]

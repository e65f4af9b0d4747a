"""One district that the noble could go to, with keys that go there and found or build."""

from engine.guide.pages import Mark, Page, Role
from engine.mexica.guide.console import founding, temples
from engine.mexica.guide.console.key_actions import KeyActions, travelling
from engine.mexica.guide.console.remarks import remark, texts
from engine.mexica.guide.default_squares import building_squares
from engine.mexica.guide.effects.districts import survey
from engine.mexica.guide.effects.prices import action_tokens_spent, token_warning
from engine.mexica.guide.effects.temples import affordable_heights
from engine.mexica.guide.effects.travel import bridges_laid, cheapest_journey, journeys_of, left_behind
from engine.mexica.rules.actions import Bridge
from engine.mexica.rules.board import NAMES, names_of
from engine.mexica.rules.state import State
from engine.words import say

GO_AND_FOUND = say("Go and found", context="a button")
GO_AND_BUILD = say("Go, temple {height}", context="a button: go there, and build a temple of this height")
ONLY_GO = say("Only go", context="a button: go there, and do nothing else")
WITHOUT_NEW_BRIDGE = say("Go, no bridge", context="a button: go there without building a bridge")
THE_WAY = say("The way", context="before how the noble gets there")


def way_into(state: State, area: int) -> KeyActions | None:
    """The cheapest way, with any bridge that it needs."""
    return travelling(state, cheapest_journey(state, area))


def district_page(state: State, district: int, way: KeyActions) -> Page:
    """Founding is free and comes first, so where it is possible no temple is offered yet."""
    if founded := way.then_found():
        offer = founding.offer(founded, GO_AND_FOUND)
    else:
        offer = temples.offer(way, GO_AND_BUILD, affordable_heights(way.after))
    ways, bridges = {ONLY_GO: way}, bridges_laid(way.actions)
    if bridges and (plain := travelling(state, journeys_of(state).without_building(district))):
        ways[WITHOUT_NEW_BRIDGE] = plain
    routes = (
        remark(THE_WAY if each is way else label, each.route, action_tokens_spent(state, each.price))
        for label, each in ways.items()
    )
    dearest = max(offer.price, *(each.price for each in ways.values()))
    words = texts(
        bridges,
        offer.warning,
        left_behind(state, way.after.noble),
        token_warning(state, dearest),
        described=(survey(state, district), *routes, offer.explanation, offer.described),
    )
    built = [action.square for action in way.actions if isinstance(action, Bridge)]
    marks = [Mark((NAMES[way.after.noble],), Role.REACH, cost=way.price)]
    if offer.rows and (square := building_squares(way.after).default) is not None:
        marks.append(Mark((NAMES[square],), Role.CHOSEN))
    marks += (Mark((NAMES[at],), Role.TARGET, NAMES[at]) for at in built)
    going = tuple(each.key(label) for label, each in ways.items())
    focus = (*names_of(district), *(NAMES[at] for at in built))
    return Page((*words, *offer.rows, going), "districts", tuple(marks), focus)

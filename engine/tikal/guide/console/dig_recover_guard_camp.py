"""Dig, Recover, Guard and Camp on the first page, and the page of each that has many hexes."""

from engine.bits import members
from engine.guide.pages import LIST, Block, Key, KeyList, Mark, Page, Role
from engine.tikal.guide.console import choosing_figures, hex_texts
from engine.tikal.guide.console.labels import whole_key
from engine.tikal.guide.console.move_and_work import Errand, errands_of
from engine.tikal.guide.effects.groups import LONE_LEADER, LONE_WORKER
from engine.tikal.guide.effects.hexes_and_tiles import contents
from engine.tikal.guide.effects.work_on_a_hex import WORKS, legal_works, stocked_sites
from engine.tikal.rules.board import Hex, names_of
from engine.tikal.rules.pieces import RECOVER_AP
from engine.tikal.rules.state import State
from engine.words import say, sentences

#: By verb, how many hexes get a key each on the first page. With more, it has one key for its own page.
_MOST_KEYS = {"recover": 2, "dig": 2, "guard": 1, "camp": 1}
#: How many hexes get a text and a key on a verb's page.
_KEYS = 9

#: By verb, the label of the key that opens its page.
CHOOSE_HEX = {
    "recover": say("Recover…", context="a button that recovers a treasure"),
    "dig": say("Dig…", context="a button"),
    "guard": say("Guard…", context="a button that posts a guard"),
    "camp": say("Camp…", context="a button that sets up a camp"),
}


def first_keys(state: State) -> list[Key]:
    keys = []
    for verb, errands in _by_verb(state).items():
        if len(errands) > _MOST_KEYS[verb]:
            keys.append(Key(CHOOSE_HEX[verb], verb))
        else:
            keys += [whole_key(state, errand) for errand in errands]
    return keys


def page(state: State, verb: str) -> Page | None:
    """None if all the verb's keys are on the first page."""
    errands = _by_verb(state)[verb]
    if len(errands) <= _MOST_KEYS[verb]:
        return None
    blocks: list[Block] = []
    for errand in errands[:_KEYS]:
        text = sentences(
            hex_texts.hex_and_figures(state, errand.target),
            hex_texts.work_effect(state, errand.works[0]),
            hex_texts.going(state, errand.target, errand.crew) if errand.crew.parts else "",
        )
        blocks += [text, (whole_key(state, errand),)]
    if rest := errands[_KEYS:][:LIST]:
        lines = tuple((whole_key(state, errand), contents(state, errand.target)) for errand in rest)
        blocks.append(KeyList(say("Other hexes…"), lines))
    places = names_of(errand.target for errand in errands)
    return Page(tuple(blocks), "", tuple(Mark((name,), Role.TARGET, name) for name in places), places)


def _by_verb(state: State) -> dict[str, list[Errand]]:
    """The work that figures can do where they stand.

    If none can recover, going to a site and recovering is offered instead, since sites are few.
    """
    works = legal_works(state)
    errands = {
        verb: [Errand(work.hex, works=(work,)) for work in works if isinstance(work, kind)]
        for verb, kind in WORKS.items()
    }
    if not errands["recover"]:
        sites = members(stocked_sites(state))
        errands["recover"] = [going for site in sites if (going := _going_to_recover(state, site))]
    return errands


def _going_to_recover(state: State, site: Hex) -> Errand | None:
    fares = choosing_figures.fares_to(state, site)
    able = [
        crew
        for group in (LONE_WORKER, LONE_LEADER)
        for crew in choosing_figures.from_each_source(state, fares, group)
        if crew.price + RECOVER_AP <= state.left
    ]
    if not able:
        return None
    return next((errand for errand in errands_of(state, site, min(able)) if errand.works), None)

"""Dig, Recover, Guard and Camp on the first page, and the page of each that has many hexes."""

from engine.bits import members
from engine.guide.pages import LIST, Key, KeyList, Mark, Page, Role
from engine.tikal.guide.console import choosing_figures, hex_texts
from engine.tikal.guide.console.move_and_work import Errand, errands_of, legal_works
from engine.tikal.guide.console.page_space import Block, capital, names, sentences
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.guide.typed.group_moves import LONE_LEADER, LONE_WORKER
from engine.tikal.rules.board import Hex
from engine.tikal.rules.pieces import RECOVER_AP
from engine.tikal.rules.state import State

#: By verb, how many hexes get a key each on the first page. With more, it has one key for its own page.
VERBS = {"recover": 2, "dig": 2, "guard": 1, "camp": 1}
#: How many hexes get a text and a key on a verb's page.
_KEYS = 9


def first_keys(state: State) -> list[Key]:
    keys = []
    for verb, errands in _by_verb(state).items():
        if len(errands) > VERBS[verb]:
            keys.append(Key(f"{capital(verb)}…", verb))
        else:
            keys += [effects.whole_key(state, errand) for errand in errands]
    return keys


def page(state: State, verb: str) -> Page | None:
    """None if the first page has all its keys."""
    errands = _by_verb(state)[verb]
    if len(errands) <= VERBS[verb]:
        return None
    blocks: list[Block] = []
    for errand in errands[:_KEYS]:
        going = hex_texts.going(state, errand.target, errand.crew) if errand.crew.parts else ""
        effect = sentences(hex_texts.work_effect(state, errand.works[0]))
        text = " ".join(filter(None, (hex_texts.scene(state, errand.target), effect, going)))
        blocks += [text, (hex_texts.whole_key(state, errand),)]
    if rest := errands[_KEYS:][:LIST]:
        lines = tuple(
            (hex_texts.whole_key(state, errand), hexes_and_tiles.sight(state, errand.target))
            for errand in rest
        )
        blocks.append(KeyList("Other hexes…", lines))
    places = names(errand.target for errand in errands)
    return Page(tuple(blocks), "", tuple(Mark((name,), Role.TARGET, name) for name in places), places)


def _by_verb(state: State) -> dict[str, list[Errand]]:
    """The work that can be done by figures where they stand. Sites are few, so one may also go to recover."""
    errands: dict[str, list[Errand]] = {verb: [] for verb in VERBS}
    for work in legal_works(state):
        errand = Errand(work.hex, works=(work,))
        errands[effects.work_name(errand)].append(errand)
    if not errands["recover"]:
        sites = [site for site in members(state.jungle.sites) if state.values[site]]
        errands["recover"] = [going for site in sites if (going := _going_to_recover(state, site))]
    return errands


def _going_to_recover(state: State, site: Hex) -> Errand | None:
    able = [
        crew
        for group in (LONE_WORKER, LONE_LEADER)
        for crew in choosing_figures.from_each_source(state, site, group)
        if crew.price + RECOVER_AP <= state.left
    ]
    if not able:
        return None
    return next((errand for errand in errands_of(state, site, min(able)) if errand.works), None)

"""Dig, Recover, Guard and Camp on the first page, and the page of each that has many hexes."""

from engine.bits import members
from engine.guide.pages import LIST, Key, KeyList, Mark, Page, Role
from engine.tikal.guide import descriptions
from engine.tikal.guide.console import crews, effects
from engine.tikal.guide.console.errands import Errand, errands_of, legal_works
from engine.tikal.guide.console.layout import Block, capital, names, sentences
from engine.tikal.guide.group_moves import LONE_LEADER, LONE_WORKER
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
        going = effects.going(state, errand.target, errand.crew) if errand.crew.parts else ""
        effect = sentences(effects.work_effect(state, errand.works[0]))
        text = " ".join(filter(None, (effects.scene(state, errand.target), effect, going)))
        blocks += [text, (effects.whole_key(state, errand),)]
    if rest := errands[_KEYS:][:LIST]:
        lines = tuple(
            (effects.whole_key(state, errand), descriptions.sight(state, errand.target)) for errand in rest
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
        for crew in crews.from_each_source(state, site, group)
        if crew.price + RECOVER_AP <= state.left
    ]
    if not able:
        return None
    return next((errand for errand in errands_of(state, site, min(able)) if errand.works), None)

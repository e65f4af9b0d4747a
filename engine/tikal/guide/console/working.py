"""The pages of Dig, Guard, Recover and Camp."""

from engine.guide.pages import Block, Mark, Page, Role
from engine.tikal.guide.console import errand_pages, labels
from engine.tikal.guide.console.hex_pad import pad
from engine.tikal.guide.console.work_offers import OFFERS
from engine.tikal.rules.board import NAMES, names_of
from engine.tikal.rules.pieces import DEPLOY_AP
from engine.tikal.rules.state import State
from engine.words import say

#: By verb.
HEADINGS = {
    "dig": say("A dig raises a temple by 1, for whoever holds it."),
    "guard": say("A guard keeps a temple for good, and uses up your figures there."),
    "recover": say("A treasure is drawn at random, so recovering can't be undone."),
    "camp": say("Figures come to your camp for {ap} AP, from the reserve or another camp.", ap=DEPLOY_AP),
}


def page(state: State, verb: str, hex_name: str) -> Page | None:
    """The page of a verb, or of that verb on one hex. None if the work can't be done anywhere."""
    errands, above = OFFERS[verb](state), list[Block]([HEADINGS[verb]])
    if there := [errand for errand in errands if NAMES[errand.target] == hex_name]:
        return errand_pages.page_of(state, above, there, labels.whole_deed, chosen=there[0].target, back=verb)
    if verb == "camp" and len(errands) > errand_pages.ROWS:
        # No simple order puts the best place for a camp first, so every place gets a key of its own.
        places = {errand.target for errand in errands}
        keys = pad(places, (verb,), f"{verb} ")
        if len(keys) >= errand_pages.ROWS - 1:
            marks = tuple(Mark((name,), Role.TARGET, name) for name in names_of(places))
            return Page(tuple(keys), "", marks, names_of(places))
        above += keys
    return errand_pages.page_of(state, above, errands, labels.whole_deed) if errands else None

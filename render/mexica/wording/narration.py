"""Mexica's narrator, put together."""

from engine.mexica.rules.actions import Action, Discard
from engine.mexica.rules.state import State
from engine.words import say
from render.mexica.wording import coaching, deeds, help_pages, lessons, options, scoring, status, text_view
from render.wording.narrator import Narrator

DISCARD = say("discard district token {size}", context="… would like to")
DISCARD_LABEL = say("Discard district token {size}", context="a button")


def _discarded_size(action: Action) -> int:
    assert isinstance(action, Discard)
    return action.size


NARRATOR: Narrator[State, Action] = Narrator(
    deeds=deeds.deeds,
    status=status.status,
    progress=status.progress,
    scoring=scoring.title_and_seats,
    award=scoring.shares_of,
    subject=scoring.subject_of,
    is_same_subject=scoring.is_same_subject,
    greater_lead=scoring.GREATER_LEAD,
    sources=scoring.SOURCES,
    what_pays=scoring.what_pays,
    tie_breaks=(scoring.TIE_BREAK,),
    glance=text_view.glance,
    holdings=text_view.holdings,
    board=text_view.board,
    close_up=text_view.close_up,
    supply=text_view.supply,
    options=options.described,
    option_labels=options.LABELS,
    lessons=lessons.lessons,
    help_pages=help_pages.pages,
    ap_table=help_pages.AP_TABLE,
    first_turn=lambda state: help_pages.FIRST_TURN,
    length=lambda players, chosen: {2: 45, 3: 60, 4: 80}[players],
    ending=coaching.ending,
    advantages=coaching.advantages,
    proposal=lambda action: DISCARD(size=_discarded_size(action)),
    proposal_label=lambda action: DISCARD_LABEL(size=_discarded_size(action)),
    proposals_label=say("Discard a district token", context="a button"),
)

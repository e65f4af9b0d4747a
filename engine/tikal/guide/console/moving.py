"""Moving figures: the pad of hexes in reach, the page of one hex, and the temples that can be claimed."""

from engine.guide.pages import Page
from engine.tikal.guide.console import errand_pages, labels, move_offers, reach_tags
from engine.tikal.guide.console.hex_pad import pad
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.state import State
from engine.words import lines, say

MOVE, CLAIM = "move", "claim"
#: The verbs of the phrases that move figures.
VERBS = ("send", "go")

CHOOSE_A_HEX = say("Choose a hex, and then who goes there.")
WHO_GOES = say("Who goes to {hex}?")
WIN_A_TEMPLE = say("Win a temple by being the strongest there.")
SIGNS_ARE_POINTS = say("Points are for each scoring.")


def pad_page(state: State) -> Page | None:
    """None if no figure can move."""
    keys = pad(reach_tags.prices(state), VERBS)
    if not keys:
        return None
    texts = [CHOOSE_A_HEX, *reach_tags.legend(state)] if len(keys) < errand_pages.ROWS else []
    return reach_tags.tagged(state, [*texts, *reach_tags.in_words(state), *keys], "")


def hex_page(state: State, target: Hex) -> Page | None:
    """None if no figure can get there."""
    errands = move_offers.to_hex(state, target)
    if not errands:
        return None
    has_stakes = any(labels.at_stake(state, errand) for errand in errands)
    above = [lines(WHO_GOES(hex=NAMES[target]), has_stakes and SIGNS_ARE_POINTS)]
    return errand_pages.page_of(state, above, errands, labels.who, chosen=target, back=MOVE)


def claims_page(state: State) -> Page | None:
    """None if no temple can be won."""
    errands = move_offers.claims(state)
    above = [lines(WIN_A_TEMPLE, SIGNS_ARE_POINTS)]
    return errand_pages.page_of(state, above, errands, labels.whole_deed) if errands else None

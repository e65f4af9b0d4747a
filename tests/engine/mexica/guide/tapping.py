"""Mexica's console as a player uses it."""

from functools import cache

from engine.guide.pages import AP, Described, Look, priced
from engine.mexica.game import MEXICA
from engine.mexica.guide.console import page
from engine.mexica.guide.console.bridges import FROM, TAP_TO_BRIDGE, WHICH_MOVES
from engine.mexica.guide.console.canals import TAP_TO_LAY_DOUBLE
from engine.mexica.guide.console.first_page import SAVE_AND_END, SAVE_ONE, START
from engine.mexica.guide.console.founding import TAP_TO_FOUND
from engine.mexica.guide.console.moving import BY_TELEPORT, SQUARES_AT_PRICE
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.state import Phase
from engine.mexica.rules.transitions import cost
from engine.words import Joint, Message, Text, lines
from engine.words.messages import Joined
from harness.messages import holds, parts_of
from harness.sample_games import sample
from tests.engine.guide.crawling import crawl, steps_of

ARROWS = ("←", "↑", "↓", "→")
_PRICES_OF_ALL_KEYS = (TAP_TO_BRIDGE, TAP_TO_LAY_DOUBLE, WHICH_MOVES)


def found_in(text, wanted):
    """Each place where a text holds that message, with all its arguments."""
    return [part for part in parts_of(text) if isinstance(part, Message) and part.is_like(wanted)]


def text_of(shown):
    """All that the text view says."""
    blocks = (block.text if isinstance(block, Described) else block for block in shown.blocks)
    return lines(*(block for block in blocks if isinstance(block, Text)))


def seen_on(shown):
    """What is said beside the picture."""
    return lines(*(block for block in shown.blocks if isinstance(block, Text)))


def labels(shown):
    return [key.label for key in shown.keys]


def unpriced(label):
    return label.parts[0] if isinstance(label, Joined) and label.joint is Joint.DOTS else label


def key_of(shown, label):
    """The one key with this label, whatever its price."""
    [key] = [key for key in shown.keys if unpriced(key.label) == label]
    return key


def tap(state, *taps):
    """The position and the page after tapping these keys, from the first page on."""
    shown = page(state, "")
    for label in taps:
        key = key_of(shown, label)
        state = steps_of(MEXICA, state, key.phrases)[-1].after if key.phrases else state
        shown = page(state, key.opens)
    return state, shown


def _stated_price(text, square):
    """What a page's text says that a square of its pad costs."""
    if holds(text, TAP_TO_FOUND):
        return 0
    by_price = found_in(text, SQUARES_AT_PRICE) + found_in(text, BY_TELEPORT)
    stated = [line for line in by_price if square in line.arguments["squares"].split()]
    [line] = stated or [line for wanted in _PRICES_OF_ALL_KEYS for line in found_in(text, wanted)]
    [price] = found_in(line, AP)
    return price.arguments["n"]


def _as_read(state, address):
    """A page on which each key has the price that its words or the page's text give it.

    It has no arrows, since the map alone reaches every square, and no way to draw a district, which has
    endless pages and tests of its own.
    """
    shown = page(state, address)

    def as_read(key):
        if key.label in ARROWS or key.opens.startswith("draw"):
            return key._replace(look=Look.OFF)
        if not key.phrases:
            return key
        if key.label in SQUARES or holds(key.label, FROM):
            return key._replace(label=priced(key.label, _stated_price(text_of(shown), key.label)))
        if holds(key.label, SAVE_ONE) or holds(key.label, SAVE_AND_END):
            return key._replace(label=priced(key.label, key.label.arguments.get("n", 1)))
        is_start = any(holds(key.label, each) for each in START.values())
        return key._replace(label=priced(key.label, 0)) if is_start else key

    blocks = (tuple(map(as_read, block)) if isinstance(block, tuple) else block for block in shown.blocks)
    return shown._replace(blocks=tuple(blocks))


def crawled(state):
    return crawl(MEXICA, _as_read, state, cost)


@cache
def turn_starts():
    """Some of the positions in which a turn of a sample game begins."""
    games = map(sample, ("mexica-2", "mexica-3-other-options", "mexica-4"))
    starts = [step.after for game in games for step in game.steps if step.closes_turn]
    return [state for state in starts if state.phase is Phase.ACT][::3]

"""Mexica's console as a player uses it."""

from engine.guide.pages import AP, KeyList, Look, priced
from engine.mexica.game import MEXICA
from engine.mexica.guide.console import page
from engine.mexica.guide.console.bridges import TAP_TO_BRIDGE
from engine.mexica.guide.console.canals import TAP_TO_LAY_DOUBLE
from engine.mexica.guide.console.moving import SQUARES_AT_PRICE, TELEPORT_TO_ALL, TELEPORT_TO_OTHERS
from engine.mexica.guide.console.temples_and_founding import TAP_TO_BUILD, TAP_TO_FOUND
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.transitions import cost
from engine.words import Joint, Message, lines
from engine.words.messages import Joined
from harness.messages import holds, parts_of
from tests.engine.guide.crawling import crawl, steps_of

ARROWS = ("←", "↑", "↓", "→")
_PRICES_OF_ALL_SQUARES = (TELEPORT_TO_ALL, TELEPORT_TO_OTHERS, TAP_TO_BRIDGE, TAP_TO_LAY_DOUBLE, TAP_TO_BUILD)


def found_in(text, wanted):
    """Each place where a text holds that message, with all its arguments."""
    return [part for part in parts_of(text) if isinstance(part, Message) and part.is_like(wanted)]


def text_of(shown):
    return lines(
        *(block for block in shown.blocks if not isinstance(block, tuple) and not isinstance(block, KeyList))
    )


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
    stated = [
        line for line in found_in(text, SQUARES_AT_PRICE) if square in line.arguments["squares"].split()
    ]
    [line] = stated or [line for wanted in _PRICES_OF_ALL_SQUARES for line in found_in(text, wanted)]
    [price] = found_in(line, AP)
    return price.arguments["n"]


def _as_read(state, address):
    """A page whose pad has the prices from its text, and no arrows: the map alone reaches every square."""
    shown = page(state, address)

    def as_read(key):
        if key.label in SQUARES and key.phrases:
            return key._replace(label=priced(key.label, _stated_price(text_of(shown), key.label)))
        return key._replace(look=Look.OFF) if key.label in ARROWS else key

    blocks = (tuple(map(as_read, block)) if isinstance(block, tuple) else block for block in shown.blocks)
    return shown._replace(blocks=tuple(blocks))


def crawled(state):
    return crawl(MEXICA, _as_read, state, cost)

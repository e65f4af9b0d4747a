"""Mexica's console as a player uses it."""

import re

from engine.guide.pages import KeyList, Look
from engine.mexica.game import MEXICA
from engine.mexica.guide.console import page
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.transitions import cost
from tests.engine.guide.crawling import crawl, steps_of

ARROWS = "←↑↓→"


def text_of(shown):
    return "\n".join(block for block in shown.blocks if isinstance(block, str))


def labels(shown):
    return [key.label for key in shown.keys]


def key_of(shown, label):
    """The one key with this label, whatever its price."""
    [key] = [key for key in shown.keys if label in (key.label, key.label.split(" · ")[0])]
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
    by_price = re.findall(r"^(\d) AP.*: (.*)$", text, re.MULTILINE)
    for price, squares in by_price:
        if square in squares.split() or squares.startswith("every"):
            return f"{price} AP"
    return "free" if "Founding is free" in text else re.search(r"[Tt]ap .* for (\d AP)", text)[1]


def _as_read(state, address):
    """A page whose pad has the prices from its text, and no arrows: the map alone reaches every square."""
    shown = page(state, address)

    def as_read(key):
        if key.label in SQUARES and key.phrases:
            return key._replace(label=f"{key.label} · {_stated_price(text_of(shown), key.label)}")
        return key._replace(look=Look.OFF) if key.label in ARROWS else key

    blocks = (
        block if isinstance(block, str | KeyList) else tuple(map(as_read, block)) for block in shown.blocks
    )
    return shown._replace(blocks=tuple(blocks))


def crawled(state):
    return crawl(MEXICA, _as_read, state, cost)

"""Which page an address leads to while AP are spent."""

from engine.guide.pages import Page
from engine.tikal.guide.console import first_page, moving, swapping, working
from engine.tikal.rules.board import HEXES
from engine.tikal.rules.state import State


def page(state: State, address: str) -> Page:
    return _inner_page(state, address) or first_page.page(state)


def _inner_page(state: State, address: str) -> Page | None:
    word, _, rest = address.partition(" ")
    if word in HEXES:
        return moving.hex_page(state, HEXES[word]) or moving.pad_page(state)
    if word in working.HEADINGS:
        return working.page(state, word, rest)
    if word == moving.MOVE:
        return moving.pad_page(state)
    if word == moving.CLAIM:
        return moving.claims_page(state)
    return swapping.page(state, address) if word == swapping.ADDRESS else None

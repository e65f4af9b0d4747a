"""Every page of the console in one position, each checked against what the pages of all games promise."""

from collections import deque
from typing import NamedTuple

from engine.game import is_chance_due
from engine.guide.pages import AP, FREE, LIST, PAYLOAD, ROOM, ROW, Key, KeyList, Look
from engine.history import Step
from engine.words import Message, Text
from engine.words.messages import Joined, Joint
from tests.engine.guide.positions import worded

#: The most characters of a page's texts in all, of a label, and of a note in a list.
TEXT, LABEL, NOTE = 2000, 80, 100


class Play(NamedTuple):
    """A key that plays something."""

    #: Of the page that it is on.
    address: str
    key: Key
    #: Its note, if it is a line of a list.
    note: Text
    actions: tuple
    after: object
    #: The fewest from the first page, its own included. A list costs two.
    taps: int


class Crawl(NamedTuple):
    #: By address.
    pages: dict
    plays: list


def crawl(game, page, state, cost):
    """Follows every key that plays nothing, from the first page. `cost(state, action)` is in AP."""
    pages, taps, queue = {}, {"": 0}, deque([""])
    while queue:
        address = queue.popleft()
        if address not in pages:
            pages[address] = page(state, address)
            check_page(game, state, address, pages[address])
        for key, _, price in _offered(pages[address]):
            if not key.phrases and taps[address] + price < taps.get(key.opens, float("inf")):
                taps[key.opens] = taps[address] + price
                queue.append(key.opens)
    _check_ways_on(pages)
    plays = [
        Play(address, key, note, *check_key(game, state, key, cost), taps[address] + price)
        for address, shown in pages.items()
        for key, note, price in _offered(shown)
        if key.phrases
    ]
    return Crawl(pages, plays)


def steps_of(game, state, phrases):
    """Raises a `Refusal` unless all the phrases can be played, one after another."""
    steps = []
    for phrase in phrases:
        for action in game.guide.read(state, phrase):
            steps.append(Step(state, action, game.apply(state, action)))
            state = steps[-1].after
    return steps


def price_of(label):
    """The AP that a label names after a dot; None if it names none."""
    is_dotted = isinstance(label, Joined) and label.joint is Joint.DOTS
    for part in label.parts[1:] if is_dotted else ():
        if part == FREE:
            return 0
        if isinstance(part, Message) and part.is_like(AP):
            return part.arguments["n"]
    return None


def check_page(game, state, address, page):
    where = f"on page {address!r}"
    texts = [worded(state, block) for block in page.blocks if isinstance(block, Text)]
    lists = [block for block in page.blocks if isinstance(block, KeyList)]
    rows = [block for block in page.blocks if isinstance(block, tuple)]
    assert len(texts) + 2 * len(lists) + sum(1 + len(row) for row in rows) <= ROOM, f"no room {where}"
    assert all(texts) and sum(map(len, texts)) <= TEXT, f"an empty text or too much {where}"
    assert all(0 < len(row) <= ROW for row in rows), f"an empty or long row {where}"
    assert all(0 < len(block.lines) <= LIST for block in lists), f"an empty or long list {where}"
    for key in [*(key for row in rows for key in row), *(key for block in lists for key, _ in block.lines)]:
        assert 0 < len(worded(state, key.label)) <= LABEL, f"{key} {where}"
        assert len(";".join((key.opens, *key.phrases))) <= PAYLOAD, f"{key} {where}"
        assert key.phrases or key.look is not Look.FINAL, f"{key} plays nothing {where}"
    labels = [worded(state, key.label) for key in page.keys]
    assert len(set(labels)) == len(labels), f"labels repeat {where}: {labels}"
    assert all(worded(state, block.prompt) for block in lists), f"a list without a prompt {where}"
    notes = [worded(state, note) for block in lists for _, note in block.lines]
    assert all(len(note) <= NOTE for note in notes), f"a long note {where}: {notes}"
    assert (page.back is None) if not address else (page.back != address), f"Back leads nowhere {where}"
    named = {*page.focus, *(place for mark in page.marks for place in mark.places)}
    assert named <= set(game.guide.places), f"no such place {where}: {named - set(game.guide.places)}"
    assert all(mark.places for mark in page.marks), f"a mark of nothing {where}"
    steps_of(game, state, page.preview)


def check_key(game, state, key, cost):
    """The actions that a key stands for, and the position after them. A free key need name no price."""
    steps = steps_of(game, state, key.phrases)
    price = sum(cost(step.before, step.action) for step in steps)
    assert (price_of(key.label) or 0) == price, f"{key} costs {price} AP"
    # A draw that is chosen on a private board can be undone, even if another draw follows it.
    final = [step.seat is not None and (step.closes_turn or is_chance_due(step.after)) for step in steps]
    assert not any(final[:-1]), f"{key} goes on after a draw or the turn's end"
    assert final[-1] == (key.look is Look.FINAL), f"{key} is {'' if final[-1] else 'not '}final"
    return tuple(step.action for step in steps), steps[-1].after


def _offered(page):
    """(key, note, taps) for all that can be tapped or picked."""
    for block in page.blocks:
        if isinstance(block, KeyList):
            yield from ((key, note, 2) for key, note in block.lines)
        elif isinstance(block, tuple):
            yield from ((key, "", 1) for key in block if key.look is not Look.OFF)


def _check_ways_on(pages):
    """Every page leads on, without Back, to a key that plays. The first may leave only End turn."""
    alive = {address for address, page in pages.items() if any(key.phrases for key in page.keys)}
    while more := {at for at in pages.keys() - alive if any(key.opens in alive for key in pages[at].keys)}:
        alive |= more
    assert not pages.keys() - alive - {""}, f"dead ends: {sorted(pages.keys() - alive)}"

"""Who holds a temple once figures have arrived on it or left it."""

from typing import NamedTuple

from engine.bits import put
from engine.guide.notes import contest
from engine.tikal.guide.effects.groups import NO_FIGURES, Group
from engine.tikal.rules.board import Hex
from engine.tikal.rules.scoring import strengths, strongest, strongest_rival
from engine.tikal.rules.state import RESERVE, State
from engine.words import Text


class Claim(NamedTuple):
    """The mover's strength on a temple after some figures arrive, and that of the strongest rival."""

    mine: int
    theirs: int
    #: Whether the mover holds the temple now, and did not before.
    takes_the_lead: bool


class Loss(NamedTuple):
    """A temple that changes hands because figures leave it."""

    temple: Hex
    #: Whether it was the mover's. If not, it was tied.
    held: bool
    #: The seat that holds it afterwards, if any does.
    holder: int | None


def is_contested(state: State, place: Hex) -> bool:
    """Whether the hex has an unguarded temple, which goes to whoever is strongest there."""
    return bool((state.jungle.temples & ~state.guarded) >> place & 1)


def claim(state: State, place: Hex, arriving: Group = NO_FIGURES) -> Claim | None:
    """None if the hex has no unguarded temple."""
    if not is_contested(state, place):
        return None
    before, theirs = state.parties[state.seat].strength(place), strongest_rival(state, place)
    mine = before + arriving.strength
    return Claim(mine, theirs, before <= theirs < mine)


def takes_the_lead(state: State, place: Hex, arriving: Group) -> bool:
    claimed = claim(state, place, arriving)
    return claimed is not None and claimed.takes_the_lead


def claim_note(state: State, place: Hex, arriving: Group = NO_FIGURES) -> Text:
    """Reads "you lead 3 to 2". It is empty if the hex has no unguarded temple."""
    claimed = claim(state, place, arriving)
    return contest(claimed.mine, claimed.theirs) if claimed else ""


def loss(state: State, source: int, leaving: Group) -> Loss | None:
    """None if no temple changes hands."""
    if source == RESERVE or not is_contested(state, source):
        return None
    claims = strengths(state, source)
    before = strongest(claims)
    after = strongest(put(claims, state.seat, claims[state.seat] - leaving.strength))
    return None if before == after else Loss(source, before == state.seat, after)

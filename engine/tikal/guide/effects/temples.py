"""Who holds a temple once figures have arrived on it or left it."""

from collections import Counter
from collections.abc import Iterable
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


class Stakes(NamedTuple):
    """How a move changes the points that temples pay at each scoring."""

    #: What the mover gains on the hex to which figures go, and loses on the hexes that they leave.
    won: int
    given_up: int
    #: Pairs of a rival's seat and the change for that rival, the greatest loss first. No change is 0.
    rivals: tuple[tuple[int, int], ...]

    @property
    def swing(self) -> int:
        """The mover's gain, plus what the rivals lose."""
        return self.won - self.given_up - sum(change for _, change in self.rivals)


NO_STAKES = Stakes(0, 0, ())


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


def stakes(state: State, target: Hex, arriving: Group, losses: Iterable[Loss], digs: int = 0) -> Stakes:
    """For figures that leave the temples of `losses`, arrive on `target`, and dig there so many times."""
    changes: Counter[int | None] = Counter()
    given_up = 0
    for temple, held, holder in losses:
        given_up += state.values[temple] * held
        changes[holder] += state.values[temple]
    if is_contested(state, target):
        before = strengths(state, target)
        after = put(before, state.seat, before[state.seat] + arriving.strength)
        changes[strongest(before)] -= state.values[target]
        changes[strongest(after)] += state.values[target] + digs
    rivals = [(seat, changes[seat]) for seat in range(state.players) if seat != state.seat and changes[seat]]
    return Stakes(changes[state.seat], given_up, tuple(sorted(rivals, key=lambda rival: rival[1])))

"""What a district is called, what it pays, and who leads in it."""

from collections.abc import Sequence

from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.pieces import DISTRICT_TOKENS
from engine.mexica.rules.scoring import heights, is_scored, prizes
from engine.mexica.rules.state import State
from engine.words import Player, Text, by_name, listed, say, sentences

NEUTRAL_TEMPLES = say("the neutral temples", context="in place of a player's name: 3 for …")
HEIGHTS_ARE = say("Heights: {heights}.", context="the total height of each player's temples in a district")
BEHIND = say("behind {mine} to {theirs}")


def is_scrap(district: int) -> bool:
    """Whether it is too small for any district token."""
    return district.bit_count() < min(DISTRICT_TOKENS)


def mine_and_theirs(state: State, district: int) -> tuple[int, int]:
    """The heights of the seat to move, and of its best rival, which may be the neutral temples."""
    claims = list(heights(state, district))
    return claims.pop(state.seat), max(claims)


def heights_by_owner(state: State, district: int, names: Sequence[Text]) -> Text:
    """A sentence on who has built how high; nothing if nobody has built."""
    claims = heights(state, district)
    owners = [*names, NEUTRAL_TEMPLES] if state.neutral else names
    return HEIGHTS_ARE(heights=by_name(owners, claims)) if any(claims) else ""


def survey(state: State, district: int) -> Text:
    """A district's name and size, what it pays, and who has built there."""
    size = district.bit_count()
    if is_scored(state, district):
        pays = say(
            "District {square}, of size {size}, pays {prizes} for the highest temples.",
            prizes=listed(prizes(size)),
        )
    else:
        pays = say("District {square}, of size {size}, is not founded, and pays nothing yet.")
    return sentences(
        pays(square=landmark(state, district), size=size),
        heights_by_owner(state, district, [Player(seat) for seat in range(state.players)]),
    )


def standing_in(state: State, district: int) -> Text:
    """How the seat to move stands in a district, in a few words."""
    if not is_scored(state, district):
        return say("pays nothing yet", context="a district")
    mine, theirs = mine_and_theirs(state, district)
    if mine == theirs:
        return say("tied at {mine}", mine=mine) if mine else say("no temples", context="in a district")
    return (say("ahead {mine} to {theirs}") if mine > theirs else BEHIND)(mine=mine, theirs=theirs)

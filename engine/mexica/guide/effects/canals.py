"""What a canal tile does to the district that it is laid in, and to the supply."""

from engine.bits import lowest
from engine.mexica.guide.effects.founding import rival_founder
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import names_of
from engine.mexica.rules.building import can_be_founded, split
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance
from engine.words import Text, say

SPOILS = say("spoils a district that can be founded")
USES_SINGLES = say("uses {used} of the last {left} singles", context="canal tiles of one square")
TILE_SPOILS = say("{tile} spoils a district that can be founded.", context="a canal tile, such as D2–D3")
TILE_CLOSES = say("{tile} closes {size} round your noble.", context="a canal tile, and a district's size")
TILE_GIVES_AWAY = say(
    "{tile} closes {size}, without your noble.", context="a canal tile, and a district's size"
)


def tile_name(tile: int) -> str:
    """Reads "D2" or "D2–D3"."""
    return "–".join(names_of(tile))


def parts_left(state: State, tile: int) -> list[int]:
    """The districts that a tile leaves of the one that it is laid in, the smallest first."""
    return sorted(split(state.district_at(lowest(tile)), tile), key=int.bit_count)


def canal_effects(state: State, tile: int) -> list[Text]:
    after, parts = advance(state, Canal(tile)), parts_left(state, tile)
    facts: list[Text] = [SPOILS] if can_be_founded(state, state.district_at(lowest(tile))) else []
    for part in parts:
        size = part.bit_count()
        if not can_be_founded(after, part):
            if part != parts[-1]:
                facts.append(say("cuts off {size}, which is not on show", size=size))
        elif part >> state.noble & 1:
            facts.append(say("makes a district of {size} round the noble, to found for free", size=size))
        else:
            facts += (
                say("makes a district of {size} without the noble", size=size),
                rival_founder(after, part),
            )
    return [*facts, singles_spent(state, after)]


def canal_in_brief(state: State, tile: int) -> Text:
    """One line on what a tile does to a district that can be founded; nothing if it touches none."""
    after, name = advance(state, Canal(tile)), tile_name(tile)
    made = [part for part in parts_left(state, tile) if can_be_founded(after, part)]
    if others := [part for part in made if not part >> state.noble & 1]:
        return TILE_GIVES_AWAY(tile=name, size=others[-1].bit_count())
    if made:
        return TILE_CLOSES(tile=name, size=made[0].bit_count())
    return TILE_SPOILS(tile=name) if can_be_founded(state, state.district_at(lowest(tile))) else ""


def singles_spent(before: State, after: State) -> Text:
    used = before.singles - after.singles
    if not used:
        return ""
    if after.singles:
        return USES_SINGLES(used=used, left=before.singles)
    return say(
        "uses the last single", "uses the last {n} singles", context="canal tiles of one square", n=used
    )

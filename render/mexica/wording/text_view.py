"""The island of Mexica as lists, for a screen reader."""

from itertools import groupby

from engine.bits import lowest, members
from engine.errors import listed
from engine.mexica.guide.effects.travel import WAYS
from engine.mexica.rules import pieces
from engine.mexica.rules.board import (
    COLUMNS,
    EMBLEM,
    LAKE,
    NAMES,
    PALACE,
    ROWS,
    SQUARES,
    STARTS,
    STRIDE,
    Square,
    names_of,
)
from engine.mexica.rules.scoring import heights, prizes
from engine.mexica.rules.state import Phase, State
from render.wording.narrator import Names
from render.wording.prose import by_name, commas, count, section

_NEUTRAL = "Neutral"
_AROUND = {
    "North": -STRIDE,
    "North-east": 1 - STRIDE,
    "East": 1,
    "South-east": STRIDE + 1,
    "South": STRIDE,
    "South-west": STRIDE - 1,
    "West": -1,
    "North-west": -STRIDE - 1,
}


def free_starts(state: State) -> list[str]:
    return names_of(STARTS & ~state.occupied)


def _runs(mask: int) -> str:
    """Squares as runs along the rows: "B1, F1 to J1"."""
    runs = []
    for _, group in groupby(enumerate(members(mask)), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (NAMES[square] for _, square in group)
        runs.append(f"{first} to {rest[-1]}" if rest else first)
    return commas(runs)


def _district_name(district: int, state: State) -> str:
    """As a scoring names it: by its token, or else its first temple, or else its first square."""
    square = lowest(district & state.markers or district & state.built or district)
    return f"of {district.bit_count()} at {NAMES[square]}"


def holdings(state: State, seat: int) -> list[str]:
    noble = state.nobles[seat]
    if noble is None:
        where = "not on the island yet"
    elif district := state.district_at(noble):
        where = f"on {NAMES[noble]}, in the district {_district_name(district, state)}"
    else:
        where = f"on {NAMES[noble]}, a bridge"
    stock = zip(pieces.HEIGHTS, state.stock[seat], strict=True)
    built = zip(pieces.HEIGHTS, state.temples[seat], strict=True)
    saved = f", with {state.saved} saved in this turn" if state.saved and seat == state.to_move else ""
    return [
        f"Noble: {where}.",
        f"Action tokens: {state.action_tokens[seat]}{saved}.",
        f"Temples in hand: {commas(f'{left} of height {height}' for height, left in stock if left)}.",
        f"Temples built: {commas(f'height {h} on {name}' for h, mask in built for name in names_of(mask))}.",
    ]


def neutral_temples(state: State) -> str:
    placed = zip(pieces.HEIGHTS, state.neutral, strict=True)
    return "; ".join(f"height {height} on {listed(names_of(mask))}" for height, mask in placed)


def _district(state: State, district: int, names: Names) -> str:
    token, claims = district & state.markers, heights(state, district)
    founded = f"founded, token on {NAMES[lowest(token)]}" if token else "not founded"
    line = (
        f"District {_district_name(district, state)}: {founded}. "
        f"Prizes: {commas(prizes(district.bit_count()))}."
    )
    if any(claims):
        owners = [*names, _NEUTRAL] if state.neutral else names
        leaders = [name for name, claim in zip(owners, claims, strict=True) if claim == max(claims)]
        line += f" Heights: {by_name(owners, claims)}."
        line += f" {listed(leaders)} {'share the lead' if leaders[1:] else 'leads'}."
    return f"{line} Squares: {_runs(district)}."


def _bridge(state: State, square: Square) -> str:
    north_south = bool(state.bridges_ns >> square & 1)
    step = STRIDE if north_south else 1
    return f"{WAYS[north_south]}, between {NAMES[square - step]} and {NAMES[square + step]}"


def supply(state: State, names: Names) -> list[str]:
    shown = (f"{token} (pays {listed(prizes(token))})" for token in state.shown)
    return [
        f"District tokens on show: {commas(shown)}.",
        f"District tokens to come: {commas(state.waiting)}.",
        f"Left: {count(state.doubles, 'double canal')}, {count(state.singles, 'single canal')}, "
        f"{count(pieces.BRIDGES - state.bridges.bit_count(), 'bridge')}, "
        f"{count(state.tokens_in_supply, 'action token')}.",
    ]


def board(state: State, names: Names) -> list[str]:
    island = [
        f"Columns run from A in the west to {COLUMNS[-1]}, and rows from 1 in the north to {ROWS}. "
        "Any square that is neither canal nor in a district is lake.",
        f"Palace: {commas(names_of(PALACE))}.",
        *([f"Free start squares: {commas(free_starts(state))}."] if state.phase is Phase.START else []),
        *([f"Neutral temples: {neutral_temples(state)}."] if any(state.neutral) else []),
        f"Canals: {_runs(state.canals)}.",
        *(f"Bridge on {NAMES[square]}: {_bridge(state, square)}." for square in members(state.bridges)),
        "A boat trip costs 1 AP" + (" for each bridge passed or reached." if state.fare_per_bridge else "."),
        f"The palace pays {pieces.PALACE_POINTS} points "
        + (
            "after each period, but not on " + NAMES[lowest(EMBLEM)]
            if state.palace_pays_twice
            else "at the end"
        )
        + ".",
    ]
    districts = sorted(state.districts, key=int.bit_count, reverse=True)
    return [
        *section("Supply", supply(state, names)),
        *section("Island", island),
        *section("Districts", (_district(state, district, names) for district in districts)),
    ]


def _square(state: State, square: Square, names: Names) -> str:
    bit = 1 << square
    if bit & LAKE:
        return "lake"
    if bit & state.dry:
        ground = "palace" if bit & PALACE else "land"
        facts = [f"{ground} in the district {_district_name(state.district_at(square), state)}"]
    else:
        facts = [f"canal with a bridge, {_bridge(state, square)}" if bit & state.bridges else "canal"]
    if bit & state.markers:
        facts.append("the district's token")
    if bit & state.bridge_ends:
        facts.append("the end of a bridge")
    neutral = enumerate(state.neutral, 1)
    facts += [f"a neutral temple, height {height}" for height, mask in neutral if bit & mask]
    for name, noble, temples in zip(names, state.nobles, state.temples, strict=True):
        if noble == square:
            facts.append(f"the noble of {name}")
        built = zip(pieces.HEIGHTS, temples, strict=True)
        facts += [f"a temple of {name}, height {height}" for height, mask in built if bit & mask]
    return "; ".join(facts)


def close_up(state: State, names: Names, place: str) -> list[str]:
    centre = SQUARES[place]
    near = {way: centre + step for way, step in {"Centre": 0, **_AROUND}.items() if centre + step in NAMES}
    squares = (f"{way}, {NAMES[square]}: {_square(state, square, names)}." for way, square in near.items())
    districts = dict.fromkeys(filter(None, map(state.district_at, near.values())))
    return [
        *section(f"Around {place}", squares),
        *section("Districts here", (_district(state, district, names) for district in districts)),
    ]

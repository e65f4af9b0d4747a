"""The island of Mexica as lists, for a screen reader."""

from collections.abc import Iterator
from itertools import groupby

from engine.bits import lowest, members
from engine.mexica.guide.effects.bridges import DIRECTIONS
from engine.mexica.guide.effects.districts import NEUTRAL_TEMPLES, heights_by_owner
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
    ends_of,
    names_of,
)
from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.scoring import heights, prizes
from engine.mexica.rules.state import Phase, State
from engine.words import Message, Text, commas, listed, paragraphs, say, section, semicolons, sentences
from render.wording.amounts import points
from render.wording.narrator import Names

HEIGHT_ON = say("height {height} on {squares}", context="temples")
CANALS = say("Canals: {squares}.")
#: By the step from the middle of a close-up.
_AROUND = {
    0: say("Centre", context="of a close-up"),
    -STRIDE: say("North"),
    1 - STRIDE: say("North-east"),
    1: say("East"),
    STRIDE + 1: say("South-east"),
    STRIDE: say("South"),
    STRIDE - 1: say("South-west"),
    -1: say("West"),
    -STRIDE - 1: say("North-west"),
}
_BRIDGES = say("{n} bridge", "{n} bridges")
_ON_SHOW = say("District tokens on show: {sizes}.")


def free_starts(state: State) -> list[str]:
    return names_of(STARTS & ~state.occupied)


def _runs(mask: int) -> Text:
    """Squares as runs along the rows: "B1, F1 to J1"."""
    runs = []
    for _, group in groupby(enumerate(members(mask)), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (NAMES[square] for _, square in group)
        runs.append(
            say("{first} to {last}", context="squares in a row", first=first, last=rest[-1])
            if rest
            else first
        )
    return commas(runs)


def _naming(message: Message, state: State, district: int) -> Message:
    """Fills in a district's `size` and its `landmark`."""
    return message(size=district.bit_count(), landmark=landmark(state, district))


def glance(state: State) -> Text:
    temples = say("{n} temple", "{n} temples", n=(state.built & ~state.markers).bit_count())
    if neutral := sum(state.neutral).bit_count():
        temples = say("{temples} ({neutral} neutral)", temples=temples, neutral=neutral)
    island = say(
        "An island of {n} district ({founded} founded), with {temples} and {bridges}.",
        "An island of {n} districts ({founded} founded), with {temples} and {bridges}.",
        n=len(state.districts),
        founded=state.markers.bit_count(),
        temples=temples,
        bridges=_BRIDGES(n=state.bridges.bit_count()),
    )
    return sentences(island, _ON_SHOW(sizes=listed(state.shown)))


def _noble(state: State, square: Square | None) -> Text:
    if square is None:
        return say("Noble: not on the island yet.")
    if district := state.district_at(square):
        where = say("Noble: on {square}, in the district of {size} at {landmark}.", square=NAMES[square])
        return _naming(where, state, district)
    return say("Noble: on {square}, a bridge.", square=NAMES[square])


def holdings(state: State, seat: int) -> list[Text]:
    if state.saved and seat == state.to_move:
        tokens = say("Action tokens: {count}, with {saved} saved in this turn.", saved=state.saved)
    else:
        tokens = say("Action tokens: {count}.")
    in_hand = (
        say("{count} of height {height}", context="temples", count=left, height=height)
        for height, left in zip(pieces.HEIGHTS, state.stock[seat], strict=True)
        if left
    )
    built = (
        HEIGHT_ON(height=height, squares=name)
        for height, mask in zip(pieces.HEIGHTS, state.temples[seat], strict=True)
        for name in names_of(mask)
    )
    return [
        _noble(state, state.nobles[seat]),
        tokens(count=state.action_tokens[seat]),
        say("Temples in hand: {temples}.", temples=commas(in_hand)),
        say("Temples built: {temples}.", temples=commas(built)),
    ]


def neutral_temples(state: State) -> Text:
    placed = zip(pieces.HEIGHTS, state.neutral, strict=True)
    return semicolons(*(HEIGHT_ON(height=height, squares=listed(names_of(mask))) for height, mask in placed))


def _leaders(state: State, district: int, names: Names) -> Text:
    claims, owners = heights(state, district), [*names, NEUTRAL_TEMPLES]
    match [index for index, claim in enumerate(claims) if 0 < claim == max(claims)]:
        case []:
            return ""
        case [seat] if seat < state.players:
            return say("{name} leads.", name=names[seat])
        case [_]:
            return say("The neutral temples lead.")
        case tied:
            return say("{names} share the lead.", names=listed(owners[index] for index in tied))


def _district(state: State, district: int, names: Names) -> Text:
    if district & state.markers:
        opening = say("District of {size} at {landmark}: founded, district token on {landmark}.")
    else:
        opening = say("District of {size} at {landmark}: not founded.")
    return sentences(
        _naming(opening, state, district),
        say("Prizes: {points}.", points=commas(prizes(district.bit_count()))),
        heights_by_owner(state, district, names),
        _leaders(state, district, names),
        say("Squares: {squares}.", squares=_runs(district)),
    )


def _bridge(state: State, square: Square) -> Text:
    north_south = bool(state.bridges_ns >> square & 1)
    first, second = (NAMES[end] for end in ends_of(square, north_south))
    return say(
        "{direction}, between {first} and {second}",
        direction=DIRECTIONS[north_south],
        first=first,
        second=second,
    )


def supply(state: State, names: Names) -> list[Text]:
    shown = (say("{size} (pays {prizes})", size=size, prizes=listed(prizes(size))) for size in state.shown)
    left = (
        say("{n} double canal", "{n} double canals", n=state.doubles),
        say("{n} single canal", "{n} single canals", n=state.singles),
        _BRIDGES(n=pieces.BRIDGES - state.bridges.bit_count()),
        say("{n} action token", "{n} action tokens", n=state.tokens_in_supply),
    )
    return [
        _ON_SHOW(sizes=commas(shown)),
        say("District tokens to come: {sizes}.", sizes=commas(state.waiting)),
        say("Left: {pieces}.", context="what remains in the supply", pieces=commas(left)),
    ]


def _island(state: State) -> Iterator[Text]:
    yield say(
        "Columns run from {first} in the west to {last}, and rows from 1 in the north to {rows}. "
        "Any square that is neither canal nor in a district is lake.",
        first=COLUMNS[0],
        last=COLUMNS[-1],
        rows=ROWS,
    )
    yield say("Palace: {squares}.", squares=commas(names_of(PALACE)))
    if state.phase is Phase.START:
        yield say("Free start squares: {squares}.", squares=commas(free_starts(state)))
    if any(state.neutral):
        yield say("Neutral temples: {temples}.", temples=neutral_temples(state))
    yield CANALS(squares=_runs(state.canals))
    for square in members(state.bridges):
        yield say("Bridge on {square}: {course}.", square=NAMES[square], course=_bridge(state, square))
    if state.fare_per_bridge:
        yield say("A boat trip costs 1 AP for each bridge passed or reached.")
    else:
        yield say("A boat trip costs 1 AP.")
    if state.palace_pays_twice:
        yield say(
            "The palace pays {points} after each period, but not on {square}.",
            points=points(pieces.PALACE_POINTS),
            square=NAMES[lowest(EMBLEM)],
        )
    else:
        yield say("The palace pays {points} at the end.", points=points(pieces.PALACE_POINTS))


def board(state: State, names: Names) -> Text:
    districts = sorted(state.districts, key=int.bit_count, reverse=True)
    return paragraphs(
        section(say("Supply", context="a heading"), supply(state, names)),
        section(say("Island", context="a heading"), _island(state)),
        section(say("Districts", context="a heading"), (_district(state, each, names) for each in districts)),
    )


def _ground(state: State, square: Square) -> Text:
    bit = 1 << square
    if bit & PALACE:
        return _naming(
            say("palace in the district of {size} at {landmark}"), state, state.district_at(square)
        )
    if bit & state.dry:
        return _naming(say("land in the district of {size} at {landmark}"), state, state.district_at(square))
    if bit & state.bridges:
        return say("canal with a bridge, {course}", course=_bridge(state, square))
    return say("lake", context="what a square is") if bit & LAKE else say("canal", context="what a square is")


def _square(state: State, square: Square, names: Names) -> Text:
    bit, facts = 1 << square, [_ground(state, square)]
    if bit & state.markers:
        facts.append(say("the district token", context="what is on a square"))
    if bit & state.bridge_ends:
        facts.append(say("the end of a bridge", context="what is on a square"))
    for height, mask in enumerate(state.neutral, 1):
        if bit & mask:
            facts.append(say("a neutral temple, height {height}", height=height))
    for name, noble, temples in zip(names, state.nobles, state.temples, strict=True):
        if noble == square:
            facts.append(say("the noble of {name}", name=name))
        for height, mask in zip(pieces.HEIGHTS, temples, strict=True):
            if bit & mask:
                facts.append(say("a temple of {name}, height {height}", name=name, height=height))
    return semicolons(*facts)


def close_up(state: State, names: Names, place: str) -> Text:
    centre = SQUARES[place]
    near = {centre + step: direction for step, direction in _AROUND.items() if centre + step in NAMES}
    squares = (
        say(
            "{direction}, {square}: {facts}.",
            direction=direction,
            square=NAMES[at],
            facts=_square(state, at, names),
        )
        for at, direction in near.items()
    )
    districts = dict.fromkeys(filter(None, map(state.district_at, near)))
    return paragraphs(
        section(say("Around {square}", context="a heading", square=place), squares),
        section(
            say("Districts here", context="a heading"), (_district(state, each, names) for each in districts)
        ),
    )

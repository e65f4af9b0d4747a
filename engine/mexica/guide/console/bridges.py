"""Bridges: the square on the pad, then the direction and the bridge that goes, where there is a choice."""

from engine.bits import mask_of
from engine.guide.pages import AP, Key, Mark, Page, Role, priced, rows_of
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.moving import NOBLE_IS_ON
from engine.mexica.guide.console.remarks import remark, texts
from engine.mexica.guide.console.square_pad import MAP, Pad
from engine.mexica.guide.effects.bridges import DIRECTIONS, blocked_ends, districts_cut_off, squares_joined
from engine.mexica.guide.effects.prices import token_warning
from engine.mexica.rules.actions import Bridge
from engine.mexica.rules.board import NAMES, Square, distance, names_of
from engine.mexica.rules.notation import spell
from engine.mexica.rules.pieces import BRIDGES
from engine.mexica.rules.state import State
from engine.words import Text, listed, say, sentences

#: By `Bridge.north_south`, what follows a square in an address once the direction is chosen.
_SUFFIXES = {True: "|", False: "-"}
_DIRECTION_LABELS = {
    True: say("North–south", context="how a bridge runs, as a button or a heading"),
    False: say("East–west", context="how a bridge runs, as a button or a heading"),
}

TAP_TO_BRIDGE = say("Tap a canal square to bridge it, for {price}.")
END_IS_BLOCKED = say("A building blocks an end of {squares}.")
WHICH_MOVES = say("Which bridge moves to {square}, for {price}?")
ONLY_BRIDGES = say("A district's only bridge: {squares}.", context="bridges that had better not be moved")
FROM = say("From {square}", context="a button: the bridge that is moved")
DIRECTION_FROM = say("{direction}, from {square}", context="a button: North–south, from K9")


def bridging(state: State, corner: str, chosen: str) -> Page | None:
    by_square: dict[Square, list[Bridge]] = {}
    for bridge in legal_squares(state).bridges:
        by_square.setdefault(bridge.square, []).append(bridge)
    if not by_square:
        return None
    pad = Pad("bridge", mask_of(by_square), state.noble, corner)
    if corner == MAP:
        return pad.map()
    for square, bridges in by_square.items():
        if len(by_square) == 1 or NAMES[square] == chosen.rstrip("|-"):
            turned = [bridge for bridge in bridges if chosen.endswith(_SUFFIXES[bridge.north_south])]
            back = pad.address(NAMES[square]) if turned else pad.address() if len(by_square) > 1 else ""
            return _choosing_direction(state, pad, turned or bridges)._replace(back=back)

    def key(square: Square) -> Key:
        first, *others = by_square[square]
        return (
            Key(NAMES[square], pad.address(NAMES[square]))
            if others
            else Key(NAMES[square], "", (spell(first),))
        )

    sites = {
        way: {one.square for at in pad.squares for one in by_square[at] if one.north_south == way}
        for way in DIRECTIONS
    }
    blocked = mask_of(at for way, squares in sites.items() for at in squares if blocked_ends(state, at, way))
    by_direction = say("{direction}: {squares}", context="where a bridge can run that way")
    words = texts(
        TAP_TO_BRIDGE(price=AP(n=1)),
        END_IS_BLOCKED(squares=listed(names_of(blocked))) if blocked else token_warning(state, 1),
        described=(
            sentences(_supply(state), bool(blocked) and token_warning(state, 1), pad.caption),
            *(
                by_direction(direction=_DIRECTION_LABELS[way], squares=" ".join(names_of(mask_of(squares))))
                for way, squares in sites.items()
                if squares
            ),
            NOBLE_IS_ON(square=NAMES[state.noble]),
        ),
    )
    return Page((*words, *pad.rows(key)), "", pad.marks, pad.focus)


def _supply(state: State) -> Text:
    if left := BRIDGES - state.bridges.bit_count():
        return say("{n} bridge left.", "{n} bridges left.", n=left)
    return say("All {bridges} are built, so one of them moves.", context="bridges", bridges=BRIDGES)


def _choosing_direction(state: State, pad: Pad, bridges: list[Bridge]) -> Page:
    """Asks which way the bridge on a square runs or, if that is settled, which bridge is moved there."""
    ways = {
        way: turned for way in DIRECTIONS if (turned := [one for one in bridges if one.north_south == way])
    }
    if len(ways) == 1 and bridges[0].source is not None:
        return _choosing_source(state, bridges)
    square, keys, notes = bridges[0].square, [], []
    for way, (first, *others) in ways.items():
        label = _DIRECTION_LABELS[way]
        notes.append(remark(label, squares_joined(state, square, way)))
        if others:
            keys.append(Key(label, pad.address(NAMES[square]) + _SUFFIXES[way]))
        else:
            if first.source is not None:
                label = DIRECTION_FROM(direction=label, square=NAMES[first.source])
            keys.append(Key(priced(label, 1), "", (spell(first),)))
    words = texts(say("Which way does the bridge on {square} run?", square=NAMES[square]), described=notes)
    return Page((*words, *rows_of(keys, 1)), "", (Mark((NAMES[square],), Role.CHOSEN),), pad.focus)


def _choosing_source(state: State, bridges: list[Bridge]) -> Page:
    square, way = bridges[0].square, bridges[0].north_south
    by_source = {bridge.source: bridge for bridge in bridges if bridge.source is not None}
    sources = sorted(by_source, key=lambda source: -distance(source, state.noble))
    keys = [Key(FROM(square=NAMES[at]), "", (spell(by_source[at]),)) for at in sources]
    cut_off = {NAMES[at]: districts for at in sources if (districts := districts_cut_off(state, at))}
    words = texts(
        WHICH_MOVES(square=NAMES[square], price=AP(n=1)),
        bool(cut_off) and ONLY_BRIDGES(squares=" ".join(cut_off)),
        described=(
            say(
                "A bridge on {square}, {direction}, {joins}. The furthest bridges come first.",
                context="…, north–south, joins E4 and E6.",
                square=NAMES[square],
                direction=DIRECTIONS[way],
                joins=squares_joined(state, square, way),
            ),
            token_warning(state, 1),
            *(remark(name, districts) for name, districts in cut_off.items()),
        ),
    )
    marks = (
        Mark((NAMES[square],), Role.CHOSEN),
        *(Mark((NAMES[at],), Role.SOURCE, NAMES[at]) for at in sources),
    )
    return Page((*words, *rows_of(keys, 3)), "", marks)

"""Bridges: the square on the pad, then the direction and the bridge that goes, where there is a choice."""

from engine.bits import mask_of, members
from engine.errors import listed
from engine.guide.descriptions import counted
from engine.guide.pages import Key, Mark, Page, Role
from engine.mexica.guide.console import effects
from engine.mexica.guide.console.key_actions import priced
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import lines, remark, rows_of, sentences
from engine.mexica.guide.console.square_pad import MAP, Pad
from engine.mexica.guide.default_squares import distance
from engine.mexica.guide.effects.travel import WAYS
from engine.mexica.rules.actions import Bridge
from engine.mexica.rules.board import NAMES, STRIDE, Square, names_of
from engine.mexica.rules.notation import spell
from engine.mexica.rules.pieces import BRIDGES
from engine.mexica.rules.state import State

#: By `Bridge.north_south`, what follows a square in an address once the direction is chosen.
_SUFFIXES = {True: "|", False: "-"}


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
            back = pad.address(square) if turned else pad.address() if len(by_square) > 1 else ""
            return _detailing(state, pad, turned or bridges)._replace(back=back)

    def key(square: Square) -> Key:
        first, *others = by_square[square]
        return Key(NAMES[square], pad.address(square)) if others else Key(NAMES[square], "", (spell(first),))

    left = BRIDGES - state.bridges.bit_count()
    supply = f"{counted(left, 'bridge')} left." if left else f"All {BRIDGES} are built, so one of them moves."
    sites = {
        way: {one.square for at in pad.squares for one in by_square[at] if one.north_south == way}
        for way in WAYS
    }
    blocked = mask_of(at for way, squares in sites.items() for at in squares if _ends(at, way) & state.built)
    text = lines(
        sentences(
            f"Tap a canal square to bridge it, for {effects.price_words(state, 1)}.", supply, pad.caption
        ),
        *(f"{WAYS[way].capitalize()}: {' '.join(names_of(mask_of(at)))}" for way, at in sites.items() if at),
        f"A building blocks an end of {listed(names_of(blocked))}." if blocked else "",
        f"The noble is on {NAMES[state.noble]}.",
    )
    return Page((text, *pad.rows(key)), "", pad.marks, pad.focus)


def _detailing(state: State, pad: Pad, bridges: list[Bridge]) -> Page:
    """Chooses among bridges on one square."""
    ways = {way: turned for way in WAYS if (turned := [one for one in bridges if one.north_south == way])}
    if len(ways) == 1 and bridges[0].source is not None:
        return _sourcing(state, bridges)
    square, keys, notes = bridges[0].square, [], []
    for way, (first, *others) in ways.items():
        label = WAYS[way].capitalize()
        notes.append(remark(label, _link(state, square, way)))
        if others:
            keys.append(Key(label, pad.address(square) + _SUFFIXES[way]))
        else:
            source = "" if first.source is None else f", from {NAMES[first.source]}"
            keys.append(Key(priced(label + source, 1), "", (spell(first),)))
    text = lines(f"Which way does the bridge on {NAMES[square]} run?", *notes)
    return Page((text, tuple(keys)), "", pad.marks, pad.focus)


def _sourcing(state: State, bridges: list[Bridge]) -> Page:
    square, way = bridges[0].square, bridges[0].north_south
    by_source = {bridge.source: bridge for bridge in bridges if bridge.source is not None}
    sources = sorted(by_source, key=lambda source: -distance(source, state.noble))
    keys = [Key(priced(f"From {NAMES[at]}", 1), "", (spell(by_source[at]),)) for at in sources]
    text = lines(
        f"A bridge on {NAMES[square]}, {WAYS[way]}, {_link(state, square, way)}.",
        f"Which bridge goes there, for {effects.price_words(state, 1)}? The furthest come first.",
        *(remark(NAMES[at], _loss(state, at)) for at in sources),
    )
    marks = (
        Mark((NAMES[square],), Role.CHOSEN),
        *(Mark((NAMES[at],), Role.SOURCE, NAMES[at]) for at in sources),
    )
    return Page((text, *rows_of(keys, 4)), "", marks)


def _ends(square: Square, north_south: bool) -> int:
    step = STRIDE if north_south else 1
    return 1 << square - step | 1 << square + step


def _link(state: State, square: Square, north_south: bool) -> str:
    ends = _ends(square, north_south)
    blocked = f", but {listed(names_of(ends & state.built))} is built on" if ends & state.built else ""
    return f"joins {listed(names_of(ends))}{blocked}"


def _loss(state: State, source: Square) -> str:
    """The districts that have no other bridge."""
    north_south = bool(state.bridges_ns >> source & 1)
    rest = state._replace(
        bridges_ns=state.bridges_ns & ~(1 << source), bridges_ew=state.bridges_ew & ~(1 << source)
    )
    banks = dict.fromkeys(map(state.district_at, members(_ends(source, north_south))))
    cut_off = [effects.landmark(state, district) for district in banks if not district & rest.bridge_ends]
    return f"the only bridge of district {listed(cut_off)}" if cut_off else ""

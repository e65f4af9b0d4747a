"""What happened in some steps of Mexica, and what would happen in a plan."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from engine.common import End
from engine.history import Step, actions_of
from engine.mexica.guide.effects.bridges import DIRECTIONS
from engine.mexica.guide.effects.canals import tile_name
from engine.mexica.guide.effects.founding import points_gained
from engine.mexica.guide.effects.travel import Means
from engine.mexica.rules.actions import (
    Action,
    Boat,
    Bridge,
    Canal,
    Deal,
    Discard,
    Found,
    Neutral,
    Save,
    Start,
    Teleport,
    Temple,
    Walk,
)
from engine.mexica.rules.board import NAMES, Square
from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.periods import scoring
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import cost
from engine.mexica.rules.unplaceable_tokens import Obstacle, why_unplaceable
from engine.words import Argument, Message, listed, say
from render.mexica.wording.scoring import POINTS_TO
from render.mexica.wording.text_view import HEIGHT_ON, neutral_temples
from render.wording.amounts import points
from render.wording.deeds import Deed, event
from render.wording.narrator import Names

_MEANS = {Walk: Means.FOOT, Boat: Means.BOAT, Teleport: Means.TELEPORT}

#: Each pair says what a player did, and what they would do.
STARTED = say("started on {square}", context="did"), say("start on {square}", context="would")
LAID = (
    say("laid a canal on {tiles}", "laid canals on {tiles}", context="did"),
    say("lay a canal on {tiles}", "lay canals on {tiles}", context="would"),
)
BUILT_TEMPLES = (
    say("built a temple of {temples}", "built temples of {temples}", context="did"),
    say("build a temple of {temples}", "build temples of {temples}", context="would"),
)
BUILT_BRIDGES = (
    say("built a bridge on {sites}", "built bridges on {sites}", context="did"),
    say("build a bridge on {sites}", "build bridges on {sites}", context="would"),
)
MOVED_BRIDGES = (
    say("moved a bridge {moves}", "moved bridges {moves}", context="did"),
    say("move a bridge {moves}", "move bridges {moves}", context="would"),
)
MOVED = (
    say("moved to {square} {means} ({price} AP)", context="did"),
    say("move to {square} {means} ({price} AP)", context="would"),
)
FOUNDED = (
    say("founded a district of {size} on {square} for {points}", context="did"),
    say("found a district of {size} on {square} for {points}", context="would"),
)
SAVED = (
    say("saved {n} action token", "saved {n} action tokens", context="did"),
    say("save {n} action token", "save {n} action tokens", context="would"),
)
SPENT = (
    say("spent {n} action token", "spent {n} action tokens", context="did"),
    say("spend {n} action token", "spend {n} action tokens", context="would"),
)
ENDED = say("ended the turn", context="did"), say("end the turn", context="would")
GUEST_GOT = say("{names} got {points} for being there."), say("{names} would get {points} for being there.")
GUESTS_GOT = (
    say("{names} got {points} each for being there."),
    say("{names} would get {points} each for being there."),
)

DEALT = say("District token {sizes} came on show.", "District tokens {sizes} came on show.")
DEALT_AGAIN = say(
    "Everyone got more temples, and district token {sizes} came on show.",
    "Everyone got more temples, and district tokens {sizes} came on show.",
)
DISCARDED = say("District token {sizes} was discarded.", "District tokens {sizes} were discarded.")
DISCARDED_BY_AGREEMENT = say(
    "District token {sizes} was discarded by agreement.",
    "District tokens {sizes} were discarded by agreement.",
)
DISCARDED_AS_UNPLACEABLE = say(
    "District token {sizes} was discarded, as no district can take it.",
    "District tokens {sizes} were discarded, as no district can take them.",
)
DISCARDED_WITH_PROOF = {
    Obstacle.BARE_PALACE: say(
        "District token {size} was discarded: the district of {size} at {square} is only the palace, where "
        "it may not stand, and no other can be made."
    ),
    Obstacle.NO_SQUARE: say(
        "District token {size} was discarded: the district of {size} at {square} has no free square for it, "
        "and no other can be made."
    ),
    Obstacle.NO_ROOM_FOR_NOBLE: say(
        "District token {size} was discarded: the district of {size} at {square} has no room for both it and "
        "a noble, and no other can be made."
    ),
    Obstacle.TOO_FEW_TILES: say(
        "District token {size} was discarded: the canal tiles that are left can't close a district of {size} "
        "with room for it."
    ),
    Obstacle.NO_LAND: say(
        "District token {size} was discarded: no land is left on which canals could close a district of "
        "{size} with room for it."
    ),
}
PERIOD_ENDED = say("Period {period} ended and paid {shares}.")


def deeds(steps: Sequence[Step[State, Action]], names: Names) -> list[Deed]:
    told: list[Deed] = []
    turn_told = 0
    for seat, turn in groupby(steps, key=lambda step: step.seat):
        own = list(turn)
        acts = [step for step in own if not isinstance(step.action, End | Save)]
        for _, run in groupby(acts, key=lambda step: type(step.action) in _MEANS or type(step.action)):
            told += _of_one_kind(list(run), names)
        if seat is not None:
            saved = sum(isinstance(step.action, Save) for step in own)
            spent = saved + own[0].before.action_tokens[seat] - own[-1].after.action_tokens[seat]
            told += (_deed(seat, wordings, n=n) for wordings, n in ((SAVED, saved), (SPENT, spent)) if n)
        if isinstance(own[0].action, End) and seat not in (deed.seat for deed in told[turn_told:]):
            told.append(_deed(own[0].before.seat, ENDED))
        if isinstance(own[-1].action, End):
            told += _aftermath(own[-1].before, own[-1].after, names)
            turn_told = len(told)
    return told


def _deed(seat: int | None, wordings: tuple[Message, Message], **facts: Argument) -> Deed:
    did, would = wordings
    return Deed(seat, did(**facts), would(**facts))


def _district_tokens(sentence: Message, sizes: Sequence[int]) -> Deed:
    return event(sentence(sizes=listed(sizes), n=len(sizes)))


def _of_one_kind(run: list[Step[State, Action]], names: Names) -> Iterator[Deed]:
    """Tells a run of one seat's actions of one kind. All of a noble's moves count as one kind."""
    seat, actions = run[0].before.seat, [step.action for step in run]
    match actions[0]:
        case Deal(tokens):
            yield _district_tokens(DEALT, tokens)
        case Neutral():
            yield event(say("Neutral temples were placed: {temples}.", temples=neutral_temples(run[0].after)))
        case Discard():
            yield from _discards(run[0].before, [each.size for each in actions_of(run, Discard)])
        case Start(square):
            yield _deed(seat, STARTED, square=NAMES[square])
        case Canal():
            tiles = listed(tile_name(canal.squares) for canal in actions_of(run, Canal))
            yield _deed(seat, LAID, tiles=tiles, n=len(run))
        case Temple():
            built = actions_of(run, Temple)
            temples = listed(HEIGHT_ON(height=each.height, squares=NAMES[each.square]) for each in built)
            yield _deed(seat, BUILT_TEMPLES, temples=temples, n=len(run))
        case Bridge():
            yield from _bridges(seat, actions_of(run, Bridge))
        case Found(square):
            yield from _founding(run[0].before, run[0].after, square, names)
        case _:
            means = listed(dict.fromkeys(_MEANS[type(action)].value for action in actions))
            price = sum(cost(step.before, step.action) for step in run)
            yield _deed(seat, MOVED, square=NAMES[run[-1].after.noble], means=means, price=price)


def _discards(state: State, sizes: list[int]) -> Iterator[Deed]:
    """The log does not say who discarded a token, so the reason is given wherever there is a proof."""
    proofs = {size: why_unplaceable(state, size) for size in sizes}
    if agreed := [size for size in sizes if proofs[size] is None]:
        yield _district_tokens(DISCARDED_BY_AGREEMENT, agreed)
    for size in sizes:
        if proof := proofs[size]:
            sentence = DISCARDED_WITH_PROOF[proof.obstacle](size=size)
            yield event(sentence(square=landmark(state, proof.district)) if proof.district else sentence)


def _bridges(seat: int, bridges: list[Bridge]) -> Iterator[Deed]:
    built, moved = [], []
    for bridge in bridges:
        site = say(
            "{square} ({direction})",
            context="where a bridge is",
            square=NAMES[bridge.square],
            direction=DIRECTIONS[bridge.north_south],
        )
        if bridge.source is None:
            built.append(site)
        else:
            moved.append(
                say(
                    "from {source} to {site}",
                    context="moved a bridge …",
                    source=NAMES[bridge.source],
                    site=site,
                )
            )
    if built:
        yield _deed(seat, BUILT_BRIDGES, sites=listed(built), n=len(built))
    if moved:
        yield _deed(seat, MOVED_BRIDGES, moves=listed(moved), n=len(moved))


def _founding(before: State, after: State, square: Square, names: Names) -> Iterator[Deed]:
    paid, size = points_gained(before, after), before.district_at(square).bit_count()
    yield _deed(before.seat, FOUNDED, size=size, square=NAMES[square], points=points(paid[before.seat]))
    if guests := [seat for seat, share in enumerate(paid) if share and seat != before.seat]:
        wordings = GUESTS_GOT if guests[1:] else GUEST_GOT
        yield _deed(
            None, wordings, names=listed(names[seat] for seat in guests), points=points(paid[guests[0]])
        )


def _aftermath(before: State, after: State, names: Names) -> Iterator[Deed]:
    """What the end of a turn set off: discards, a scoring, and the next period."""
    scored = scoring(before) is not None
    kept = Counter(() if scored else after.shown)
    if lost := list((Counter(before.shown) - kept).elements()):
        yield _district_tokens(DISCARDED if scored else DISCARDED_AS_UNPLACEABLE, lost)
    if scored:
        paid = zip(names, points_gained(before, after), strict=True)
        shares = listed(POINTS_TO(points=points(share), name=name) for name, share in paid)
        yield event(PERIOD_ENDED(period=before.period, shares=shares))
        if not after.over:
            yield _district_tokens(DEALT_AGAIN, after.shown)

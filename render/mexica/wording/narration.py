"""Mexica in sentences: what happened, what is due, and who scores what."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from engine.common import End
from engine.errors import listed
from engine.game import Award, OptionValue
from engine.history import Step, actions_of
from engine.mexica.guide.effects.travel import WAYS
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
from engine.mexica.rules.board import NAMES, SQUARES, names_of
from engine.mexica.rules.periods import is_last_round, scoring
from engine.mexica.rules.pieces import QUIET_ROUNDS
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import RULE_SETS, Phase, State
from engine.mexica.rules.transitions import cost
from render.mexica.wording import help_pages, lessons, text_view
from render.wording.narrator import Names, Narrator
from render.wording.prose import Clause, Told, Verb, count, numbered

_MEANS = {Walk: "on foot", Boat: "by boat", Teleport: "by teleport"}


def _clauses(steps: Sequence[Step[State, Action]], names: Names) -> list[Told]:
    clauses: list[Told] = []
    for seat, turn in groupby(steps, key=lambda step: step.seat):
        own = list(turn)
        deeds = [step for step in own if not isinstance(step.action, End | Save)]
        for _, run in groupby(deeds, key=lambda step: type(step.action) in _MEANS or type(step.action)):
            clauses += _deeds(list(run), names)
        if seat is not None:
            saved = sum(isinstance(step.action, Save) for step in own)
            spent = saved + own[0].before.action_tokens[seat] - own[-1].after.action_tokens[seat]
            for verb, tokens in ((Verb.SAVE, saved), (Verb.SPEND, spent)):
                if tokens:
                    clauses.append(Clause(seat, verb, count(tokens, "action token")))
        if isinstance(own[0].action, End):
            clauses.append(Clause(own[0].before.seat, Verb.END, "the turn"))
        if isinstance(own[-1].action, End):
            clauses += _aftermath(own[-1].before, own[-1].after, names)
    return clauses


def _deeds(run: list[Step[State, Action]], names: Names) -> Iterator[Told]:
    """A run of one seat's actions of one kind."""
    seat, actions = run[0].before.seat, [step.action for step in run]
    match actions[0]:
        case Deal(tokens):
            yield f"District {numbered('token', tokens)} came on show."
        case Neutral():
            yield f"Neutral temples were placed: {text_view.neutral_temples(run[0].after)}."
        case Discard():
            sizes = [discard.size for discard in actions_of(run, Discard)]
            yield _discarded(sizes, " by agreement")
        case Start(square):
            yield Clause(seat, Verb.START, f"on {NAMES[square]}")
        case Canal():
            tiles = listed("–".join(names_of(canal.squares)) for canal in actions_of(run, Canal))
            yield Clause(seat, Verb.LAY, f"{'canals' if actions[1:] else 'a canal'} on {tiles}")
        case Temple():
            built = actions_of(run, Temple)
            temples = listed(f"height {temple.height} on {NAMES[temple.square]}" for temple in built)
            yield Clause(seat, Verb.BUILD, f"{'temples' if actions[1:] else 'a temple'} of {temples}")
        case Bridge():
            yield from _bridges(seat, actions_of(run, Bridge))
        case Found(square):
            yield from _founding(run[0].before, run[0].after, square, names)
        case _:
            ways = listed(dict.fromkeys(_MEANS[type(action)] for action in actions))
            price = sum(cost(step.before, step.action) for step in run)
            yield Clause(seat, Verb.MOVE, f"to {NAMES[run[-1].after.noble]} {ways} ({price} AP)")


def _bridges(seat: int, bridges: list[Bridge]) -> Iterator[Told]:
    built, moved = [], []
    for bridge in bridges:
        site = f"{NAMES[bridge.square]} ({WAYS[bridge.north_south]})"
        if bridge.source is None:
            built.append(site)
        else:
            moved.append(f"from {NAMES[bridge.source]} to {site}")
    for verb, link, sites in ((Verb.BUILD, " on", built), (Verb.MOVE, "", moved)):
        if sites:
            yield Clause(seat, verb, f"{'bridges' if sites[1:] else 'a bridge'}{link} {listed(sites)}")


def _founding(before: State, after: State, square: int, names: Names) -> Iterator[Told]:
    paid = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
    size, prize = before.district_at(square).bit_count(), count(paid[before.seat], "point")
    yield Clause(before.seat, Verb.FOUND, f"a district of {size} on {NAMES[square]} for {prize}")
    if guests := [seat for seat, points in enumerate(paid) if points and seat != before.seat]:
        share = count(paid[guests[0]], "point") + (" each" if guests[1:] else "")
        yield Clause(listed(names[seat] for seat in guests), Verb.GET, f"{share} for being there")


def _discarded(sizes: list[int], why: str) -> str:
    return f"District {numbered('token', sizes)} {'were' if sizes[1:] else 'was'} discarded{why}."


def _aftermath(before: State, after: State, names: Names) -> Iterator[str]:
    """What an `end` set off."""
    scored = scoring(before) is not None
    kept = Counter(() if scored else after.shown)
    if lost := list((Counter(before.shown) - kept).elements()):
        why = "" if scored else f", as no district can take {'them' if lost[1:] else 'it'}"
        yield _discarded(lost, why)
    if scored:
        paid = zip(names, before.scores, after.scores, strict=True)
        points = listed(f"{count(new - old, 'point')} to {name}" for name, old, new in paid)
        yield f"Period {before.period} ended and paid {points}."
        if not after.over:
            yield f"Everyone got more temples, and district {numbered('token', after.shown)} came on show."


def _status(state: State, names: Names) -> str:
    if state.phase is Phase.DEAL:
        return "The district tokens are about to be dealt."
    if state.phase is Phase.NEUTRAL:
        return "The neutral temples are about to be placed."
    if state.phase is Phase.START:
        return f"{names[state.seat]} to choose a start square: {listed(text_view.free_starts(state), 'or')}."
    tokens = state.action_tokens[state.seat]
    spare = f" and {count(tokens, 'action token')}" if tokens else ""
    return f"{names[state.seat]}: {state.ap} AP{spare} left.{_warning(state)}"


def _warning(state: State) -> str:
    period = "Period 1" if state.period == 1 else "The game"
    unless = "unless someone lays a canal, builds a temple or founds a district"
    if is_last_round(state._replace(round_is_quiet=False)):
        return f" {period} ends with this round."
    if not (state.quiet_rounds and state.round_is_quiet):
        return ""
    when = "with this round" if is_last_round(state) else f"in {QUIET_ROUNDS - state.quiet_rounds} rounds"
    vote = " If a token can't be placed, you can agree to discard it." if state.shown else ""
    return (
        f" Nothing was built for {count(state.quiet_rounds, 'round')}. {period} ends {when} {unless}.{vote}"
    )


def _scoring(state: State, names: Names) -> tuple[str, Sequence[int]]:
    return "Scoring of period 1" if state.period == 1 else "Final scoring", range(state.players)


def _award(state: State, award: Award, names: Names) -> list[str]:
    seats = sorted((seat for seat, claim in enumerate(award.claims) if claim), key=lambda s: -award.claims[s])
    if award.kind == "palace":
        return [f"Palace: {listed(f'{award.worth} points to {names[seat]}' for seat in seats)}"]
    shares = [
        f"{count(award.points[seat], 'point')} to {names[seat]} (height {award.claims[seat]})"
        for seat in seats
    ]
    if neutral := sum(heights(state, state.district_at(SQUARES[award.place]))[state.players :]):
        place = sum(claim >= neutral for claim in award.claims)
        shares.insert(place, f"nothing to the neutral temples (height {neutral})")
    return [f"District of {award.worth} at {award.place}: {', '.join(shares)}"]


def _is_same_subject(state: State, award: Award, earlier: Award) -> bool:
    """A district is named by one of its pieces, and may since have got another name, or been cut."""
    if not (award.place and earlier.place):
        return award.kind == earlier.kind
    return state.district_at(SQUARES[award.place]) == state.district_at(SQUARES[earlier.place])


def _what_pays(state: State) -> str:
    districts = "Period 1 scores only founded districts." if state.period == 1 else "Every district scores."
    neutral = " The neutral temples take up a place, as one more player would." if state.neutral else ""
    return f"{districts} In each, the greatest total height of temples takes the first prize.{neutral}"


def _glance(state: State) -> str:
    temples = count((state.built & ~state.markers).bit_count(), "temple")
    if any(state.neutral):
        temples += f" ({sum(state.neutral).bit_count()} neutral)"
    return (
        f"An island of {count(len(state.districts), 'district')} ({state.markers.bit_count()} founded), with "
        f"{temples} and {count(state.bridges.bit_count(), 'bridge')}. "
        f"District tokens on show: {listed(state.shown)}."
    )


def _options(options: Mapping[str, OptionValue]) -> list[str]:
    per_bridge, both = options["boat_fare"] == "per_bridge", options["palace_bonus"] == "both"
    name = next((name for name, values in RULE_SETS.items() if values == options), None)
    neutral = (
        ["If just two play, ten neutral temples compete with them."] if options["neutral_temples"] else []
    )
    return [
        f"{name.title()} rules." if name else "A mix of house and printed rules.",
        f"A boat trip costs 1 AP{' for each bridge' if per_bridge else ', however far'}.",
        f"The palace pays {'after both periods' if both else 'at the end'}.",
        *neutral,
    ]


def _proposal(action: Action) -> str:
    assert isinstance(action, Discard)
    return f"discard district token {action.size}"


NARRATOR: Narrator[State, Action] = Narrator(
    clauses=_clauses,
    status=_status,
    progress=lambda state: f"period {state.period}, round {state.round}",
    scoring=_scoring,
    award=_award,
    subject=lambda award: f"the district of {award.worth} at {award.place}" if award.place else "the palace",
    is_same_subject=_is_same_subject,
    claim="height",
    direct_points="founding",
    sources={"district": "districts", "palace": "the palace"},
    what_pays=_what_pays,
    tie_breaks=("most action tokens",),
    glance=_glance,
    holdings=text_view.holdings,
    board=text_view.board,
    close_up=text_view.close_up,
    supply=text_view.supply,
    options=_options,
    lessons=lessons.lessons,
    help_pages=help_pages.pages,
    ap_table=help_pages.AP_TABLE,
    first_turn=lambda state: help_pages.FIRST_TURN,
    length=lambda players, options: {2: 45, 3: 60, 4: 80}[players],
    proposal=_proposal,
    proposals_label="Discard a token",
)

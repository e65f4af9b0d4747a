"""The text view's sentences on a hex: what stands on it, who would go there, and what is at stake."""

from engine.tikal.guide.console.choosing_figures import Crew, losses
from engine.tikal.guide.effects import temples
from engine.tikal.guide.effects.groups import Group, group_at
from engine.tikal.guide.effects.hexes_and_tiles import contents
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.scoring import holder, strengths, strongest_rival
from engine.tikal.rules.state import RESERVE, State
from engine.words import Player, Text, by_name, listed, say, sentences

#: Who leaves one source, as `Group.named` takes them. The leader is always the first of a list.
FROM_HEX = (
    say("{n} worker from {source}", "{n} workers from {source}"),
    say("The leader from {source}", context="begins a list of who goes"),
    say(
        "The leader and {n} worker from {source}",
        "The leader and {n} workers from {source}",
        context="begins a list of who goes",
    ),
)
FROM_RESERVE = (
    say("{n} worker from reserve", "{n} workers from reserve"),
    say("The leader from reserve", context="begins a list of who goes"),
    say(
        "The leader and {n} worker from reserve",
        "The leader and {n} workers from reserve",
        context="begins a list of who goes",
    ),
)
GOING = say("{figures} to {hex}.", context="a list of who goes, as a sentence")
GOING_TO_CLAIM = say("{figures} to {hex}: {claim}.", context="who goes, and how they then stand on a temple")

TIES = say("ties at {mine}", context="what a move does on a temple")
TAKES_THE_LEAD = say("takes the lead, {mine} to {theirs}", context="what a move does on a temple")
LEADS = say("leads {mine} to {theirs}", context="what a move does on a temple")
TRAILS = say("trails {mine} to {theirs}", context="what a move does on a temple")

GIVES_UP = say("Gives up temple {value} on {hex}.")
GIVES_UP_TO_TIE = say("Gives up temple {value} on {hex}, which is then tied.")
GIVES_UP_TO_RIVAL = say("Gives up temple {value} on {hex} to {player}.")
LEAVES_TIE_TO_RIVAL = say("Leaves the tied temple {value} on {hex} to {player}.")


def hex_and_figures(state: State, place: Hex) -> Text:
    """What is on a hex, and who is there."""
    name, what = NAMES[place], contents(state, place)
    plain = say("{hex}: {contents}.", hex=name, contents=what)
    if not temples.is_contested(state, place):
        own = group_at(state.parties[state.seat], place)
        if not own.size:
            return plain
        return sentences(
            plain, say("{player} has {figures} there.", player=Player(state.seat), figures=own.in_sentence)
        )
    claims = strengths(state, place)
    if not any(claims):
        return sentences(plain, say("Nobody is on it.", context="of a temple"))
    owner = holder(state, place)
    return sentences(
        say("{hex}: {temple}, tied.", hex=name, temple=what)
        if owner is None
        else say("{hex}: {temple}, held by {player}.", hex=name, temple=what, player=Player(owner)),
        say("Strength: {strengths}.", strengths=by_name([*map(Player, range(state.players))], claims)),
    )


def going(state: State, target: Hex, crew: Crew) -> Text:
    """Who goes from where, with what is gained and lost."""
    leader_first = sorted(crew.parts, key=lambda part: not part[1].leader)
    figures, gained = listed(_leaving(*part) for part in leader_first), claim(state, target, crew)
    return sentences(
        (GOING_TO_CLAIM(claim=gained) if gained else GOING)(figures=figures, hex=NAMES[target]),
        *(_lost(state, loss) for loss in losses(state, crew)),
    )


def _leaving(source: int, group: Group) -> Text:
    return group.named(*FROM_RESERVE) if source == RESERVE else group.named(*FROM_HEX)(source=NAMES[source])


def claim(state: State, target: Hex, crew: Crew) -> Text:
    """How the mover stands on a temple once the crew is there; empty for any other hex."""
    claimed = temples.claim(state, target, crew.group)
    if claimed is None:
        return ""
    mine, theirs, takes_the_lead = claimed
    if mine == theirs:
        return TIES(mine=mine)
    return (TAKES_THE_LEAD if takes_the_lead else LEADS if mine > theirs else TRAILS)(
        mine=mine, theirs=theirs
    )


def _lost(state: State, loss: temples.Loss) -> Text:
    if loss.holder is not None:
        sentence = (GIVES_UP_TO_RIVAL if loss.held else LEAVES_TIE_TO_RIVAL)(player=Player(loss.holder))
    else:
        sentence = GIVES_UP_TO_TIE if strongest_rival(state, loss.temple) else GIVES_UP
    return sentence(value=state.values[loss.temple], hex=NAMES[loss.temple])

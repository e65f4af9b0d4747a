"""The keys that move figures and do work. A label tells the deed, its AP, and the points at stake."""

from typing import NamedTuple

from engine.guide.pages import AP, Key, Look
from engine.tikal.guide.console.choosing_figures import Crew
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.effects.groups import LONE_WORKER
from engine.tikal.guide.effects.temples import NO_STAKES
from engine.tikal.guide.effects.work_on_a_hex import USES_UP
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import RESERVE, State
from engine.words import Message, Player, Text, commas, dotted, listed, say

#: Who goes, on the page of the hex that they go to.
LEADER = say("Leader", context="a button that sends this figure")
NEW_WORKERS = say("New worker", "{n} new workers", context="a button that sends workers from the reserve")
WORKER_FROM = say("{source} worker", context="a button that sends a worker from that hex")
WORKERS_FROM = say("{n} from {sources}", "{n} from {sources}", context="a button that sends so many workers")
LEADER_AND_WORKERS_FROM = say(
    "Leader and {n} from {sources}", "Leader and {n} from {sources}", context="a button; n counts workers"
)
THE_RESERVE = say("reserve", context="where figures come from, in a list after “from”")

#: Who goes where, on any other page.
DEPLOY = say("Deploy {hex}", context="a button that brings a worker from the reserve to a camp")
LEADER_TO = say("Leader to {hex}", context="a button")
NEW_WORKER_TO = say("New worker to {hex}", context="a button")
WORKER_TO = say("{source} worker to {hex}", context="a button that moves a worker from one hex to another")
WORKERS_TO = say("{n} worker to {hex}", "{n} workers to {hex}", context="a button")
LEADER_AND_WORKERS_TO = say(
    "Leader and {n} to {hex}", "Leader and {n} to {hex}", context="a button; n counts workers"
)

YOU_WIN = say("you +{won}", context="on a button: points at each scoring")
YOU_GIVE_UP = say("you −{lost}", context="on a button: points at each scoring")
YOU_WIN_AND_GIVE_UP = say("+{won} −{lost}", context="on a button: the mover's points at each scoring")
RIVAL_WINS = say("{player} +{points}", context="on a button: points at each scoring")
RIVAL_LOSES = say("{player} −{points}", context="on a button: points at each scoring")


class WorkLabels(NamedTuple):
    """The ways in which a label names one kind of work."""

    #: For figures that are there already.
    on_hex: Message
    #: After the figures that go there.
    after_going: Message


WORK_LABELS: dict[type, WorkLabels] = {
    Dig: WorkLabels(say("Dig {hex}", context="a button"), say("dig", context="on a button, after who goes")),
    Recover: WorkLabels(
        say("Recover {hex}", context="a button that recovers a treasure"),
        say("recover", context="on a button, after who goes"),
    ),
    Camp: WorkLabels(
        say("Camp {hex}", context="a button that sets up a camp"),
        say("camp", context="on a button, after who goes"),
    ),
}
GUARD = say("Guard {hex}", context="a button that posts a guard")
DIG_TWICE = say("Dig {hex} twice", context="a button")


def key_for(state: State, errand: Errand, deed: Text) -> Key:
    """The AP come before the stakes, so that a phone that cuts a label for a long name still shows them."""
    draws = any(isinstance(work, Recover) for work in errand.works)
    label = dotted(deed, AP(n=errand.price(state)), at_stake(state, errand))
    return Key(label, phrases=errand.phrases, look=Look.FINAL if draws else Look.PLAIN)


def who(errand: Errand) -> Text:
    """The deed of a move, on the page of its hex."""
    workers, leader = errand.crew.group
    sources = [source for source, group in errand.crew.parts if group.workers]
    names = listed(THE_RESERVE if source == RESERVE else NAMES[source] for source in sources)
    if leader:
        return LEADER_AND_WORKERS_FROM(n=workers, sources=names) if workers else LEADER
    if sources == [RESERVE]:
        return NEW_WORKERS(n=workers)
    return WORKERS_FROM(n=workers, sources=names) if workers > 1 else WORKER_FROM(source=NAMES[sources[0]])


def whole_deed(errand: Errand) -> Text:
    """Who goes where, and what work is done."""
    name = NAMES[errand.target]
    if not errand.works:
        return _going(errand.crew)(hex=name)
    if isinstance(errand.works[0], Guard):
        return GUARD(hex=name)
    work = WORK_LABELS[type(errand.works[0])]
    if errand.crew.parts:
        return commas([_going(errand.crew)(hex=name), work.after_going])
    return (DIG_TWICE if errand.works[1:] else work.on_hex)(hex=name)


def _going(crew: Crew) -> Message:
    if crew.group != LONE_WORKER:
        return crew.group.named(WORKERS_TO, LEADER_TO, LEADER_AND_WORKERS_TO)
    ((source, _),) = crew.parts
    return NEW_WORKER_TO if source == RESERVE else WORKER_TO(source=NAMES[source])


def at_stake(state: State, errand: Errand) -> Text:
    """What both sides win and lose. It is empty for a dig of one's own temple, which gains just its level."""
    if not errand.crew.parts and holder(state, errand.target) == state.seat:
        won, lost, rivals = NO_STAKES
    else:
        won, lost, rivals = errand.stakes(state)
    facts: list[Text] = []
    if won or lost:
        facts.append(
            (YOU_WIN_AND_GIVE_UP if won and lost else YOU_WIN if won else YOU_GIVE_UP)(won=won, lost=lost)
        )
    for seat, change in rivals:
        facts.append((RIVAL_WINS if change > 0 else RIVAL_LOSES)(player=Player(seat), points=abs(change)))
    if used_up := errand.used_up(state):
        facts.append(USES_UP(figures=used_up.in_note))
    return commas(facts) if facts else ""

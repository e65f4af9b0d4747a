"""The labels of the keys that move figures and do work."""

from typing import NamedTuple

from engine.guide.pages import Key, Look, priced
from engine.tikal.guide.console.choosing_figures import Crew, losses
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.effects.groups import LONE_WORKER, WORKERS, Group
from engine.tikal.guide.effects.work_on_a_hex import USES_UP
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.state import RESERVE, State
from engine.words import Message, Part, Text, commas, listed, say

WORKER = say("Worker", context="a button that sends this figure")
NEAREST_WORKER = say("Nearest worker", context="a button that sends this figure")
LEADER = say("Leader", context="a button that sends this figure")
LEADER_AND_WORKERS = say("Leader and {n} worker", "Leader and {n} workers", context="a button")
LEADER_TO = say("Leader to {hex}", context="a button")
NEW_WORKER_TO = say("New worker to {hex}", context="a button")
WORKER_TO = say("{source} worker to {hex}", context="a button that moves a worker from one hex to another")
FROM_HEX = say("From {source}", context="a button that sends a worker from a hex")
FROM_RESERVE = say("From reserve", context="a button that sends a worker")
GROUP_FROM = say("{figures} from {sources}", context="a button")
THE_RESERVE = say("reserve", context="where figures come from, in a list after “from”")
TAKE_THE_LEAD = say("take the lead", context="on a button, after who goes")
GIVES_UP = say("gives up {temples}", context="a list of hexes, or of ties on them")
TIE_ON = say("tie on {hex}", context="what a move gives up")


class WorkLabels(NamedTuple):
    """The ways in which a label names one kind of work."""

    #: On the page of the hex, for figures that are there already.
    alone: Message
    #: On any other page, for figures that are there already.
    on_hex: Message
    #: After the figures that go there.
    after_going: Message
    #: In a row whose first key has named the figures.
    go_and: Message


#: By the type of action, and how often it is done.
WORK_LABELS: dict[tuple[type, int], WorkLabels] = {
    (Dig, 1): WorkLabels(
        say("Dig", context="a button"),
        say("Dig {hex}", context="a button"),
        say("dig", context="on a button, after who goes"),
        say("Go and dig", context="a button"),
    ),
    (Dig, 2): WorkLabels(
        say("Dig twice", context="a button"),
        say("Dig {hex} twice", context="a button"),
        say("dig twice", context="on a button, after who goes"),
        say("Go and dig twice", context="a button"),
    ),
    (Recover, 1): WorkLabels(
        say("Recover", context="a button that recovers a treasure"),
        say("Recover {hex}", context="a button that recovers a treasure"),
        say("recover", context="on a button, after who goes"),
        say("Go and recover", context="a button that recovers a treasure"),
    ),
    (Camp, 1): WorkLabels(
        say("Camp", context="a button that sets up a camp"),
        say("Camp {hex}", context="a button that sets up a camp"),
        say("camp", context="on a button, after who goes"),
        say("Go and camp", context="a button that sets up a camp"),
    ),
    (Guard, 1): WorkLabels(
        say("Guard", context="a button that posts a guard"),
        say("Guard {hex}", context="a button that posts a guard"),
        say("guard", context="on a button, after who goes"),
        say("Go and guard", context="a button that posts a guard"),
    ),
}


def errand_key(state: State, errand: Errand, *facts: Part) -> Key:
    """The key that plays an errand. Its label is the facts that are not empty, and the price."""
    draws = any(isinstance(work, Recover) for work in errand.works)
    label = priced(commas(fact for fact in facts if fact), errand.price(state))
    return Key(label, phrases=errand.phrases, look=Look.FINAL if draws else Look.PLAIN)


def whole_key(state: State, errand: Errand) -> Key:
    """A key whose label tells everything, as it has no text beside it. At most one figure may go."""
    target, crew, works = errand
    facts: list[Part]
    if crew.parts:
        ((source, group),) = crew.parts
        going = (
            LEADER_TO
            if group.leader
            else NEW_WORKER_TO
            if source == RESERVE
            else WORKER_TO(source=NAMES[source])
        )
        facts = [going(hex=NAMES[target]), work_labels(errand).after_going if works else ""]
    else:
        facts = [work_labels(errand).on_hex(hex=NAMES[target])]
    return errand_key(state, errand, *facts, uses_up(state, errand), gives_up(state, crew))


def work_labels(errand: Errand) -> WorkLabels:
    return WORK_LABELS[type(errand.works[0]), len(errand.works)]


def who(group: Group) -> Text:
    return WORKER if group == LONE_WORKER else group.named(WORKERS, LEADER, LEADER_AND_WORKERS)


def from_where(crew: Crew) -> Text:
    """For a single worker."""
    ((source, _),) = crew.parts
    return FROM_RESERVE if source == RESERVE else FROM_HEX(source=NAMES[source])


def who_from_where(crew: Crew) -> Text:
    sources = listed(THE_RESERVE if source == RESERVE else NAMES[source] for source, _ in crew.parts)
    return GROUP_FROM(figures=crew.group.named(WORKERS, LEADER, LEADER_AND_WORKERS), sources=sources)


def gives_up(state: State, crew: Crew) -> Text:
    """The temples that change hands when the crew leaves them; empty if there are none."""
    lost = [NAMES[it.temple] if it.held else TIE_ON(hex=NAMES[it.temple]) for it in losses(state, crew)]
    return GIVES_UP(temples=listed(lost)) if lost else ""


def uses_up(state: State, errand: Errand) -> Text:
    """The figures that the errand's guard takes out of the game; empty if it posts none."""
    group = errand.used_up(state)
    return USES_UP(figures=group.in_sentence) if group else ""

"""The buttons of a table's votes."""

from bot.chat.messages import labels
from bot.chat.messages.controls import BLUE, Control, Tap, button
from bot.model import Abandon, AgreeOn, Motion, Pause, Rewind, Table, Vote
from engine.words import Text, say

#: By the kind of the motion. The other kinds have a plain yes.
YES_TO = {"pause": say("Yes, pause", context="a button"), "abandon": say("Yes, abandon", context="a button")}


def _spell(motion: Motion) -> str:
    match motion:
        case Rewind(turn=turn):
            return f"{motion.kind} {turn}"
        case AgreeOn(entry=entry):
            return entry
    return motion.kind


def read(argument: str) -> tuple[Motion, int | None]:
    """What a button's vote is on; and its basis, unless an earlier release made the button."""
    words, _, basis = argument.partition("@")
    motion: Motion = AgreeOn(entry=words)
    match words.split():
        case ["pause"]:
            motion = Pause()
        case ["abandon"]:
            motion = Abandon()
        case ["rewind", turn]:
            motion = Rewind(turn=int(turn))
    return motion, int(basis) if basis else None


def answers(table: Table, vote: Vote, yes: Text = "") -> list[Control]:
    """The buttons for yes and for no. `yes` replaces the usual label of the first."""
    tap = Tap("agree", table.id, int(vote.opened), f"{_spell(vote.motion)}@{vote.basis}")
    yes = yes or YES_TO.get(vote.motion.kind, labels.YES)
    return [button(yes, tap, BLUE), button(labels.NO, tap._replace(action="object"))]

"""The buttons of a table's votes."""

from bot.chat.messages.controls import BLUE, Control, Tap, button
from bot.model import Abandon, AgreeOn, Motion, Pause, Rewind, Table, Vote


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


def answers(table: Table, vote: Vote, yes: str = "") -> list[Control]:
    """Yes and no."""
    tap = Tap("agree", table.id, int(vote.opened), f"{_spell(vote.motion)}@{vote.basis}")
    yes = yes or (f"Yes, {vote.motion.kind}" if isinstance(vote.motion, Pause | Abandon) else "Yes")
    return [button(yes, tap, BLUE), button("No", tap._replace(action="object"))]

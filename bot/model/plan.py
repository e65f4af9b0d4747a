"""A player's private try at their next turn."""

from collections.abc import Sequence

from pydantic import BaseModel


class Plan(BaseModel):
    #: The entries of each command.
    commands: list[list[str]] = []
    #: Rises with every change, so that a button of an earlier plan is known.
    version: int = 0
    #: What it gained and cost when its player last changed it.
    outcome: list[int] = []
    #: The commands that were played from it in this turn, with the length of the log before them.
    played: tuple[int, list[list[str]]] | None = None

    def replace(self, commands: Sequence[list[str]]) -> None:
        self.commands, self.played = list(commands), None
        self.version += 1

    def clear(self) -> None:
        self.replace([])

    def note_outcome(self, outcome: Sequence[int]) -> None:
        self.outcome = list(outcome)

    def take_to_play(self, log_length: int) -> list[list[str]]:
        """Empties the plan, and keeps its commands in case their player takes them back."""
        commands = self.commands
        self.clear()
        self.played = log_length, commands
        return commands

    def follow_undo(self, log_length: int) -> None:
        """Brings the plan back, if the log has been cut to before it was played."""
        if self.played and log_length <= self.played[0]:
            self.replace(self.played[1])

    def outdate_buttons(self, versions: int = 1) -> None:
        """For when the log has gone back, so that the plan now starts from another position."""
        self.version, self.played = self.version + versions, None

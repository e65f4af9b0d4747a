"""The wait of a game in which the computer stands in for everyone."""

from collections.abc import Iterable

from pydantic import BaseModel

from bot.model.clock import NOTICE
from bot.model.durations import DAY
from bot.model.people import UserId


class Vacancy(BaseModel):
    since: float
    #: When those who are not `warned` were last sent a warning.
    warning_sent: float | None = None
    warned: list[UserId] = []
    last_warned: float = 0

    def unwarned(self, players: Iterable[int]) -> list[int]:
        return [user for user in players if user not in self.warned]

    def ends_at(self, days: int) -> float:
        """It holds only once every player has been warned."""
        return max(self.since + days * DAY, self.last_warned + NOTICE)

    def note_warning_sent(self, now: float) -> None:
        self.warning_sent = now

    def note_warned(self, users: Iterable[int], now: float) -> None:
        self.warned += self.unwarned(users)
        self.last_warned = now

    def leave_out(self, start: float, stop: float) -> None:
        """The time from `start` to `stop` does not count towards the wait."""
        self.since += stop - max(start, self.since)

    def people(self) -> list[int]:
        return self.warned

    def forget(self, user: int) -> None:
        self.warned = [other for other in self.warned if other != user]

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
    end_told: bool = False

    def unwarned(self, players: Iterable[int]) -> list[int]:
        return [user for user in players if user not in self.warned]

    def ends_at(self, days: int) -> float:
        """It holds only once every player has been warned."""
        return max(self.since + days * DAY, self.last_warned + NOTICE)

    def note_warning_sent(self, now: float) -> None:
        self.warning_sent = now

    def note_warned(self, users: Iterable[int], now: float) -> None:
        self.warned += self.unwarned(users)
        self.last_warned, self.end_told = now, False

    def note_end_told(self) -> None:
        self.end_told = True

    def leave_out(self, start: float, stop: float) -> None:
        """The time from `start` to `stop` does not count towards the wait, and everyone is warned anew."""
        self.since += stop - max(start, self.since)
        self.warned, self.warning_sent, self.end_told = [], None, False

    def people(self) -> list[int]:
        return self.warned

    def forget(self, user: int) -> None:
        self.warned = [other for other in self.warned if other != user]

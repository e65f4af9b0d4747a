"""The time at the loopback Discord."""

import time
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

#: For the first answer to a command. Discord's 3 would fail on a busy machine.
ANSWER_SECONDS = 20


class Clock:
    """It runs in real time, `ahead` of the host's by so many seconds."""

    def __init__(self, ahead=0):
        self._began, self._epoch = time.monotonic(), datetime.now(UTC) + timedelta(seconds=ahead)

    @property
    def elapsed(self):
        return time.monotonic() - self._began

    def now(self):
        return self._epoch + timedelta(seconds=self.elapsed)

    @contextmanager
    def earlier(self, seconds):
        """What is done inside was done so long ago."""
        self._began += seconds
        try:
            yield
        finally:
            self._began -= seconds

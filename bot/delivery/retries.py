"""When a message that has not arrived is tried again."""

from bot.model import HOUR

FIRST_RETRY, LONGEST_RETRY = 30, HOUR
#: A notice that fails for a reason of our own is given up after this, so that it holds up no others.
ATTEMPTS_AT_A_FAULT = 3
#: Once a table is closed, its refusing channel is asked only so many times more, or after a command there.
ATTEMPTS_WHEN_CLOSED = 14 * 24


def after_failure(attempts: int) -> float:
    """The wait after a failure that may pass."""
    return min(LONGEST_RETRY, FIRST_RETRY * 2.0 ** min(attempts, 10))


#: The wait after a refusal. Asking a refusing channel again and again can get the host banned.
AFTER_REFUSAL = LONGEST_RETRY


def is_resting(retry_at: float, now: float) -> bool:
    """Whether a channel is still to be left alone. A time further off was set by a clock that was wrong."""
    return now < retry_at <= now + AFTER_REFUSAL

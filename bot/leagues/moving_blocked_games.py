"""A game whose thread refuses posts stands still. So that its round does not, the league steps in at last."""

from bot.model import DAY, HOUR
from bot.model.league import Fixture, Season

#: After so many days of refusal, the game is moved to a new thread. One that was moved before is voided.
MOVE_AFTER_DAYS = 14
#: The time that a new thread gets to take its first post.
_TRIAL = 3 * HOUR


def due_times(season: Season) -> list[tuple[Fixture, float]]:
    """Each game whose thread refuses posts, with the table time at which it is to be moved or voided."""
    found = []
    for fixture in season.unsettled:
        outcome = season.outcome(fixture)
        if outcome and outcome.running and (since := outcome.running.clock.refused_since) is not None:
            tried = since if fixture.moved_at is None else fixture.moved_at + _TRIAL
            found.append((fixture, max(since + MOVE_AFTER_DAYS * DAY, tried)))
    return found


def note_state(season: Season) -> None:
    """The organiser is told when the first thread refuses, and not of each further one."""
    league, was_known = season.league, season.league.has_refusing_thread
    league.has_refusing_thread = bool(due_times(season))
    if league.has_refusing_thread and not was_known:
        league.call([league.organiser.user], "threads refuse", season.revision)

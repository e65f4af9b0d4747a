"""When things are due at a table: the nudge, reminders, the deadline, and the end of a forgotten table."""

from enum import Enum, auto

from bot.model import DAY, HOUR, MINUTE, Agenda, Pace, Status, Table
from bot.tables.loaded_table import LoadedTable
from engine.common import END

NUDGE_AFTER = 10 * MINUTE
#: Reminders come after so many of a player's reminder intervals, and then no more.
REMINDERS = (1, 3, 7, 15)
LOBBY_DAYS = 7
SILENCE_DAYS = 7
DESERTED_DAYS = 30
#: How long a vote or an offer stays open.
ANSWER_DAYS = 7
#: The first reminder comes at least this long before a deadline.
LAST_WARNING = 4 * HOUR
PACE_DAYS: dict[Pace, int] = {"1 day": 1, "3 days": 3, "7 days": 7}


class Alarm(Enum):
    CLOSING = auto()
    NUDGE = auto()
    REMINDER = auto()
    OVERDUE = auto()
    #: A vote or an offer lapses, which any change of the table sees to.
    LAPSE = auto()


def deadline(table: Table) -> float:
    """When the others may act for the player to move. A relaxed table waits for a week without progress."""
    if table.setup.pace in PACE_DAYS:
        return table.turn_started + PACE_DAYS[table.setup.pace] * DAY
    return (table.last_action if table.last_progress is None else table.last_progress) + SILENCE_DAYS * DAY


def stalls_at(table: Table) -> float | None:
    """When a running game counts as stalled: at its deadline, or at once if it is paused or deserted."""
    if table.status is not Status.RUNNING:
        return None
    return deadline(table) if table.paused_at is None and table.deserted_at is None else 0


def awaited(loaded: LoadedTable) -> int | None:
    """The person for whom the clock runs."""
    return loaded.mover.person if loaded.mover and loaded.table.paused_at is None else None


def is_overdue(loaded: LoadedTable) -> bool:
    return awaited(loaded) is not None and loaded.now >= deadline(loaded.table)


def is_spent(loaded: LoadedTable) -> bool:
    """Whether the turn has no AP left and waits for its `end`."""
    return not loaded.state.ap and loaded.game.allows(loaded.state, END)


def alarms_of(loaded: LoadedTable, remind_hours: int) -> dict[Alarm, float]:
    table, alarms = loaded.table, {}
    if table.status is Status.LOBBY:
        alarms[Alarm.CLOSING] = table.last_action + LOBBY_DAYS * DAY
    elif table.status is Status.RUNNING and table.deserted_at is not None:
        alarms[Alarm.CLOSING] = table.deserted_at + DESERTED_DAYS * DAY
    if opened := [asked.opened for asked in table.votes] + ([table.offer.made] if table.offer else []):
        alarms[Alarm.LAPSE] = min(opened) + ANSWER_DAYS * DAY
    if awaited(loaded) is None:
        return alarms
    if not table.nudged and is_spent(loaded):
        alarms[Alarm.NUDGE] = table.last_action + NUDGE_AFTER
    if remind_hours and table.reminders < len(REMINDERS):
        alarms[Alarm.REMINDER] = table.last_action + REMINDERS[table.reminders] * remind_hours * HOUR
        if not table.reminders and table.last_action < (warning := deadline(table) - LAST_WARNING):
            alarms[Alarm.REMINDER] = min(alarms[Alarm.REMINDER], warning)
    if not table.overdue_told:
        alarms[Alarm.OVERDUE] = deadline(table)
    return alarms


def awaits_computer(loaded: LoadedTable) -> bool:
    """Computers play on only while a person is left to play with them."""
    mover = loaded.mover
    has_company = any(seat.person for seat in loaded.people)
    return bool(mover and mover.level and has_company and loaded.table.paused_at is None)


def agenda(loaded: LoadedTable, remind_hours: int) -> Agenda:
    alarm = min(alarms_of(loaded, remind_hours).values(), default=None)
    return Agenda(awaited(loaded), awaits_computer(loaded), alarm, stalls_at(loaded.table))

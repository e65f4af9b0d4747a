"""What time does to a table: the nudge, reminders, the deadline, and the end of a forgotten table."""

from enum import Enum, auto

from bot.model import DAY, HOUR, MINUTE, Agenda, Pace, Status, Table
from bot.notices import LobbyClosed, Nudge, Overdue, Reminder, VoteAsked
from bot.tables import lobby, turn_flow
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


class _Alarm(Enum):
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


def awaited(loaded: LoadedTable) -> int | None:
    """The person for whom the clock runs."""
    return loaded.mover.person if loaded.mover and loaded.table.paused_at is None else None


def is_overdue(loaded: LoadedTable) -> bool:
    return awaited(loaded) is not None and loaded.now >= deadline(loaded.table)


def is_spent(loaded: LoadedTable) -> bool:
    """Whether the turn has no AP left and waits for its `end`."""
    return not loaded.state.ap and loaded.game.allows(loaded.state, END)


def _alarms(loaded: LoadedTable, remind_hours: int) -> dict[_Alarm, float]:
    table, alarms = loaded.table, {}
    if table.status is Status.LOBBY:
        alarms[_Alarm.CLOSING] = table.last_action + LOBBY_DAYS * DAY
    elif table.status is Status.RUNNING and table.deserted_at is not None:
        alarms[_Alarm.CLOSING] = table.deserted_at + DESERTED_DAYS * DAY
    if opened := [asked.opened for asked in table.votes] + ([table.offer.made] if table.offer else []):
        alarms[_Alarm.LAPSE] = min(opened) + ANSWER_DAYS * DAY
    if awaited(loaded) is None:
        return alarms
    if not table.nudged and is_spent(loaded):
        alarms[_Alarm.NUDGE] = table.last_action + NUDGE_AFTER
    if remind_hours and table.reminders < len(REMINDERS):
        alarms[_Alarm.REMINDER] = table.last_action + REMINDERS[table.reminders] * remind_hours * HOUR
        if not table.reminders and table.last_action < (warning := deadline(table) - LAST_WARNING):
            alarms[_Alarm.REMINDER] = min(alarms[_Alarm.REMINDER], warning)
    if not table.overdue_told:
        alarms[_Alarm.OVERDUE] = deadline(table)
    return alarms


def awaits_computer(loaded: LoadedTable) -> bool:
    """Computers play on only while a person is left to play with them."""
    mover = loaded.mover
    has_company = any(seat.person for seat in loaded.people)
    return bool(mover and mover.level and has_company and loaded.table.paused_at is None)


def agenda(loaded: LoadedTable, remind_hours: int) -> Agenda:
    alarm = min(_alarms(loaded, remind_hours).values(), default=None)
    return Agenda(awaited(loaded), awaits_computer(loaded), alarm)


def ring(loaded: LoadedTable) -> None:
    """Does all that is due."""
    table, user, remind_hours = loaded.table, awaited(loaded), loaded.remind_hours
    for alarm, when in _alarms(loaded, remind_hours).items():
        if when > loaded.now or alarm is _Alarm.LAPSE:
            continue
        if alarm is _Alarm.CLOSING:
            if table.status is Status.LOBBY:
                lobby.cancel(loaded, LobbyClosed(cause="expired"))
            else:
                turn_flow.stop_deserted(loaded)
            return
        assert user is not None
        if alarm is _Alarm.NUDGE:
            table.nudged = True
            loaded.announce(Nudge(user=user, turn=table.turn))
        elif alarm is _Alarm.REMINDER:
            waited = (loaded.now - table.last_action) / (remind_hours * HOUR)
            table.reminders = max(table.reminders + 1, sum(intervals <= waited for intervals in REMINDERS))
            loaded.announce(Reminder(user=user, turn=table.turn))
        else:
            table.overdue_told = True
            loaded.announce(Overdue(user=user, turn=table.turn))
            for asked in table.votes:
                # It may no longer wait for this player.
                loaded.announce(VoteAsked(question=asked.question, opened=asked.opened))

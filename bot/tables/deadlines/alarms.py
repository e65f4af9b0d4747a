"""What a table does when something is due."""

from bot.model import HOUR, Status
from bot.notices import LobbyClosed, Nudge, Overdue, Reminder, VoteAsked
from bot.tables.absences import absent_players
from bot.tables.deadlines import schedule
from bot.tables.deadlines.schedule import Alarm
from bot.tables.loaded_table import LoadedTable
from bot.tables.lobby import seating
from bot.tables.turns import turn_flow


def ring(loaded: LoadedTable) -> None:
    """Does all that is due."""
    table, user, remind_hours = loaded.table, schedule.awaited(loaded), loaded.remind_hours
    for alarm, when in schedule.alarms_of(loaded, remind_hours).items():
        if when > loaded.now or alarm is Alarm.LAPSE:
            continue
        if alarm is Alarm.CLOSING:
            if table.status is Status.LOBBY:
                seating.cancel(loaded, LobbyClosed(cause="expired"))
            else:
                turn_flow.stop_deserted(loaded)
            return
        assert user is not None
        if alarm is Alarm.NUDGE:
            table.nudged = True
            loaded.announce(Nudge(user=user, turn=table.turn))
        elif alarm is Alarm.REMINDER:
            waited = (loaded.now - table.last_action) / (remind_hours * HOUR)
            table.reminders = max(
                table.reminders + 1, sum(intervals <= waited for intervals in schedule.REMINDERS)
            )
            loaded.announce(Reminder(user=user, turn=table.turn))
        elif table.setup.overdue != "wait":
            absent_players.meet_deadline(loaded)
        else:
            table.overdue_told = True
            loaded.announce(Overdue(user=user, turn=table.turn))
            for asked in table.votes:
                # It may no longer wait for this player.
                loaded.announce(VoteAsked(question=asked.question, opened=asked.opened))

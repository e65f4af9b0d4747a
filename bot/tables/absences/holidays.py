"""In which games a person's holiday stops their clock, and how their own move ends it."""

from bot.model import Seat
from bot.model.holidays import Holiday, HolidayCover, Holidays
from bot.model.notices import OnHoliday
from bot.tables.loaded_table import LoadedTable


def _cover(loaded: LoadedTable, seat: Seat, theirs: Holidays, holiday: Holiday) -> HolidayCover:
    table = loaded.table
    if not table.setup.holidays:
        return HolidayCover(limit="forbidden")
    if seat.absence or (seat is loaded.mover and table.clock.is_past_deadline(table.setup.pace, loaded.now)):
        return HolidayCover(limit="late")
    end = theirs.end_in_season(holiday, table.league.season_began) if table.league else holiday.end
    return HolidayCover(
        until=end if end > loaded.wall else None, limit="season" if end < holiday.end else None
    )


def follow(loaded: LoadedTable) -> None:
    """Brings the seats and the clock into line with the players' holidays, and tells of each new one."""
    table, mover = loaded.table, loaded.mover
    for index, seat in enumerate(table.seats):
        is_playing = mover is not None and index not in loaded.state.resigned
        theirs = loaded.holidays.get(seat.person, Holidays()) if is_playing and seat.person else Holidays()
        holiday = theirs.current(loaded.wall)
        seat.holiday = _cover(loaded, seat, theirs, holiday) if holiday else HolidayCover()
        if holiday and seat.holiday.until and holiday.start != seat.holiday_told and len(loaded.people) > 1:
            seat.holiday_told = holiday.start
            loaded.announce(OnHoliday(player=table.holder(index), until=seat.holiday.until))
    until = mover.holiday.until if mover else None
    table.clock.follow_holiday(until and until - loaded.wall + loaded.now, loaded.now)


def end_by_move(loaded: LoadedTable, user: int) -> None:
    """Whoever moves is no longer away, here or anywhere."""
    if (loaded.preferences.away_until or 0) > loaded.wall or loaded.holidays[user].current(loaded.wall):
        loaded.holidays[user], loaded.back_from_holiday = loaded.holidays[user].ended(loaded.wall), user
        follow(loaded)

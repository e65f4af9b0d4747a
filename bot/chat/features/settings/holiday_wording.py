"""What /settings says of being away: until when, the days left, and the games whose clocks run on."""

from collections.abc import Sequence

from bot.chat.messages import markup, table_descriptions
from bot.model import Preferences, Table
from bot.model.holidays import DAYS_A_SEASON, DAYS_A_YEAR
from engine.words import Joint, Text, as_fits, bullet, lines, say, sentences

NOT_AWAY = say("Away: no.")
AWAY = say("Away: until {moment}, or until you move in a game that it covers. Your pings wait.")
CLOCKS_STAND_STILL = say("Your clocks stand still meanwhile.")
DAYS_RUN_OUT = say("Your clocks stand still only until {moment}; then deadlines run again.")
DEADLINES_RUN = say("Deadlines still run; /game computer stands in for you, and /game pause asks to wait.")
DAYS_LEFT = say(
    "Holiday: {n} day left, of {most} in any 365",
    "Holiday: {n} days left, of {most} in any 365",
    most=DAYS_A_YEAR,
)
CLOCKS_THAT_RUN = say("**Your holiday does not cover these games:**")
NOT_COVERED = {
    "forbidden": say("{game}: it allows no holidays."),
    "absent": say(
        "{game}: you have missed a deadline there. It is covered once you use /game reclaim in it."
    ),
    "late": say("{game}: your deadline there has passed."),
    "season": say("{game}: you have had the {days} days that a season allows.", days=DAYS_A_SEASON),
}
SEASON_RUNS_OUT = say("{game}: from {moment}, as a season counts only {days} days.", days=DAYS_A_SEASON)
AND_MORE_GAMES = say("/games shows the others.")
_LONGEST_LIST = 900


def away(mine: Preferences, now: float) -> Text:
    holiday, until = mine.holidays.current(now), mine.away_until or 0
    if holiday is None and until <= now:
        return NOT_AWAY
    if holiday is None:
        clocks = DEADLINES_RUN
    elif holiday.end < until:
        clocks = DAYS_RUN_OUT(moment=markup.timestamp(holiday.end, "f"))
    else:
        clocks, until = CLOCKS_STAND_STILL, holiday.end
    return sentences(AWAY(moment=markup.timestamp(until, "f")), clocks)


def _exception(table: Table, user: int) -> Text:
    cover, game = (
        next(seat.holiday for seat in table.seats if seat.user == user),
        table_descriptions.title(table),
    )
    if cover.limit and cover.until:
        return SEASON_RUNS_OUT(game=game, moment=markup.timestamp(cover.until, "f"))
    return NOT_COVERED[cover.limit](game=game) if cover.limit else ""


def games_not_covered(tables: Sequence[Table], user: int) -> Text:
    told = [said for table in tables if (said := _exception(table, user))]
    listing = as_fits(map(bullet, told), Joint.LINES, _LONGEST_LIST, "end", AND_MORE_GAMES)
    return lines(CLOCKS_THAT_RUN, listing) if told else ""

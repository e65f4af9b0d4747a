"""What a list of games says of time: a turn's deadline, and who is on holiday."""

from collections.abc import Callable

from bot.chat.messages import markup
from bot.model import Table
from bot.tables.most_urgent_first import deadline_of
from engine.words import Text, say, sentences

DEADLINE = say("Deadline: {when}.")
ON_HOLIDAY = say("{name} is on holiday until {day}.")


def deadline(table: Table, now: float, to_wall: Callable[[float], float]) -> Text:
    """A relaxed table shows one only if the bot will act then, or once its player has been warned."""
    when, setup = deadline_of(table, now), table.setup
    is_shown = (
        setup.pace != "relaxed" or setup.overdue != "wait" or table.clock.overdue_at(setup.pace) is not None
    )
    return DEADLINE(when=markup.timestamp(to_wall(when))) if when and is_shown else ""


def holidays(table: Table) -> Text:
    return sentences(
        *(
            ON_HOLIDAY(name=name, day=markup.timestamp(seat.holiday.until, "D"))
            for seat, name in zip(table.seats, table.names, strict=True)
            if seat.holiday.until
        )
    )

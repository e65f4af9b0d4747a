"""A line that a player keeps for a game, and that nobody else sees."""

from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from engine.words import say

NOTE_LENGTH = 200

NOTE_TOO_LONG = say("A note has at most {most} characters. Your old one is kept.", most=NOTE_LENGTH)


def keep(loaded: LoadedTable, caller: Caller, text: str) -> None:
    """An empty text clears the note. It goes with the seat's player, and at the end of the game."""
    seat, line = loaded.table.seats[loaded.seat_of(caller)], " ".join(text.split())
    if len(line) > NOTE_LENGTH:
        raise Refused(NOTE_TOO_LONG)
    seat.note = line

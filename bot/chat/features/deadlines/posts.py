"""The post for a player who has missed a deadline."""

from bot.chat.features.deadlines import wording
from bot.chat.messages.controls import Tap, button
from bot.chat.messages.post import Post
from bot.model.notices import Absent, Missed
from bot.tables.loaded_table import LoadedTable
from engine.words import say

I_AM_BACK = say("I am back", context="a button")


def missed_deadline(notice: Missed | Absent, loaded: LoadedTable) -> Post:
    said = wording.missed(notice, loaded) if isinstance(notice, Missed) else wording.absent(notice, loaded)
    is_absent = wording.seat_of(notice, loaded).absence is not None
    return Post(said, rows=[[button(I_AM_BACK, Tap("reclaim", loaded.table.id))] * is_absent])

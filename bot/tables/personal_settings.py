"""Saving a person's settings, and moving what was timed by the old ones."""

from contextlib import suppress
from sqlite3 import Connection

from bot.model import Preferences
from bot.store import notices, people, tables
from bot.tables.errors import Damaged
from bot.tables.transactions import Transactions


async def save_preferences(transactions: Transactions, user: int, changes: dict[str, object]) -> Preferences:
    def save(db: Connection) -> Preferences:
        notices.reconsider(db, user, transactions.uptime.wall())
        return people.change_preferences(db, user, changes)

    saved = await transactions.database.write(save)
    if "remind_hours" in changes:
        for where in await transactions.database.read(tables.waiting_for, user):
            with suppress(Damaged):
                # Saving a table works out its next alarm anew.
                await transactions.change(where, lambda loaded: None)
    return saved

"""How much one person may open and send, over all tables."""

from sqlite3 import Connection

from bot.model import DAY
from bot.store import invitations, tables
from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable

#: Whoever sits in so many can open no more.
MOST_LOBBIES, MOST_GAMES = 20, 100
#: Invitations that one person can send in a day without their being accepted: in all, and to one member.
INVITATIONS_A_DAY, TO_ONE_MEMBER = 24, 3


def require_room(db: Connection, opener: int) -> None:
    lobbies, games = tables.count_open(db, opener)
    if lobbies >= MOST_LOBBIES:
        raise Refused(
            f"You are in {lobbies} lobbies, which is the limit. Start or leave one; /games lists them."
        )
    if games >= MOST_GAMES:
        raise Refused(f"You are in {games} games, which is the limit. Finish one first; /games lists them.")


def require_invitations_left(db: Connection, loaded: LoadedTable, now: float) -> None:
    """An offer of a seat counts, as does a seat in an import that was closed without its player's move."""
    way_on = "Try tomorrow, or open a table that anyone can join."
    for sender, user in loaded.approaches:
        in_all, to_them = invitations.count(db, sender, user, now - DAY)
        if to_them >= TO_ONE_MEMBER:
            raise Refused(
                f"One of those members has not taken up {TO_ONE_MEMBER} invitations of the last day, "
                f"which is the limit. {way_on}"
            )
        if in_all + len(loaded.approaches) > INVITATIONS_A_DAY:
            raise Refused(
                f"One person can send {INVITATIONS_A_DAY} invitations a day that are not accepted. {way_on}"
            )


def count_invitations(db: Connection, loaded: LoadedTable, is_import: bool, now: float) -> None:
    """After a change of a table. Refuses one too many."""
    require_invitations_left(db, loaded, now)
    for user in loaded.willing:
        invitations.remove(db, loaded.table.id, user)
    for sender, user in loaded.approaches:
        invitations.add(db, loaded.table.id, sender, user, is_import, now)
    if loaded.approaches:
        invitations.remove_older(db, now - DAY)

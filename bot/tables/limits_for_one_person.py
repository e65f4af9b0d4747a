"""How much one person may open and send, over all tables."""

from sqlite3 import Connection

from bot.model import DAY
from bot.store import invitations, tables
from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from engine.words import say

#: Someone who sits in this many lobbies, or this many games, can open no further table.
MOST_LOBBIES, MOST_GAMES = 20, 100
#: Invitations that one person can send in a day without their being accepted: in all, and to one member.
INVITATIONS_A_DAY, TO_ONE_MEMBER = 24, 3

TOO_MANY_LOBBIES = say(
    "You are in {n} lobby, which is the limit. Start or leave one; /games lists them.",
    "You are in {n} lobbies, which is the limit. Start or leave one; /games lists them.",
)
TOO_MANY_GAMES = say(
    "You are in {n} game, which is the limit. Finish one first; /games lists them.",
    "You are in {n} games, which is the limit. Finish one first; /games lists them.",
)
INVITED_TOO_OFTEN = say(
    "One of those members has not taken up {most} invitations of the last day, which is the limit. Try "
    "tomorrow, or open a table that anyone can join."
)
TOO_MANY_INVITATIONS = say(
    "One person can send {most} invitations a day that are not accepted. Try tomorrow, or open a table that "
    "anyone can join."
)


def require_room(db: Connection, opener: int) -> None:
    lobbies, games = tables.count_open(db, opener)
    if lobbies >= MOST_LOBBIES:
        raise Refused(TOO_MANY_LOBBIES(n=lobbies))
    if games >= MOST_GAMES:
        raise Refused(TOO_MANY_GAMES(n=games))


def require_invitations_left(db: Connection, loaded: LoadedTable, now: float) -> None:
    """An offer of a seat counts, as does a seat in an import that was closed without its player's move."""
    for sender, user in loaded.approaches:
        in_all, to_them = invitations.count(db, sender, user, now - DAY)
        if to_them >= TO_ONE_MEMBER:
            raise Refused(INVITED_TOO_OFTEN(most=TO_ONE_MEMBER))
        if in_all + len(loaded.approaches) > INVITATIONS_A_DAY:
            raise Refused(TOO_MANY_INVITATIONS(most=INVITATIONS_A_DAY))


def count_invitations(db: Connection, loaded: LoadedTable, is_import: bool, now: float) -> None:
    """Records the invitations that a change of a table has made, and refuses one too many."""
    require_invitations_left(db, loaded, now)
    for user in loaded.willing:
        invitations.remove(db, loaded.table.id, user)
    for sender, user in loaded.approaches:
        invitations.add(db, loaded.table.id, sender, user, is_import, now)
    if loaded.approaches:
        invitations.remove_older(db, now - DAY)

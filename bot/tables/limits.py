"""How much one person may open and send, over all tables."""

from sqlite3 import Connection

from bot.model import DAY, Invitation, Table
from bot.store import invitations, tables
from bot.tables.errors import Refused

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


def require_invitations_left(db: Connection, new: list[Invitation], now: float) -> None:
    """`new` are one sender's."""
    sent = invitations.sent_by(db, new[0].by.user or 0, now - DAY) if new else []
    way_on = "Try tomorrow, or open a table that anyone can join."
    for each in new:
        if sent.count(each.person.user or 0) >= TO_ONE_MEMBER:
            raise Refused(
                f"{each.person.name} has not accepted your {TO_ONE_MEMBER} invitations of the last day, "
                f"which is the limit. {way_on}"
            )
    if len(sent) + len(new) > INVITATIONS_A_DAY:
        raise Refused(
            f"One person can send {INVITATIONS_A_DAY} invitations a day that are not accepted. {way_on}"
        )


def count_invitations(db: Connection, table: Table, earlier: int, now: float) -> None:
    """After a change of a table that had so many `earlier` ones. Refuses one too many."""
    require_invitations_left(db, table.invitations[earlier:], now)
    for number, each in enumerate(table.invitations):
        if each.state == "accepted":
            invitations.remove(db, table.id, number)
        elif number >= earlier and each.by.user and each.person.user:
            invitations.add(db, table.id, number, each.by.user, each.person.user, now)
    invitations.remove_older(db, now - DAY)

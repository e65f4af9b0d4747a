"""Who sits in a lobby: joining, inviting, leaving and removing, and who may do each."""

from bot.model import NO_SERVER, Invitation, Level, Seat, Status, Table
from bot.notices import BoardChanged, Declined, Invited, LobbyClosed, Removed
from bot.tables.errors import Refused, Unconfirmed, Way, elsewhere
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby.starting import begin
from bot.tables.turns import turn_flow
from engine.errors import listed
from engine.game import MAX_PLAYERS, MIN_PLAYERS

MOST_INVITATIONS = 12
_OTHER_TABLES = (
    "/tables shows where a seat is free, and a table of your own needs another channel or a thread."
)


def keeper(table: Table) -> int | None:
    """Who looks after a lobby: its opener, or else its first player."""
    return table.opener or next((seat.user for seat in table.seats if seat.user), None)


def free_seats(table: Table) -> int:
    """Those that are neither taken nor kept for someone who is invited."""
    return (MIN_PLAYERS if table.setup.for_two else MAX_PLAYERS) - len(table.seats) - len(table.invited)


def is_open_to_all(table: Table) -> bool:
    return table.status is Status.LOBBY and not table.setup.invited_only and free_seats(table) > 0


def _open_invitation(table: Table, user: int) -> Invitation | None:
    return next((each for each in table.invited if each.person.user == user), None)


def why_not_join(table: Table, user: int) -> str:
    """For someone who has no seat in a lobby; empty if they may take one."""
    if _open_invitation(table, user):
        return ""
    if user in table.removed:
        return "You were removed from this lobby, and need an invitation to come back."
    was_asked = any(each.person.user == user and each.state != "withdrawn" for each in table.invitations)
    if table.setup.invited_only and not was_asked and user != table.opener:
        return "This table is for those who are invited."
    return _why_full(table)


def _why_full(table: Table) -> str:
    if free_seats(table) > 0:
        return ""
    if table.setup.for_two:
        return f"This table is full: it was opened with {table.setup.for_two}, which is for two players only."
    kept = ", counting those who are invited" if table.invited else ""
    return f"This table is full{kept}: the game is for at most {MAX_PLAYERS} players."


def outsider_refusal(table: Table, user: int, lead: str) -> Refused:
    """For someone who has no seat in a lobby, with a way on that is open to them."""
    if cause := why_not_join(table, user):
        return Refused(f"{lead} {cause} {_OTHER_TABLES}".strip(), *elsewhere(table.game))
    return Refused(f"{lead} /game join takes a seat in it.", Way("join", table.id), *elsewhere(table.game))


def require_lobby(loaded: LoadedTable, caller: Caller) -> None:
    if loaded.table.status is Status.LOBBY:
        return
    loaded.require_running()
    if loaded.table.seat_of(caller.user) is None and not caller.moderator:
        raise Refused(f"This game has already started. {_OTHER_TABLES}", *elsewhere(loaded.table.game))
    raise Refused("This game has already started. /game replace gives a seat away; /game resign gives it up.")


def _require_part(loaded: LoadedTable, caller: Caller) -> None:
    """A player of the lobby, its keeper, or a moderator."""
    require_lobby(loaded, caller)
    table = loaded.table
    if table.seat_of(caller.user) is None and not _is_in_charge(table, caller):
        raise outsider_refusal(table, caller.user, "You are not in this lobby.")


def _is_in_charge(table: Table, caller: Caller) -> bool:
    return caller.moderator or caller.user == keeper(table)


def require_charge(loaded: LoadedTable, caller: Caller, deed: str) -> None:
    require_lobby(loaded, caller)
    table = loaded.table
    if _is_in_charge(table, caller):
        return
    seat = table.seat_of(keeper(table) or 0)
    who = "a moderator" if seat is None else f"{table.names[seat]}, who keeps this lobby, or a moderator"
    lead = f"Only {who} can {deed}."
    if table.seat_of(caller.user) is None:
        raise outsider_refusal(table, caller.user, lead)
    raise Refused(f"{lead} Ask them; or /game leave gives up your seat.")


def require_unchanged(loaded: LoadedTable, revision: int | None) -> None:
    if revision is not None and revision != loaded.table.revision:
        raise Refused("The lobby has changed since that button was made. Look at it, and tap again.")


def _require_free_seat(loaded: LoadedTable, caller: Caller) -> None:
    if cause := _why_full(loaded.table):
        if _is_in_charge(loaded.table, caller) and loaded.table.id:
            raise Refused(f"{cause} /game kick frees a seat.", Way("options", loaded.table.id))
        raise Refused(cause)


def show(loaded: LoadedTable) -> None:
    """Has the lobby's message follow a change, ahead of all else that the change brings."""
    loaded.table.revision += 1
    loaded.table.last_action = loaded.now
    others = [notice for notice in loaded.notices if not isinstance(notice, BoardChanged)]
    loaded.notices[:] = [BoardChanged(revision=loaded.table.revision), *others]


def join(loaded: LoadedTable, caller: Caller) -> None:
    """Also accepts an invitation."""
    table = loaded.table
    require_lobby(loaded, caller)
    if table.seat_of(caller.user) is not None:
        raise Refused("You are already in this lobby. /game start begins the game.")
    if why_not_join(table, caller.user):
        raise outsider_refusal(table, caller.user, "")
    invitation = _open_invitation(table, caller.user)
    for each in table.invitations:
        if each.person.user == caller.user and each.state != "withdrawn":
            each.state = "accepted"
    loaded.willing.append(caller.user)
    table.seats.append(Seat(name=caller.name, user=caller.user, owner=caller.user))
    show(loaded)
    if invitation and table.starts_itself and not table.invited and len(table.seats) >= MIN_PLAYERS:
        begin(loaded)


def invite(loaded: LoadedTable, caller: Caller, guest: Caller) -> None:
    table = loaded.table
    require_charge(loaded, caller, "invite someone")
    if table.guild == NO_SERVER:
        raise Refused("A game in a DM is for you and computers. To play with people, open one on a server.")
    if table.seat_of(guest.user) is not None:
        raise Refused(f"{guest.name} already has a seat at this table.")
    if guest.user == caller.user:
        raise Refused("You need no invitation: /game join takes a seat.", Way("join", table.id))
    states = [each.state for each in table.invitations if each.person.user == guest.user]
    if "open" in states:
        raise Refused(f"{guest.name} is already invited. Each seat needs a different member.")
    if "declined" in states:
        raise Refused(
            f"{guest.name} has declined this table, and is not asked again. They can still tap Join."
        )
    if len(table.invitations) >= MOST_INVITATIONS:
        raise Refused(f"A table can send {MOST_INVITATIONS} invitations. Start it, or open it to all.")
    _require_free_seat(loaded, caller)
    table.removed = [user for user in table.removed if user != guest.user]
    table.invitations.append(Invitation(person=loaded.person(guest), by=loaded.person(caller)))
    loaded.approaches.append((caller.user, guest.user))
    table.starts_itself = table.setup.invited_only
    loaded.announce(Invited(invitation=len(table.invitations) - 1))
    show(loaded)


def answer(loaded: LoadedTable, caller: Caller, number: int, accept: bool) -> None:
    """To the invitation with that index."""
    table, invitation = loaded.table, loaded.table.invitations[number]
    require_lobby(loaded, caller)
    if invitation.person.user != caller.user or invitation.state != "open":
        lead = "That invitation is " + (
            "closed." if invitation.person.user == caller.user else "for someone else."
        )
        if table.seat_of(caller.user) is None:
            raise outsider_refusal(table, caller.user, lead)
        raise Refused(f"{lead} You have a seat here, which /game leave gives up.")
    (join if accept else leave)(loaded, caller)


def leave(loaded: LoadedTable, caller: Caller) -> None:
    """Also declines an invitation."""
    table = loaded.table
    require_lobby(loaded, caller)
    if invitation := _open_invitation(table, caller.user):
        invitation.state, table.starts_itself = "declined", False
        show(loaded)
        if told := keeper(table):
            loaded.announce(Declined(user=told, by=loaded.person(caller)))
        return
    if table.seat_of(caller.user) is None:
        raise outsider_refusal(table, caller.user, "You are not in this lobby.")
    if caller.user == table.opener and not caller.moderator:
        table.opener = None
    unseat(loaded, caller.user)


def unseat(loaded: LoadedTable, user: int) -> None:
    """Takes someone's seat or invitation away. The lobby closes if that leaves nobody."""
    table = loaded.table
    table.seats = [seat for seat in table.seats if seat.user != user]
    table.starts_itself = table.starts_itself and user == table.opener
    if invitation := _open_invitation(table, user):
        invitation.state = "withdrawn"
    if loaded.people or (table.opener and table.invited):
        show(loaded)
    else:
        cancel(loaded, LobbyClosed(cause="empty"))


def kick(loaded: LoadedTable, caller: Caller, user: int) -> None:
    table = loaded.table
    require_charge(loaded, caller, "remove someone")
    if user == caller.user:
        leave(loaded, caller)
        return
    if (seat := table.seat_of(user)) is not None:
        loaded.announce(Removed(by=loaded.person(caller), player=table.holder(seat)))
        table.removed.append(user)
    elif not _open_invitation(table, user):
        raise Refused("That member is neither in this lobby nor invited to it.", Way("options", table.id))
    if user == table.opener:
        table.opener = None
    unseat(loaded, user)


def call_off(loaded: LoadedTable, caller: Caller) -> None:
    require_charge(loaded, caller, "close it")
    cancel(loaded, LobbyClosed(cause="called off", by=loaded.person(caller)))


def cancel(loaded: LoadedTable, notice: LobbyClosed) -> None:
    turn_flow.close(loaded, Status.CANCELLED)
    loaded.announce(notice)


def add_computer(loaded: LoadedTable, caller: Caller, level: Level, revision: int | None = None) -> None:
    _require_part(loaded, caller)
    require_unchanged(loaded, revision)
    _require_free_seat(loaded, caller)
    names = (f"{level.title()} computer {number}".removesuffix(" 1") for number in range(1, MAX_PLAYERS + 2))
    name = next(name for name in names if name not in loaded.table.names)
    loaded.table.seats.append(Seat(name=name, level=level))
    show(loaded)


def remove_computer(loaded: LoadedTable, caller: Caller, revision: int) -> None:
    _require_part(loaded, caller)
    require_unchanged(loaded, revision)
    loaded.table.seats.remove([seat for seat in loaded.table.seats if seat.level][-1])
    show(loaded)


def start(loaded: LoadedTable, caller: Caller, revision: int | None = None) -> None:
    """With a `revision`, the caller has agreed to leave out those who have not answered."""
    table = loaded.table
    _require_part(loaded, caller)
    require_unchanged(loaded, revision)
    awaited = listed(each.person.name for each in table.invited) if table.invited else ""
    if len(table.seats) < MIN_PLAYERS or not loaded.people:
        raise Refused(
            f"A game needs two players. Wait for {awaited or 'a friend'} to join, "
            "or add one with /game computer."
            if loaded.people
            else f"A game needs a person. Wait for {awaited} to join."
        )
    if awaited:
        require_charge(loaded, caller, f"start without {awaited}, who may still accept")
        if revision is None:
            raise Unconfirmed(
                f"{awaited} may still accept. Start without them?", "start", table.id, table.revision
            )
    begin(loaded)

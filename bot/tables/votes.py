"""Pausing and abandoning, which the players decide together unless a moderator does."""

from bot.model import DAY, Kind, Motion, Question, Seat, Status
from bot.store import tables
from bot.store.database import Database
from bot.tables import absences, lobby, turn_flow
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from engine.errors import listed

MOTION_DAYS = 7


def _voters(loaded: LoadedTable) -> list[Seat]:
    """Everyone still in the game. The absent are not asked, so long as two others are."""
    people = loaded.people
    present = [
        seat
        for index, seat in enumerate(loaded.table.seats)
        if seat in people and seat.person and not absences.is_absent(loaded, index)
    ]
    return present if len(present) >= 2 else people


def _open_vote(loaded: LoadedTable, question: Question) -> Motion | None:
    motion = loaded.table.motion
    is_fresh = motion and motion.question == question and loaded.now < motion.opened + MOTION_DAYS * DAY
    return motion if is_fresh else None


def propose(loaded: LoadedTable, caller: Caller, question: Question) -> None:
    table = loaded.table
    if question == "abandon" and table.status is Status.LOBBY:
        if not caller.moderator and loaded.people[0].user != caller.user:
            raise Refused("Only the lobby's first player or a moderator can close it. /game leave leaves it.")
        lobby.cancel(loaded, f"{caller.name} called it off")
        return
    loaded.require_running()
    if question == "pause":
        loaded.require_unpaused()
    if caller.moderator:
        _carry(loaded, question, f"by {caller.name}, a moderator")
        return
    if question == "abandon" and table.imported and not table.seats[loaded.seat_of(caller)].turns:
        _carry(loaded, question, f"by {caller.name}, who had not agreed to play it")
        return
    table.motion = _open_vote(loaded, question) or Motion(question=question, opened=loaded.now)
    vote(loaded, caller, question, agree=True)


def vote(loaded: LoadedTable, caller: Caller, question: Question, agree: bool) -> None:
    loaded.seat_of(caller)
    motion = _open_vote(loaded, question)
    if motion is None:
        raise Refused(f"That question is closed. /game {question} asks it anew.")
    if not agree:
        loaded.table.motion = None
        loaded.announce(Kind.NEWS, f"{caller.name} does not want to {question} the game.")
        return
    missing = [seat.name for seat in _voters(loaded) if seat.user not in (*motion.ayes, caller.user)]
    if not missing:
        _carry(loaded, question, "by agreement")
    elif caller.user in motion.ayes:
        raise Refused(f"You have already agreed. Still to agree: {listed(missing)}.")
    else:
        motion.ayes.append(caller.user)
        text = f"{caller.name} would like to {question} the game. Still to agree: {listed(missing)}."
        loaded.announce(Kind.MOTION, text)


def _carry(loaded: LoadedTable, question: Question, how: str) -> None:
    table = loaded.table
    table.motion = None
    if question == "abandon":
        turn_flow.close(loaded, Status.ABANDONED)
        loaded.announce(Kind.CLOSING, f"The game was abandoned {how}. /game export still gives its record.")
    else:
        table.paused_at = loaded.now
        table.turn += 1
        loaded.announce(Kind.NEWS, f"The game is paused {how}. Any player can go on with /game resume.")


async def retire(database: Database, caller: Caller, table: int) -> None:
    """Abandons a game that can't be loaded, and whose players therefore can't be asked."""
    if not caller.moderator:
        raise Refused("This game can't be loaded, so only a moderator can abandon it.")
    await database.write(tables.retire, table)


def resume(loaded: LoadedTable, caller: Caller) -> None:
    loaded.require_running()
    if not caller.moderator:
        loaded.seat_of(caller)
    table = loaded.table
    if table.paused_at is None:
        raise Refused("This game is not paused.")
    pause, table.paused_at = loaded.now - table.paused_at, None
    table.turn_started += pause
    table.last_action += pause
    if table.deserted_at is not None:
        table.deserted_at += pause
    loaded.announce(Kind.NEWS, f"{caller.name} resumed the game.")
    turn_flow.call_mover(loaded)

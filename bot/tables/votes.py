"""Pausing and abandoning, which the players decide together unless a moderator does."""

from bot.model import DAY, Kind, Motion, Question, Seat, Status
from bot.store import tables
from bot.store.database import Database
from bot.tables import absences, lobby, turn_flow
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, Sitting
from engine.errors import listed

MOTION_DAYS = 7


def _voters(sitting: Sitting) -> list[Seat]:
    """Everyone still in the game. The absent are not asked, so long as two others are."""
    people = sitting.people
    present = [
        seat
        for index, seat in enumerate(sitting.table.seats)
        if seat in people and seat.person and not absences.is_absent(sitting, index)
    ]
    return present if len(present) >= 2 else people


def _standing(sitting: Sitting, question: Question) -> Motion | None:
    motion = sitting.table.motion
    is_fresh = motion and motion.question == question and sitting.now < motion.opened + MOTION_DAYS * DAY
    return motion if is_fresh else None


def propose(sitting: Sitting, caller: Caller, question: Question) -> None:
    table = sitting.table
    if question == "abandon" and table.status is Status.LOBBY:
        if not caller.moderator and sitting.people[0].user != caller.user:
            raise Refused("Only the lobby's first player or a moderator can close it. /game leave leaves it.")
        lobby.cancel(sitting, f"{caller.name} called it off")
        return
    sitting.require_running()
    if question == "pause":
        sitting.require_unpaused()
    if caller.moderator:
        _carry(sitting, question, f"by {caller.name}, a moderator")
        return
    if question == "abandon" and table.imported and not table.seats[sitting.seat_of(caller)].turns:
        _carry(sitting, question, f"by {caller.name}, who had not agreed to play it")
        return
    table.motion = _standing(sitting, question) or Motion(question=question, opened=sitting.now)
    vote(sitting, caller, question, agree=True)


def vote(sitting: Sitting, caller: Caller, question: Question, agree: bool) -> None:
    sitting.seat_of(caller)
    motion = _standing(sitting, question)
    if motion is None:
        raise Refused(f"That question is closed. /game {question} asks it anew.")
    if not agree:
        sitting.table.motion = None
        sitting.announce(Kind.NEWS, f"{caller.name} does not want to {question} the game.")
        return
    missing = [seat.name for seat in _voters(sitting) if seat.user not in (*motion.ayes, caller.user)]
    if not missing:
        _carry(sitting, question, "by agreement")
    elif caller.user in motion.ayes:
        raise Refused(f"You have already agreed. Still to agree: {listed(missing)}.")
    else:
        motion.ayes.append(caller.user)
        text = f"{caller.name} would like to {question} the game. Still to agree: {listed(missing)}."
        sitting.announce(Kind.MOTION, text)


def _carry(sitting: Sitting, question: Question, how: str) -> None:
    table = sitting.table
    table.motion = None
    if question == "abandon":
        turn_flow.close(sitting, Status.ABANDONED)
        sitting.announce(Kind.CLOSING, f"The game was abandoned {how}. /game export still gives its record.")
    else:
        table.paused_at = sitting.now
        table.turn += 1
        sitting.announce(Kind.NEWS, f"The game is paused {how}. Any player can go on with /game resume.")


async def retire(database: Database, caller: Caller, table: int) -> None:
    """Abandons a game that can't be loaded, and whose players therefore can't be asked."""
    if not caller.moderator:
        raise Refused("This game can't be loaded, so only a moderator can abandon it.")
    await database.write(tables.retire, table)


def resume(sitting: Sitting, caller: Caller) -> None:
    sitting.require_running()
    if not caller.moderator:
        sitting.seat_of(caller)
    table = sitting.table
    if table.paused_at is None:
        raise Refused("This game is not paused.")
    pause, table.paused_at = sitting.now - table.paused_at, None
    table.turn_started += pause
    table.last_action += pause
    if table.deserted_at is not None:
        table.deserted_at += pause
    sitting.announce(Kind.NEWS, f"{caller.name} resumed the game.")
    turn_flow.call_mover(sitting)

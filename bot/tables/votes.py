"""Pausing and abandoning, which the players decide together unless a moderator does."""

from bot.model import DAY, Person, Question, Seat, Status, Vote
from bot.notices import Abandoned, LobbyClosed, Paused, Resumed, VoteAsked, VoteRefused
from bot.tables import absences, lobby, turn_flow
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from engine.errors import listed

VOTE_DAYS = 7


def _voters(loaded: LoadedTable) -> list[Seat]:
    """Everyone still in the game. The absent are not asked, so long as two others are."""
    people = loaded.people
    present = [
        seat
        for index, seat in enumerate(loaded.table.seats)
        if seat in people and seat.person and not absences.is_absent(loaded, index)
    ]
    return present if len(present) >= 2 else people


def _open_vote(loaded: LoadedTable, question: Question) -> Vote | None:
    asked = loaded.table.vote
    is_fresh = asked and asked.question == question and loaded.now < asked.opened + VOTE_DAYS * DAY
    return asked if is_fresh else None


def still_to_agree(loaded: LoadedTable, asked: Vote) -> list[Seat]:
    return [seat for seat in _voters(loaded) if seat.user not in asked.ayes]


def propose(loaded: LoadedTable, caller: Caller, question: Question) -> None:
    table = loaded.table
    if question == "abandon" and table.status is Status.LOBBY:
        if not caller.moderator and loaded.people[0].user != caller.user:
            raise Refused("Only the lobby's first player or a moderator can close it. /game leave leaves it.")
        lobby.cancel(loaded, LobbyClosed(cause="called off", by=caller.person))
        return
    loaded.require_running()
    if question == "pause":
        loaded.require_unpaused()
    if caller.moderator:
        _carry(loaded, question, moderator=caller.person)
    elif question == "abandon" and table.imported and not table.seats[loaded.seat_of(caller)].turns:
        _abandon(loaded, Abandoned(unwilling=caller.person))
    else:
        table.vote = _open_vote(loaded, question) or Vote(question=question, opened=loaded.now)
        vote(loaded, caller, question, agree=True)


def vote(loaded: LoadedTable, caller: Caller, question: Question, agree: bool) -> None:
    loaded.seat_of(caller)
    asked = _open_vote(loaded, question)
    if asked is None:
        raise Refused(f"That question is closed. /game {question} asks it anew.")
    if not agree:
        loaded.table.vote = None
        loaded.announce(VoteRefused(question=question, by=caller.person))
        return
    missing = [seat.name for seat in still_to_agree(loaded, asked) if seat.user != caller.user]
    if not missing:
        _carry(loaded, question)
    elif caller.user in asked.ayes:
        raise Refused(f"You have already agreed. Still to agree: {listed(missing)}.")
    else:
        asked.ayes.append(caller.user)
        loaded.announce(VoteAsked(question=question, opened=asked.opened, by=caller.person))


def _carry(loaded: LoadedTable, question: Question, moderator: Person | None = None) -> None:
    if question == "abandon":
        _abandon(loaded, Abandoned(moderator=moderator))
        return
    table = loaded.table
    table.vote, table.paused_at = None, loaded.now
    table.turn += 1
    loaded.announce(Paused(moderator=moderator))


def _abandon(loaded: LoadedTable, notice: Abandoned) -> None:
    turn_flow.close(loaded, Status.ABANDONED)
    loaded.announce(notice)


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
    loaded.announce(Resumed(by=caller.person))
    turn_flow.call_mover(loaded)

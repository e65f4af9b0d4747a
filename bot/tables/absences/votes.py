"""What the players decide together: pausing, abandoning, rewinding, and entries that all must agree to."""

from collections.abc import Collection

from bot.model import ABANDON, DAY, PAUSE, REWIND, Person, PlayedBy, Status, Vote, is_entry, rewind_turn
from bot.notices import Abandoned, EntryAgreed, Paused, Resumed, VoteRefused
from bot.tables.absences import absent_players
from bot.tables.deadlines import schedule
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import seating
from bot.tables.turns import rewinds, turn_flow
from engine.common import Agreed
from engine.errors import listed


def _in_the_game(loaded: LoadedTable) -> list[int]:
    seats = enumerate(loaded.table.seats if loaded.mover else ())
    return [index for index, seat in seats if seat.user is not None and index not in loaded.state.resigned]


def absent_people(loaded: LoadedTable) -> list[int]:
    """The users who are overdue or stood in for."""
    seats = loaded.table.seats
    absent = (seats[n] for n in _in_the_game(loaded) if seats[n].level or absent_players.is_absent(loaded, n))
    return [seat.user for seat in absent if seat.user is not None]


def note_left(loaded: LoadedTable, users: Collection[int]) -> None:
    """Those of the `absent_people` who have left the server have no say any more."""
    for seat in loaded.table.seats:
        seat.has_left = seat.has_left or seat.user in users


def _voters(loaded: LoadedTable, question: str) -> list[int]:
    """The seats whose people must agree. On the game as a whole the absent are asked too, unless two others
    are there; a rewind could undo their turns, so it also waits for those who are merely overdue, and
    for anyone who played one of them. On an entry, the computer answers for those that it stands in for."""
    seats, absent = loaded.table.seats, absent_people(loaded)
    reachable = [seat for seat in _in_the_game(loaded) if not seats[seat].has_left]
    if is_entry(question):
        reachable = [seat for seat in reachable if seats[seat].person]
    elif turn := rewind_turn(question):
        length = rewinds.length_before(loaded, turn)
        concerned = [seat.user for seat in seats if seat.person or seat.seen > length]
        absent = [user for user in absent if user not in concerned]
    present = [seat for seat in reachable if seats[seat].user not in absent]
    return present if len(present) >= 2 else reachable


def still_to_agree(loaded: LoadedTable, asked: Vote) -> list[int]:
    return [
        seat for seat in _voters(loaded, asked.question) if loaded.table.seats[seat].user not in asked.ayes
    ]


def open_vote(loaded: LoadedTable, question: str) -> Vote | None:
    return next((asked for asked in loaded.table.votes if asked.question == question), None)


def propose(loaded: LoadedTable, caller: Caller, question: str) -> None:
    """To pause or to abandon, which a moderator decides alone."""
    table = loaded.table
    if question == ABANDON and table.status is Status.LOBBY:
        seating.call_off(loaded, caller)
        return
    loaded.require_running()
    if question == PAUSE:
        loaded.require_unpaused()
    if table.league:
        raise Refused(
            f"Nobody can {question} a league game, since the round waits for it. /game computer stands in "
            "for you, /game resign gives it up, and the organiser can void it."
        )
    if caller.moderator:
        _carry(loaded, question, moderator=loaded.person(caller))
    elif question == ABANDON and _was_seated_unasked(loaded, caller):
        _abandon(loaded, Abandoned(unwilling=loaded.person(caller)))
    else:
        _ask(loaded, caller, question)


def _was_seated_unasked(loaded: LoadedTable, caller: Caller) -> bool:
    """By an import, and has not played since. Whoever accepted a seat has agreed to play."""
    table, seat = loaded.table, loaded.table.seats[loaded.seat_of(caller)]
    has_accepted = seat.owner != caller.user or any(old.user == caller.user for old in table.former_players)
    return table.imported and not seat.turns and not has_accepted


def rewind_meant(loaded: LoadedTable, caller: Caller, turn: int | None) -> int:
    """The turn that the caller may ask to go back to. With none named: that of a vote that is open."""
    if loaded.table.status is Status.FINISHED:
        raise Refused("This game is over, and its result stands. Rematch, under the result, begins another.")
    loaded.seat_of(caller)
    loaded.require_unpaused()
    asked = (rewind_turn(asked.question) for asked in loaded.table.votes)
    turn = turn or next(filter(None, asked), None) or rewinds.usual_turn(loaded)
    if cause := _why_no_rewind(loaded, turn):
        raise Refused(cause)
    return turn


def _why_no_rewind(loaded: LoadedTable, turn: int) -> str:
    if loaded.table.rated and len(_voters(loaded, f"{REWIND} {turn}")) < 2:
        return (
            "This game is rated, and nobody else is left to agree to a rewind. "
            "/undo reaches this turn's moves."
        )
    return rewinds.why_not(loaded, turn)


def propose_rewind(
    loaded: LoadedTable, caller: Caller, turn: int | None, revision: int | None = None
) -> None:
    if revision is not None:
        loaded.require_revision(revision)
    _ask(loaded, caller, f"{REWIND} {rewind_meant(loaded, caller, turn)}")


def propose_entry(loaded: LoadedTable, caller: Caller, entry: str) -> None:
    loaded.seat_of(caller)
    loaded.require_unpaused()
    action = loaded.game.parse(entry)
    assert isinstance(action, Agreed)
    loaded.game.check(loaded.state, action)
    if _computer_objects(loaded, action):
        raise Refused("The computer does not agree: it can still see a way to use that.")
    _ask(loaded, caller, loaded.game.spell(action))


def _computer_objects(loaded: LoadedTable, action: object) -> bool:
    seats = enumerate(loaded.table.seats)
    is_playing = any(seat.level and index not in loaded.state.resigned for index, seat in seats)
    return is_playing and not loaded.game.strategy.agrees(loaded.state, action)


def _ask(loaded: LoadedTable, caller: Caller, question: str) -> None:
    loaded.seat_of(caller)
    _drop_void(loaded)
    if open_vote(loaded, question) is None:
        asked = Vote(question=question, opened=loaded.now, ayes=[caller.user])
        if still_to_agree(loaded, asked):
            loaded.note_asking(caller)
        loaded.table.votes.append(asked)
    else:
        vote(loaded, caller, question, agree=True)


def vote(loaded: LoadedTable, caller: Caller, question: str, agree: bool, opened: int = 0) -> None:
    """A button says when the vote that it belongs to was `opened`, unless the first release made it."""
    loaded.seat_of(caller)
    _drop_void(loaded)
    asked = open_vote(loaded, question)
    if asked is None or opened not in (0, int(asked.opened)):
        raise Refused("That vote is closed, so the button changed nothing.")
    if not agree:
        loaded.table.votes.remove(asked)
        loaded.announce(VoteRefused(question=question, by=loaded.person(caller)))
    elif caller.user not in asked.ayes:
        asked.ayes.append(caller.user)
    elif missing := still_to_agree(loaded, asked):
        names = listed(loaded.table.names[seat] for seat in missing)
        raise Refused(f"You have already agreed. Still to agree: {names}.")


def _drop_void(loaded: LoadedTable) -> None:
    table, people = loaded.table, [seat.user for seat in loaded.people]
    for asked in table.votes:
        asked.ayes = [user for user in asked.ayes if user in people]
    table.votes = [
        asked
        for asked in table.votes
        if asked.ayes
        and loaded.now < asked.opened + schedule.ANSWER_DAYS * DAY
        and _is_possible(loaded, asked.question)
    ]


def _is_possible(loaded: LoadedTable, question: str) -> bool:
    if turn := rewind_turn(question):
        return loaded.table.paused_at is None and not _why_no_rewind(loaded, turn)
    if is_entry(question):
        return loaded.game.allows(loaded.state, loaded.game.parse(question))
    return question == ABANDON or loaded.table.paused_at is None


def settle(loaded: LoadedTable) -> None:
    """After any change: a vote is carried once nobody is missing, also if the last has resigned or left."""
    while loaded.table.votes:
        _drop_void(loaded)
        carried = next((asked for asked in loaded.table.votes if not still_to_agree(loaded, asked)), None)
        if carried is None:
            return
        loaded.table.votes.remove(carried)
        _carry(loaded, carried.question)


def _carry(loaded: LoadedTable, question: str, moderator: Person | None = None) -> None:
    table = loaded.table
    if question == ABANDON:
        _abandon(loaded, Abandoned(moderator=moderator))
    elif question == PAUSE:
        table.paused_at = loaded.now
        table.turn += 1
        loaded.announce(Paused(moderator=moderator))
    elif turn := rewind_turn(question):
        rewinds.rewind(loaded, turn)
    elif _computer_objects(loaded, action := loaded.game.parse(question)):
        loaded.announce(VoteRefused(question=question))
    else:
        loaded.announce(EntryAgreed(entry=question))
        show = schedule.awaited(loaded) is not None
        turn_flow.advance(loaded, loaded.history.then(action), PlayedBy.TABLE, show=show)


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
    if table.last_progress is not None:
        table.last_progress += pause
    loaded.announce(Resumed(by=loaded.person(caller)))
    turn_flow.call_mover(loaded)

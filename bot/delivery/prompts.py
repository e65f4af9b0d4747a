"""What waits for an answer at a table, and from whom: invitations, votes, an offer, an overdue turn and
stand-ins."""

from typing import TypeAlias

from bot.model import Prompt, Vote
from bot.notices import Called, Invited, Notice, Overdue, PromptClosed, SeatOffered, StandInCalled, VoteAsked
from bot.tables.absences import absent_players, votes
from bot.tables.deadlines import schedule
from bot.tables.loaded_table import LoadedTable

#: Each open prompt, with the users whom it calls.
Prompts: TypeAlias = dict[Prompt, list[int]]


def _of_vote(asked: Vote | VoteAsked) -> Prompt:
    return Prompt(kind="vote", about=asked.question, since=asked.opened)


def open_prompts(loaded: LoadedTable) -> Prompts:
    table, found = loaded.table, {}
    if loaded.mover is None:
        invited = ((n, each.person.user) for n, each in enumerate(table.invitations) if each.state == "open")
        return {Prompt(kind="invitation", about=number): [user] for number, user in invited if user}
    for asked in table.votes:
        found[_of_vote(asked)] = [table.seats[seat].user for seat in votes.still_to_agree(loaded, asked)]
    if table.offer:
        found[Prompt(kind="offer", about=table.offer.seat, since=table.offer.made)] = [table.offer.newcomer]
    if table.overdue_told and schedule.is_overdue(loaded) and len(loaded.people) > 1:
        found[Prompt(kind="overdue", about=loaded.to_move, since=table.turn)] = [
            seat.person for seat in loaded.people
        ]
    for index, seat in enumerate(table.seats):
        if seat.level and seat.user and index not in loaded.state.resigned:
            found[Prompt(kind="stand-in", about=index)] = [seat.user]
    return {prompt: [user for user in users if user] for prompt, users in found.items()}


def prompt_of(notice: Notice, loaded: LoadedTable) -> Prompt | None:
    """The prompt that a notice opens, renews or closes, or is the ping of."""
    table = loaded.table
    match notice:
        case Invited():
            return Prompt(kind="invitation", about=notice.invitation)
        case VoteAsked():
            return _of_vote(notice)
        case SeatOffered() if table.offer and (table.offer.newcomer, table.offer.seat) == (
            notice.user,
            notice.seat,
        ):
            return Prompt(kind="offer", about=notice.seat, since=table.offer.made)
        case Overdue() if (seat := table.seat_of(notice.user)) is not None:
            return Prompt(kind="overdue", about=seat, since=notice.turn)
        case StandInCalled() if (
            notice.player.user and (seat := table.seat_of(notice.player.user)) is not None
        ):
            return Prompt(kind="stand-in", about=seat)
        case Called() | PromptClosed():
            return notice.prompt
    return None


def keep_true(loaded: LoadedTable, before: Prompts) -> None:
    """After any change: settles what it has decided or voided, and has each prompt's message follow."""
    absent_players.drop_void_offer(loaded)
    votes.settle(loaded)
    now = open_prompts(loaded)
    for asked in loaded.table.votes:
        prompt = _of_vote(asked)
        if now[prompt] != before.get(prompt):
            loaded.announce(VoteAsked(question=asked.question, opened=asked.opened))
        for user in now[prompt]:
            # The vote's message pinged only those who had a say when it was posted.
            if prompt in before and user not in before[prompt]:
                loaded.announce(Called(user=user, prompt=prompt))
    for prompt in before:
        if prompt not in now:
            loaded.announce(PromptClosed(prompt=prompt))

"""The words of what waits for an answer: invitations, votes, offers and overdue turns."""

from collections.abc import Iterable, Sequence

from bot.chat import credits, table_wording, text
from bot.model import Prompt, Vote, is_entry, rewind_turn
from bot.notices import (
    Called,
    Declined,
    Invited,
    Missed,
    Notice,
    Personal,
    SeatOffered,
)
from bot.tables.absences import votes
from bot.tables.deadlines import schedule
from bot.tables.loaded_table import LoadedTable
from engine.errors import listed
from render.wording import recap
from render.wording.prose import count

_WAYS_ON = "wait, skip this turn, let the computer stand in, or give the seat away with /game replace"


def _calling(loaded: LoadedTable, seats: Iterable[int], pings: Sequence[int]) -> str:
    """Their names, or their mentions where they are to be pinged."""
    users, names = [seat.user for seat in loaded.table.seats], text.names(loaded.table)
    return listed(f"<@{users[seat]}>" if users[seat] in pings else names[seat] for seat in seats)


def deed(loaded: LoadedTable, question: str) -> str:
    if turn := rewind_turn(question):
        return f"go back to the start of turn {turn}"
    return recap.proposal(loaded.table.game, question) if is_entry(question) else f"{question} the game"


def taken_back(loaded: LoadedTable, turn: int) -> str:
    """What a rewind to that turn would undo."""
    turns, names = loaded.history.turns()[turn - 1 :], text.names(loaded.table)
    seats = [seat for steps in turns if (seat := steps[-1].seat) is not None]
    whose = listed(names[seat] for seat in dict.fromkeys(seats))
    return f"That takes back {count(len(seats), 'turn')}, of {whose}. Whatever was drawn comes again."


def invitation(notice: Invited, loaded: LoadedTable, pings: Sequence[int]) -> str:
    made = loaded.table.invitations[notice.invitation]
    who = f"<@{made.person.user}>" if pings else text.plain(made.person.name)
    return (
        f"{who}, {text.plain(made.by.name)} invites you to {table_wording.title(loaded.table)}. "
        "The lobby above says how it is played."
    )


def declined(notice: Declined, loaded: LoadedTable) -> str:
    table = loaded.table
    said = (
        f"<@{notice.user}>, {text.plain(notice.by.name)} has declined {table_wording.title(table)}. You can "
        "start without them, or tap **Options** to invite someone else, open the table to all or close it: "
    )
    return text.lines(said + text.link(table.guild, table.channel, loaded.board_message), dm_closed(notice))


def missed(notice: Missed, loaded: LoadedTable) -> str:
    table = loaded.table
    said = (
        f"<@{notice.user}>, your deadline in {table_wording.title(table)} passed, so I skipped your turn. "
        f"If you miss the next too, the computer stands in: {text.link(table.guild, table.channel)}"
    )
    return text.lines(said, dm_closed(notice))


def vote(loaded: LoadedTable, asked: Vote, pings: Sequence[int]) -> str:
    ayes = [seat for user in asked.ayes if (seat := loaded.table.seat_of(user)) is not None]
    missing = _calling(loaded, votes.still_to_agree(loaded, asked), pings)
    wish = deed(loaded, asked.question)
    effect = f" {taken_back(loaded, turn)}" if (turn := rewind_turn(asked.question)) else ""
    return f"{_calling(loaded, ayes, ())} would like to {wish}.{effect} Still to agree: {missing}."


def offer(notice: SeatOffered, loaded: LoadedTable) -> str:
    holder = loaded.table.holder(notice.seat)
    whose = "their seat" if holder == notice.by else f"the seat of {holder.name}"
    seat = f"{whose} in {loaded.game.title}"
    counts = "" if loaded.table.imported else f" Its result counts for {credits.owner(loaded, notice.seat)}."
    return f"<@{notice.user}> {text.plain(f'{notice.by.name} offers you {seat}.')}{counts}"


def _lapse(loaded: LoadedTable) -> str:
    is_relaxed = loaded.table.setup.pace == "relaxed"
    return f"has not moved on for {schedule.SILENCE_DAYS} days" if is_relaxed else "has missed the deadline"


def overdue(loaded: LoadedTable, pings: Sequence[int]) -> str:
    seats = enumerate(loaded.table.seats)
    others = [
        index for index, seat in seats if seat.person and seat in loaded.people and index != loaded.to_move
    ]
    return (
        f"{_calling(loaded, [loaded.to_move], pings)} {_lapse(loaded)}. Nothing is lost, and they can still "
        f"move. {_calling(loaded, others, pings) if others else 'The other players'} may now {_WAYS_ON}."
    )


def prompt_closed(prompt: Prompt, loaded: LoadedTable) -> str:
    if isinstance(prompt.about, str):
        return f"The vote on whether to {deed(loaded, prompt.about)} is closed."
    if prompt.kind == "invitation":
        made = loaded.table.invitations[prompt.about]
        name = text.plain(made.person.name)
        return (
            f"The invitation of {name} is closed."
            if made.state == "withdrawn"
            else f"{name} has {made.state}."
        )
    seat = f"seat {prompt.about + 1}"
    return {
        "offer": f"The offer of {seat} is closed.",
        "overdue": f"A turn of {seat} was overdue here. That is settled.",
        "stand-in": f"The computer stood in for {seat} for a while.",
    }[prompt.kind]


def called(notice: Called, loaded: LoadedTable, message: int | None) -> str:
    prompt, title = notice.prompt, loaded.game.title
    if isinstance(prompt.about, str):
        said = f"the others in {title} ask whether you agree to {deed(loaded, prompt.about)}"
    elif prompt.kind == "invitation":
        by = loaded.table.invitations[prompt.about].by
        said = f"{text.plain(by.name)} invites you to {table_wording.title(loaded.table)}"
    elif prompt.kind == "offer":
        said = f"you are offered a seat in {title}"
    elif prompt.kind == "stand-in":
        said = f"the computer stands in for you in {title}, until you take your seat back"
    elif loaded.is_move_of(notice.user):
        said = f"your turn in {title} is overdue. You can still move, but the others may now skip it"
    else:
        said = f"{text.names(loaded.table)[prompt.about]} {_lapse(loaded)} in {title}. You may {_WAYS_ON}"
    link = text.link(loaded.table.guild, loaded.table.channel, message)
    return text.lines(f"<@{notice.user}>, {said}: {link}", dm_closed(notice))


def dm_closed(notice: Notice) -> str:
    if isinstance(notice, Personal) and notice.dm_closed:
        return "Your direct messages are closed to me, so I'll tell you here. /settings changes that."
    return ""

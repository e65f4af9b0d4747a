"""The words of what waits for an answer: offers, overdue turns, and the pings and ends of all prompts."""

from collections.abc import Sequence

from bot.chat.features.votes.wording import calling, deed
from bot.chat.messages import markup, table_descriptions, who_played
from bot.model import SILENCE_DAYS, Prompt
from bot.model.notices import (
    Called,
    Declined,
    Notice,
    Personal,
    SeatOffered,
)
from bot.tables.absences import votes
from bot.tables.loaded_table import LoadedTable

_WAYS_ON = "wait, skip this turn, let the computer stand in, or give the seat away with /game replace"


def declined(notice: Declined, loaded: LoadedTable) -> str:
    table = loaded.table
    said = (
        f"<@{notice.user}>, {markup.plain(notice.by.name)} has declined {table_descriptions.title(table)}. You can "
        "start without them, or tap **Options** to invite someone else, open the table to all or close it: "
    )
    return said + markup.link(table.guild, table.channel, loaded.board_message)


def offer(notice: SeatOffered, loaded: LoadedTable) -> str:
    holder = loaded.table.holder(notice.seat)
    whose = "their seat" if holder == notice.by else f"the seat of {holder.name}"
    seat = f"{whose} in {loaded.game.title}"
    counts = (
        "" if loaded.table.imported else f" Its result counts for {who_played.owner(loaded, notice.seat)}."
    )
    return f"<@{notice.user}> {markup.plain(f'{notice.by.name} offers you {seat}.')}{counts}"


def _lapse(loaded: LoadedTable) -> str:
    is_relaxed = loaded.table.setup.pace == "relaxed"
    return f"has not moved on for {SILENCE_DAYS} days" if is_relaxed else "has missed the deadline"


def overdue(loaded: LoadedTable, pings: Sequence[int]) -> str:
    seats = enumerate(loaded.table.seats)
    others = [
        index for index, seat in seats if seat.person and seat in loaded.people and index != loaded.to_move
    ]
    return (
        f"{calling(loaded, [loaded.to_move], pings)} {_lapse(loaded)}. Nothing is lost, and they can still "
        f"move. {calling(loaded, others, pings) if others else 'The other players'} may now {_WAYS_ON}."
    )


def prompt_closed(prompt: Prompt, loaded: LoadedTable) -> str:
    if not isinstance(prompt.about, int):
        return f"The vote on whether to {deed(loaded, prompt.about)} is closed."
    if prompt.kind == "terms":
        return "The terms of this table changed here. That is settled."
    if prompt.kind == "invitation":
        made = loaded.table.lobby.invitations[prompt.about]
        name = markup.plain(made.person.name)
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
    if not isinstance(prompt.about, int):
        vote = votes.open_vote(loaded, prompt.about)
        said = (
            f"{title} has gone on since you agreed to {deed(loaded, prompt.about)}. See if you still do"
            if vote and notice.user in vote.earlier_ayes
            else f"the others in {title} ask whether you agree to {deed(loaded, prompt.about)}"
        )
    elif prompt.kind == "terms":
        said = f"the terms of {table_descriptions.title(loaded.table)} have changed. Say if you still want to play"
    elif prompt.kind == "invitation":
        by = loaded.table.lobby.invitations[prompt.about].by
        said = f"{markup.plain(by.name)} invites you to {table_descriptions.title(loaded.table)}"
    elif prompt.kind == "offer":
        said = f"you are offered a seat in {title}"
    elif prompt.kind == "stand-in":
        said = f"the computer stands in for you in {title}, until you take your seat back"
    elif loaded.is_move_of(notice.user):
        said = f"your turn in {title} is overdue. You can still move, but the others may now act for you"
    else:
        said = f"{loaded.table.names[prompt.about]} {_lapse(loaded)} in {title}. You may {_WAYS_ON}"
    link = markup.link(loaded.table.guild, loaded.table.channel, message)
    return f"<@{notice.user}>, {said}: {link}"


def dm_closed(notice: Notice) -> str:
    if isinstance(notice, Personal) and notice.dm_closed:
        return "Your direct messages are closed to me, so I'll tell you here. /settings changes that."
    return ""

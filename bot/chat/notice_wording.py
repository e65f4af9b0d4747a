"""Every sentence of the notices, as Discord is to show it. What happened in a game is told by render/."""

from collections.abc import Iterable, Sequence
from textwrap import shorten

from bot.chat import credits, text
from bot.chat.painter import for_chat, scene_of
from bot.model import ABANDON, PAUSE, Person, Prompt, Status, Vote
from bot.notices import (
    Abandoned,
    Called,
    Deserted,
    EntryAgreed,
    GameBegan,
    LobbyClosed,
    News,
    Notice,
    Nudge,
    OfferDeclined,
    Paused,
    Personal,
    Ping,
    PlayerErased,
    Reminder,
    Resigned,
    Restored,
    Resumed,
    SeatOffered,
    SeatReclaimed,
    SeatTaken,
    StandInCalled,
    TookBack,
    TurnSkipped,
    VoteRefused,
)
from bot.tables import clocks, plans_and_hints, votes
from bot.tables.due_notices import DueNotice
from bot.tables.loaded_table import LoadedTable
from bot.tables.table_time import TableTime
from engine.common import END
from engine.errors import Refusal, listed
from engine.history import History
from render.scene import Scene
from render.wording import help_pages, recap, scores, text_view

#: The most that a ping says of its reader's own pieces.
OWN_PIECES = 300
LONG_RECAP = "The earlier turns are in the attached file, and in /history."
RECAP_FILE = "All that has happened since your last turn"
_WAYS_ON = "wait, skip this turn, let the computer stand in, or give the seat away with /game replace"
REPLAY_FILE = "An animation of the whole game. /history tells it in words."


def news(notice: News, loaded: LoadedTable) -> str:
    return text.plain(_news(notice, loaded))


def _news(notice: News, loaded: LoadedTable) -> str:
    title = loaded.game.title
    match notice:
        case GameBegan(imported_entries=entries):
            verb = "begins" if entries is None else f"goes on, unrated, after entry {entries}"
            return f"{title} {verb}. In order of play: {listed(loaded.table.names)}."
        case LobbyClosed(cause=cause, by=by):
            reason = {
                "empty": "everyone has left",
                "expired": f"nobody started it in {clocks.LOBBY_DAYS} days",
                "called off": f"{by and by.name} called it off",
            }[cause]
            return f"The lobby for {title} has closed: {reason}."
        case Deserted():
            return "No person is left at this table, so the game stops here."
        case Abandoned(moderator=moderator, unwilling=unwilling):
            how = f"{unwilling.name}, who had not agreed to play it" if unwilling else _decider(moderator)
            return f"The game was abandoned by {how}. /game export still gives its record."
        case Paused(moderator=moderator):
            return f"The game is paused by {_decider(moderator)}. Any player can go on with /game resume."
        case Resumed(by=by):
            return f"{by.name} resumed the game."
        case VoteRefused(question=question, by=by):
            return f"{by.name if by else 'The computer'} does not want to {_deed(loaded, question)}."
        case EntryAgreed(entry=entry):
            return f"All have agreed to {_deed(loaded, entry)}."
        case Resigned(player=player):
            return f"{player.name} has resigned. The others play on."
        case Restored():
            return (
                "The bot's host has restored a backup, and the latest moves of this game are lost. It goes "
                "on from the position below; older buttons no longer work."
            )
        case StandInCalled(player=player, level=level, deserted=deserted):
            wait = f" No person is left playing, so the game waits up to {clocks.DESERTED_DAYS} days for one."
            return (
                f"The computer ({level}) now stands in for {player.name}, who can come back with "
                f"/game reclaim.{wait * deserted}"
            )
        case SeatReclaimed(player=player):
            return f"{player.name} is back, and takes over from the computer."
        case OfferDeclined(by=by, player=player):
            return f"{by.name} said no, so {player.name} keeps the seat."
        case SeatTaken(by=by, player=player):
            return f"{by.name} takes over the seat of {player.name}."
        case PlayerErased(seat=seat):
            return f"Player {seat + 1} has left. The computer plays on; /game replace gives the seat away."


def _decider(moderator: Person | None) -> str:
    return f"{moderator.name}, a moderator" if moderator else "agreement"


def _quoted(phrases: Sequence[str]) -> str:
    return shorten("; ".join(phrases), 200, placeholder="…")


def left_undone(phrases: Sequence[str]) -> str:
    return text.plain(f"Left undone: {_quoted(phrases)}") if phrases else ""


def took_back(notice: TookBack, loaded: LoadedTable) -> str:
    try:
        steps = History(loaded.game, loaded.state).then(*map(loaded.game.parse, notice.entries)).steps
    except Refusal:
        # Database format 1 cut a long list of entries short.
        return f"{text.plain(notice.by.name)} took some moves back."
    told = recap.tell(loaded.table.game, steps, text.names(loaded.table))
    return f"{text.plain(notice.by.name)} took this back: “{shorten(told, 300, placeholder='…')}”"


def skipped(notice: TurnSkipped) -> str:
    return text.plain(f"{notice.by.name} skipped the turn of {notice.player.name}.")


def _calling(loaded: LoadedTable, seats: Iterable[int], pings: Sequence[int]) -> str:
    """Their names, or their mentions where they are to be pinged."""
    users, names = [seat.user for seat in loaded.table.seats], text.names(loaded.table)
    return listed(f"<@{users[seat]}>" if users[seat] in pings else names[seat] for seat in seats)


def _deed(loaded: LoadedTable, question: str) -> str:
    return (
        f"{question} the game"
        if question in (PAUSE, ABANDON)
        else recap.proposal(loaded.table.game, question)
    )


def vote(loaded: LoadedTable, asked: Vote, pings: Sequence[int]) -> str:
    ayes = [seat for user in asked.ayes if (seat := loaded.table.seat_of(user)) is not None]
    missing = _calling(loaded, votes.still_to_agree(loaded, asked), pings)
    deed = _deed(loaded, asked.question)
    return f"{_calling(loaded, ayes, ())} would like to {deed}. Still to agree: {missing}."


def _owner(loaded: LoadedTable, seat: int) -> str:
    """Whose result a seat's is, as Discord is to show it."""
    owner = loaded.table.seats[seat].owner
    name = credits.name_of(loaded.table, owner)
    return "nobody" if owner is None else f"{text.plain(name) if name else f'<@{owner}>'}, who began the game"


def offer(notice: SeatOffered, loaded: LoadedTable) -> str:
    holder = loaded.table.holder(notice.seat)
    whose = "their seat" if holder == notice.by else f"the seat of {holder.name}"
    seat = f"{whose} in {loaded.game.title}"
    counts = "" if loaded.table.imported else f" Its result counts for {_owner(loaded, notice.seat)}."
    return f"<@{notice.user}> {text.plain(f'{notice.by.name} offers you {seat}.')}{counts}"


def replaced_seats(loaded: LoadedTable) -> str:
    """For a result: whose it is, where a seat has changed hands."""
    names = text.names(loaded.table)
    return text.lines(
        *(
            f"{names[index]} took over a seat, so its result counts for {_owner(loaded, index)}."
            for index, seat in enumerate(loaded.table.seats)
            if seat.user not in (None, seat.owner) and not loaded.table.imported
        )
    )


def _lapse(loaded: LoadedTable) -> str:
    is_relaxed = loaded.table.setup.pace == "relaxed"
    return f"has not moved on for {clocks.SILENCE_DAYS} days" if is_relaxed else "has missed the deadline"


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
        return f"The vote on whether to {_deed(loaded, prompt.about)} is closed."
    seat = f"seat {prompt.about + 1}"
    return {
        "offer": f"The offer of {seat} is closed.",
        "overdue": f"A turn of {seat} was overdue here. That is settled.",
        "stand-in": f"The computer stood in for {seat} for a while.",
    }[prompt.kind]


def called(notice: Called, loaded: LoadedTable, message: int | None) -> str:
    prompt, title = notice.prompt, loaded.game.title
    if isinstance(prompt.about, str):
        said = f"the others in {title} ask whether you agree to {_deed(loaded, prompt.about)}"
    elif prompt.kind == "offer":
        said = f"you are offered a seat in {title}"
    elif prompt.kind == "stand-in":
        said = f"the computer stands in for you in {title}, until you take your seat back"
    elif loaded.is_move_of(notice.user):
        said = f"your turn in {title} is overdue. You can still move, but the others may now skip it"
    else:
        said = f"{text.names(loaded.table)[prompt.about]} {_lapse(loaded)} in {title}. You may {_WAYS_ON}"
    link = text.link(loaded.table.guild, loaded.table.channel, message)
    return text.lines(f"<@{notice.user}>, {said}: {link}", _dm_closed(notice))


def condition(loaded: LoadedTable) -> str:
    if loaded.table.status is Status.ABANDONED:
        return (
            "This game is closed, as its channel was gone."
            if loaded.table.channel_gone
            else "This game was abandoned."
        )
    return "" if loaded.table.paused_at is None else "This game is paused."


def score_pages(loaded: LoadedTable) -> list[str]:
    scene = for_chat(scene_of(loaded))
    first, *more = scores.breakdown(scene) if loaded.mover else [scores.result(scene)]
    return [text.lines(condition(loaded), first, "" if loaded.mover else replaced_seats(loaded)), *more]


def your_turn(due: DueNotice, time: TableTime, scene: Scene, since: str, ping: bool) -> str:
    """`since` is the recap. For someone who sees no picture, it comes after what they need to move."""
    loaded, seat = due.loaded, due.loaded.table.seats[due.loaded.to_move]
    who = f"<@{seat.user}>" if ping else text.names(loaded.table)[loaded.to_move]
    ending = f": {_link(loaded)}" if isinstance(due.notice, Ping) else "."
    away_until = due.preferences.away_until or 0
    since = since and f"**{'Since your last turn' if seat.turns else 'So far'}**\n{since}\n"
    now = [scores.status(scene), _deadline(loaded, time)]
    if due.preferences.view == "text":
        body = [*now, text.clipped(text_view.own_pieces(scene, loaded.to_move), OWN_PIECES), since]
    else:
        body = [since, *now]
    return text.lines(
        f"{who}, it is your turn in {loaded.game.title}{ending}",
        *body,
        f"Away until {text.timestamp(away_until, 'D')}." if away_until > time.wall() else "",
        _plan(loaded),
        help_pages.pointer(scene) if due.is_debut else "",
        _dm_closed(due.notice),
    ).strip()


def reminder(notice: Reminder | Nudge, loaded: LoadedTable, time: TableTime) -> str:
    if isinstance(notice, Nudge):
        said = f"you have no AP left in {loaded.game.title}. When you are done, tap End turn or type /end"
    else:
        since = text.timestamp(time.to_wall(loaded.table.turn_started))
        said = f"a reminder: your turn in {loaded.game.title} began {since}"
    return text.lines(
        f"<@{notice.user}>, {said}: {_link(loaded)}", _deadline(loaded, time), _dm_closed(notice)
    )


def chart_file(loaded: LoadedTable) -> str:
    scores = zip(loaded.table.names, loaded.state.scores, strict=True)
    return f"A chart of the scores, turn by turn, ending at {', '.join(f'{name} {n}' for name, n in scores)}."


def _dm_closed(notice: Notice) -> str:
    if isinstance(notice, Personal) and notice.dm_closed:
        return "Your direct messages are closed to me, so I'll tell you here. /settings changes that."
    return ""


def _deadline(loaded: LoadedTable, time: TableTime) -> str:
    if loaded.table.setup.pace == "relaxed":
        return ""
    return f"Deadline: {text.timestamp(time.to_wall(clocks.deadline(loaded.table)))}."


def _link(loaded: LoadedTable) -> str:
    return text.link(loaded.table.guild, loaded.table.channel, loaded.board_message)


def _plan(loaded: LoadedTable) -> str:
    seat = loaded.mover
    if seat is None or not seat.plan:
        return ""
    if plans_and_hints.is_playable(loaded, seat):
        if plans_and_hints.has_changed(loaded, seat):
            return "What your plan gains or costs has changed: **Play my plan** first shows you how."
        return "Your plan still works: **Play my plan** makes it."
    if loaded.game.allows(loaded.state, END):
        return "Your plan no longer works as it is; **Plan** shows why."
    return "Your plan is saved, and will be offered when you can spend AP."

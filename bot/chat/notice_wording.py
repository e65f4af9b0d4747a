"""Every sentence of the notices, as Discord is to show it. What happened in a game is told by render/."""

from collections.abc import Sequence
from textwrap import shorten

from bot.chat import text
from bot.model import Person, Status
from bot.notices import (
    Abandoned,
    Deserted,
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
    Resumed,
    SeatOffered,
    SeatReclaimed,
    SeatTaken,
    StandInCalled,
    TookBack,
    TurnSkipped,
    VoteAsked,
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
            return f"{by.name} does not want to {question} the game."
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


def vote(notice: VoteAsked, loaded: LoadedTable) -> str:
    assert loaded.table.vote is not None
    missing = listed(seat.name for seat in votes.still_to_agree(loaded, loaded.table.vote))
    return text.plain(
        f"{notice.by.name} would like to {notice.question} the game. Still to agree: {missing}."
    )


def offer(notice: SeatOffered, loaded: LoadedTable) -> str:
    seat = f"the seat of {loaded.table.names[notice.seat]} in {loaded.game.title}"
    return f"<@{notice.user}> {text.plain(f'{notice.by.name} offers you {seat}.')}"


def overdue(loaded: LoadedTable) -> str:
    is_relaxed = loaded.table.setup.pace == "relaxed"
    lapse = f"has been silent for {clocks.SILENCE_DAYS} days" if is_relaxed else "has missed the deadline"
    return (
        f"{text.names(loaded.table)[loaded.to_move]} {lapse}. Nothing is lost, and they can still move. The "
        "other players may now wait, skip this turn, let the computer stand in, or give the seat away with "
        "/game replace."
    )


def condition(loaded: LoadedTable) -> str:
    if loaded.table.status is Status.ABANDONED:
        return "This game was abandoned."
    return "" if loaded.table.paused_at is None else "This game is paused."


def your_turn(due: DueNotice, time: TableTime, scene: Scene, since: str, ping: bool) -> str:
    """`since` is the recap. For someone who sees no picture, it comes after what they need to move."""
    loaded, seat = due.loaded, due.loaded.table.seats[due.loaded.to_move]
    who = f"<@{seat.user}>" if ping else text.plain(seat.name)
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
        help_pages.pointer(loaded.table.game) if due.is_debut else "",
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
        return "Your plan still works: **Play my plan** makes it."
    if loaded.game.allows(loaded.state, END):
        return "Your plan no longer works as it is; **Plan** shows why."
    return "Your plan is saved, and will be offered when you can spend AP."

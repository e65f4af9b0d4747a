"""The words that go with boards, pings and scores. What happened in a game is told by render/."""

from collections.abc import Sequence
from textwrap import shorten

from bot.chat.features.deadlines import wording as deadlines
from bot.chat.messages import markup
from bot.delivery.due_notices import DueNotice
from bot.model.notices import (
    Ping,
    TookBack,
    TurnSkipped,
)
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import plans_and_hints
from engine.common import END
from engine.errors import Refusal
from engine.history import History
from engine.words import clipped, lines
from render.scene import Scene
from render.wording import help_pages, recap, scores, text_view

#: The most that a ping says of its reader's own pieces.
OWN_PIECES = 300
LONG_RECAP = "The earlier turns are in the attached file, and in /history."
RECAP_FILE = "All that has happened since your last turn"


def _quoted(phrases: Sequence[str]) -> str:
    return shorten("; ".join(phrases), 200, placeholder="…")


def left_undone(phrases: Sequence[str]) -> str:
    return markup.plain(f"Left undone: {_quoted(phrases)}") if phrases else ""


def took_back(notice: TookBack, loaded: LoadedTable) -> str:
    try:
        steps = History(loaded.game, loaded.state).then(*map(loaded.game.parse, notice.entries)).steps
    except Refusal:
        # Database format 1 cut a long list of entries short.
        return f"{markup.plain(notice.by.name)} took some moves back."
    told = recap.tell(loaded.table.game, steps, loaded.table.names)
    return f"{markup.plain(notice.by.name)} took this back: “{shorten(told, 300, placeholder='…')}”"


def skipped(notice: TurnSkipped) -> str:
    if notice.by is None:
        return markup.plain(f"{notice.player.name} missed the deadline, so I skipped the turn.")
    return markup.plain(f"{notice.by.name} skipped the turn of {notice.player.name}.")


def your_turn(due: DueNotice, scene: Scene, since: str, ping: bool) -> str:
    """`since` is the recap. For someone who sees no picture, it comes after what they need to move."""
    loaded, seat = due.loaded, due.loaded.table.seats[due.loaded.to_move]
    who = f"<@{seat.user}>" if ping else loaded.table.names[loaded.to_move]
    ending = f": {_link(loaded)}" if isinstance(due.notice, Ping) else "."
    away_until = due.preferences.away_until or 0
    since = since and f"**{'Since your last turn' if seat.turns and seat.seen else 'So far'}**\n{since}\n"
    now = [scores.status(scene), deadlines.deadline(loaded, due.warns)]
    if due.preferences.view == "text":
        body = [*now, clipped(text_view.own_pieces(scene, loaded.to_move), OWN_PIECES), since]
    else:
        body = [since, *now]
    return lines(
        f"{who}, it is your turn in {loaded.game.title}{ending}",
        *body,
        f"Away until {markup.timestamp(away_until, 'D')}." if away_until > loaded.wall else "",
        _plan(loaded),
        help_pages.pointer(scene) if due.is_debut else "",
    ).strip()


def _link(loaded: LoadedTable) -> str:
    return markup.link(loaded.table.guild, loaded.table.channel, loaded.board_message)


def _plan(loaded: LoadedTable) -> str:
    seat = loaded.mover
    if seat is None or not seat.plan.commands:
        return ""
    if plans_and_hints.is_playable(loaded, seat):
        if plans_and_hints.has_changed(loaded, seat):
            return "What your plan gains or costs has changed: **Play my plan** first shows you how."
        return "Your plan still works: **Play my plan** makes it."
    if loaded.game.allows(loaded.state, END):
        return "Your plan no longer works as it is; **Plan** shows why."
    return "Your plan is saved, and will be offered when you can spend AP."

"""The words that go with boards, pings and scores. What happened in a game is told by render/."""

from collections.abc import Sequence
from textwrap import shorten

from bot.chat.features.deadlines import wording as deadlines
from bot.chat.features.news import wording as news_wording
from bot.chat.messages import markup, table_descriptions, who_played
from bot.chat.posting.painter import for_chat, scene_of
from bot.delivery.due_notices import DueNotice
from bot.model import Status, Table
from bot.model.notices import (
    GameOver,
    Nudge,
    Ping,
    Reminder,
    Told,
    TookBack,
    TurnSkipped,
)
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import plans_and_hints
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
    told = recap.tell(loaded.table.game, steps, markup.names(loaded.table))
    return f"{markup.plain(notice.by.name)} took this back: “{shorten(told, 300, placeholder='…')}”"


def skipped(notice: TurnSkipped) -> str:
    if notice.by is None:
        return markup.plain(f"{notice.player.name} missed the deadline, so I skipped the turn.")
    return markup.plain(f"{notice.by.name} skipped the turn of {notice.player.name}.")


def condition(loaded: LoadedTable) -> str:
    if loaded.table.is_void:
        return table_descriptions.VOID
    if loaded.table.status is Status.ABANDONED:
        return (
            "This game is closed, as its channel was gone."
            if loaded.table.channel_gone
            else "This game was abandoned."
        )
    return "This game is paused." * loaded.table.clock.is_paused


def score_pages(loaded: LoadedTable) -> list[str]:
    scene = for_chat(scene_of(loaded))
    first, *more = scores.breakdown(scene) if loaded.mover else [scores.result(scene)]
    if loaded.table.is_void:
        points = zip(scene.names, loaded.state.scores, strict=True)
        first = f"It stood at {listed(f'{score} for {name}' for name, score in points)}."
    return [
        markup.lines(condition(loaded), first, "" if loaded.mover else who_played.replaced_seats(loaded)),
        *more,
    ]


def your_turn(due: DueNotice, scene: Scene, since: str, ping: bool) -> str:
    """`since` is the recap. For someone who sees no picture, it comes after what they need to move."""
    loaded, seat = due.loaded, due.loaded.table.seats[due.loaded.to_move]
    who = f"<@{seat.user}>" if ping else markup.names(loaded.table)[loaded.to_move]
    ending = f": {_link(loaded)}" if isinstance(due.notice, Ping) else "."
    away_until = due.preferences.away_until or 0
    since = since and f"**{'Since your last turn' if seat.turns and seat.seen else 'So far'}**\n{since}\n"
    now = [scores.status(scene), deadlines.deadline(loaded, due.warns)]
    if due.preferences.view == "text":
        body = [*now, markup.clipped(text_view.own_pieces(scene, loaded.to_move), OWN_PIECES), since]
    else:
        body = [since, *now]
    return markup.lines(
        f"{who}, it is your turn in {loaded.game.title}{ending}",
        *body,
        f"Away until {markup.timestamp(away_until, 'D')}." if away_until > loaded.wall else "",
        _plan(loaded),
        help_pages.pointer(scene) if due.is_debut else "",
    ).strip()


def reminder(notice: Reminder | Nudge, loaded: LoadedTable) -> str:
    if isinstance(notice, Nudge):
        said = f"you have no AP left in {loaded.game.title}. When you are done, tap End turn or type /end"
    else:
        since = markup.timestamp(loaded.to_wall(loaded.table.clock.started))
        said = f"a reminder: your turn in {loaded.game.title} began {since}"
    return markup.lines(
        f"<@{notice.user}>, {said}: {_link(loaded)}",
        deadlines.deadline(loaded, is_warning=False),
    )


def told(notice: Told, loaded: LoadedTable) -> str:
    """Some news, for someone whom its own message did not ping."""
    table, news = loaded.table, notice.news
    link = "" if table.channel_gone else f": {markup.link(table.guild, table.channel)}"
    if isinstance(news, GameOver):
        said = condition(loaded) or scores.result(for_chat(scene_of(loaded)))
        return markup.lines(f"<@{notice.user}>, {table_descriptions.title(table)} is over{link}", said)
    said = news_wording.news(news, loaded)
    return markup.lines(f"<@{notice.user}>, there is news of {table_descriptions.title(table)}{link}", said)


def last_for_stand_in(due: DueNotice) -> str:
    if due.loaded.table.is_void:
        return ""
    names = [markup.names(due.loaded.table)[seat] for seat in sorted(due.stood_in)]
    said = (
        f"For {'the league and ' * bool(due.loaded.table.league)}the ratings, "
        + "{} in last place: the computer played most of their turns."
    )
    return said.format(f"{listed(names)} {'are' if names[1:] else 'is'}") if names else ""


def where_kept(table: Table) -> str:
    return f"{'Rated' if table.rated else 'Unrated'}. `/history game:{table.id}` shows it again at any time."


def chart_file(loaded: LoadedTable) -> str:
    scores = zip(loaded.table.names, loaded.state.scores, strict=True)
    return f"A chart of the scores, turn by turn, ending at {', '.join(f'{name} {n}' for name, n in scores)}."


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

"""The messages that each kind of notice becomes: its words, pictures and buttons."""

from typing import TYPE_CHECKING

from bot.chat import board_buttons, notice_wording, text
from bot.chat.controls import BLUE, GREEN, Tap, button
from bot.chat.painter import for_chat, scene_of
from bot.chat.post import Post, Upload
from bot.model import Status
from bot.notices import (
    BoardChanged,
    GameOver,
    Handover,
    Nudge,
    Overdue,
    Ping,
    Reminder,
    Scored,
    SeatOffered,
    TookBack,
    TurnEnded,
    TurnSkipped,
    VoteAsked,
)
from bot.tables import clocks
from bot.tables.due_notices import DueNotice
from bot.tables.loaded_table import LoadedTable
from render.drawing import pictures
from render.wording import recap, scores

if TYPE_CHECKING:
    from bot.chat.client import Sacbe

#: Of a longer recap the latest turns are shown, and all are attached as a file.
RECAP_LIMIT = 1100


class NoticePosts:
    def __init__(self, client: "Sacbe") -> None:
        self._client = client

    async def compose(self, due: DueNotice, *, ping: bool, direct: bool) -> list[Post]:
        """`ping` says whether a handover may notify its player now, `direct` that this goes by DM."""
        notice, loaded, table = due.notice, due.loaded, due.loaded.table
        match notice:
            case BoardChanged() if table.status is Status.LOBBY:
                return [board_buttons.lobby_post(loaded)]
            case BoardChanged():
                return [await self._board(due, notice_wording.left_undone(notice.left_undone))]
            case TookBack():
                return [await self._board(due, notice_wording.took_back(notice, loaded))]
            case TurnEnded():
                return [await self._summary(loaded, notice, notice_wording.left_undone(notice.left_undone))]
            case TurnSkipped():
                return [await self._summary(loaded, notice, notice_wording.skipped(notice))]
            case Scored():
                steps = loaded.history.steps[notice.entry : notice.entry + 1]
                return [Post(page) for page in scores.scorings(table.game, steps, text.names(table))]
            case Handover():
                return [await self._call(due, ping=ping, picture=True)]
            case Ping():
                return [
                    await self._call(due, ping=True, picture=direct and due.preferences.view == "picture")
                ]
            case Reminder() | Nudge():
                return [
                    Post(notice_wording.reminder(notice, loaded, self._client.tables.time), ping=notice.user)
                ]
            case GameOver():
                return [await self._result(loaded)]
            case Overdue():
                answers = [
                    button("Skip this turn", Tap("skip", table.id, table.turn)),
                    button("Let the computer stand in", Tap("stand-in", table.id, table.turn)),
                ]
                return [Post(notice_wording.overdue(loaded), rows=[answers])]
            case VoteAsked():
                answers = [
                    button(f"Yes, {notice.question}", Tap("agree", table.id, 0, notice.question), BLUE),
                    button("No", Tap("object", table.id, 0, notice.question)),
                ]
                return [Post(notice_wording.vote(notice, loaded), rows=[answers])]
            case SeatOffered():
                answers = [
                    button("Take the seat", Tap("accept", table.id, notice.seat), GREEN),
                    button("No, thanks", Tap("decline", table.id, notice.seat)),
                ]
                return [Post(notice_wording.offer(notice, loaded), rows=[answers], ping=notice.user)]
            case _:
                return [Post(notice_wording.news(notice, loaded))]

    async def _board(self, due: DueNotice, remark: str) -> Post:
        loaded = due.loaded
        if _is_untouched(loaded):
            return await self._call(due, ping=False, picture=True, remark=remark)
        scene = scene_of(loaded)
        told = recap.tell(loaded.table.game, scene.trail, text.names(loaded.table))
        content = text.lines(remark, told, scores.status(for_chat(scene)))
        return Post(content, [await self._client.painter.board(scene)], board_buttons.board_rows(loaded))

    async def _summary(self, loaded: LoadedTable, notice: TurnEnded | TurnSkipped, remark: str) -> Post:
        steps = loaded.history.steps[notice.start : notice.stop]
        told = recap.tell(loaded.table.game, steps, text.names(loaded.table))
        return Post(text.lines(told, remark), [await self._client.painter.board(scene_of(loaded, steps))])

    async def _call(self, due: DueNotice, ping: bool, picture: bool, remark: str = "") -> Post:
        """Calls a player to their turn, with all that has happened since their last."""
        loaded, table = due.loaded, due.loaded.table
        seat = table.seats[loaded.to_move]
        scene = scene_of(loaded, loaded.history.steps[seat.seen :])
        uploads = [await self._client.painter.board(scene)] if picture else []
        since = [f"- {told}" for told in _recap(loaded, seat.seen, text.names(table))]
        room = RECAP_LIMIT - len(remark) - notice_wording.OWN_PIECES * (due.preferences.view == "text")
        if len("\n".join(since)) > room:
            whole = "\n".join(_recap(loaded, seat.seen, table.names))
            uploads.append(Upload("recap.txt", whole.encode(), notice_wording.RECAP_FILE))
            while len("\n".join(since)) > room - len(notice_wording.LONG_RECAP):
                del since[0]
            since.insert(0, notice_wording.LONG_RECAP)
        time = self._client.tables.time
        content = text.lines(
            remark, notice_wording.your_turn(due, time, for_chat(scene), "\n".join(since), ping)
        )
        rows = [] if isinstance(due.notice, Ping) else board_buttons.board_rows(loaded)
        return Post(content, uploads, rows, ping=seat.user if ping else None)

    async def _result(self, loaded: LoadedTable) -> Post:
        table, history, painter = loaded.table, loaded.history, self._client.painter
        chart = await painter.run(pictures.chart_png, history, table.names)
        replay = await painter.run(pictures.replay_gif, history, table.names)
        uploads = [
            Upload("scores.png", chart, notice_wording.chart_file(loaded)),
            Upload("replay.gif", replay, notice_wording.REPLAY_FILE),
        ]
        buttons = [
            button("Rematch", Tap("rematch", table.id), GREEN),
            button("Export", Tap("export", table.id)),
        ]
        return Post(scores.result(for_chat(scene_of(loaded))), uploads, [buttons])


def _is_untouched(loaded: LoadedTable) -> bool:
    """Whether a person is to move who has yet to act in this turn, and so still needs their recap."""
    turn = loaded.history.turn_so_far()
    return clocks.awaited(loaded) is not None and all(step.seat != loaded.to_move for step in turn)


def _recap(loaded: LoadedTable, seen: int, names: tuple[str, ...]) -> list[str]:
    told = (recap.tell(loaded.table.game, turn, names) for turn in loaded.history.turns(seen))
    return [paragraph for paragraph in told if paragraph]

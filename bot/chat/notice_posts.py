"""What each kind of notice says."""

from dataclasses import replace

from bot.chat import board_buttons, text
from bot.chat.controls import BLUE, GREEN, Tap, button
from bot.chat.painter import Painter, for_chat, scene_of
from bot.chat.post import Post, Upload
from bot.model import Kind, Status
from bot.tables import clocks, plans_and_hints
from bot.tables.loaded_table import LoadedTable
from bot.tables.outbox import DueNotice
from bot.tables.table_time import TableTime
from engine.common import END
from render.drawing import pictures
from render.wording import help_pages, recap, scores

#: A longer recap is attached as a file, so that none of it is lost.
RECAP_LIMIT = 1100


class NoticePosts:
    def __init__(self, painter: Painter, uptime: TableTime) -> None:
        self._painter = painter
        self._uptime = uptime

    async def compose(self, due_notice: DueNotice, *, ping: bool, direct: bool) -> list[Post]:
        """`ping` says whether a handover may notify its player now, `direct` that this goes by DM."""
        notice, loaded = due_notice.notice, due_notice.loaded
        table, remark = loaded.table, text.plain(notice.text)
        steps = loaded.history.steps[notice.start : notice.stop]
        match notice.kind:
            case Kind.BOARD if table.status is Status.LOBBY:
                return [board_buttons.lobby_post(loaded)]
            case Kind.BOARD if _is_untouched(loaded) and not remark:
                call = await self._call(due_notice, False, picture=True)
                return [replace(call, rows=board_buttons.board_rows(loaded))]
            case Kind.BOARD:
                scene = scene_of(loaded)
                told = recap.tell(table.game, scene.trail, text.names(table))
                content = text.lines(remark, told, scores.status(for_chat(scene)))
                return [Post(content, [await self._painter.board(scene)], board_buttons.board_rows(loaded))]
            case Kind.SUMMARY:
                told = recap.tell(table.game, steps, text.names(table))
                return [Post(text.lines(told, remark), [await self._painter.board(scene_of(loaded, steps))])]
            case Kind.SCORING:
                return [Post(page) for page in scores.scorings(table.game, steps, text.names(table))]
            case Kind.HANDOVER:
                return [
                    replace(
                        await self._call(due_notice, ping, picture=True),
                        rows=board_buttons.board_rows(loaded),
                    )
                ]
            case Kind.PING:
                return [await self._call(due_notice, True, picture=direct)]
            case Kind.REMINDER | Kind.NUDGE:
                return [self._reminder(due_notice)]
            case Kind.RESULT:
                return [await self._result(loaded)]
            case Kind.OVERDUE:
                return [_overdue(loaded)]
            case Kind.MOTION:
                assert table.motion is not None
                question = table.motion.question
                answers = [
                    button(f"Yes, {question}", Tap("agree", table.id, 0, question), BLUE),
                    button("No", Tap("object", table.id, 0, question)),
                ]
                return [Post(remark, rows=[answers])]
            case Kind.OFFER:
                answers = [
                    button("Take the seat", Tap("accept", table.id, notice.start), GREEN),
                    button("No, thanks", Tap("decline", table.id, notice.start)),
                ]
                return [Post(f"<@{notice.user}> {remark}", rows=[answers], ping=notice.user)]
            case Kind.NEWS | Kind.CLOSING:
                return [Post(remark)]

    async def _call(self, due_notice: DueNotice, ping: bool, picture: bool) -> Post:
        """Calls a player to their turn, with all that has happened since their last."""
        loaded, notice, seat = due_notice.loaded, due_notice.notice, due_notice.loaded.mover
        assert seat is not None
        table, scene = loaded.table, scene_of(loaded, loaded.history.steps[seat.seen :])
        uploads = [await self._painter.board(scene)] if picture else []
        since = "\n".join(f"- {told}" for told in _recap(loaded, seat.seen, text.names(table)))
        if len(since) > RECAP_LIMIT:
            whole = "\n".join(_recap(loaded, seat.seen, table.names))
            uploads.append(Upload("recap.txt", whole.encode(), "All that has happened since your last turn"))
            since = "A lot: it is all in the attached file, and in /history."
        who = f"<@{notice.user}>" if ping else text.plain(seat.name)
        ending = f": {self._link(loaded)}" if notice.kind is Kind.PING else "."
        away_until = due_notice.preferences.away_until or 0
        content = text.lines(
            f"{who}, it is your turn in {loaded.game.title}{ending}",
            since and f"**{'Since your last turn' if seat.turns else 'So far'}**\n{since}\n",
            scores.status(for_chat(scene)),
            self._deadline(loaded),
            f"Away until {text.timestamp(away_until, 'D')}." if away_until > self._uptime.wall() else "",
            _plan_remark(loaded),
            help_pages.pointer(table.game) if due_notice.is_debut else "",
            text.plain(notice.text),
        )
        return Post(content, uploads, ping=notice.user if ping else None)

    def _reminder(self, due_notice: DueNotice) -> Post:
        loaded, notice = due_notice.loaded, due_notice.notice
        if notice.kind is Kind.NUDGE:
            said = f"you have no AP left in {loaded.game.title}. When you are done, tap End turn or type /end"
        else:
            since = text.timestamp(self._uptime.to_wall(loaded.table.turn_started))
            said = f"a reminder: your turn in {loaded.game.title} began {since}"
        first = f"<@{notice.user}>, {said}: {self._link(loaded)}"
        return Post(text.lines(first, self._deadline(loaded), text.plain(notice.text)), ping=notice.user)

    def _deadline(self, loaded: LoadedTable) -> str:
        if loaded.table.setup.pace == "relaxed":
            return ""
        return f"Deadline: {text.timestamp(self._uptime.to_wall(clocks.deadline(loaded.table)))}."

    @staticmethod
    def _link(loaded: LoadedTable) -> str:
        return text.link(loaded.table.guild, loaded.table.channel, loaded.board_message)

    async def _result(self, loaded: LoadedTable) -> Post:
        table, history = loaded.table, loaded.history
        points = ", ".join(
            f"{name} {score}" for name, score in zip(table.names, loaded.state.scores, strict=True)
        )
        chart = await self._painter.run(pictures.chart_png, history, table.names)
        replay = await self._painter.run(pictures.replay_gif, history, table.names)
        uploads = [
            Upload("scores.png", chart, f"A chart of the scores, turn by turn, ending at {points}."),
            Upload("replay.gif", replay, "An animation of the whole game. /history tells it in words."),
        ]
        buttons = [
            button("Rematch", Tap("rematch", table.id), GREEN),
            button("Export", Tap("export", table.id)),
        ]
        return Post(scores.result(for_chat(scene_of(loaded))), uploads, [buttons])


def _is_untouched(loaded: LoadedTable) -> bool:
    """Whether a person is to move who has yet to act in this turn, and so still needs their recap."""
    turn = loaded.history.turn_so_far()
    return clocks.awaited(loaded) is not None and all(step.seat != loaded.state.to_move for step in turn)


def _recap(loaded: LoadedTable, seen: int, names: tuple[str, ...]) -> list[str]:
    told = (recap.tell(loaded.table.game, turn, names) for turn in loaded.history.turns(seen))
    return [paragraph for paragraph in told if paragraph]


def _plan_remark(loaded: LoadedTable) -> str:
    seat = loaded.mover
    if seat is None or not seat.plan:
        return ""
    if plans_and_hints.is_playable(loaded, seat):
        return "Your plan still works: **Play my plan** makes it."
    if loaded.game.allows(loaded.state, END):
        return "Your plan no longer works as it is; **Plan** shows why."
    return "Your plan is saved, and will be offered when you can spend AP."


def _overdue(loaded: LoadedTable) -> Post:
    table, name = loaded.table, text.names(loaded.table)[loaded.state.to_move]
    lapse = (
        f"has been silent for {clocks.SILENCE_DAYS} days"
        if table.setup.pace == "relaxed"
        else "has missed the deadline"
    )
    buttons = [
        button("Skip this turn", Tap("skip", table.id, table.turn)),
        button("Let the computer stand in", Tap("stand-in", table.id, table.turn)),
    ]
    content = (
        f"{name} {lapse}. Nothing is lost, and they can still move. The other players may now wait, "
        "skip this turn, let the computer stand in, or give the seat away with /game replace."
    )
    return Post(content, rows=[buttons])

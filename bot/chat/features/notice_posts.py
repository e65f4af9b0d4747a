"""The messages that each kind of notice becomes: its words, pictures and buttons."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from bot.chat.features.console import board_buttons
from bot.chat.features.deadlines import wording as deadlines
from bot.chat.features.lobby import posts as lobby_posts
from bot.chat.features.news import prompts
from bot.chat.features.news import wording as news_wording
from bot.chat.features.turns import wording as notice_wording
from bot.chat.features.votes import buttons as vote_buttons
from bot.chat.features.votes import wording as vote_wording
from bot.chat.messages import markup, who_played
from bot.chat.messages.controls import BLUE, GREEN, RED, Tap, button
from bot.chat.messages.post import Post, Upload
from bot.chat.posting.painter import for_chat, if_drawn, scene_of
from bot.delivery.due_notices import DueNotice
from bot.model import Status
from bot.model.notices import (
    Absent,
    BoardChanged,
    Called,
    CannotPost,
    CardChanged,
    Declined,
    GameOver,
    Handover,
    Invited,
    LastWarning,
    MendChannel,
    Missed,
    NobodyPlays,
    Nudge,
    Overdue,
    Ping,
    PromptClosed,
    Reminder,
    ResultTold,
    RoleCalled,
    Scored,
    SeatOffered,
    StandInCalled,
    TermsChanged,
    ThreadRenamed,
    TimeUp,
    Told,
    TookBack,
    TurnEnded,
    TurnSkipped,
    VoteAsked,
)
from bot.tables.absences import votes
from bot.tables.loaded_table import LoadedTable
from engine.history import History
from render.drawing import pictures
from render.wording import scores

if TYPE_CHECKING:
    from bot.chat.client import Sacbe


#: Of a longer recap the latest turns are shown, and all are attached as a file.
RECAP_LIMIT = 1100


class NoticePosts:
    def __init__(self, client: "Sacbe") -> None:
        self._client = client

    async def compose(self, due: DueNotice, pings: Sequence[int], *, direct: bool = False) -> list[Post]:
        """The last notifies `pings`. `direct` says that it goes by DM."""
        *first, last = await self._posts(due, pings, direct)
        if due.told and pings:
            last = replace(last, text=markup.lines(markup.mentions(pings), last.text))
        if direct:
            # A button acts on the channel that it is in.
            refusal = "" if isinstance(due.notice, MendChannel) else deadlines.channel_refuses(due.loaded)
            last = replace(last, text=markup.lines(last.text, refusal), rows=())
        return [
            *first,
            replace(last, text=markup.lines(last.text, prompts.dm_closed(due.notice)), pings=pings),
        ]

    async def _posts(self, due: DueNotice, pings: Sequence[int], direct: bool) -> list[Post]:
        notice, loaded, table = due.notice, due.loaded, due.loaded.table
        match notice:
            case BoardChanged() if table.status is Status.LOBBY:
                return [lobby_posts.lobby_post(loaded)]
            case BoardChanged():
                return [await self._board(due, notice_wording.left_undone(notice.left_undone))]
            case TookBack():
                return [await self._board(due, notice_wording.took_back(notice, loaded))]
            case TurnEnded():
                return [await self._summary(due, notice, notice_wording.left_undone(notice.left_undone))]
            case TurnSkipped():
                return [await self._summary(due, notice, notice_wording.skipped(notice))]
            case Scored():
                steps = loaded.history.steps[notice.entry : notice.entry + 1]
                return [Post(page) for page in scores.scorings(table.game, steps, markup.names(table))]
            case Handover():
                return [await self._call(due, ping=bool(pings), picture=True)]
            case Ping():
                return [
                    await self._call(due, ping=True, picture=direct and due.preferences.view == "picture")
                ]
            case Reminder() | Nudge():
                return [Post(notice_wording.reminder(notice, loaded))]
            case LastWarning():
                return [Post(deadlines.last_warning(notice, loaded))]
            case TimeUp():
                return [Post(deadlines.time_up(notice))]
            case CannotPost():
                return [Post(deadlines.cannot_post(notice, loaded))]
            case MendChannel():
                return [Post(deadlines.mend_channel(notice, loaded))]
            case Told():
                return [Post(notice_wording.told(notice, loaded))]
            case TermsChanged():
                return [lobby_posts.changed_terms(table, pings)]
            case Called():
                return [Post(prompts.called(notice, loaded, due.prompt_message))]
            case Declined():
                return [Post(prompts.declined(notice, loaded))]
            case Missed() | Absent():
                said = (
                    deadlines.missed(notice, loaded)
                    if isinstance(notice, Missed)
                    else deadlines.absent(notice, loaded)
                )
                back = button("I am back", Tap("reclaim", table.id))
                return [Post(said, rows=[[back] * bool(deadlines.seat_of(notice, loaded).absence)])]
            case Invited(invitation=number):
                return [lobby_posts.invitation(table, number, pings)]
            case CardChanged(channel=channel):
                card = lobby_posts.card(loaded, None if due.cards[channel] else due.role)
                return [replace(card, text=markup.lines(card.text, notice_wording.last_for_stand_in(due)))]
            case RoleCalled(role=role):
                return [lobby_posts.role_call(table, role)]
            case ResultTold():
                return [lobby_posts.result_card(loaded)]
            case ThreadRenamed():
                raise ValueError("That notice is no message.")
            case GameOver():
                return [await self._result(due)]
            case Overdue():
                answers = [
                    button("Skip this turn", Tap("skip", table.id, table.turn), RED),
                    button("Let the computer stand in", Tap("stand-in", table.id, table.turn), RED),
                ]
                return [Post(prompts.overdue(loaded, pings), rows=[answers])]
            case VoteAsked(motion=motion):
                vote = votes.open_vote(loaded, motion)
                assert vote is not None
                return [
                    Post(
                        vote_wording.vote(loaded, vote, due.parts, pings),
                        rows=[vote_buttons.answers(table, vote)],
                    )
                ]
            case SeatOffered():
                answers = [
                    button("Take the seat", Tap("accept", table.id, notice.seat), GREEN),
                    button("No, thanks", Tap("decline", table.id, notice.seat)),
                ]
                return [Post(prompts.offer(notice, loaded), rows=[answers])]
            case StandInCalled() if due.called is not None:
                back = button("Take my seat back", Tap("reclaim", table.id))
                return [Post(news_wording.news(notice, loaded), rows=[[back]])]
            case NobodyPlays():
                back = button("Take my seat back", Tap("reclaim", table.id))
                return [Post(news_wording.news(notice, loaded), rows=[[back]])]
            case PromptClosed():
                return [Post(prompts.prompt_closed(notice.prompt, loaded))]
            case _:
                return [Post(news_wording.news(notice, loaded))]

    async def _board(self, due: DueNotice, remark: str) -> Post:
        loaded, history = due.loaded, due.loaded.history
        if _is_untouched(loaded):
            return await self._call(due, ping=False, picture=True, remark=remark)
        scene = scene_of(loaded)
        told = who_played.tell(loaded, due.parts, history.turn_start(), len(history.steps))
        content = markup.lines(remark, told, notice_wording.condition(loaded), scores.status(for_chat(scene)))
        return Post(
            content, await if_drawn(self._client.painter.board(scene)), board_buttons.board_rows(loaded)
        )

    async def _summary(self, due: DueNotice, notice: TurnEnded | TurnSkipped, remark: str) -> Post:
        scene = scene_of(due.loaded, due.loaded.history.steps[notice.start : notice.stop])
        told = who_played.tell(due.loaded, due.parts, notice.start, notice.stop)
        # The next player's board follows at full size.
        picture = self._client.painter.board(replace(scene, caption=""), is_small=True)
        return Post(markup.lines(told, remark), await if_drawn(picture))

    async def _call(self, due: DueNotice, ping: bool, picture: bool, remark: str = "") -> Post:
        """Calls a player to their turn, with all that has happened since their last."""
        loaded, seen = due.loaded, due.loaded.table.seats[due.loaded.to_move].seen
        scene, turns = scene_of(loaded, loaded.history.steps[seen:]), loaded.history.turns(seen)
        uploads = await if_drawn(self._client.painter.board(scene)) if picture else []
        since = [f"- {told}" for told in who_played.tell_turns(loaded, due.parts, seen, turns) if told]
        room = RECAP_LIMIT - len(remark) - notice_wording.OWN_PIECES * (due.preferences.view == "text")
        room -= len(deadlines.deadline(loaded, due.warns) + deadlines.channel_refuses(loaded))
        if len("\n".join(since)) > room:
            whole = markup.lines(*who_played.tell_turns(loaded, due.parts, seen, turns, escape=str))
            uploads.append(Upload("recap.txt", whole.encode(), notice_wording.RECAP_FILE))
            while since and len("\n".join(since)) > room - len(notice_wording.LONG_RECAP):
                del since[0]
            since.insert(0, notice_wording.LONG_RECAP)
        call = notice_wording.your_turn(due, for_chat(scene), "\n".join(since), ping)
        rows = [] if isinstance(due.notice, Ping) else board_buttons.board_rows(loaded)
        return Post(markup.lines(remark, call), uploads, rows)

    async def _result(self, due: DueNotice) -> Post:
        loaded = due.loaded
        table, history, painter = loaded.table, loaded.history, self._client.painter

        async def drawn(
            name: str, draw: Callable[[History, tuple[str, ...]], bytes], alt_text: str
        ) -> Upload:
            return Upload(name, await painter.run_slow(draw, history, table.names), alt_text)

        uploads = await if_drawn(drawn("scores.png", pictures.chart_png, notice_wording.chart_file(loaded)))
        uploads += await if_drawn(drawn("replay.gif", pictures.replay_gif, notice_wording.REPLAY_FILE))
        buttons = [
            button("Rematch", Tap("rematch", table.id), GREEN),
            button("Export", Tap("export", table.id)),
            button("History", Tap("history", table.id)),
            button("Review", Tap("review", table.id), BLUE),
        ]
        result = markup.lines(
            scores.result(for_chat(scene_of(loaded))),
            who_played.replaced_seats(loaded),
            notice_wording.last_for_stand_in(due),
            notice_wording.where_kept(table),
        )
        return Post(result, uploads, [buttons])


def _is_untouched(loaded: LoadedTable) -> bool:
    """Whether a person is to move who has yet to act in this turn, and so still needs their recap."""
    turn = loaded.history.turn_so_far()
    return loaded.awaited is not None and all(step.seat != loaded.to_move for step in turn)

"""Hands each kind of notice to the feature that makes its messages."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.features.deadlines import wording as deadlines
from bot.chat.features.lobby import posts as lobby_posts
from bot.chat.features.news import prompts, results
from bot.chat.features.news import wording as news_wording
from bot.chat.features.news.results import result
from bot.chat.features.turns import wording as notice_wording
from bot.chat.features.turns.posts import call_to_turn, live_board, turn_summary
from bot.chat.features.votes import buttons as vote_buttons
from bot.chat.features.votes import wording as vote_wording
from bot.chat.messages import markup
from bot.chat.messages.controls import GREEN, RED, Tap, button
from bot.chat.messages.post import Post
from bot.chat.posting.painter import Painter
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
from engine.words import lines
from render.wording import scores


class NoticePosts:
    def __init__(self, painter: Painter) -> None:
        self._painter = painter

    async def compose(self, due: DueNotice, pings: Sequence[int], *, direct: bool = False) -> list[Post]:
        """The last notifies `pings`. `direct` says that it goes by DM."""
        *first, last = await self._posts(due, pings, direct)
        if due.told and pings:
            last = replace(last, text=lines(markup.mentions(pings), last.text))
        if direct:
            # A button acts on the channel that it is in.
            refusal = "" if isinstance(due.notice, MendChannel) else deadlines.channel_refuses(due.loaded)
            last = replace(last, text=lines(last.text, refusal), rows=())
        return [
            *first,
            replace(last, text=lines(last.text, prompts.dm_closed(due.notice)), pings=pings),
        ]

    async def _posts(self, due: DueNotice, pings: Sequence[int], direct: bool) -> list[Post]:
        notice, loaded, table = due.notice, due.loaded, due.loaded.table
        match notice:
            case BoardChanged() if table.status is Status.LOBBY:
                return [lobby_posts.lobby_post(loaded)]
            case BoardChanged():
                return [await live_board(self._painter, due, notice_wording.left_undone(notice.left_undone))]
            case TookBack():
                return [await live_board(self._painter, due, notice_wording.took_back(notice, loaded))]
            case TurnEnded():
                return [
                    await turn_summary(
                        self._painter, due, notice, notice_wording.left_undone(notice.left_undone)
                    )
                ]
            case TurnSkipped():
                return [await turn_summary(self._painter, due, notice, notice_wording.skipped(notice))]
            case Scored():
                steps = loaded.history.steps[notice.entry : notice.entry + 1]
                return [Post(page) for page in scores.scorings(table.game, steps, table.names)]
            case Handover():
                return [await call_to_turn(self._painter, due, ping=bool(pings), picture=True)]
            case Ping():
                return [
                    await call_to_turn(
                        self._painter, due, ping=True, picture=direct and due.preferences.view == "picture"
                    )
                ]
            case Reminder() | Nudge():
                return [Post(deadlines.reminder(notice, loaded))]
            case LastWarning():
                return [Post(deadlines.last_warning(notice, loaded))]
            case TimeUp():
                return [Post(deadlines.time_up(notice))]
            case CannotPost():
                return [Post(deadlines.cannot_post(notice, loaded))]
            case MendChannel():
                return [Post(deadlines.mend_channel(notice, loaded))]
            case Told():
                return [Post(news_wording.told(notice, loaded))]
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
                return [replace(card, text=lines(card.text, results.last_for_stand_in(due)))]
            case RoleCalled(role=role):
                return [lobby_posts.role_call(table, role)]
            case ResultTold():
                return [lobby_posts.result_card(loaded)]
            case ThreadRenamed():
                raise ValueError("That notice is no message.")
            case GameOver():
                return [await result(self._painter, due)]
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

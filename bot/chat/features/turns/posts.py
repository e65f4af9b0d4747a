"""The posts of a turn: the call to its player, the live board, its summary, and a scoring that it brings."""

from dataclasses import replace

from bot.chat.features.console import board_buttons
from bot.chat.features.deadlines import threats
from bot.chat.features.deadlines.wording import channel_refuses
from bot.chat.features.news.prompts import dm_closed
from bot.chat.features.turns import wording
from bot.chat.messages import game_status, who_played
from bot.chat.messages.post import MESSAGE_LIMIT, Post, Upload, paged
from bot.chat.messages.scenes import scene_of
from bot.chat.posting.painter import Painter, if_drawn
from bot.delivery.due_notices import DueNotice
from bot.model.notices import BoardChanged, Ping, Scored, TookBack, TurnEnded, TurnSkipped
from bot.tables.loaded_table import LoadedTable
from engine.common import End
from engine.words import Joint, Text, Translator, as_fits, bullet, lines
from render.wording import scores

#: A recap of more characters shows only its latest turns, and is attached in full as a file.
RECAP_LIMIT = 1100


async def live_board(
    painter: Painter, words: Translator, due: DueNotice, notice: BoardChanged | TookBack
) -> Post:
    loaded, history = due.loaded, due.loaded.history
    if isinstance(notice, TookBack):
        remark = wording.took_back(notice, loaded)
    else:
        remark = wording.left_undone(notice.left_undone)
    if _is_untouched(loaded):
        return await call_to_turn(painter, words, due, ping=False, picture=True, remark=remark)
    scene = scene_of(loaded)
    told = who_played.tell(loaded, due.parts, history.turn_start(), len(history.steps))
    content = lines(remark, told, game_status.condition(loaded), scores.status(scene))
    picture = painter.live_board(words, loaded.table.id, scene)
    return Post(content, await if_drawn(picture), board_buttons.board_rows(loaded))


async def turn_summary(
    painter: Painter, words: Translator, due: DueNotice, notice: TurnEnded | TurnSkipped
) -> Post:
    """Its picture is that of the turn's last action, with the player's name still in the headline."""
    steps = due.loaded.history.steps[notice.start : notice.stop]
    scene = scene_of(due.loaded, steps)
    if steps and isinstance(steps[-1].action, End):
        scene = replace(scene, state=steps[-1].before, trail=steps[:-1])
    told = who_played.tell(due.loaded, due.parts, notice.start, notice.stop)
    remark = (
        wording.skipped(notice)
        if isinstance(notice, TurnSkipped)
        else wording.left_undone(notice.left_undone)
    )
    picture = painter.summary_board(words, due.loaded.table.id, replace(scene, caption=""))
    return Post(lines(told, remark), await if_drawn(picture))


def scoring(words: Translator, notice: Scored, loaded: LoadedTable) -> list[Post]:
    steps = loaded.history.steps[notice.entry : notice.entry + 1]
    scorings = scores.scorings(loaded.table.game, steps, loaded.table.names)
    return [post for told in scorings for post in paged(words, told)]


async def separate_ping(painter: Painter, words: Translator, due: DueNotice, direct: bool) -> Post:
    """The call that comes apart from the board. Only a DM repeats the picture."""
    picture = direct and due.preferences.view == "picture"
    return await call_to_turn(painter, words, due, ping=True, picture=picture)


async def call_to_turn(
    painter: Painter, words: Translator, due: DueNotice, ping: bool, picture: bool, remark: Text = ""
) -> Post:
    """Calls a player to their turn, with all that has happened since their last."""
    loaded, seen = due.loaded, due.loaded.table.seats[due.loaded.to_move].seen
    scene, turns = scene_of(loaded, loaded.history.steps[seen:]), loaded.history.turns(seen)
    uploads = await if_drawn(painter.board(words, scene)) if picture else []
    told = [turn for turn in who_played.tell_turns(loaded, due.parts, seen, turns) if turn]

    def content(since: Text) -> Text:
        return lines(remark, wording.your_turn(due, scene, since, ping))

    # One character stands for the recap, so that its heading is counted.
    all_else = lines(content("…"), *(upload.key for upload in uploads))
    room, since = _room_for_recap(words, due, remark, all_else), lines(*map(bullet, told))
    if since and len(words.markdown(since)) > room:
        uploads.append(Upload("recap.txt", words.plain(lines(*told)).encode(), wording.RECAP_FILE))
        since = as_fits(map(bullet, told), Joint.LINES, room, "start", wording.LONG_RECAP)
    rows = [] if isinstance(due.notice, Ping) else board_buttons.board_rows(loaded)
    return Post(content(since), uploads, rows)


def _room_for_recap(words: Translator, due: DueNotice, remark: Text, all_else: Text) -> int:
    """The recap shares `RECAP_LIMIT` with the other long parts, and never pushes `all_else` out of a message.

    It leaves room for the lines that are added on delivery, about a refusing channel and closed DMs.
    """
    refusal = channel_refuses(due.loaded)
    long_parts = remark, threats.deadline(due.loaded, due.warns), refusal
    shared = sum(len(words.markdown(part)) for part in long_parts)
    shared += wording.OWN_PIECES * (due.preferences.view == "text")
    taken = len(words.markdown(lines(all_else, refusal, dm_closed(due.notice))))
    return min(RECAP_LIMIT - shared, MESSAGE_LIMIT - taken)


def _is_untouched(loaded: LoadedTable) -> bool:
    """Whether a person is to move who has yet to act in this turn, and so still needs their recap."""
    turn = loaded.history.turn_so_far()
    return loaded.awaited is not None and all(step.seat != loaded.to_move for step in turn)

"""The posts of a turn: the call to its player, the live board, and the summary once it has ended."""

from dataclasses import replace

from bot.chat.features.console import board_buttons
from bot.chat.features.deadlines import wording as deadlines
from bot.chat.features.turns import wording as notice_wording
from bot.chat.messages import game_status, who_played
from bot.chat.messages.post import Post, Upload
from bot.chat.messages.scenes import scene_of
from bot.chat.posting.painter import Painter, if_drawn
from bot.delivery.due_notices import DueNotice
from bot.model.notices import (
    Ping,
    TurnEnded,
    TurnSkipped,
)
from bot.tables.loaded_table import LoadedTable
from engine.words import lines
from render.wording import scores

#: Of a longer recap the latest turns are shown, and all are attached as a file.
RECAP_LIMIT = 1100


async def live_board(painter: Painter, due: DueNotice, remark: str) -> Post:
    loaded, history = due.loaded, due.loaded.history
    if _is_untouched(loaded):
        return await call_to_turn(painter, due, ping=False, picture=True, remark=remark)
    scene = scene_of(loaded)
    told = who_played.tell(loaded, due.parts, history.turn_start(), len(history.steps))
    content = lines(remark, told, game_status.condition(loaded), scores.status(scene))
    return Post(content, await if_drawn(painter.board(scene)), board_buttons.board_rows(loaded))


async def turn_summary(
    painter: Painter, due: DueNotice, notice: TurnEnded | TurnSkipped, remark: str
) -> Post:
    scene = scene_of(due.loaded, due.loaded.history.steps[notice.start : notice.stop])
    told = who_played.tell(due.loaded, due.parts, notice.start, notice.stop)
    # The next player's board follows at full size.
    picture = painter.board(replace(scene, caption=""), is_small=True)
    return Post(lines(told, remark), await if_drawn(picture))


async def call_to_turn(painter: Painter, due: DueNotice, ping: bool, picture: bool, remark: str = "") -> Post:
    """Calls a player to their turn, with all that has happened since their last."""
    loaded, seen = due.loaded, due.loaded.table.seats[due.loaded.to_move].seen
    scene, turns = scene_of(loaded, loaded.history.steps[seen:]), loaded.history.turns(seen)
    uploads = await if_drawn(painter.board(scene)) if picture else []
    since = [f"- {told}" for told in who_played.tell_turns(loaded, due.parts, seen, turns) if told]
    room = RECAP_LIMIT - len(remark) - notice_wording.OWN_PIECES * (due.preferences.view == "text")
    room -= len(deadlines.deadline(loaded, due.warns) + deadlines.channel_refuses(loaded))
    if len("\n".join(since)) > room:
        whole = lines(*who_played.tell_turns(loaded, due.parts, seen, turns, escape=str))
        uploads.append(Upload("recap.txt", whole.encode(), notice_wording.RECAP_FILE))
        while since and len("\n".join(since)) > room - len(notice_wording.LONG_RECAP):
            del since[0]
        since.insert(0, notice_wording.LONG_RECAP)
    call = notice_wording.your_turn(due, scene, "\n".join(since), ping)
    rows = [] if isinstance(due.notice, Ping) else board_buttons.board_rows(loaded)
    return Post(lines(remark, call), uploads, rows)


def _is_untouched(loaded: LoadedTable) -> bool:
    """Whether a person is to move who has yet to act in this turn, and so still needs their recap."""
    turn = loaded.history.turn_so_far()
    return loaded.awaited is not None and all(step.seat != loaded.to_move for step in turn)

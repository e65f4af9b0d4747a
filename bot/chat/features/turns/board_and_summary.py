"""The posts of a turn: the live board, its summary, and a scoring that it brings."""

from dataclasses import replace

from bot.chat.features.console import board_buttons
from bot.chat.features.turns import wording
from bot.chat.features.turns.your_turn_ping import call_to_turn
from bot.chat.messages import game_status, who_played
from bot.chat.messages.post import Post, paged
from bot.chat.messages.scenes import scene_of
from bot.chat.posting.painter import Painter, if_drawn
from bot.delivery.due_notices import DueNotice
from bot.model.notices import BoardChanged, Scored, TookBack, TurnEnded, TurnSkipped
from bot.tables.loaded_table import LoadedTable
from engine.common import End
from engine.words import Translator, lines
from render.wording import scores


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


def _is_untouched(loaded: LoadedTable) -> bool:
    """Whether a person is to move who has yet to act in this turn, and so still needs their recap."""
    turn = loaded.history.turn_so_far()
    return loaded.awaited is not None and all(step.seat != loaded.to_move for step in turn)

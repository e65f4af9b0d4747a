"""The result of a game, with its chart and its replay."""

from collections.abc import Callable

from bot.chat.messages import who_played
from bot.chat.messages.controls import BLUE, GREEN, Tap, button
from bot.chat.messages.post import Post, Upload
from bot.chat.messages.scenes import scene_of
from bot.chat.posting.painter import Painter, if_drawn
from bot.delivery.due_notices import DueNotice
from bot.model import Table
from bot.tables.loaded_table import LoadedTable
from engine.history import History
from engine.words import lines, listed
from render.drawing import pictures
from render.wording import scores

REPLAY_FILE = "An animation of the whole game. /history tells it in words."


def last_for_stand_in(due: DueNotice) -> str:
    if due.loaded.table.is_void:
        return ""
    names = [due.loaded.table.names[seat] for seat in sorted(due.stood_in)]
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


async def result(painter: Painter, due: DueNotice) -> Post:
    loaded = due.loaded
    table, history = loaded.table, loaded.history

    async def drawn(name: str, draw: Callable[[History, tuple[str, ...]], bytes], alt_text: str) -> Upload:
        return Upload(name, await painter.run_slow(draw, history, table.names), alt_text)

    uploads = await if_drawn(drawn("scores.png", pictures.chart_png, chart_file(loaded)))
    uploads += await if_drawn(drawn("replay.gif", pictures.replay_gif, REPLAY_FILE))
    buttons = [
        button("Rematch", Tap("rematch", table.id), GREEN),
        button("Export", Tap("export", table.id)),
        button("History", Tap("history", table.id)),
        button("Review", Tap("review", table.id), BLUE),
    ]
    result = lines(
        scores.result(scene_of(loaded)),
        who_played.replaced_seats(loaded),
        last_for_stand_in(due),
        where_kept(table),
    )
    return Post(result, uploads, [buttons])

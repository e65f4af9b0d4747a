"""How a game stands: whether it is paused or closed, and who has how many points."""

from bot.chat.messages import markup, table_descriptions, who_played
from bot.chat.messages.scenes import for_chat, scene_of
from bot.model import Status
from bot.tables.loaded_table import LoadedTable
from engine.errors import listed
from render.wording import scores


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

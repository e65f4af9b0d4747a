"""`sacbe review`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.record_file import AsJson, File, names_in, read
from bot.cli.showing import print_message, progress_bar
from bot.cli.terminal import fail
from bot.records import plain_english
from engine.coach.point_sources import points_by_source
from engine.coach.review import Review, Turn, as_played, reviewing, share_done
from engine.history import History
from engine.words import ENGLISH, Text, paragraphs
from render.drawing import pictures
from render.wording import costly_turns, reviews


def _facts(history: History, review: Review, names: tuple[Text, ...]) -> dict[str, object]:
    def costly(turn: Turn) -> dict[str, object]:
        played = [history.game.spell(step.action) for step in as_played(history, turn)]
        return {
            "turn": turn.number,
            "estimated_cost": turn.cost,
            "entries_before": turn.start,
            "played": played,
            "better": turn.better,
            "same_mistake_in": [other.number for other in review.repeats_of(turn)],
        }

    players = [
        {
            "name": plain_english(names[seat]),
            "points": history.state.scores[seat],
            "sources": sources,
            "costliest": [*map(costly, review.costliest(seat))],
        }
        for seat, sources in enumerate(points_by_source(history))
    ]
    return {"players": players, "estimated_chances": [turn.chances for turn in review.turns]}


def review(
    file: File,
    as_json: AsJson = False,
    folder: Annotated[
        Path | None, typer.Option("--pictures", help="Write the pictures to this folder.")
    ] = None,
) -> None:
    """Review a finished game: who was ahead, where the points came from, and the costliest turns."""
    record, history = read(file)
    if not history.state.over:
        fail(f"{file}: only a finished game can be reviewed. `sacbe hint` suggests a turn in this one.")
    names, made = names_in(record), Review()
    try:
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        fail(f"Can't make the folder {folder}: {error.strerror}.")
    with progress_bar("Reviewing") as show:
        for made in reviewing(history):
            show(share_done(history, made))
    costly = [turn for seat in range(len(names)) for turn in made.costliest(seat)]
    if as_json:
        typer.echo(json.dumps(_facts(history, made, names)))
    else:
        pages = [reviews.overview(history, made, names)]
        for turn in costly:
            pages += [
                costly_turns.question(history, turn, names),
                costly_turns.answer(history, made, turn, names),
            ]
        print_message(paragraphs(*pages))
    if folder:
        try:
            (folder / "chances.png").write_bytes(pictures.chances_png(ENGLISH, history, made, names))
            for turn in costly:
                png = pictures.stacked_png(ENGLISH, costly_turns.answer_scenes(history, turn, names))
                (folder / f"turn-{turn.number}.png").write_bytes(png)
        except OSError as error:
            fail(f"Can't write to {folder}: {error.strerror}.")

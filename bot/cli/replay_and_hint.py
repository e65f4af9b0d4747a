"""`sacbe replay` and `sacbe hint`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.record_file import AsJson, File, names_in, read
from bot.cli.showing import print_message
from bot.cli.terminal import fail
from bot.computer.search_pool import best_entries
from bot.model import Level
from bot.records import plain_english
from engine.game import AnyGame, Position
from engine.search.levels import COACH
from engine.words import ENGLISH
from render.drawing import pictures
from render.scene import Scene
from render.wording import scores, text_view


def _facts(game: AnyGame, state: Position) -> dict[str, object]:
    return {
        "to_move": None if state.to_move is None else state.to_move + 1,
        "ap": state.ap,
        "scores": state.scores,
        "legal": [game.spell(action) for action in game.legal(state)],
        "over": state.over,
        "winners": [seat + 1 for seat in game.winners(state)],
    }


def replay(
    file: File,
    as_json: AsJson = False,
    each: Annotated[
        bool, typer.Option("--each", help="A line for the opening and after every entry.")
    ] = False,
    png: Annotated[Path | None, typer.Option(help="Write the picture of the last position here.")] = None,
) -> None:
    """Check a record, and describe its last position."""
    record, history = read(file)
    game, names = history.game, names_in(record)
    scene = Scene(game.key, history.state, names, history.turn_so_far())
    if png is not None:
        try:
            png.write_bytes(pictures.board_png(ENGLISH, scene))
        except OSError as error:
            fail(f"Can't write {png}: {error.strerror}.")
    states = [history.opening, *(step.after for step in history.steps)]
    if as_json:
        for state in states if each else states[-1:]:
            typer.echo(json.dumps(_facts(game, state)))
    elif each:
        for state, entry in zip(states, ["(opening)", *history.log()], strict=True):
            typer.echo(f"{entry}: {plain_english(scores.status(Scene(game.key, state, names)))}")
    else:
        print_message(text_view.text_view(scene))


def hint(
    file: File,
    level: Annotated[Level | None, typer.Option(help="Think as this level does, and not as a hint.")] = None,
    as_json: AsJson = False,
) -> None:
    """Print a good rest of the turn for the seat to move."""
    _, history = read(file)
    if history.state.to_move is None:
        reason = "the game is over" if history.state.over else "chance is due"
        fail(f"{file}: nobody is to move, since {reason}.")
    entries = best_entries(history.game.key, history.state, level or COACH, len(history.steps))
    entries = history.played(*map(history.game.parse, entries)).log(len(history.steps))
    typer.echo(json.dumps({"entries": entries}) if as_json else "; ".join(entries))

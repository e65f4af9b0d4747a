"""The record that a subcommand is given."""

from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail
from bot.model.names import NAMELESS, clean_name
from bot.records import MAX_BYTES, Record, plain_english, read_record
from engine.errors import Refusal
from engine.history import History
from engine.words import Text

File = Annotated[Path, typer.Argument(help="A game record, as /game export gives it.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON instead of text.")]


def read(file: Path) -> tuple[Record, History]:
    try:
        with file.open("rb") as stream:
            return read_record(stream.read(MAX_BYTES + 1))
    except OSError as error:
        fail(f"Can't read {file}: {error.strerror}.")
    except Refusal as refusal:
        fail(f"{file}: {plain_english(refusal.message)}")


def names_in(record: Record) -> tuple[Text, ...]:
    return tuple(clean_name(name) or NAMELESS for name in record.players)

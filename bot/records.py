"""Reading and writing game records. docs/records.md has the format."""

import json
from collections.abc import Mapping, Sequence

from pydantic import BaseModel, ConfigDict, Field, JsonValue, ValidationError

from engine.errors import Unreadable
from engine.history import History
from engine.registry import GAMES
from engine.words import listed

FORMAT = 1
MAX_BYTES = 512 * 1024
MAX_ENTRIES = 20_000
_WHAT_IS_ONE = "A record is the .json file that /game export gives."
#: By the type of pydantic's error.
_FAULTS = {
    "missing": "it is missing",
    "int_type": "it must be a whole number",
    "string_type": "it must be text in double quotes",
    "list_type": "it must be a list in [ ]",
    "dict_type": "it must be an object in { }",
    "too_long": f"it can have at most {MAX_ENTRIES} entries",
}


class Record(BaseModel):
    model_config = ConfigDict(strict=True)

    format: int
    game: str
    players: list[str]
    options: dict[str, JsonValue] = {}
    log: list[str] = Field(max_length=MAX_ENTRIES, fail_fast=True)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Unreadable(f"This is no record: it is larger than {MAX_BYTES // 1024} KiB, the limit for one.")


def read_record(data: bytes) -> tuple[Record, History]:
    """Raises a `Refusal` that names the cause if the file is broken or the game illegal."""
    check_size(len(data))
    try:
        parsed = json.loads(data)
        # JSON can spell half a character, which no refusal could quote.
        json.dumps(parsed, ensure_ascii=False).encode()
    except RecursionError:
        raise Unreadable("This file is nested too deeply to be a record.") from None
    except UnicodeEncodeError:
        raise Unreadable("This file is not JSON text: it spells half a character.") from None
    except UnicodeDecodeError:
        raise Unreadable(
            f"This is no record: it is not JSON, or not saved as UTF-8. {_WHAT_IS_ONE}"
        ) from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise Unreadable(f"This is no record: it is not JSON from {place} on. {_WHAT_IS_ONE}") from None
    except ValueError:
        raise Unreadable("This is no record: it holds a number of thousands of digits.") from None
    if not isinstance(parsed, dict):
        raise Unreadable(
            "This is no record, which is a JSON object with the keys format, game, players and log."
        )
    if type(version := parsed.get("format")) is int and version != FORMAT:
        raise Unreadable(f"This record has format {str(version)[:20]}; this release reads format {FORMAT}.")
    try:
        record = Record.model_validate(parsed)
    except ValidationError as error:
        raise Unreadable(f"This record is broken at {_first_fault(error)}.") from None
    game = GAMES.get(record.game.strip().lower())
    if game is None:
        raise Unreadable(f"This is a record of {record.game[:40]!r}; the games are {listed(GAMES)}.")
    return record, History.replay(game, len(record.players), record.options, record.log)


def _first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    place = [f"entry {part + 1}" if isinstance(part, int) else f"“{part[:40]}”" for part in fault["loc"][:2]]
    return f"{', '.join(place)}: {_FAULTS.get(fault['type'], 'it holds what no record does')}"


def write_record(
    game: str, players: Sequence[str], options: Mapping[str, JsonValue], log: list[str]
) -> bytes:
    unused = [(name, GAMES[game].options[name][0]) for name in GAMES[game].later_options]
    named = {name: value for name, value in options.items() if (name, value) not in unused}
    record = Record(format=FORMAT, game=game, players=list(players), options=named, log=log)
    return record.model_dump_json(indent=2).encode() + b"\n"

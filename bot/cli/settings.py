"""Reading the settings, with one line for whatever is wrong with them."""

import os
from pathlib import Path

from dotenv.parser import Binding, parse_stream
from pydantic import ValidationError

from bot.cli.terminal import fail
from bot.config import ENV_ENCODING, ENV_FILE, Settings

_NAMES = [name.upper() for name in Settings.model_fields]
_THE_SETTINGS = f"The settings are {', '.join(_NAMES)}."
#: What Notepad and TextEdit add to a file's name, and then hide.
_ADDED_ENDINGS = (".txt", ".rtf")


def read_settings() -> Settings:
    """A setting that would be passed over is refused, since the bot would run on another database."""
    file = Path(ENV_FILE).absolute()
    try:
        _check_file(file)
        for name in os.environ:
            if name.upper().startswith("SACBE_") and name.upper() not in _NAMES:
                fail(f"The environment sets {name}, which is no setting. {_THE_SETTINGS}")
        return Settings()
    except UnicodeDecodeError:
        fail(f"{file} is not saved as UTF-8. Open it in an editor, choose Save As, and pick that encoding.")
    except OSError as error:
        fail(f"Can't read {file}: {error.strerror}.")
    except ValidationError as error:
        fault = error.errors()[0]
        fail(f"The setting {str(fault['loc'][0]).upper()} is wrong. {fault['msg']}.")


def _check_file(file: Path) -> None:
    for ending in _ADDED_ENDINGS:
        if (misnamed := Path(f"{file}{ending}")).is_file():
            fail(f"{misnamed} is not read. Rename it to {ENV_FILE}, as plain text, or delete it.")
    if not file.is_file():
        return
    with file.open(encoding=ENV_ENCODING) as stream:
        for binding in parse_stream(stream):
            if fault := _fault_in(binding):
                # The library counts a line from the empty ones before it.
                text, start = binding.original
                line = start + text.removesuffix(text.lstrip()).count("\n")
                fail(f"Line {line} of {file} {fault}")


def _fault_in(binding: Binding) -> str:
    """A line may hold the token, so at most its name is shown."""
    name, value = binding.key or "", binding.value
    # Windows' `echo` writes the quotes around a line too.
    if binding.error or (name and value is None) or set(name) & set("\"'=\0"):
        return "is not NAME=value. Take off any quotes or other words around it, and save it as UTF-8."
    if name.upper() in _NAMES:
        if value and value.startswith("\\") and f"\\{value}" in binding.original.string:
            return f"has {name} in quotes, between which \\\\ is read as \\. Write the path without quotes."
    elif "SACBE_" in name.upper() or name.upper().endswith("DISCORD_TOKEN"):
        return f"sets {name!a}, which is no setting. {_THE_SETTINGS}"
    return ""

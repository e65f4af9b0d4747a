"""Reading the settings, with one line for whatever is wrong with them."""

from pathlib import Path

from dotenv import dotenv_values
from pydantic import ValidationError

from bot.cli.terminal import fail
from bot.config import ENV_ENCODING, ENV_FILE, Settings


def read_settings() -> Settings:
    file = Path(ENV_FILE).absolute()
    try:
        settings, names = Settings(), dotenv_values(file, encoding=ENV_ENCODING)
    except UnicodeDecodeError:
        fail(f"{file} is not saved as UTF-8. Open it in an editor, choose Save As, and pick that encoding.")
    except OSError as error:
        fail(f"Can't read {file}: {error.strerror}.")
    except ValidationError as error:
        fault = error.errors()[0]
        fail(f"The setting {str(fault['loc'][0]).upper()} is wrong. {fault['msg']}.")
    # Windows' `echo` writes the quotes around a line too. The line may hold the token, so it is not shown.
    if any(set(name) & set("\"'=\0") for name in names):
        fail(
            f"{file} has a line that is not NAME=value. Take off any quotes around it, and save it as UTF-8."
        )
    return settings

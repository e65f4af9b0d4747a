"""Settings, from the environment or a `.env` file in the working folder."""

import os
import re
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, SecretStr, field_validator
from pydantic_core import PydanticCustomError
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE, ENV_ENCODING = ".env", "utf-8-sig"


def _usable_path(value: object) -> object:
    if not isinstance(value, str):
        return value
    if any(character < " " for character in value):
        raise PydanticCustomError(
            "path",
            "It holds a control character, as when .env reads \\n or \\t between double quotes. "
            "Write the path without quotes",
        )
    # Windows' `set` and Docker's `--env-file` leave the quotes on a value.
    if len(value) > 1 and value[0] == value[-1] and value[0] in "\"'":
        value = value[1:-1]
    if os.path.expanduser(value).startswith("~"):
        raise PydanticCustomError("path", "Its ~ leads to no home folder. Write the whole path")
    return value


TypedPath = Annotated[Path, BeforeValidator(_usable_path)]


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE,
        env_file_encoding=ENV_ENCODING,
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,
    )

    discord_token: SecretStr = SecretStr("")
    sacbe_database: TypedPath = Field(
        default_factory=lambda: user_data_path("sacbe", appauthor=False) / "sacbe.db"
    )
    #: Where the daily backups go, if not beside the database.
    sacbe_backup_folder: TypedPath | None = None
    #: How many daily backups are kept; with 0, none is taken.
    sacbe_backups: int = Field(default=7, ge=0)
    #: An uptime monitor's address, which is fetched while all is well.
    sacbe_heartbeat_url: SecretStr = SecretStr("")

    @field_validator("sacbe_heartbeat_url")
    @classmethod
    def _web_address(cls, secret: SecretStr) -> SecretStr:
        url = secret.get_secret_value().strip().strip("\"'")
        if url and not re.fullmatch(r"(?i)https?://[^\s/]\S*", url):
            raise PydanticCustomError("url", "It must begin with https:// or http://, and hold no space")
        return SecretStr(url)

    @property
    def token(self) -> str:
        """Without the quotes that Windows' `set` and Docker's `--env-file` leave on it."""
        return self.discord_token.get_secret_value().strip().strip("\"'").strip()

    @property
    def database(self) -> Path:
        return self.sacbe_database.expanduser()

    @property
    def default_backup_folder(self) -> Path:
        return Path(f"{self.database}.backups")

    @property
    def backup_folder(self) -> Path:
        return (self.sacbe_backup_folder or self.default_backup_folder).expanduser()

    @property
    def token_problem(self) -> str:
        """Why the token can't be one at all, if that shows without asking Discord."""
        if self.token.isascii() and self.token.isprintable() and " " not in self.token:
            return ""
        return "DISCORD_TOKEN holds a space or an unusual character, which no token does."

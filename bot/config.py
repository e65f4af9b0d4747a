"""Settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict

ENV_FILE, ENV_ENCODING = ".env", "utf-8-sig"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=ENV_FILE, env_file_encoding=ENV_ENCODING, env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    sacbe_database: Path = Field(
        default_factory=lambda: user_data_path("sacbe", appauthor=False) / "sacbe.db"
    )
    #: How many daily backups are kept; with 0, none is taken.
    sacbe_backups: int = Field(default=7, ge=0)

    @property
    def token(self) -> str:
        """Without the quotes that Windows' `set` and Docker's `--env-file` leave on it."""
        return self.discord_token.get_secret_value().strip().strip("\"'").strip()

    @property
    def database(self) -> Path:
        return self.sacbe_database.expanduser()

    @property
    def backup_folder(self) -> Path:
        return Path(f"{self.database}.backups")

    @property
    def token_problem(self) -> str:
        """Why the token can't be one at all, if that shows without asking Discord."""
        if self.token.isascii() and self.token.isprintable() and " " not in self.token:
            return ""
        return "DISCORD_TOKEN holds a space or an unusual character, which no token does."

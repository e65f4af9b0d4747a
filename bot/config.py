"""Settings, from the environment or a `.env` file in the working folder."""

from pathlib import Path

from platformdirs import user_data_path
from pydantic import Field, SecretStr
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore"
    )

    discord_token: SecretStr = SecretStr("")
    sacbe_database: Path = Field(
        default_factory=lambda: user_data_path("sacbe", appauthor=False) / "sacbe.db"
    )

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value().strip()

    @property
    def database(self) -> Path:
        return self.sacbe_database.expanduser()

    @property
    def token_problem(self) -> str:
        """Why the token can't be one at all, if that shows without asking Discord."""
        if self.token.isascii() and self.token.isprintable() and " " not in self.token:
            return ""
        return "DISCORD_TOKEN holds a space or an unusual character, which no token does."

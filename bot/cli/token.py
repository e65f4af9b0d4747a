"""Getting the bot's token: from the settings, from the file that keeps it, or by asking. `sacbe token`"""

import os
import sys
from pathlib import Path
from tempfile import mkstemp

import typer
from platformdirs import user_config_path
from pydantic import SecretStr

from bot.cli.settings import read_settings
from bot.cli.terminal import fail
from bot.config import Settings

_PORTAL = "https://discord.com/developers/applications"
TOKEN_ADVICE = (
    f"Open your application at {_PORTAL}, and choose Bot, then Reset Token. Run `sacbe token` and paste it; "
    "or put DISCORD_TOKEN=<that token> in the environment or in a .env file in this folder, which come first."
)
_STEPS = f"""Sacbe needs a bot's token, which is its password to Discord.

  1. Open {_PORTAL}
  2. Choose New Application and name it, or open the one that you have.
  3. Choose Bot, then Reset Token, then Copy.
  4. Paste it here and press Enter. Nothing shows as you paste.

Ctrl-C stops. To try the bot without Discord, run: sacbe demo
"""


def token_file() -> Path:
    return user_config_path("sacbe", appauthor=False) / "token"


def kept_token() -> str:
    try:
        return token_file().read_text("utf-8-sig", errors="replace")
    except FileNotFoundError:
        return ""
    except OSError as error:
        fail(f"Can't read the token in {token_file()}: {error.strerror}.")


def _keep(token: str) -> None:
    file = token_file()
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    # Only its owner can read this from the start, whatever the file that it replaces allowed.
    handle, draft = mkstemp(prefix="token-", dir=file.parent)
    try:
        with os.fdopen(handle, "w", encoding="utf-8") as stream:
            stream.write(f"{token}\n")
        os.replace(draft, file)
    finally:
        Path(draft).unlink(missing_ok=True)


def with_token(settings: Settings, token: str) -> Settings:
    return settings.model_copy(update={"discord_token": SecretStr(token)})


def _is_at_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def _ask(settings: Settings) -> Settings:
    typer.echo(_STEPS)
    while True:
        settings = with_token(settings, typer.prompt("Token", hide_input=True))
        # The portal shows an id, a public key and a client secret too, none of which has dots.
        if settings.token.count(".") == 2 and not settings.token_problem:
            break
        typer.echo("That is no bot's token, which has three parts joined by dots. Copy the one under Bot.")
    try:
        _keep(settings.token)
    except OSError as error:
        fail(f"Can't keep the token in {token_file()}: {error.strerror}. Set DISCORD_TOKEN instead.")
    typer.echo(f"The token is kept in {token_file()}, for you alone. To change it, run: sacbe token")
    return settings


def settings_with_token() -> Settings:
    settings = read_settings()
    if not settings.token:
        settings = with_token(settings, kept_token())
    if not settings.token and _is_at_terminal():
        settings = _ask(settings)
    if not settings.token:
        fail(f"DISCORD_TOKEN is not set. {TOKEN_ADVICE}\nTo try the bot without Discord, run: sacbe demo")
    if problem := settings.token_problem:
        fail(f"{problem} {TOKEN_ADVICE}")
    return settings


def token() -> None:
    """Ask for the bot's token, and keep it in place of any that was kept before."""
    settings = read_settings()
    if not _is_at_terminal():
        fail("`sacbe token` asks at a terminal. Elsewhere, set DISCORD_TOKEN.")
    _ask(settings)
    if settings.token:
        typer.echo("DISCORD_TOKEN is set in the environment or in .env, and comes first. Remove it there.")

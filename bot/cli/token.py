"""Getting the bot's token."""

from bot.cli.terminal import fail
from bot.config import Settings

TOKEN_ADVICE = (
    "Open your application at https://discord.com/developers/applications, choose Bot, then Reset Token, "
    "and put DISCORD_TOKEN=<that token> in the environment or in a .env file in this folder."
)


def settings_with_token() -> Settings:
    settings = Settings()
    if not settings.token:
        fail(f"DISCORD_TOKEN is not set. {TOKEN_ADVICE}\nTo try the bot without Discord, run: sacbe demo")
    if problem := settings.token_problem:
        fail(f"{problem} {TOKEN_ADVICE}")
    return settings

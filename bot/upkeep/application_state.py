"""What the database remembers of the Discord application that runs on it."""

from bot.store import bot_state
from bot.store.database import Database


class ApplicationState:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def claim_database(self, application: int | None) -> bool:
        """Whether this is the Discord application that first ran on the database."""
        return await self._database.write(bot_state.claim, application)

    async def commands_digest(self) -> str:
        """A digest of the slash commands that Discord was last given."""
        return await self._database.read(bot_state.commands_digest)

    async def save_commands_digest(self, digest: str) -> None:
        await self._database.write(bot_state.save_commands_digest, digest)

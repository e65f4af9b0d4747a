"""The computer on someone's private board, where it plays a turn when it is asked to."""

from bot.computer.hints import in_time
from bot.computer.search_pool import SearchPool
from bot.tables.errors import Busy, Refused
from bot.tables.exploring.explorer import Explorer
from bot.tables.service import TableService
from bot.tables.turns import hints
from engine.variation import as_commands
from engine.words import say

NOT_WITHOUT_HINTS = say("The computer joins in only where hints are allowed, or once the game is over.")
IS_A_RUNNING_GAME = say(
    "This follows a running game of yours in which hints are off. Until that game is over, the computer "
    "does not join in."
)
NOBODY_IS_TO_MOVE = say("Nobody is to move in this line.")


class LinePartner:
    def __init__(self, tables: TableService, searches: SearchPool) -> None:
        self._tables, self._searches = tables, searches

    async def next_entries(self, explorer: Explorer) -> list[str]:
        """The rest of the turn in the open line, as far as its next draw."""
        history = explorer.variation().history
        if not hints.computer_may_explore(explorer.loaded):
            raise Refused(NOT_WITHOUT_HINTS)
        if history.state.to_move is None:
            raise Refused(NOBODY_IS_TO_MOVE)
        # The game may be a friend's copy of the asker's own, or the line may have been steered into that.
        for route in (explorer.loaded.history, history):
            if await self._tables.originals_of(route, [explorer.user]):
                raise Refused(IS_A_RUNNING_GAME)
        if self._searches.is_full:
            raise Busy
        game = history.game
        advice = await in_time(self._searches.advise(game.key, history.state, len(history.steps)))
        return [entry for entries in as_commands(game, map(game.parse, advice.entries)) for entry in entries]

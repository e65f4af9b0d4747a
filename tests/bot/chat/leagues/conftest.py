from random import Random
from unittest.mock import patch

import pytest

from bot.computer.search_pool import SearchPool
from engine.registry import GAMES
from tests.bot.chat.leagues.seasons import some_turn
from tests.soak.rig import quickly


@pytest.fixture
def without_drawing_or_thinking():
    async def search(pool, game, state, level, seed):
        return some_turn(GAMES[game], state, Random(seed))

    with quickly(), patch.object(SearchPool, "search", search):
        yield

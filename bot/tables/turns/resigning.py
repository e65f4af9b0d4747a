"""Resigning: the others play on, and the seat can't win."""

from bot.model import PlayedBy
from bot.model.notices import Resigned
from bot.tables import authority_checks
from bot.tables.authority import Deed, Verdict
from bot.tables.errors import Unconfirmed
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import turn_flow
from engine.common import Resign
from engine.words import say

RESIGN_FOR_GOOD = say(
    "Resign for good? It counts as a loss. If you only need a break, /game computer stands in for you."
)


def resign(loaded: LoadedTable, caller: Caller, *, is_sure: bool = True) -> None:
    index = loaded.seat_of(caller)
    if authority_checks.on_seat(loaded, caller, Deed.RESIGN, index) is Verdict.ASK_FIRST and not is_sure:
        raise Unconfirmed(RESIGN_FOR_GOOD, "resign", loaded.table.id)
    resign_seat(loaded, index)


def resign_seat(loaded: LoadedTable, index: int) -> None:
    history = loaded.history.then(Resign(index))
    if index != loaded.to_move and not history.state.over:
        loaded.announce(Resigned(player=loaded.table.holder(index)))
    turn_flow.advance(loaded, history, PlayedBy.PERSON)

"""Who may have a hint, and playing the one that was given."""

from bot.model import Status, Table
from bot.tables.errors import Refused, Stale
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import copies_of_running_games
from bot.tables.turns import play
from engine.common import END
from engine.words import say

NO_HINTS_IN_LEAGUE = say("A league game allows no hints. /plan lets you try out a turn.")
HINTS_OFF = say("Hints are off at this table. A lobby opened with hints:always allows them.")
CHANGED_WHILE_THINKING = say("The position changed while I was thinking. Ask again for a new hint.")
STALE_HINT = say("That hint is out of date, so it changed nothing.")


def allows_hints(table: Table) -> bool:
    """Whether the table's own options allow hints. `hints_allowed` also rules out copies."""
    is_solo = not table.rated and sum(seat.user is not None for seat in table.seats) == 1
    return table.setup.hints == "always" or (table.setup.hints == "solo" and is_solo)


def hints_allowed(loaded: LoadedTable) -> bool:
    return allows_hints(loaded.table) and not loaded.running_originals


def computer_may_explore(loaded: LoadedTable) -> bool:
    """Whether the computer may join in on someone's private board on this table."""
    is_over = loaded.table.status is not Status.RUNNING
    return (is_over or allows_hints(loaded.table)) and not loaded.running_originals


def require_hint(loaded: LoadedTable, caller: Caller, revision: int | None = None) -> int:
    seat = loaded.require_turn(caller, revision)
    if loaded.table.league:
        raise Refused(NO_HINTS_IN_LEAGUE)
    copies_of_running_games.require_no_copy(loaded)
    if not hints_allowed(loaded):
        raise Refused(HINTS_OFF)
    return seat


def keep_hint(loaded: LoadedTable, caller: Caller, revision: int, entries: list[str]) -> None:
    if revision != loaded.table.revision:
        raise Refused(CHANGED_WHILE_THINKING)
    loaded.table.seats[require_hint(loaded, caller)].hint = (revision, entries)


def play_hint(loaded: LoadedTable, caller: Caller, revision: int, *, with_end: bool, ask: bool) -> None:
    hint = loaded.table.seats[loaded.require_turn(caller, revision)].hint
    if hint is None or hint[0] != revision:
        raise Stale(STALE_HINT)
    entries = [entry for entry in hint[1] if with_end or entry != loaded.game.spell(END)]
    play.play(loaded, caller, entries, ask=ask)

"""A table as a whole: what it is called, its options, and how it stands."""

from render.wording.prose import count

from bot.chat import text
from bot.model import SILENCE_DAYS, Setup, Status, Table
from bot.tables.lobby import seating
from engine.errors import listed
from engine.registry import GAMES
from render.wording import help_pages

THREAD_NAME_LIMIT = 100
VOID = "The league has voided this game, so its result does not count."
_HINTS = {
    "solo": "Hints only for someone alone with computers.",
    "always": "Hints are allowed.",
    "never": "No hints.",
}
_ORDERS = {
    "random": "The order of play is drawn by lot.",
    "joined": "You play in the order in which you joined.",
}
_WHEN_OVERDUE = {
    "wait": "",
    "skip": "I skip the turn; after two in a row, the computer stands in.",
    "computer": "the computer stands in.",
}


def number(table: Table) -> str:
    """Not escaped."""
    return f"game {table.id}{_of_league(table)}" + (f", “{table.setup.name}”" if table.setup.name else "")


def _of_league(table: Table) -> str:
    if table.league is None:
        return ""
    return f", round {table.league.round} of the league “{table.league.title}”" + ", voided" * table.is_void


def title(table: Table) -> str:
    name = f" “{text.plain(table.setup.name)}”" if table.setup.name else ""
    return f"**{GAMES[table.game].title}**{name} (game {table.id}{text.plain(_of_league(table))})"


def thread_name(table: Table, opener: str = "") -> str:
    about = table.setup.name or (f"{opener}'s table" if opener else listed(table.names))
    return text.clipped(f"{GAMES[table.game].title} {table.id}: {about}", THREAD_NAME_LIMIT)


def pace(setup: Setup) -> str:
    is_relaxed, then = setup.pace == "relaxed", _WHEN_OVERDUE[setup.overdue]
    time = "No deadline for a turn." if is_relaxed else f"Up to {setup.pace} for a turn."
    when = f"After {SILENCE_DAYS} days' silence," if is_relaxed else "After that,"
    return f"{time} {when} {then}" if then else time


def rules(game: str, setup: Setup) -> str:
    return " ".join(help_pages.options(game, setup.options))


def options(game: str, setup: Setup, is_rated: bool) -> str:
    rated = "Rated." if is_rated else "Unrated."
    return text.lines(
        rules(game, setup), " ".join([pace(setup), _ORDERS[setup.order], _HINTS[setup.hints], rated])
    )


def options_of(table: Table) -> str:
    if table.league:
        return text.lines(rules(table.game, table.setup), f"{pace(table.setup)} {_HINTS['never']}")
    return options(
        table.game, table.setup, table.would_be_rated if table.status is Status.LOBBY else table.rated
    )


def room(table: Table) -> str:
    """Who can still join a lobby."""
    if table.setup.invited_only:
        return "by invitation"
    return f"{count(free, 'seat')} free" if (free := seating.free_seats(table)) else "full"


def players(table: Table) -> str:
    return listed(text.names(table)) if table.seats else "nobody yet"

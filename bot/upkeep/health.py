"""What a running bot notes of its state, and whether that is healthy. `sacbe health` imports little else."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from bot.store import running_mark
from bot.upkeep.side_file import SideFile

#: A bot that is well sweeps every minute.
LATELY_SECONDS = 5 * 60


class Vitals(NamedTuple):
    """Times are Unix times, and 0 for never."""

    is_connected: bool = False
    #: When it was last connected, be it in an earlier run.
    seen: float = 0
    #: When it last found nothing due, or did something that was, in this run.
    swept: float = 0
    can_write: bool = True

    def complaint(self, now: float) -> str:
        """Why the bot is not healthy; empty if it is."""
        if not self.is_connected:
            return "The bot is running, but is not connected to Discord. Its log says why."
        if not self.can_write:
            return "The bot is running, but can't use its database. Its log says why."
        if not self.swept:
            return "The bot has just connected, and has not yet swept for what is due."
        if (age := abs(now - self.swept)) > LATELY_SECONDS:
            return f"The bot is running, but has not swept for {age // 60:.0f} minutes. Restart it."
        return ""


def vitals_file(database: Path) -> SideFile:
    return SideFile(database, "health")


def read_vitals(file: SideFile) -> Vitals | None:
    """Raises `OSError`."""
    if isinstance(noted := file.read(), dict):
        with suppress(KeyError, TypeError, ValueError):
            return Vitals(
                bool(noted["is_connected"]),
                float(noted["seen"]),
                float(noted["swept"]),
                bool(noted["can_write"]),
            )
    return None


def complaint_about(database: Path, now: float) -> str:
    """Why no healthy bot runs on this database; empty if one does. It only reads."""
    try:
        file = vitals_file(database)
        vitals = read_vitals(file)
        if not database.is_file():
            return f"There is no database at {database}. SACBE_DATABASE says where it is."
    except OSError as error:
        return f"Can't read {error.filename}: {error.strerror}. Run this as the user who runs the bot."
    if not running_mark.is_held(database):
        return f"No bot is running on {database}."
    if vitals is None:
        return f"The bot is running, but can't write {file.path}. Is its disk full?"
    return vitals.complaint(now)

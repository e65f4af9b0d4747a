"""`sacbe erase` and `sacbe export`, for someone who can no longer reach the bot."""

import asyncio
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from bot.app import create_bot
from bot.cli.database_file import reading, writing
from bot.cli.settings import read_settings
from bot.cli.terminal import fail
from bot.config import Settings
from bot.errors import InUse, StorageFailed, Unusable
from bot.people import stored_about
from bot.services import Services
from bot.upkeep.database_snapshot import Snapshot, snapshot

#: A running bot looks for requests once a minute, while it is connected.
WAIT_SECONDS = 150
_LARGEST_ID = 2**63 - 1

UserId = Annotated[
    str, typer.Argument(metavar="USER_ID", help="Their Discord user id, or a mention of them.")
]


def _user_in(typed: str) -> int:
    # What is copied from a chat can bring invisible marks along.
    visible = "".join(filter(str.isprintable, "".join(typed.split()))).strip("\"'`\\")
    found = re.fullmatch(r"<@!?([0-9]{1,19})>|@?([0-9]{1,19})", visible)
    if not found or not 0 < (user := int(found[1] or found[2])) <= _LARGEST_ID:
        fail(
            f"{typed[:50]!r} is no user id, which is a number of 17 to 19 digits. In Discord, turn on "
            "Developer Mode under Settings, Advanced; then right-click the person, and choose Copy User ID."
        )
    return user


@contextmanager
def _holdings(settings: Settings, user: int) -> Iterator[tuple[Snapshot, stored_about.Holdings]]:
    with reading(settings.database), snapshot(settings.database) as database:
        if not database.is_current:
            raise Unusable("it is an older release's. Start this release with `sacbe run`, and try again")
        held = database.read(stored_about.holdings, user)
        if held is None:
            fail(f"Nothing in {settings.database} names user {user}: the id is wrong, or they are erased.")
        name = f" ({held.name})" if held.name else ""
        typer.echo(
            f"User {user}{name}. Games: {held.games}, running: {held.running}. Leagues: {held.leagues}."
        )
        yield database, held


def erase(
    user_id: UserId, yes: Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")] = False
) -> None:
    """Erase a person as /settings erase does, whether or not the bot is running."""
    user, settings = _user_in(user_id), read_settings()
    with _holdings(settings, user) as (_, held):
        pass
    if not yes:
        typer.echo(
            "Their name, id, settings and results go for good, and the computer takes their seats. "
            f"If they want their games, first run: sacbe export {user}"
        )
        with suppress(typer.Abort):
            yes = typer.confirm("Erase them?")
    if not yes:
        fail("Nothing was erased. To erase without being asked, add --yes.")
    with reading(settings.database):
        asyncio.run(_erase(create_bot(settings).services, user))
    news = " Their running games are told, as soon as the bot is online." if held.running else ""
    typer.echo(f"User {user} is erased.{news} Backups are not rewritten.")


async def _erase(services: Services, user: int) -> None:
    request = services.erasure_requests.file_for(user)
    try:
        request.touch(mode=0o600)
    except OSError as error:
        fail(f"Can't write in {request.parent}: {error.strerror}. Run this as the user that runs the bot.")
    for second in range(WAIT_SECONDS):
        try:
            async with services.without_play():
                await services.erasure_requests.carry_out(user)
        except InUse:
            if not second:
                typer.echo("The bot is running, and does it within a minute, even if you stop waiting.")
            await asyncio.sleep(1)
        except (Unusable, StorageFailed):
            request.unlink(missing_ok=True)
            raise
        if not request.exists():
            return
    fail(
        "The bot has not erased them yet; its log says why. It does so once it is connected to Discord. "
        "To do it now, stop the bot and run this again."
    )


def export(
    user_id: UserId,
    folder: Annotated[
        Path | None, typer.Argument(help="The new folder to write. By default, sacbe-USER_ID here.")
    ] = None,
) -> None:
    """Write the record of each game that a person has played in, even while the bot runs."""
    user, settings = _user_in(user_id), read_settings()
    folder, damaged = folder or Path(f"sacbe-{user}"), []
    with _holdings(settings, user) as (database, held), writing(folder):
        if not held.games:
            typer.echo("They have played in no game, so nothing was written.")
            return
        folder.mkdir(mode=0o700, parents=True)
        for row, record in database.read(stored_about.records, user):
            if record is None:
                damaged.append(f"Game {row.id} is left out: its players and options are damaged.")
            else:
                (folder / f"{row.game}-{row.id}.json").write_bytes(record)
    typer.echo(f"Records written to {folder.absolute()}: {held.games - len(damaged)}.")
    if damaged:
        fail("\n".join(damaged))

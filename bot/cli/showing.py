"""Messages and progress on the terminal. They are slow to import, and `sacbe health` needs neither."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer
from rich.console import Console
from rich.progress import Progress

from bot.records import plain_english
from engine.words import Text


def print_message(text: Text) -> None:
    """Prints a message in English, without its bold type."""
    typer.echo(plain_english(text).replace("**", ""))


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done. Only a terminal shows the bar."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        task = progress.add_task(label, total=1)
        yield lambda share: progress.update(task, completed=share)

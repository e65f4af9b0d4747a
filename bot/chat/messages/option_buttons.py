"""A button for each option of a table. It shows the present value, and a tap moves on to the next."""

import json
from collections.abc import Mapping, Sequence
from typing import get_args

from bot.chat.messages.controls import Control, Tap, button
from bot.model import Hints, Order, Pace, Setup, WhenOverdue
from engine.registry import GAMES

_VALUES: dict[str, Sequence[object]] = {
    "pace": get_args(Pace),
    "overdue": get_args(WhenOverdue),
    "order": get_args(Order),
    "hints": get_args(Hints),
    "rated": (True, False),
}
_SHOWN: dict[object, str] = {True: "yes", False: "no"}


def _in_words(name: object) -> str:
    return _SHOWN.get(name) or str(name).replace("_", " ")


def buttons(game: str, setup: Setup, base: Tap, also: str, is_rated: bool) -> list[Control]:
    """`also` is one more field of the setup, a yes or a no. The argument of `base` stays in front."""
    values: Mapping[str, Sequence[object]] = {**_VALUES, also: (True, False), **GAMES[game].options}
    present = setup.model_dump() | GAMES[game].settle_options(setup.options) | {"rated": is_rated}

    def made(name: str, known: Sequence[object]) -> Control:
        choice = json.dumps({name: known[(known.index(present[name]) + 1) % len(known)]})
        label, tap = (
            f"{_in_words(name).capitalize()}: {_in_words(present[name])}",
            base._replace(argument=base.argument + choice),
        )
        if name == "rated" and setup.is_for_rating and not is_rated:
            return button(f"{label}, with a computer", tap, disabled=True)
        return button(label, tap)

    return [made(name, known) for name, known in values.items()]


def choice_of(tap: Tap) -> dict[str, object]:
    return dict(json.loads(tap.argument[tap.argument.index("{") :]))

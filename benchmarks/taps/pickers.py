"""The board's buttons and the private pickers, as a set of controls."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import Any

import discord
from bot.chat.pickers import GROUP, PLAY, PREVIEW, Picker, _groups

from benchmarks.taps.controls import Move, Touch, told_apart
from bot.chat.board_buttons import board_rows
from bot.chat.controls import Control, Tap
from bot.model import Seat, Setup, Status, Table
from bot.tables.loaded_table import LoadedTable
from engine.game import AnyGame
from engine.history import History
from render.scene import Scene

CONFIRM = Touch("End turn")


class Pickers:
    def __init__(self, game: AnyGame) -> None:
        # Each page of a verb asks for all its choices.
        self._game = replace(game, guide=replace(game.guide, choices=lru_cache(1000)(game.guide.choices)))

    def moves(self, state: Any, address: str | None) -> list[Move]:
        rows = self._board(state) if address is None else self._picker(state, address)
        moves, lists = list[Move](), 0
        for control in (control for row in rows for control in row if not control.disabled):
            tap = Tap.parse(control.custom_id or "")
            assert tap is not None
            if isinstance(control, discord.ui.Select):
                moves += self._lines(state, tap, control.options, lists)
                lists += 1
            elif move := self._button(state, tap, Touch(control.label or "")):
                moves.append(move)
        return told_apart(moves)

    def confirmation(self, state: Any) -> Touch | None:
        return CONFIRM if self._game.guide.wastes_ap(state) else None

    def _board(self, state: Any) -> Sequence[Sequence[Control]]:
        seats = [Seat(name="Player", user=user, owner=user) for user, _ in enumerate(state.scores, 1)]
        table = Table(
            guild=1, channel=1, game=self._game.key, status=Status.RUNNING, setup=Setup(), seats=seats
        )
        return board_rows(LoadedTable(table, History(self._game, state), 0, Random(0)))

    def _picker(self, state: Any, address: str) -> Sequence[Sequence[Control]]:
        scene = Scene(self._game.key, state, ("Player",) * len(state.scores))
        return Picker(self._game, scene, Tap("")).page(address)[0].rows

    def _button(self, state: Any, tap: Tap, touch: Touch) -> Move | None:
        """None for those that bring no turn nearer its end, such as Score."""
        match tap.action:
            case "do":
                return Move(touch, None, (tap.argument,))
            case "end":
                return Move(touch, None, ("end",))
            case "pick":
                return self._opening(state, touch, tap.argument)
        return None

    def _lines(self, state: Any, tap: Tap, options: list[discord.SelectOption], menu: int) -> Iterator[Move]:
        verb = tap.argument.partition(":")[0]
        for option in options:
            touch = Touch(option.label, menu)
            if option.value.startswith(PLAY):
                yield Move(touch, None, (option.value.removeprefix(PLAY),))
            else:
                yield self._opening(state, touch, f"{verb}:{option.value}")

    def _opening(self, state: Any, touch: Touch, address: str) -> Move:
        verb, _, place = address.partition(":")
        choices = self._game.guide.choices(state, verb)
        if place.startswith(PREVIEW):
            shown = choices[int(place.removeprefix(PREVIEW).split()[0])]
            choices = [choice for choice in choices if choice.steps[:-1] == shown.steps[:-1]]
        elif place.startswith(GROUP):
            for index in filter(None, place.removeprefix(GROUP).split(".")):
                choices = _groups(choices)[int(index)][1]
        return Move(touch, address, towards=tuple(choice.phrase for choice in choices))

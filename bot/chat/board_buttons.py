"""The buttons under a lobby and a live board, and the lobby's text."""

from collections.abc import Sequence
from typing import get_args

from bot.chat import text
from bot.chat.controls import BLUE, GREEN, GREY, RED, Control, Tap, button, in_rows
from bot.chat.post import Post
from bot.model import Level
from bot.tables import clocks, plans_and_hints
from bot.tables.loaded_table import LoadedTable
from engine.common import END
from engine.game import MAX_PLAYERS, MIN_PLAYERS, AnyGame, Position

_HINTS = {"solo": "only against the computer", "always": "on", "never": "off"}


def lobby_post(loaded: LoadedTable) -> Post:
    table, setup = loaded.table, loaded.table.setup
    options = [f"{name}: {str(value).lower()}" for name, value in setup.options.items()]
    options += [f"pace: {setup.pace}", f"order: {setup.order}", f"hints: {_HINTS[setup.hints]}"]
    content = text.lines(
        f"**{loaded.game.title}**, for {MIN_PLAYERS} to {MAX_PLAYERS} players. New to it? Try /help.",
        *(f"{number}. {name}" for number, name in enumerate(text.names(table), 1)),
        text.plain(" · ".join(options)),
    )
    is_full = len(table.seats) == MAX_PLAYERS
    people = [
        button("Join", Tap("join", table.id), BLUE, disabled=is_full),
        button("Leave", Tap("leave", table.id)),
        button("Start", Tap("start", table.id), GREEN, disabled=len(table.seats) < MIN_PLAYERS),
    ]
    computers = [
        button(f"Add {level} computer", Tap("add", table.id, table.revision, level), disabled=is_full)
        for level in get_args(Level)
    ]
    if any(seat.level for seat in table.seats):
        computers.append(button("Remove computer", Tap("remove", table.id, table.revision)))
    return Post(content, rows=[people, computers])


def verb_rows(game: AnyGame, state: Position, base: Tap) -> list[Sequence[Control]]:
    """A button for each kind of action possible now. `base.action` is a prefix: empty, or "plan-"."""
    buttons = []
    for offer in game.guide.offers(state) if state.to_move is not None else ():
        action, argument = ("do", offer.phrase) if offer.phrase else ("pick", f"{offer.verb}:")
        label = f"{offer.label} · {offer.cost}" if offer.cost else offer.label
        buttons.append(button(label, base._replace(action=base.action + action, argument=argument), BLUE))
    return in_rows(buttons)


def board_rows(loaded: LoadedTable) -> list[Sequence[Control]]:
    table, mover = loaded.table, loaded.mover
    if mover is None or mover.person is None:
        return []

    def tap(action: str, argument: str = "") -> Tap:
        return Tap(action, table.id, table.revision, argument)

    turn = [button("Undo", tap("undo"), disabled=not table.undo_marks)]
    if len(table.undo_marks) > 1:
        turn.append(button("Undo all", tap("undo", "whole")))
    if plans_and_hints.is_playable(loaded, mover):
        turn.append(button("Play my plan", tap("play-plan", str(mover.plan_version)), GREEN))
    if loaded.game.allows(loaded.state, END):
        turn.append(button("End turn", tap("end"), GREEN if clocks.is_spent(loaded) else RED))
    aids = [button("Costs", tap("costs"), GREY), button("Score", tap("score")), button("Plan", tap("plan"))]
    if plans_and_hints.hints_allowed(loaded):
        aids.append(button("Hint", tap("hint")))
    return [*verb_rows(loaded.game, loaded.state, tap("")), turn, aids]

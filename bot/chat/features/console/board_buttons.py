"""The buttons under a live board."""

from collections.abc import Sequence
from enum import Enum, auto

from discord import ButtonStyle

from bot.chat.messages import console_keys, labels
from bot.chat.messages.controls import GREEN, GREY, RED, ROW, Control, Tap, button
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import hints, plans
from engine.common import END
from engine.guide.pages import BOARD_ROWS
from engine.words import Text, say
from render.wording import help_pages

UNDO_ALL = say("Undo all", context="a button")
AUTOBID = say("Autobid", context="a button")
MORE = say("More", context="a button")
SUPPLY = say("Supply", context="a button")
PLAN = say("Plan", context="a button")
TABLE = say("Table", context="a button that shows a game's options")


class TurnButton(Enum):
    """The buttons that belong to no game, for the person to move."""

    UNDO = auto()
    UNDO_ALL = auto()
    PLAY_PLAN = auto()
    END_TURN = auto()
    AUTOBID = auto()
    PROPOSE = auto()
    HINT = auto()


_TURN_ROW = (
    TurnButton.UNDO,
    TurnButton.UNDO_ALL,
    TurnButton.PLAY_PLAN,
    TurnButton.END_TURN,
    TurnButton.AUTOBID,
    TurnButton.PROPOSE,
)
#: The label and the action of each button in the last row.
_AIDS = ((SUPPLY, "costs"), (labels.SCORE, "score"), (PLAN, "plan"), (TABLE, "table"))


def turn_buttons(loaded: LoadedTable) -> dict[TurnButton, Control]:
    """The buttons that apply now."""
    table, game, seat = loaded.table, loaded.game, loaded.table.seats[loaded.to_move]

    def made(
        label: Text, action: str, argument: str = "", style: ButtonStyle = GREY, disabled: bool = False
    ) -> Control:
        return button(label, Tap(action, table.id, table.revision, argument), style, disabled=disabled)

    buttons = {TurnButton.UNDO: made(labels.UNDO, "undo", disabled=not table.undo_marks)}
    if len(table.undo_marks) > 1:
        buttons[TurnButton.UNDO_ALL] = made(UNDO_ALL, "undo", "whole")
    if plans.is_playable(loaded, seat):
        style = RED if plans.is_final(loaded, seat) else GREEN
        buttons[TurnButton.PLAY_PLAN] = made(labels.PLAY_MY_PLAN, "play-plan", style=style)
    if game.allows(loaded.state, END):
        buttons[TurnButton.END_TURN] = made(labels.END_TURN, "end", style=RED)
    if game.guide.is_in_auction(loaded.state):
        buttons[TurnButton.AUTOBID] = made(AUTOBID, "autobid")
    if game.guide.proposals(loaded.state):
        buttons[TurnButton.PROPOSE] = made(help_pages.proposals_label(table.game), "proposals")
    if hints.hints_allowed(loaded):
        buttons[TurnButton.HINT] = made(labels.HINT, "hint")
    return buttons


def board_rows(loaded: LoadedTable) -> list[Sequence[Control]]:
    """The first keys of the console, and below them what every game has."""
    table, mover = loaded.table, loaded.mover
    if mover is None or mover.person is None:
        return []
    page, base = loaded.game.guide.page(loaded.state, ""), Tap("key", table.id, table.revision)
    page = page._replace(blocks=tuple(block for block in page.blocks if isinstance(block, tuple)))
    rows = [row for row in console_keys.blocks(page, base, table.names) if isinstance(row, list)]
    buttons = turn_buttons(loaded)
    turn = [buttons[which] for which in _TURN_ROW if which in buttons]
    if len(turn) >= ROW:
        turn.remove(buttons[TurnButton.UNDO_ALL])
    aids = [button(label, base._replace(action=action)) for label, action in _AIDS]
    aids += [buttons[TurnButton.HINT]] if TurnButton.HINT in buttons else []
    return [*rows[:BOARD_ROWS], [button(MORE, base._replace(argument=console_keys.argument())), *turn], aids]

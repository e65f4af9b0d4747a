"""The buttons under a live board."""

from collections.abc import Sequence

from discord import ButtonStyle

from bot.chat.messages import console_keys
from bot.chat.messages.controls import GREEN, GREY, RED, ROW, Control, Tap, button
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import plans_and_hints
from engine.common import END
from engine.guide.pages import BOARD_ROWS, KeyList
from render.wording import help_pages


def turn_buttons(loaded: LoadedTable) -> dict[str, Control]:
    """By name, those of the buttons that belong to no game and apply now, for the person to move."""
    table, game, seat = loaded.table, loaded.game, loaded.table.seats[loaded.to_move]

    def made(label: str, action: str, argument: str = "", style: ButtonStyle = GREY) -> Control:
        is_idle = label == "Undo" and not table.undo_marks
        return button(label, Tap(action, table.id, table.revision, argument), style, disabled=is_idle)

    buttons = {"Undo": made("Undo", "undo")}
    if len(table.undo_marks) > 1:
        buttons["Undo all"] = made("Undo all", "undo", "whole")
    if plans_and_hints.is_playable(loaded, seat):
        style = RED if plans_and_hints.is_final(loaded, seat) else GREEN
        buttons["Play my plan"] = made("Play my plan", "play-plan", style=style)
    if game.allows(loaded.state, END):
        buttons["End turn"] = made("End turn", "end", style=RED)
    if game.guide.is_in_auction(loaded.state):
        buttons["Autobid"] = made("Autobid", "autobid")
    if game.guide.proposals(loaded.state):
        buttons["Propose"] = made(help_pages.proposals_label(table.game), "proposals")
    if plans_and_hints.hints_allowed(loaded):
        buttons["Hint"] = made("Hint", "hint")
    return buttons


def board_rows(loaded: LoadedTable) -> list[Sequence[Control]]:
    """The first keys of the console, and below them what every game has."""
    table, mover = loaded.table, loaded.mover
    if mover is None or mover.person is None:
        return []
    page, base = loaded.game.guide.page(loaded.state, ""), Tap("key", table.id, table.revision)
    page = page._replace(blocks=tuple(block for block in page.blocks if not isinstance(block, str | KeyList)))
    rows = [row for row in console_keys.blocks(page, base, table.names) if not isinstance(row, str)]
    buttons = turn_buttons(loaded)
    order = ("Undo", "Undo all", "Play my plan", "End turn", "Autobid", "Propose")
    turn = [buttons[label] for label in order if label in buttons]
    if len(turn) >= ROW:
        turn.remove(buttons["Undo all"])
    aids = [
        button(label, base._replace(action=action))
        for label, action in (("Supply", "costs"), ("Score", "score"), ("Plan", "plan"), ("Table", "table"))
    ]
    aids += [buttons["Hint"]] if "Hint" in buttons else []
    return [
        *rows[:BOARD_ROWS],
        [button("More", base._replace(argument=console_keys.argument())), *turn],
        aids,
    ]

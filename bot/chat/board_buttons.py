"""The buttons under a lobby and a live board, and the lobby's text."""

from collections.abc import Sequence
from typing import get_args

from discord import ButtonStyle

from bot.chat import text
from bot.chat.console import keys
from bot.chat.controls import BLUE, GREEN, GREY, RED, Control, Tap, button
from bot.chat.post import Post
from bot.model import Level
from bot.tables import plans_and_hints
from bot.tables.loaded_table import LoadedTable
from engine.common import END
from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.guide.pages import BOARD_ROWS, KeyList
from render.wording import help_pages

_HINTS = {
    "solo": "Hints only for someone alone with computers.",
    "always": "Hints are allowed.",
    "never": "No hints.",
}
_ORDERS = {
    "random": "The order of play is drawn by lot.",
    "joined": "You play in the order in which you joined.",
}


def lobby_post(loaded: LoadedTable) -> Post:
    table, setup = loaded.table, loaded.table.setup
    pace = "No deadline for a turn." if setup.pace == "relaxed" else f"Up to {setup.pace} for a turn."
    players = "2" if setup.for_two else f"{MIN_PLAYERS} to {MAX_PLAYERS}"
    content = text.lines(
        f"**{loaded.game.title}**, for {players} players. New to it? Try /help.",
        *(f"{number}. {name}" for number, name in enumerate(text.names(table), 1)),
        " ".join(help_pages.options(table.game, setup.options)),
        " ".join([pace, _ORDERS[setup.order], _HINTS[setup.hints]]),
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
    if game.guide.bidding and game.guide.bidding.auction(loaded.state) is not None:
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
    rows = [row for row in keys.blocks(page, base, table.names) if not isinstance(row, str)]
    buttons = turn_buttons(loaded)
    turn = [buttons[label] for label in ("Undo", "Undo all", "Play my plan", "End turn") if label in buttons]
    aids = [
        button(label, base._replace(action=action))
        for label, action in (("Supply", "costs"), ("Score", "score"), ("Plan", "plan"))
    ]
    aids += [buttons[label] for label in ("Hint", "Autobid", "Propose") if label in buttons]
    return [*rows[:BOARD_ROWS], [button("More", base._replace(argument=keys.argument())), *turn], aids]

"""The console's screens for a private line, and for choosing among a person's lines."""

from collections.abc import Mapping

from bot.chat.features.console.private_board import PrivateBoard, without_final_keys
from bot.chat.features.console.screens import back_to_game, own_note
from bot.chat.messages import labels
from bot.chat.messages.console_screen import Screen
from bot.chat.messages.controls import BLUE, GREEN, GREY, RED, Control, Tap, button
from bot.model import View
from bot.model.exploration import LINE_NUMBERS, RETRY
from bot.tables.exploring import positions
from bot.tables.exploring.explorer import ALL_LINES_IN_USE, Explorer
from bot.tables.loaded_table import Caller
from bot.tables.turns import hints, plans
from engine.guide.pages import KeyList, Page
from engine.variation import Variation
from engine.words import Text, bold, clipped, lines, listed, paragraphs, say, sentences
from render.wording import recap, scores

YOUR_PLAN = say("**Your plan.** It is private, saved, and not played yet.")
AFTER_YOUR_PLAN = say("**After your plan.** This is private, and changes nothing.")
LINE_FROM_NEXT_TURN = say("**Line {number}**, from your next turn. It is private, and not your plan.")
LINE_FROM_TURN = say("**Line {number}**, from turn {turn}. It is private, and changes nothing.")
YOU_MOVE_FOR = say("You move for {name}.")
STEP_IS_BROKEN = say("Step {number} no longer works.")
PLAN_STOPS_AT_DRAW = say("**{button}** stops at this draw.", button=labels.PLAY_MY_PLAN)
GAME_HAS_GONE_ON = say("The game itself has come to turn {turn}.")
TAKEN_BACK = say(
    "A rewind took back the position of line {numbers}, so that line is gone.",
    "A rewind took back the positions of lines {numbers}, so those lines are gone.",
)
IS_THE_PLAN = say("**Line {number}**, your plan.")
IS_FROM_NEXT_TURN = say("**Line {number}**, from your next turn.")
IS_FROM_TURN = say("**Line {number}**, from turn {turn}.")
NO_MOVES_YET = say("It has no moves yet.", context="a line")
NO_POINTS_CHANGE = say("It changes nobody's points.", context="a line")
AFTER_SHARED_TURNS = say(
    "Its first turn is another line's too.", "Its first {n} turns are another line's too.", context="a line"
)
MORE_TURNS = say("One more turn follows.", "{n} more turns follow.", context="in a line")

PLAN_CAPTION = say("Plan", context="a picture's caption")
TRY_CAPTION = say("Your try", context="a picture's caption")
LINE_CAPTION = say("Line {number}", context="a picture's caption")

LINES = say("Lines", context="a button that leads to a person's lines of play, and all else")
LINE, REPLACE_LINE = (
    say("Line {number}", context="a button"),
    say("Replace line {number}", context="a button"),
)
NEXT_TURN = say("Next turn", context="a button that ends a turn on a private board")
COMPUTER = say("Computer", context="a button that has the computer play a turn on a private board")
DROP_BROKEN = say("Drop what is broken", context="a button")
COPY = say("Copy", context="a button that makes a second line like this one")
UNDO_TURN = say("Undo turn", context="a button")
CLEAR = say("Clear", context="a button that empties a line")
DROP = say("Drop", context="a button that deletes a line")
MAKE_IT_MY_PLAN = say("Make it my plan", context="a button")
KEEP_THEM = say("Keep all three", context="a button; lines of play")
NOW = say("Now", context="a button that leads to a game's present position")
FROM_TURN = say("From turn {turn}", context="a button that begins a line there")

#: The most buttons on a first page.
_BUTTONS = 15
#: How much of a turn is told of each line, where they stand side by side.
_LONGEST_SUMMARY = 140


def board_of(explorer: Explorer, variation: Variation) -> PrivateBoard:
    table, exploration = explorer.loaded.table, explorer.exploration
    captions = {exploration.plan_number: PLAN_CAPTION, RETRY: TRY_CAPTION}
    return PrivateBoard(
        variation.history,
        table.names,
        captions.get(exploration.shown, LINE_CAPTION(number=exploration.shown)),
        Tap("line", table.id, explorer.stamp),
        Tap("lines", table.id, explorer.stamp),
        can_undo=bool(exploration.line.commands),
    )


def _first_turn(variation: Variation) -> int:
    return positions.turn_in_play(variation.before)


def _title(explorer: Explorer, variation: Variation) -> Text:
    exploration, mover = explorer.exploration, variation.history.state.to_move
    if exploration.shown == exploration.plan_number:
        title = AFTER_YOUR_PLAN if variation.has_ended_a_turn else YOUR_PLAN
    elif exploration.line.start is None:
        title = LINE_FROM_NEXT_TURN(number=exploration.shown)
    else:
        title = LINE_FROM_TURN(number=exploration.shown, turn=_first_turn(variation))
    if mover is None or mover == explorer.loaded.table.seat_of(explorer.user):
        return title
    return sentences(title, YOU_MOVE_FOR(name=explorer.loaded.table.names[mover]))


def _you(explorer: Explorer) -> int:
    return recap.ONLOOKER if explorer.seat is None else explorer.seat


def _points(explorer: Explorer, variation: Variation) -> Text:
    table, old, new = explorer.loaded.table, variation.before.state, variation.history.state
    if new.over or (new.to_move is None and not variation.has_ended_a_turn):
        return ""
    if explorer.exploration.line.start is None and not variation.has_ended_a_turn:
        return scores.gains(table.game, old, new, _you(explorer))
    return scores.changes(table.game, old, new, table.names)


def _what_happened(explorer: Explorer, variation: Variation, board: PrivateBoard, view: View) -> Text:
    if not variation.steps:
        return ""
    since = max(variation.start, len(variation.history.steps) - len(board.scene.trail))
    return lines(board.told(view, since, _you(explorer)), _points(explorer, variation))


def _computer_button(explorer: Explorer, board: PrivateBoard) -> list[Control]:
    if not hints.computer_may_explore(explorer.loaded):
        return []
    return [board.button(COMPUTER, "computer", GREEN, disabled=board.history.state.to_move is None)]


def _plan_button(explorer: Explorer, board: PrivateBoard) -> list[Control]:
    loaded, exploration = explorer.loaded, explorer.exploration
    if explorer.seat is None or exploration.line.start is not None:
        return []
    if exploration.shown != exploration.plan_number:
        return [board.button(MAKE_IT_MY_PLAN, "plan")]
    if not plans.is_playable(loaded, seat := loaded.table.seats[explorer.seat]):
        return []
    tap = Tap("play-plan", loaded.table.id, loaded.table.revision, str(exploration.version))
    return [button(labels.PLAY_MY_PLAN, tap, RED if plans.is_final(loaded, seat) else GREEN)]


def taken_back(explorer: Explorer) -> Text:
    gone = explorer.taken_back
    return TAKEN_BACK(n=len(gone), numbers=listed(gone)) if gone else ""


def gone_on(explorer: Explorer) -> Text:
    """For someone who comes back to a line of a running game that is no longer at that position."""
    loaded, start = explorer.loaded, explorer.exploration.line.start
    if start is None or loaded.mover is None or start == positions.present(loaded.history):
        return ""
    return GAME_HAS_GONE_ON(turn=positions.turn_in_play(loaded.history))


def line_screen(
    explorer: Explorer, caller: Caller, view: View, address: str = "", remark: Text = ""
) -> Screen:
    loaded, exploration, variation = explorer.loaded, explorer.exploration, explorer.variation()
    board, state = board_of(explorer, variation), variation.history.state
    page = Page(()) if state.over else without_final_keys(loaded.game.guide.page(state, address))
    is_first, is_plan = page.back is None, exploration.shown == exploration.plan_number
    # A page that chooses the next move leaves the room to its keys.
    tells_line = is_first or view == "text"
    is_at_draw = is_plan and state.to_move is None and not variation.has_ended_a_turn
    head = lines(
        remark,
        tells_line and _title(explorer, variation),
        *(sentences(STEP_IS_BROKEN(number=number), cause.message) for number, cause in variation.faults[:3]),
        tells_line and _what_happened(explorer, variation, board, view),
        state.over and view != "text" and bold(scores.status(board.scene)),
        is_at_draw and PLAN_STOPS_AT_DRAW,
        is_first and explorer.seat is not None and own_note(loaded.table.seats[explorer.seat]),
    )
    more = [board.ending(NEXT_TURN, GREEN)]
    if is_first:
        occasional = [
            *[board.button(DROP_BROKEN, "mend")] * bool(variation.faults),
            *_plan_button(explorer, board),
            *_computer_button(explorer, board),
            back_to_game(loaded, caller),
        ]
        more += occasional[: max(1, _BUTTONS - 3 - _size(page))]
    return board.playing(view, page, address, head, LINES, more)


def _size(page: Page) -> int:
    """How many buttons a page counts for. A list takes the room of five."""
    return sum(
        len(block) if isinstance(block, tuple) else 5 * isinstance(block, KeyList) for block in page.blocks
    )


def _summary(explorer: Explorer, number: int, variations: Mapping[int, Variation]) -> Text:
    """It tells the first turn in which the line differs from the others, or else its last."""
    table, variation = explorer.loaded.table, variations[number]
    if number == explorer.exploration.plan_number:
        title = IS_THE_PLAN(number=number)
    elif explorer.exploration.lines[number].start is None:
        title = IS_FROM_NEXT_TURN(number=number)
    else:
        title = IS_FROM_TURN(number=number, turn=_first_turn(variation))
    if not variation.steps:
        return sentences(title, NO_MOVES_YET)
    turns = variation.turns
    shared = [turn for other, each in variations.items() if other != number for turn in each.turns]
    told = next((turn for turn in turns if turn not in shared), turns[-1])
    return sentences(
        title,
        told is not turns[0] and AFTER_SHARED_TURNS(n=turns.index(told)),
        clipped(recap.tell(table.game, told, table.names, _you(explorer)), _LONGEST_SUMMARY),
        told is not turns[-1] and MORE_TURNS(n=len(turns) - turns.index(told) - 1),
        scores.changes(table.game, variation.before.state, variation.history.state, table.names)
        or NO_POINTS_CHANGE,
    )


def _summaries(explorer: Explorer) -> Text:
    variations = {number: explorer.variation(number) for number in explorer.exploration.kept}
    return paragraphs(*(_summary(explorer, number, variations) for number in variations))


def lines_screen(explorer: Explorer, caller: Caller, remark: Text = "") -> Screen:
    """The lines side by side, and all that one may want besides the game's own pages."""
    loaded, exploration, variation = explorer.loaded, explorer.exploration, explorer.variation()
    board, is_empty = board_of(explorer, variation), not exploration.line.commands
    choosing = [
        board.button(LINE(number=number), f"open {number}", BLUE if number == exploration.shown else GREY)
        for number in exploration.kept
    ]
    changing = [
        board.button(label, deed, disabled=is_empty)
        for label, deed in ((COPY, "copy"), (UNDO_TURN, "undo-turn"), (CLEAR, "clear"), (DROP, "drop"))
    ]
    last = positions.turn_in_play(loaded.history)
    turn = last + 1 if exploration.line.start is None else _first_turn(variation)
    going = [
        button(FROM_TURN(turn=other), Tap("explore", loaded.table.id, 0, str(other)))
        for other in (turn - 1, turn + 1)
        if 1 <= other <= last
    ]
    going += [button(NOW, Tap("explore", loaded.table.id, 0, "now"))] * bool(loaded.mover)
    going += [button(labels.PLAN_MY_TURN, Tap("explore", loaded.table.id, 0, "plan"))] * (
        explorer.seat is not None and exploration.plan_number is None
    )
    rows = [choosing, changing, going, [*board.section_buttons(), *_computer_button(explorer, board)]]
    foot = [board.back_to_board(), back_to_game(loaded, caller)]
    return Screen(lines(remark, _summaries(explorer)), None, [row for row in rows if row], foot)


def no_room_screen(explorer: Explorer, wanted: Tap, remark: Text = "") -> Screen:
    """`wanted` is the tap that could not begin its line. Each answer repeats it, with the line to give up."""
    answers = [
        button(REPLACE_LINE(number=number), wanted._replace(argument=f"{wanted.argument} {number}"), RED)
        for number in LINE_NUMBERS
    ]
    keep = button(KEEP_THEM, Tap("explore", explorer.loaded.table.id), BLUE)
    return Screen(
        paragraphs(lines(bold(ALL_LINES_IN_USE), remark), _summaries(explorer)), None, [answers], [keep]
    )

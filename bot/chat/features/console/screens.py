"""The console's screens: a turn, a plan, a hint, a question, and a look at the game."""

from bot.chat.features.console.board_buttons import TurnButton, turn_buttons
from bot.chat.messages import console_keys, game_status, labels
from bot.chat.messages.console_screen import CHARACTERS, Screen
from bot.chat.messages.controls import BLUE, GREEN, RED, Control, Tap, button
from bot.chat.messages.scenes import scene_of
from bot.model import View
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import plans_and_hints
from engine.coach.advice import Advice, answer_to
from engine.common import End
from engine.guide.pages import Key, Look, Page
from engine.history import History
from engine.words import Text, Translator, bold, lines, paragraphs, say, sentences
from render.scene import Scene, on_page
from render.wording import help_pages, reasons, recap, scores, text_view

YOUR_PLAN = say("**Your plan.** Nothing here is played yet. Only you see it, and it is saved for your turn.")
STEP_IS_BROKEN = say("Step {number} no longer works.")
AP_WOULD_BE_LEFT = say("You would have {n} AP left.", "You would have {n} AP left.")
PLAN_STOPS_AT_DRAW = say("A plan stops here, at a draw.")
A_HINT = say("**A hint.** Nothing is played yet.")
WOULD_END_TURN = say("You would end your turn.")

PREVIEW_CAPTION = say("Preview", context="a picture's caption")
PLAN_CAPTION = say("Plan", context="a picture's caption")
HINT_CAPTION = say("Hint", context="a picture's caption")

INFO = say("Info", context="a button")
READ_ON = say("Read on", context="a button")
DROP_BROKEN = say("Drop what is broken", context="a button")
CLEAR = say("Clear", context="a button that empties a plan")
PLAY_IT = say("Play it", context="a button under a hint")
PLAY_IT_AND_END = say("Play it and end turn", context="a button under a hint")
#: The labels of what the Info button leads to, by the argument of its taps.
SECTIONS = {
    "supply": say("Supply and costs", context="a button"),
    "score": labels.SCORE,
    "board": labels.WHOLE_BOARD,
}

#: The buttons under a page of a turn, the most needed first.
_FOOT = (TurnButton.UNDO, TurnButton.END_TURN, TurnButton.PLAY_PLAN)
_FIRST_PAGE_FOOT = (
    *_FOOT,
    TurnButton.AUTOBID,
    TurnButton.PROPOSE,
    TurnButton.INFO,
    TurnButton.HINT,
    TurnButton.UNDO_ALL,
)


def back(page: Page, base: Tap) -> list[Control]:
    return (
        []
        if page.back is None
        else [button(labels.BACK, base._replace(argument=console_keys.argument(page.back)))]
    )


def back_to_game(loaded: LoadedTable, caller: Caller) -> Control:
    if loaded.is_move_of(caller.user):
        return button(labels.BACK_TO_MY_TURN, Tap("console", loaded.table.id))
    return button(labels.CLOSE, Tap("dismiss"))


def _info_button(loaded: LoadedTable) -> Control:
    return button(INFO, Tap("info", loaded.table.id, 0, "supply"))


def _changed_hands(loaded: LoadedTable) -> bool:
    seat = loaded.table.seats[loaded.to_move]
    return seat.user != seat.owner and not seat.turns


def turn(loaded: LoadedTable, view: View, address: str = "", remark: Text = "") -> Screen:
    """The page at `address`, for the person to move."""
    table, scene, page = loaded.table, scene_of(loaded), loaded.game.guide.page(loaded.state, address)
    base, status = Tap("key", table.id, table.revision), bold(scores.status(scene))
    # Where a seat has changed hands, the turn may not be all its holder's; the public board tells whose.
    so_far = "" if _changed_hands(loaded) else recap.tell(table.game, scene.trail, table.names)
    if view == "text":
        own = "" if address else text_view.own_pieces(scene, loaded.to_move)
        head = lines(remark, status, so_far, own)
    else:
        head = lines(remark, so_far, status)
    buttons = turn_buttons(loaded) | {TurnButton.INFO: _info_button(loaded)}
    foot = [buttons[which] for which in (_FOOT if address else _FIRST_PAGE_FOOT) if which in buttons]
    blocks = list(console_keys.blocks(page, base, table.names))
    return Screen(head, on_page(loaded.game, scene, page), blocks, [*back(page, base), *foot])


def present(loaded: LoadedTable, caller: Caller, view: View, remark: Text = "") -> Screen:
    """The caller's turn if it is theirs, and else the game as it stands."""
    if loaded.is_move_of(caller.user):
        return turn(loaded, view, remark=remark)
    scene, table = scene_of(loaded), loaded.table
    may_plan = loaded.mover is not None and any(seat.user == caller.user for seat in loaded.people)
    foot = [button(labels.PLAN_MY_TURN, Tap("plan", table.id), BLUE)] * may_plan
    foot += [_info_button(loaded), button(labels.CLOSE, Tap("dismiss"))]
    head = lines(remark, game_status.condition(loaded) or scores.status(scene))
    return Screen(head, scene, foot=foot, is_whole_board=True)


def question(loaded: LoadedTable, asked: Text, confirm: Tap) -> Screen:
    answers = [
        button(labels.END_TURN, confirm, RED),
        button(labels.KEEP_PLAYING, Tap("console", loaded.table.id), BLUE),
    ]
    return Screen(bold(asked), foot=answers)


def _for_planning(page: Page) -> Page:
    """A plan ends no turn, and nothing in it is final."""

    def tried(key: Key) -> Key:
        return key._replace(look=Look.PLAIN) if key.look is Look.FINAL else key

    blocks = (
        tuple(tried(key) for key in block if key.phrases[-1:] != ("end",))
        if isinstance(block, tuple)
        else block
        for block in page.blocks
    )
    return page._replace(blocks=tuple(filter(None, blocks)))


def plan(loaded: LoadedTable, caller: Caller, view: View, address: str = "", remark: Text = "") -> Screen:
    table, index, tried = loaded.table, loaded.seat_of(caller), plans_and_hints.plan_of(loaded, caller)
    seat, history = table.seats[index], tried.history
    is_open = history.state.to_move is not None
    page = _for_planning(loaded.game.guide.page(history.state, address)) if is_open else Page(())
    scene = Scene(table.game, history.state, table.names, history.steps, caption=PLAN_CAPTION)
    head = lines(
        remark,
        YOUR_PLAN,
        *(sentences(STEP_IS_BROKEN(number=number), cause.message) for number, cause in tried.faults[:3]),
        recap.tell(table.game, history.steps, table.names, you=index),
        scores.gains(table.game, history.opening, history.state, index) if history.steps else "",
        bold(AP_WOULD_BE_LEFT(n=history.state.ap)) if is_open else PLAN_STOPS_AT_DRAW,
        text_view.own_pieces(scene, index) if view == "text" and not address else "",
    )
    base = Tap("try", table.id, plans_and_hints.stamp(loaded, seat))

    def edit(label: Text, how: str) -> Control:
        return button(
            label, Tap("plan-undo", table.id, seat.plan.version, how), disabled=not seat.plan.commands
        )

    foot = [*back(page, base), edit(labels.UNDO, "")]
    if plans_and_hints.is_playable(loaded, seat):
        draws = RED if plans_and_hints.is_final(loaded, seat) else GREEN
        foot.append(
            button(
                labels.PLAY_MY_PLAN, Tap("play-plan", table.id, table.revision, str(seat.plan.version)), draws
            )
        )
    if tried.faults:
        foot.append(edit(DROP_BROKEN, "broken"))
    if not address:
        foot += [edit(CLEAR, "whole"), back_to_game(loaded, caller)]
    return Screen(
        head, on_page(loaded.game, scene, page), list(console_keys.blocks(page, base, table.names)), foot
    )


def hint(loaded: LoadedTable, advice: Advice) -> Screen:
    table, seat, entries = loaded.table, loaded.to_move, advice.entries
    whole = History(loaded.game, loaded.state).then(*map(loaded.game.parse, entries))
    ends_turn = isinstance(whole.steps[-1].action, End)
    shown = whole.cut(len(entries) - ends_turn)
    told = recap.tell(table.game, shown.steps, table.names, you=seat)
    head = lines(
        A_HINT,
        told or WOULD_END_TURN,
        *reasons.for_hint(shown, answer_to(loaded.game, loaded.state, advice), table.names),
    )

    def playing(label: Text, how: str, is_final: bool) -> Control:
        return button(label, Tap("play-hint", table.id, table.revision, how), RED if is_final else GREEN)

    foot = [playing(PLAY_IT, "open", shown.state.to_move != seat)] if shown.steps else []
    foot += [playing(PLAY_IT_AND_END if shown.steps else labels.END_TURN, "ask", True)] * ends_turn
    foot.append(button(labels.BACK_TO_MY_TURN, Tap("console", table.id)))
    return Screen(
        head, Scene(table.game, shown.state, table.names, shown.steps, caption=HINT_CAPTION), foot=foot
    )


def info(
    words: Translator, loaded: LoadedTable, caller: Caller, view: View, section: str, number: int
) -> Screen:
    """Page `number` of one of the `SECTIONS`."""
    table, scene = loaded.table, scene_of(loaded)
    if section == "score":
        pages = words.pages(game_status.score(loaded))
    elif section == "supply":
        pages = words.pages(paragraphs(text_view.supply(scene), help_pages.ap_table(table.game)), CHARACTERS)
    elif view == "text":
        pages = words.pages(text_view.text_view(scene, table.seat_of(caller.user)))
    else:
        pages = words.pages(scores.status(scene))
    foot = [button(READ_ON, Tap("info", table.id, number + 1, section), BLUE)] * (number + 1 < len(pages))
    foot += [
        button(label, Tap("info", table.id, 0, other))
        for other, label in SECTIONS.items()
        if other != section
    ]
    head = pages[min(number, len(pages) - 1)]
    foot.append(back_to_game(loaded, caller))
    return Screen(head, scene if section == "board" else None, foot=foot, is_whole_board=True)

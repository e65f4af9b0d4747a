"""The console's screen for a plan."""

from bot.chat.features.console.screens import back, back_to_game, own_note
from bot.chat.messages import console_keys, labels
from bot.chat.messages.console_screen import Screen
from bot.chat.messages.controls import GREEN, RED, Control, Tap, button
from bot.model import View
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import plans
from engine.guide.pages import Key, Look, Page
from engine.words import Text, bold, lines, say, sentences
from render.scene import Scene, on_page
from render.wording import recap, scores, text_view

YOUR_PLAN = say("**Your plan.** It is private, saved, and not played yet.")
STEP_IS_BROKEN = say("Step {number} no longer works.")
AP_WOULD_BE_LEFT = say("You would have {n} AP left.", "You would have {n} AP left.")
PLAN_STOPS_AT_DRAW = say("A plan stops here, at a draw.")
PLAN_CAPTION = say("Plan", context="a picture's caption")
DROP_BROKEN = say("Drop what is broken", context="a button")
CLEAR = say("Clear", context="a button that empties a plan")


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


def plan_screen(
    loaded: LoadedTable, caller: Caller, view: View, address: str = "", remark: Text = ""
) -> Screen:
    table, index, tried = loaded.table, loaded.seat_of(caller), plans.plan_of(loaded, caller)
    seat, history = table.seats[index], tried.history
    is_open = history.state.to_move is not None
    page = _for_planning(loaded.game.guide.page(history.state, address)) if is_open else Page(())
    scene = Scene(table.game, history.state, table.names, history.steps, caption=PLAN_CAPTION)
    is_text = view == "text"
    # A page that chooses the next move leaves the room to its keys.
    tells_plan = is_text or not address
    head = lines(
        remark,
        tells_plan and YOUR_PLAN,
        *(sentences(STEP_IS_BROKEN(number=number), cause.message) for number, cause in tried.faults[:3]),
        tells_plan and recap.tell(table.game, history.steps, table.names, you=index),
        tells_plan
        and bool(history.steps)
        and scores.gains(table.game, history.opening, history.state, index),
        is_text and bold(AP_WOULD_BE_LEFT(n=history.state.ap)) if is_open else PLAN_STOPS_AT_DRAW,
        is_text and not address and text_view.own_pieces(scene, index),
        not address and own_note(seat),
    )
    base = Tap("try", table.id, plans.stamp(loaded, seat))

    def edit(label: Text, how: str, action: str = "plan-undo") -> Control:
        return button(label, Tap(action, table.id, seat.plan.version, how), disabled=not seat.plan.commands)

    leave = back(page, base) or [back_to_game(loaded, caller)]
    foot = [*leave, edit(labels.UNDO, address, "plan-undo-at")]
    if plans.is_playable(loaded, seat):
        draws = RED if plans.is_final(loaded, seat) else GREEN
        foot.append(
            button(
                labels.PLAY_MY_PLAN, Tap("play-plan", table.id, table.revision, str(seat.plan.version)), draws
            )
        )
    if tried.faults:
        foot.append(edit(DROP_BROKEN, "broken"))
    if not address:
        foot.append(edit(CLEAR, "whole"))
    blocks = list(console_keys.blocks(page, base, table.names, view))
    return Screen(head, on_page(loaded.game, scene, page), blocks, foot)

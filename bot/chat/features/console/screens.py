"""The console's screens: a turn, a plan, a hint, a question, and a look at the game."""

from dataclasses import replace

from bot.chat.features.console import board_buttons
from bot.chat.messages import console_keys, game_status, markup
from bot.chat.messages.console_screen import Screen
from bot.chat.messages.controls import BLUE, GREEN, RED, Control, Tap, button
from bot.chat.messages.scenes import scene_of
from bot.model import View
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import plans_and_hints, play
from engine.coach.advice import Advice, answer_to
from engine.common import End
from engine.guide.pages import Key, KeyList, Look, Page
from engine.history import History
from engine.words import lines
from render.scene import Scene
from render.wording import help_pages, reasons, recap, scores, text_view

#: What the Info button leads to, by the argument of its taps.
_SECTIONS = {"supply": "Supply and costs", "score": "Score", "board": "Whole board"}


def on_page(scene: Scene, history: History, page: Page) -> Scene:
    """`scene`, which shows `history`, as a page wants it drawn."""
    if page.preview:
        tried, _ = play.perform(history, page.preview)
        trail = scene.trail + tried.steps[len(history.steps) :]
        scene = replace(scene, state=tried.state, trail=trail, caption=scene.caption or "Preview")
    return replace(scene, marks=page.marks, focus=page.focus)


def back(page: Page, base: Tap) -> list[Control]:
    return (
        []
        if page.back is None
        else [button("Back", base._replace(argument=console_keys.argument(page.back)))]
    )


def back_to_game(loaded: LoadedTable, caller: Caller) -> Control:
    if loaded.is_move_of(caller.user):
        return button("Back to my turn", Tap("console", loaded.table.id))
    return button("Close", Tap("dismiss"))


def _changed_hands(loaded: LoadedTable) -> bool:
    seat = loaded.table.seats[loaded.to_move]
    return seat.user != seat.owner and not seat.turns


def turn(loaded: LoadedTable, view: View, address: str = "", remark: str = "") -> Screen:
    """For the person to move."""
    table, scene, page = loaded.table, scene_of(loaded), loaded.game.guide.page(loaded.state, address)
    base, status = Tap("key", table.id, table.revision), f"**{scores.status(scene)}**"
    # Where a seat has changed hands, the turn may not be all its holder's; the public board tells whose.
    so_far = "" if _changed_hands(loaded) else recap.tell(table.game, scene.trail, table.names)
    if view == "text":
        own = "" if address else text_view.own_pieces(scene, loaded.to_move)
        head = lines(remark, status, so_far, own)
    else:
        head = lines(remark, so_far, status)
    buttons = board_buttons.turn_buttons(loaded) | {
        "Info": button("Info", Tap("info", table.id, 0, "supply"))
    }
    order = ["Undo", "End turn", "Play my plan", "Autobid", "Propose", "Info", "Hint", "Undo all"]
    foot = [buttons[name] for name in (order[:3] if address else order) if name in buttons]
    blocks = list(console_keys.blocks(page, base, table.names))
    return Screen(head, on_page(scene, loaded.history, page), blocks, [*back(page, base), *foot])


def present(loaded: LoadedTable, caller: Caller, view: View, remark: str = "") -> Screen:
    """The caller's turn if it is theirs, and else the game as it stands."""
    if loaded.is_move_of(caller.user):
        return turn(loaded, view, remark=remark)
    scene, table = scene_of(loaded), loaded.table
    may_plan = loaded.mover is not None and any(seat.user == caller.user for seat in loaded.people)
    foot = [button("Plan my turn", Tap("plan", table.id), BLUE)] * may_plan
    foot += [button("Info", Tap("info", table.id, 0, "supply")), button("Close", Tap("dismiss"))]
    head = lines(remark, game_status.condition(loaded) or scores.status(scene))
    return Screen(head, scene, foot=foot, is_whole_board=True)


def question(loaded: LoadedTable, asked: str, confirm: Tap) -> Screen:
    answers = [
        button("End turn", confirm, RED),
        button("Keep playing", Tap("console", loaded.table.id), BLUE),
    ]
    return Screen(f"**{markup.plain(asked)}**", foot=answers)


def _for_planning(page: Page) -> Page:
    """A plan ends no turn, and nothing in it is final."""

    def tried(key: Key) -> Key:
        return key._replace(look=Look.PLAIN) if key.look is Look.FINAL else key

    blocks = (
        block
        if isinstance(block, str | KeyList)
        else tuple(tried(key) for key in block if key.phrases[-1:] != ("end",))
        for block in page.blocks
    )
    return page._replace(blocks=tuple(filter(None, blocks)))


def plan(loaded: LoadedTable, caller: Caller, view: View, address: str = "", remark: str = "") -> Screen:
    table, index, tried = loaded.table, loaded.seat_of(caller), plans_and_hints.plan_of(loaded, caller)
    seat, history = table.seats[index], tried.history
    is_open = history.state.to_move is not None
    page = _for_planning(loaded.game.guide.page(history.state, address)) if is_open else Page(())
    scene = Scene(table.game, history.state, table.names, history.steps, caption="Plan")
    head = lines(
        remark,
        "**Your plan.** Nothing here is played yet. Only you see it, and it is saved for your turn.",
        *(markup.plain(f"Step {number} no longer works. {cause}") for number, cause in tried.faults[:3]),
        recap.tell(table.game, history.steps, table.names, you=index),
        scores.gains(table.game, history.opening, history.state, index) if history.steps else "",
        f"**You would have {history.state.ap} AP left.**" if is_open else "A plan stops here, at a draw.",
        text_view.own_pieces(scene, index) if view == "text" and not address else "",
    )
    base = Tap("try", table.id, plans_and_hints.stamp(loaded, seat))

    def edit(label: str, how: str) -> Control:
        return button(
            label, Tap("plan-undo", table.id, seat.plan.version, how), disabled=not seat.plan.commands
        )

    foot = [*back(page, base), edit("Undo", "")]
    if plans_and_hints.is_playable(loaded, seat):
        draws = RED if plans_and_hints.is_final(loaded, seat) else GREEN
        foot.append(
            button("Play my plan", Tap("play-plan", table.id, table.revision, str(seat.plan.version)), draws)
        )
    if tried.faults:
        foot.append(edit("Drop what is broken", "broken"))
    if not address:
        foot += [edit("Clear", "whole"), back_to_game(loaded, caller)]
    return Screen(
        head, on_page(scene, history, page), list(console_keys.blocks(page, base, table.names)), foot
    )


def hint(loaded: LoadedTable, advice: Advice) -> Screen:
    table, seat, entries = loaded.table, loaded.to_move, advice.entries
    whole = History(loaded.game, loaded.state).then(*map(loaded.game.parse, entries))
    ends_turn = isinstance(whole.steps[-1].action, End)
    shown = whole.cut(len(entries) - ends_turn)
    told = recap.tell(table.game, shown.steps, table.names, you=seat)
    head = lines(
        "**A hint.** Nothing is played yet.",
        told or "You would end your turn.",
        *reasons.for_hint(shown, answer_to(loaded.game, loaded.state, advice), table.names),
    )

    def playing(label: str, how: str, is_final: bool) -> Control:
        return button(label, Tap("play-hint", table.id, table.revision, how), RED if is_final else GREEN)

    foot = [playing("Play it", "open", shown.state.to_move != seat)] if shown.steps else []
    foot += [playing("Play it and end turn" if shown.steps else "End turn", "ask", True)] * ends_turn
    foot.append(button("Back to my turn", Tap("console", table.id)))
    return Screen(head, Scene(table.game, shown.state, table.names, shown.steps, caption="Hint"), foot=foot)


def info(loaded: LoadedTable, caller: Caller, view: View, section: str, number: int) -> Screen:
    """A page of one of `_SECTIONS`."""
    table, scene = loaded.table, scene_of(loaded)
    if section == "score":
        pages = game_status.score_pages(loaded)
    elif section == "supply":
        pages = [f"{text_view.supply(scene)}\n\n{help_pages.ap_table(table.game)}"]
    elif view == "text":
        pages = text_view.text_view(scene, table.seat_of(caller.user))
    else:
        pages = [scores.status(scene)]
    foot = [button("Read on", Tap("info", table.id, number + 1, section), BLUE)] * (number + 1 < len(pages))
    foot += [
        button(label, Tap("info", table.id, 0, other))
        for other, label in _SECTIONS.items()
        if other != section
    ]
    head = pages[min(number, len(pages) - 1)]
    foot.append(back_to_game(loaded, caller))
    return Screen(head, scene if section == "board" else None, foot=foot, is_whole_board=True)

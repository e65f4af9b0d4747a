"""/plan and /hint."""

from collections.abc import Callable, Sequence

from discord import app_commands
from discord.app_commands import describe, guild_only

from bot.chat import board_buttons, notice_wording, text
from bot.chat.admission import request_of
from bot.chat.client import Command, Interaction, TapHandler
from bot.chat.commands.play_end_undo import picking
from bot.chat.controls import GREEN, Tap, button
from bot.chat.interactions import act, caller_of, defer, look, show, where_of
from bot.chat.pickers import Picker
from bot.chat.post import Post
from bot.tables import plans_and_hints, play
from bot.tables.loaded_table import LoadedTable
from engine.common import End
from engine.history import History
from render.scene import Scene
from render.wording import recap, scores


def _scene(loaded: LoadedTable, history: History, caption: str) -> Scene:
    return Scene(loaded.table.game, history.state, loaded.table.names, history.steps, caption=caption)


async def _show_plan(interaction: Interaction, loaded: LoadedTable, undone: Sequence[str] = ()) -> None:
    caller, table = caller_of(interaction), loaded.table
    index, plan = loaded.seat_of(caller), plans_and_hints.plan_of(loaded, caller)
    seat, history = table.seats[index], plan.history
    await defer(interaction)
    is_open = history.state.to_move is not None
    content = text.lines(
        "**Your plan.** Only you see it. It is saved, and offered when your turn comes.",
        recap.tell(table.game, history.steps, text.names(table)),
        text.plain(plan.fault) or notice_wording.left_undone(undone),
        scores.gains(table.game, history.opening, history.state, index),
        f"{history.state.ap} AP left." if is_open else "A plan stops here, at a draw.",
    )
    base = Tap("plan-", table.id, seat.plan_version)
    buttons = [
        button(label, base._replace(action="plan-undo", argument=argument), disabled=not seat.plan)
        for label, argument in (("Undo", ""), ("Clear", "whole"))
    ]
    if plans_and_hints.is_playable(loaded, seat):
        buttons.append(
            button("Play it now", Tap("play-plan", table.id, table.revision, str(seat.plan_version)), GREEN)
        )
    picture = await interaction.client.painter.board(_scene(loaded, history, "Plan"))
    await show(
        interaction,
        Post(content, [picture], [*board_buttons.verb_rows(loaded.game, history.state, base), buttons]),
    )


async def _change_plan(
    interaction: Interaction, change: Callable[[LoadedTable], Sequence[str] | None]
) -> None:
    undone = []
    loaded, _ = await interaction.client.tables.change(
        where_of(interaction), lambda loaded: undone.append(change(loaded)), request_of(interaction)
    )
    await _show_plan(interaction, loaded, undone[0] or ())


@app_commands.command(description="Try out your next turn on a private copy of the board")
@describe(actions="Actions to add to your plan, as for /play")
@guild_only()
async def plan(interaction: Interaction, actions: str | None = None) -> None:
    if actions is None:
        await _show_plan(interaction, await look(interaction))
    else:
        phrases = play.split(actions)
        await _change_plan(
            interaction, lambda loaded: plans_and_hints.extend(loaded, caller_of(interaction), phrases)
        )


async def _open(interaction: Interaction, tap: Tap) -> None:
    await _show_plan(interaction, await look(interaction))


async def _do(interaction: Interaction, tap: Tap) -> None:
    caller = caller_of(interaction)
    await _change_plan(
        interaction, lambda loaded: plans_and_hints.extend(loaded, caller, [tap.argument], tap.stamp)
    )


async def _undo(interaction: Interaction, tap: Tap) -> None:
    caller, whole = caller_of(interaction), tap.argument == "whole"
    await _change_plan(
        interaction, lambda loaded: plans_and_hints.take_back(loaded, caller, whole, tap.stamp)
    )


async def _picker(interaction: Interaction, tap: Tap) -> Picker:
    loaded, caller = await look(interaction), caller_of(interaction)
    plans_and_hints.planner(loaded, caller, tap.stamp)
    scene = _scene(loaded, plans_and_hints.plan_of(loaded, caller).history, "Plan")
    return Picker(loaded.game, scene, Tap("plan-", tap.table, tap.stamp))


async def _give_hint(interaction: Interaction, revision: int | None) -> None:
    client, caller, loaded = interaction.client, caller_of(interaction), await look(interaction)
    seat, table = plans_and_hints.require_hint(loaded, caller, revision), loaded.table
    await defer(interaction)
    entries = await client.tables.hint(loaded, caller)
    history = History(loaded.game, loaded.state).then(*map(loaded.game.parse, entries))
    ends_turn = isinstance(history.steps[-1].action, End)
    shown = history.cut(len(entries) - ends_turn)
    content = text.lines(
        f"**Hint:** `{'; '.join(entries)}`",
        recap.tell(table.game, shown.steps, text.names(table)),
        scores.gains(table.game, loaded.state, shown.state, seat),
    )
    label = "Play it and end my turn" if ends_turn else "Play it"
    buttons = [
        button(label, Tap("play-hint", table.id, table.revision), GREEN),
        button("Close", Tap("dismiss")),
    ]
    await show(
        interaction, Post(content, [await client.painter.board(_scene(loaded, shown, "Hint"))], [buttons])
    )


@app_commands.command(description="Privately see a good way to play the rest of your turn")
@guild_only()
async def hint(interaction: Interaction) -> None:
    await _give_hint(interaction, None)


COMMANDS: list[Command] = [plan, hint]
TAPS: dict[str, TapHandler] = {
    "plan": _open,
    "plan-do": _do,
    "plan-pick": picking(_do, _picker),
    "plan-undo": _undo,
    "play-plan": lambda interaction, tap: act(
        interaction, plans_and_hints.play_plan, tap.stamp, int(tap.argument)
    ),
    "hint": lambda interaction, tap: _give_hint(interaction, tap.stamp),
    "play-hint": lambda interaction, tap: act(interaction, plans_and_hints.play_hint, tap.stamp),
}

"""/plan and /hint."""

from collections.abc import Callable, Sequence
from functools import partial

from discord import app_commands
from discord.app_commands import describe

from bot.chat.client import Command, Interaction, TapHandler
from bot.chat.features.common.interactions import caller_of, chosen, defer, look, picked_phrase, where_of
from bot.chat.features.console import screens, showing
from bot.chat.features.console.showing import or_afresh
from bot.chat.features.turns import wording as notice_wording
from bot.chat.messages import console_keys
from bot.chat.messages.controls import Tap
from bot.chat.replies.admission import request_of
from bot.tables.errors import PlanChanged
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import plans_and_hints, play


async def _show_plan(interaction: Interaction, remark: str = "", address: str = "") -> None:
    loaded, caller = await look(interaction), caller_of(interaction)
    plans_and_hints.plan_of(loaded, caller)  # Refuses before the answer is deferred.
    await showing.show(interaction, lambda view: screens.plan(loaded, caller, view, address, remark))


async def _change_plan(
    interaction: Interaction,
    change: Callable[[LoadedTable, Caller], Sequence[str] | None],
    opens: str = "",
    **made_for: int,
) -> None:
    """`change` returns the phrases that it left out. A button tells which plan it was `made_for`."""
    caller, undone = caller_of(interaction), list[str]()

    def act(loaded: LoadedTable) -> None:
        plans_and_hints.require_plan(loaded, caller, **made_for)
        undone.extend(change(loaded, caller) or ())

    loaded, delivery = await interaction.client.tables.change(
        where_of(interaction), act, request_of(interaction)
    )
    remark = notice_wording.left_undone(undone)
    await showing.show(interaction, lambda view: screens.plan(loaded, caller, view, opens, remark))
    await delivery


@app_commands.command(description="Try out your next turn on a private copy of the board")
@describe(actions="Actions to add to your plan, as for /play")
async def plan(interaction: Interaction, actions: str | None = None) -> None:
    if actions is None:
        await _show_plan(interaction)
    else:
        await _change_plan(
            interaction,
            lambda loaded, caller: plans_and_hints.extend(loaded, caller, play.split(loaded.game, actions)),
        )


async def _try(interaction: Interaction, tap: Tap) -> None:
    opens, phrases = console_keys.read(chosen(interaction) or tap.argument)
    if phrases:
        await _change_plan(
            interaction, partial(plans_and_hints.extend, phrases=phrases), opens, stamped=tap.stamp
        )
    else:
        await _show_plan(interaction, address=opens)


async def _old_picker(interaction: Interaction, tap: Tap) -> None:
    if phrase := tap.argument if tap.action == "plan-do" else picked_phrase(interaction):
        await _change_plan(interaction, partial(plans_and_hints.extend, phrases=[phrase]), version=tap.stamp)
    else:
        await _show_plan(interaction)


async def _undo(interaction: Interaction, tap: Tap) -> None:
    take_back = partial(plans_and_hints.take_back, whole=tap.argument == "whole")
    await _change_plan(
        interaction, plans_and_hints.drop_broken if tap.argument == "broken" else take_back, version=tap.stamp
    )


async def _play_plan(interaction: Interaction, tap: Tap) -> None:
    caller, version = caller_of(interaction), int(tap.argument) if tap.argument else None
    try:
        await showing.play_on(
            interaction, lambda loaded: plans_and_hints.play_plan(loaded, caller, tap.stamp, version)
        )
    except PlanChanged as changed:
        await _show_plan(interaction, str(changed))


async def _give_hint(interaction: Interaction, revision: int | None) -> None:
    caller, loaded = caller_of(interaction), await look(interaction)
    plans_and_hints.require_hint(loaded, caller, revision)
    await defer(interaction)
    advice = await interaction.client.tables.hint(loaded, caller)
    await showing.show(interaction, lambda view: screens.hint(loaded, advice))


@app_commands.command(description="Privately see a good way to play the rest of your turn")
async def hint(interaction: Interaction) -> None:
    await _give_hint(interaction, None)


async def _play_hint(interaction: Interaction, tap: Tap) -> None:
    """With "open" it leaves out the hint's `end`, and with "ask" it asks before one that loses something."""
    act = partial(
        plans_and_hints.play_hint,
        caller=caller_of(interaction),
        revision=tap.stamp,
        with_end=tap.argument != "open",
        ask=tap.argument == "ask",
    )
    await showing.play_on(interaction, act, confirm=tap._replace(argument=""))


COMMANDS: list[Command] = [plan, hint]
TAPS: dict[str, TapHandler] = {
    "plan": lambda interaction, tap: _show_plan(interaction),
    "try": or_afresh(_try, _show_plan),
    "plan-do": or_afresh(_old_picker, _show_plan),
    "plan-pick": or_afresh(_old_picker, _show_plan),
    "plan-undo": or_afresh(_undo, _show_plan),
    "play-plan": or_afresh(_play_plan),
    "hint": or_afresh(lambda interaction, tap: _give_hint(interaction, tap.stamp)),
    "play-hint": or_afresh(_play_hint),
}

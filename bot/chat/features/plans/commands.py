"""/plan, and the taps that change or play a plan."""

from collections.abc import Callable, Sequence
from functools import partial

from discord import app_commands
from discord.app_commands import describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common.interactions import caller_of, chosen, look, where_of
from bot.chat.features.console import showing
from bot.chat.features.console.stale_buttons import or_afresh
from bot.chat.features.plans.screen import plan_screen
from bot.chat.features.turns import wording as notice_wording
from bot.chat.messages import console_keys
from bot.chat.messages.controls import Tap
from bot.chat.replies.reply import reply_to
from bot.tables.errors import PlanChanged
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.turns import plans, play
from engine.words import Text


async def _show_plan(interaction: Interaction, remark: Text = "", address: str = "") -> None:
    loaded, caller = await look(interaction), caller_of(interaction)
    plans.plan_of(loaded, caller)  # Refuses before the answer is deferred.
    await showing.show(interaction, lambda view: plan_screen(loaded, caller, view, address, remark))


async def _change_plan(
    interaction: Interaction,
    change: Callable[[LoadedTable, Caller], Sequence[str] | None],
    opens: str = "",
    **made_for: int,
) -> None:
    """`change` returns the phrases that it left out. A button tells which plan it was `made_for`."""
    caller, undone = caller_of(interaction), list[str]()

    def act(loaded: LoadedTable) -> None:
        plans.require_plan(loaded, caller, **made_for)
        undone.extend(change(loaded, caller) or ())

    loaded, delivery = await interaction.client.services.tables.change(
        where_of(interaction), act, reply_to(interaction).request()
    )
    remark = notice_wording.left_undone(undone)
    await showing.show(interaction, lambda view: plan_screen(loaded, caller, view, opens, remark))
    await delivery


@app_commands.command(description="Try out your next turn on a private copy of the board")
@describe(actions="Actions to add to your plan, as for /play")
async def plan(interaction: Interaction, actions: str | None = None) -> None:
    if actions is None:
        await _show_plan(interaction)
    else:
        await _change_plan(
            interaction,
            lambda loaded, caller: plans.extend(loaded, caller, play.split(loaded.game, actions)),
        )


async def _try(interaction: Interaction, tap: Tap) -> None:
    opens, phrases = console_keys.read(chosen(interaction) or tap.argument)
    if phrases:
        await _change_plan(interaction, partial(plans.extend, phrases=phrases), opens, stamped=tap.stamp)
    else:
        await _show_plan(interaction, address=opens)


async def _undo(interaction: Interaction, tap: Tap) -> None:
    take_back = partial(plans.take_back, whole=tap.argument == "whole")
    await _change_plan(
        interaction, plans.drop_broken if tap.argument == "broken" else take_back, version=tap.stamp
    )


async def _undo_on_page(interaction: Interaction, tap: Tap) -> None:
    take_back = partial(plans.take_back, whole=False)
    await _change_plan(interaction, take_back, tap.argument, version=tap.stamp)


async def _play_plan(interaction: Interaction, tap: Tap) -> None:
    caller, version = caller_of(interaction), int(tap.argument) if tap.argument else None
    try:
        await showing.play_on(interaction, lambda loaded: plans.play_plan(loaded, caller, tap.stamp, version))
    except PlanChanged as changed:
        await _show_plan(interaction, changed.message)


FEATURE = Feature(
    commands=[plan],
    taps={
        "plan": lambda interaction, tap: _show_plan(interaction),
        "try": or_afresh(_try, _show_plan),
        "plan-undo": or_afresh(_undo, _show_plan),
        "plan-undo-at": or_afresh(_undo_on_page, _show_plan),
        "play-plan": or_afresh(_play_plan),
    },
)

"""/play, /end and /undo, and the buttons under the live board."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from discord import app_commands
from discord.app_commands import describe, guild_only

from bot.chat.client import Command, Interaction, TapHandler
from bot.chat.controls import Tap
from bot.chat.interactions import act, caller_of, chosen, defer, look, show
from bot.chat.painter import scene_of
from bot.chat.pickers import PLAY, Picker
from bot.tables import play


@app_commands.command(name="play", description="Make several actions at once: all of them, or none")
@describe(actions="Split by ; as in: canal d2 d3; go e5; end")
@guild_only()
async def play_command(interaction: Interaction, actions: str) -> None:
    await act(interaction, play.play_text, actions)


@app_commands.command(description="End your turn")
@guild_only()
async def end(interaction: Interaction) -> None:
    await act(interaction, play.end_turn)


@app_commands.command(description="Take back your last command")
@describe(whole="Take back the whole turn, as far as the last draw")
@guild_only()
async def undo(interaction: Interaction, whole: bool = False) -> None:
    await act(interaction, play.undo, whole)


def picking(do: TapHandler, open_picker: Callable[[Interaction, Tap], Awaitable[Picker]]) -> TapHandler:
    """The handler for a picker's controls: a final choice goes to `do`, and any other to the next page."""

    async def handle(interaction: Interaction, tap: Tap) -> None:
        value = chosen(interaction)
        if value.startswith(PLAY):
            await do(interaction, tap._replace(argument=value.removeprefix(PLAY)))
            return
        picker, painter = await open_picker(interaction, tap), interaction.client.painter
        await defer(interaction)
        address = f"{tap.argument.partition(':')[0]}:{value}" if value else tap.argument
        post, scene = await painter.run(picker.page, address)
        await show(interaction, replace(post, uploads=[await painter.board(scene)]))

    return handle


async def _do(interaction: Interaction, tap: Tap) -> None:
    await act(interaction, play.play, [tap.argument], tap.stamp)


async def _picker(interaction: Interaction, tap: Tap) -> Picker:
    loaded = await look(interaction)
    loaded.require_turn(caller_of(interaction), tap.stamp)
    return Picker(loaded.game, scene_of(loaded), Tap("", tap.table, tap.stamp))


async def _dismiss(interaction: Interaction, tap: Tap) -> None:
    await interaction.response.defer()
    await interaction.delete_original_response()


COMMANDS: list[Command] = [play_command, end, undo]
TAPS: dict[str, TapHandler] = {
    "do": _do,
    "pick": picking(_do, _picker),
    "end": lambda interaction, tap: act(interaction, play.end_turn, tap.stamp),
    "undo": lambda interaction, tap: act(interaction, play.undo, tap.argument == "whole", tap.stamp),
    "dismiss": _dismiss,
}

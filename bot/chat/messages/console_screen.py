"""What the console shows at one moment, and how that becomes a message of Discord's Components V2."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b

import discord

from bot.chat.messages.console_keys import Block
from bot.chat.messages.controls import ROW, Control, item
from engine.words import Text, Translator, lines
from render.scene import Scene

#: Discord's limits on such a message.
COMPONENTS, CHARACTERS = 40, 4000


class _Layout(discord.ui.LayoutView):
    def is_finished(self) -> bool:
        """Or discord.py would keep it for ever. `stop` does nothing to a view made off the event loop."""
        return True


@dataclass(frozen=True)
class Screen:
    """From top to bottom: a text, the picture, the blocks, and buttons that belong to no page."""

    head: Text
    scene: Scene | None = None
    blocks: Sequence[Block] = ()
    #: The most needed first, since the last are left out where a page is full.
    foot: Sequence[Control] = ()
    #: Whether the picture is the whole board with the players' cards, and not the console's own.
    is_whole_board: bool = False

    def picture_name(self, words: Translator) -> str:
        """The same for the same picture, so that one that is already up need not be sent again."""
        scene = self.scene
        assert scene is not None
        drawn = scene.state, [step.action for step in scene.trail], scene.names, scene.marks, scene.focus
        sheet = [
            (label, each.state, each.marks, each.focus, each.caption) for label, each in scene.alternatives
        ]
        digest = blake2b(
            repr(
                (drawn, sheet, scene.shows_hands, scene.caption, self.is_whole_board, words.locale)
            ).encode(),
            digest_size=8,
        )
        return f"{scene.game}-{digest.hexdigest()}.png"

    def view(self, words: Translator, alt_text: str | None, under_head: Text = "") -> discord.ui.LayoutView:
        """Without the picture if there is no `alt_text`."""

        def row(controls: Sequence[Control]) -> discord.ui.ActionRow[discord.ui.LayoutView]:
            return discord.ui.ActionRow(*(item(words, control) for control in controls))

        made = _Layout(timeout=None)
        blocks = [block if isinstance(block, list) else words.markdown(block) for block in self.blocks]
        room = CHARACTERS - sum(len(block) for block in blocks if isinstance(block, str))
        made.add_item(discord.ui.TextDisplay(words.markdown(lines(self.head, under_head), room)))
        if alt_text is not None:
            picture = discord.MediaGalleryItem(
                f"attachment://{self.picture_name(words)}", description=alt_text
            )
            made.add_item(discord.ui.MediaGallery(picture))
        for block in blocks:
            made.add_item(discord.ui.TextDisplay(block) if isinstance(block, str) else row(block))
        foot = list(self.foot)
        while foot and (fit := min(ROW, COMPONENTS - made.total_children_count - 1)) > 0:
            made.add_item(row(foot[:fit]))
            del foot[:fit]
        return made

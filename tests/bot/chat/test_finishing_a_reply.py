"""The last parts of a command's answer, each of which Discord may refuse."""

from types import SimpleNamespace

import discord
import pytest

from bot.chat.gateway.refused_uploads import UploadGate
from bot.chat.messages.post import Post
from bot.chat.replies.reply import Reply, State
from engine.words import ENGLISH


async def finish(state, refuses=(), private="", is_from_console=False):
    """Finishes with a note, and returns the calls that Discord took."""
    taken = []

    def call(name):
        async def make(content="", **fields):
            if (name, content) in refuses:
                raise discord.HTTPException(SimpleNamespace(status=503, reason=""), "")
            taken.append((name, content))
            return SimpleNamespace(id=1)

        return make

    tapped = SimpleNamespace(flags=discord.MessageFlags(ephemeral=True, components_v2=True))
    interaction = SimpleNamespace(
        id=1,
        type=None,
        extras={},
        message=tapped if is_from_console else None,
        edit_original_response=call("edit"),
        delete_original_response=call("delete"),
        followup=SimpleNamespace(send=call("follow")),
    )
    reply = Reply(interaction, 0, ENGLISH, UploadGate())
    reply.state = state
    await reply.finish(True, private, note=Post("note"))
    return taken


NOTE, DONE, DELETE = ("follow", "note"), ("edit", "Done."), ("delete", "")


@pytest.mark.parametrize(
    ("state", "refuses", "private", "expected"),
    [
        (State.PRIVATE, [], "", [("edit", "note")]),
        (State.PRIVATE, [("edit", "note")], "", [NOTE]),
        (State.PRIVATE, [("edit", "note"), NOTE], "", [DELETE]),
        (State.PRIVATE, [], "answer", [("edit", "answer"), NOTE]),
        (State.PRIVATE, [("edit", "answer"), ("follow", "answer")], "answer", [NOTE]),
        (State.PUBLIC, [], "", [DONE, NOTE, DELETE]),
        (State.PUBLIC, [NOTE], "", [DONE, DELETE]),
        (State.PUBLIC, [("edit", "answer")], "answer", [DONE, ("follow", "answer"), NOTE, DELETE]),
        # The note would land in the placeholder, for all to see.
        (State.PUBLIC, [DONE], "", [DELETE]),
    ],
)
async def test_no_refusal_stops_another_part_or_leaves_a_placeholder(state, refuses, private, expected):
    assert await finish(state, refuses, private) == expected


async def test_a_spent_console_goes_although_its_note_is_refused():
    assert await finish(State.IN_TAPPED_MESSAGE, [NOTE], is_from_console=True) == [DELETE]

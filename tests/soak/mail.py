"""Keeps a copy of every message as it arrives, and after each edit."""

from simcord.results import ResponseMessage

from harness.server import text_of
from harness.wire import walk
from tests.soak.account import wording
from tests.soak.account.facts import Letter


class Mail:
    def __init__(self, server, ledger, skew):
        self._server, self._ledger, self._skew = server, ledger, skew
        self.letters = []
        #: By message, how it reads now.
        self.latest = {}
        backend = server.env.backend
        commit, edit = backend.commit_message, backend.edit_message
        backend.commit_message = lambda *given, **more: self._copy(commit(*given, **more), is_new=True)
        backend.edit_message = lambda *given: self._copy(edit(*given), is_new=False)

    def _copy(self, message, is_new):
        env = self._server.env
        text, channel = text_of(ResponseMessage(env, message)), env.backend.get_channel(message.channel_id)
        controls = tuple(
            part
            for part in walk(message.components)
            if "custom_id" in part and not part.get("disabled") and ("label" in part or "options" in part)
        )
        is_direct = channel.guild_id is None
        pinged = channel.recipient_ids if is_direct else message.ping_user_ids
        caller = int(message.interaction_metadata["user"]["id"]) if message.interaction_metadata else None
        letter = Letter(
            text,
            wording.game_named(text) or self._ledger.latest_id(wording.channel_linked(text) or channel.id),
            frozenset(pinged if is_new and not message.is_ephemeral else ()),
            caller if message.is_ephemeral else None,
            is_direct,
            env.now().timestamp(),
            self._skew(),
            channel.id,
            message.id,
            controls,
            caller if is_new else None,
        )
        self.letters.append(letter)
        self.latest[message.id] = letter
        return message

    def with_controls(self, letters):
        """Those of `letters` that can be tapped, since their message is still there."""
        stored = self._server.env.backend.messages
        return [
            letter
            for letter in letters
            if letter.controls and letter.message in stored.get(letter.channel, ())
        ]

"""Playing entries as text, for the tests of both games."""

import pytest

from engine.common import Agreed, Resign
from engine.errors import Illegal


class Referee:
    """Judges entries, and holds the check and the legal list to the same verdict on each."""

    def __init__(self, game):
        self.game = game

    def play(self, state, entries):
        """The position after entries split by `;`."""
        for entry in entries.split(";"):
            action = self.game.parse(entry)
            after = self.game.apply(state, action)
            if state.to_move is not None and not isinstance(action, Resign | Agreed):
                assert action in self.game.legal(state), entry
            state = after
        return state

    def refusal(self, state, entry):
        action = self.game.parse(entry)
        with pytest.raises(Illegal) as caught:
            self.game.apply(state, action)
        assert action not in self.game.legal(state)
        return caught.value

    def broken(self, state, entry):
        return self.refusal(state, entry).rule

    def listed(self, state, start=""):
        """The legal entries that begin so."""
        return {entry for entry in map(self.game.spell, self.game.legal(state)) if entry.startswith(start)}

    def spent(self, state, entries):
        return state.ap - self.play(state, entries).ap

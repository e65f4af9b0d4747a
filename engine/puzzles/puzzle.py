"""One puzzle."""

from dataclasses import dataclass, field
from enum import Enum

from engine.game import AnyGame, seat_to_move
from engine.history import History


class Occasion(Enum):
    """Why the points after this turn are what matters."""

    #: Tikal: a volcano has been drawn, and this is the first of its scoring turns.
    SCORING_TURN = "scoring turn"
    #: Mexica: period 1 is scored as this turn ends.
    LAST_TURN_OF_PERIOD = "last turn of the period"
    #: Mexica: period 1 is scored after this round, in which rivals have yet to move.
    LAST_ROUND_OF_PERIOD = "last round of the period"
    #: This is the seat's last turn of the game, and rivals have yet to take theirs.
    LAST_ROUND_OF_GAME = "last round of the game"
    #: The game ends with this turn.
    LAST_TURN_OF_GAME = "last turn of the game"


@dataclass(frozen=True)
class Puzzle:
    game: AnyGame = field(repr=False, hash=False)
    #: Its place in the game's set, from 1.
    number: int
    occasion: Occasion
    #: The game up to the puzzle's turn. It is played by the default rules.
    players: int
    log: tuple[str, ...] = field(repr=False)
    #: The entries of the best known turn, ending in `end`, and the lead after it.
    answer: tuple[str, ...]
    best: int
    #: The lead after the turn that always takes the largest gain in sight.
    obvious: int
    #: How hard the answer was measured to be to find. It compares only within one game's set.
    difficulty: float

    @property
    def history(self) -> History:
        """Replays the log, which takes a few milliseconds. A set keeps no replays, so it stays small."""
        return History.replay(self.game, self.players, {}, self.log)

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return seat_to_move(self.history.state)

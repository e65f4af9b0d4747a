"""Counts the habits of each player in kept games of Tikal.

python -m benchmarks.computer.tikal_habits games.jsonl
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from engine.common import End
from engine.tikal.rules.actions import Move
from engine.tikal.rules.pieces import CAMPS, GUARDS
from training.kept_games import KeptGame, games_asked_for

#: A turn is late with no more tiles than this to come.
_LATE = 12


def habits(games: Iterable[KeptGame], late: int = _LATE) -> dict[str, Counter[str]]:
    """Counts the habits of each player.

    A reversal crosses a border back the way that the same kind of figure came in the seat's
    turn before. It is idle if neither turn was a scoring turn, and unprompted too if no rival's figure has
    crossed into or out of either hex since."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        history, moves = game.history(), set()
        last: dict[int, tuple[set[Move], bool]] = {}
        stirred: dict[int, set[int]] = defaultdict(set)
        for before, action, _ in history.steps:
            if isinstance(action, Move):
                moves.add(action)
            elif isinstance(action, End):
                count, scoring = counts[game.names[before.seat]], bool(before.scorers)
                earlier, scored = last.get(before.seat, (set(), False))
                if len(before.stack) <= late:
                    back = [move for move in moves if Move(move.target, move.source, move.leader) in earlier]
                    idle = [] if scoring or scored else back
                    alone = any(stirred[before.seat].isdisjoint((move.source, move.target)) for move in idle)
                    count.update(late=1, reversals=bool(back), idle=bool(idle), unprompted=alone)
                for hexes in stirred.values():
                    hexes.update(place for move in moves for place in (move.source, move.target))
                stirred[before.seat] = set()
                last[before.seat], moves = (moves, scoring), set()
        for name, party in zip(game.names, history.state.parties, strict=True):
            counts[name].update(seats=1, camps=party.camps.bit_count(), guards=party.guards.bit_count())
    return counts


def main(arguments: Sequence[str] | None = None) -> None:
    for name, count in habits(games_asked_for(__doc__, arguments)).items():
        print(
            f"{name}: {count['reversals']} of {count['late']} late turns reverse a move, "
            f"{count['idle']} of them idly and {count['unprompted']} unprompted; "
            f"{count['camps']} of {CAMPS * count['seats']} camps and "
            f"{count['guards']} of {GUARDS * count['seats']} guards used"
        )


if __name__ == "__main__":
    main()

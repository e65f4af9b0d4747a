"""Counts the habits of each player in kept games of Mexica.

python -m benchmarks.computer.mexica_habits games.jsonl
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import Any

from engine.common import End
from engine.history import History, Step
from engine.mexica.game import MEXICA
from engine.mexica.rules.actions import Canal, Found, Save, Temple
from engine.mexica.rules.movement import footsteps
from engine.mexica.rules.scoring import is_scored
from engine.mexica.rules.state import State
from engine.search.levels import Level
from engine.search.player import play
from training.kept_games import KeptGame, games_asked_for

#: The search that a game's last turn is held against.
_THOROUGH = Level(40_000)
_LATE = 3


def _walled_in(state: State, seat: int) -> set[int]:
    """The seat's rivals that have no step to take."""
    return {
        rival
        for rival, noble in enumerate(state.nobles)
        if rival != seat and noble is not None and not footsteps(state, 1 << noble)
    }


def _left_behind(turn: Sequence[Step[State, Any]], level: Level) -> int:
    """Returns the points of lead that a thorough search would have added to the game's last turn."""
    root, played = turn[0].before, turn[-1].after
    game: Any = MEXICA
    found = History(game, root).then(*play(game, root, level, game.strategy.weights, Random(0))).state

    def lead(scores: tuple[int, ...]) -> int:
        return scores[root.seat] - max(scores[: root.seat] + scores[root.seat + 1 :])

    return max(lead(found.scores) - lead(played.scores), 0) if found.over else 0


def _wasted(turn: Sequence[Step[State, Any]]) -> int:
    """Counts the storeys that a turn builds in districts with fewer squares than that."""
    built = Counter[int]()
    for before, action, _ in turn:
        if isinstance(action, Temple):
            built[before.district_at(action.square)] += action.height
    return sum(storeys for district, storeys in built.items() if storeys > district.bit_count())


def _unfounded(turn: Sequence[Step[State, Any]]) -> int:
    """Counts the storeys that a turn of period 1 leaves on land which that period would not score."""
    end = turn[-1].before
    temples = [step.action for step in turn if isinstance(step.action, Temple)]
    return sum(each.height for each in temples if not is_scored(end, end.district_at(each.square)))


def habits(games: Iterable[KeptGame], thorough: Level | None = _THOROUGH) -> dict[str, Counter[str]]:
    """Counts the habits of each player.

    A quiet turn lays, builds and founds nothing. It is idle if it saves no token either. A seat is late if
    it has founded nothing after `_LATE` rounds. Without `thorough`, last turns are not searched."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        history = game.history()
        early = {
            step.seat
            for step in history.steps
            if isinstance(step.action, Found) and step.before.round <= _LATE
        }
        for seat, name in enumerate(game.names):
            counts[name].update(seats=1, late=seat not in early)
        for turn in history.turns():
            before, last, after = turn[-1]
            if not isinstance(last, End):
                continue
            count, kinds = counts[game.names[before.seat]], {type(step.action) for step in turn}
            quiet = not kinds & {Canal, Temple, Found}
            traps = _walled_in(before, before.seat) - _walled_in(turn[0].before, before.seat)
            count.update(turns=1, quiet=quiet, idle=quiet and Save not in kinds, traps=bool(traps))
            count.update(wasted=_wasted(turn), unfounded=_unfounded(turn))
            if after.over and thorough:
                points = _left_behind(turn, thorough)
                count.update(last=1, short=points > 0, points=points)
    return counts


def main(arguments: Sequence[str] | None = None) -> None:
    for name, count in habits(games_asked_for(__doc__, arguments)).items():
        print(
            f"{name}: {count['quiet']} of {count['turns']} turns are quiet and {count['idle']} idle; "
            f"{count['traps']} wall a rival in; "
            f"{count['late']} of {count['seats']} seats found nothing in {_LATE} rounds; "
            f"{count['wasted']} storeys go on districts with fewer squares than that, "
            f"and {count['unfounded']} on unfounded land in period 1; "
            f"{count['short']} of {count['last']} last turns leave points behind, {count['points']} in all"
        )


if __name__ == "__main__":
    main()

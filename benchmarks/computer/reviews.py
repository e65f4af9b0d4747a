"""Measures the review: whether it finds planted mistakes, and whether it leaves good turns alone.

    python -m benchmarks.computer.reviews planted tikal --players 4 --games 3 --seed 70000
    python -m benchmarks.computer.reviews untouched games.jsonl --player expert

Mistakes are planted among the turns of the coach: for each seat, one of each kind that its game allows.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice, takewhile
from pathlib import Path
from random import Random

from engine.coach.estimates import played_out
from engine.coach.review import COSTLY, Review, reviewing
from engine.common import END, End
from engine.game import AnyGame, totals
from engine.history import History, Step
from engine.mexica.rules.actions import Found
from engine.registry import GAMES
from engine.search.levels import COACH
from engine.tikal.rules.actions import Move, Place
from training.kept_games import kept_games

#: A founding or a temple counts as a known mistake if it is worth at least this many points.
_WORTH = 4
#: Takes the game before a turn and the computer's turn, and returns the game with a mistake planted in that
#: turn, or None if the mistake can't be made there.
Plant = Callable[[History, Sequence[Step]], History | None]


def _paid(history: History, seat: int) -> int:
    state = history.state
    return state.scores[seat] + totals(history.game.standing(state), len(state.scores))[seat]


def _tile_laid(before: History, turn: Sequence[Step]) -> History:
    return before.then(*(step.action for step in takewhile(_is_tile, turn)))


def _is_tile(step: Step) -> bool:
    return step.seat is None or isinstance(step.action, Place)


def _thrown_away(before: History, turn: Sequence[Step]) -> History | None:
    """Plants a turn in which nothing is done, where the computer would have gained points."""
    idle, seat = _tile_laid(before, turn), turn[-1].seat
    assert seat is not None
    gains = _paid(before.then(*(step.action for step in turn[:-1])), seat) > _paid(idle, seat)
    return idle.then(END) if gains else None


def _founding_missed(before: History, turn: Sequence[Step]) -> History | None:
    """Plants a turn that closes a district and ends without founding it."""
    for index, (old, action, new) in enumerate(turn):
        if isinstance(action, Found) and sum(new.scores) - sum(old.scores) >= _WORTH:
            return before.then(*(step.action for step in turn[:index]), END)
    return None


def _temple_given_up(before: History, turn: Sequence[Step]) -> History | None:
    """Plants a scoring turn whose last AP are spent on stepping off a temple."""
    seat, game = turn[-1].seat, before.game
    if seat is None or not game.scoring(turn[-1].before):
        return None
    for length in reversed(range(len(list(takewhile(_is_tile, turn))), len(turn))):
        so_far = before.then(*(step.action for step in turn[:length]))
        moves = [so_far.then(move) for move in game.legal(so_far.state) if isinstance(move, Move)]
        if moves:
            worst = min(moves, key=lambda moved: _paid(moved, seat))
            return worst.then(END) if _paid(so_far, seat) - _paid(worst, seat) >= _WORTH else None
    return None


PLANTS: dict[str, dict[str, Plant]] = {
    "mexica": {"a founding missed": _founding_missed, "a turn thrown away": _thrown_away},
    "tikal": {"a temple given up": _temple_given_up, "a turn thrown away": _thrown_away},
}
#: The chance that a mistake is planted where it could be. A turn can be thrown away almost anywhere.
_CHANCES = {"a founding missed": 0.6, "a temple given up": 0.7, "a turn thrown away": 0.2}


def planted_game(game: AnyGame, players: int, seed: int) -> tuple[History, dict[tuple[int, str], int]]:
    """Plays a game with planted mistakes. Also returns each mistake's turn number, by seat and kind."""
    history, rng, planted = History(game, game.opening(players, {})), Random(seed), {}
    while not history.state.over:
        before, history = history, played_out(history, COACH, rng.getrandbits(32))
        turn = history.steps[len(before.steps) :]
        if (seat := turn[-1].seat) is None or not isinstance(turn[-1].action, End):
            continue
        for kind, plant in PLANTS[game.key].items():
            is_due = (seat, kind) not in planted and rng.random() < _CHANCES[kind]
            if is_due and (spoilt := plant(before, turn)):
                history, planted[seat, kind] = spoilt, len(spoilt.turns())
                break
    return history, planted


def _timed(history: History) -> tuple[Review, float]:
    began = time.process_time()
    *_, review = reviewing(history)
    return review, time.process_time() - began


def _planted(given: argparse.Namespace) -> None:
    made, found, repeated, slowest = Counter[str](), Counter[str](), Counter[str](), 0.0
    for seed in range(given.seed, given.seed + given.games):
        history, planted = planted_game(GAMES[given.game], given.players, seed)
        review, seconds = _timed(history)
        slowest = max(slowest, seconds)
        for (seat, kind), number in planted.items():
            made[kind] += 1
            shown, turn = review.costliest(seat), review.turns[number - 1]
            found[kind] += turn in shown
            repeated[kind] += turn not in shown and any(turn in review.repeats_of(each) for each in shown)
            print(seed, kind, turn.gap, turn.cost, flush=True)
    for kind, count in made.items():
        print(f"{kind}: {found[kind]} of {count} are among their player's three")
        print(f"{kind}: {repeated[kind]} more are the same mistake as one of the three")
    print(f"The longest review took {slowest:.0f} s of CPU.")


def _untouched(given: argparse.Namespace) -> None:
    costs = []
    for kept in islice(kept_games(given.file), given.games):
        turns = [turn for turn in _timed(kept.history())[0].turns if turn.seat is not None]
        costs += [turn.cost or 0 for turn in turns if kept.names[turn.seat or 0] == given.player]
    costly = sorted(cost for cost in costs if cost >= COSTLY)
    print(f"{len(costly)} of {len(costs)} turns of {given.player} are called costly: {costly}")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    measures = parser.add_subparsers(required=True)
    planted = measures.add_parser("planted")
    planted.add_argument("game", choices=PLANTS)
    planted.add_argument("--players", type=int, default=2)
    planted.add_argument("--games", type=int, default=5)
    planted.add_argument("--seed", type=int, default=1)
    planted.set_defaults(measure=_planted)
    untouched = measures.add_parser("untouched")
    untouched.add_argument("file", type=Path, help="the games that `match --keep` has kept")
    untouched.add_argument("--player", default="expert")
    untouched.add_argument("--games", type=int, help="only the first so many")
    untouched.set_defaults(measure=_untouched)
    given = parser.parse_args(arguments)
    given.measure(given)


if __name__ == "__main__":
    main()

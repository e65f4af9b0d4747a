"""Chooses a set from the candidates, and gives each puzzle its day."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.game import AnyGame
from engine.history import History
from engine.puzzles import Occasion, Puzzle
from training.puzzles.candidates import LEAST_GAP, Candidate
from training.puzzles.source_games import players_of
from training.puzzles.taste import flaw

WEEKS = 53
#: A game gives at most two puzzles. They are this many entries apart in it, so from different scorings, and
#: this many weeks apart in the set, so that the later position is no hint to the earlier one.
_ENTRIES_APART, _WEEKS_APART = 60, 8
#: A seat that ends further ahead or behind than this has little to play for.
_CLOSE = 20


class Offer(NamedTuple):
    """A candidate, with the seed of its game and its own log."""

    seed: int
    log: tuple[str, ...]
    candidate: Candidate

    @property
    def source(self) -> tuple[str, ...]:
        """Tells games apart. Seeds don't, since two seeds may bring the same deal and so the same game."""
        return self.log[20:40]


class TooFew(Exception):
    pass


def sifted(game: AnyGame, offers: Sequence[Offer]) -> tuple[list[Offer], Counter[str]]:
    """Returns the offers without a flaw, and how many had each flaw."""
    flaws = [flaw(History.replay(game, players_of(seed), {}, log), each) for seed, log, each in offers]
    return [offer for offer, it in zip(offers, flaws, strict=True) if not it], Counter(filter(None, flaws))


def choose(game: AnyGame, offers: Sequence[Offer], weeks: int = WEEKS) -> list[Puzzle]:
    """Returns whole weeks of puzzles. Mondays get the easiest offers, and the other days the most telling
    ones, in order of difficulty."""
    chosen: list[Offer] = []
    _take(chosen, sorted(offers, key=_difficulty), weeks)
    _take(chosen, sorted(offers, key=_appeal, reverse=True), 7 * weeks)
    if len(chosen) < 7 * weeks:
        raise TooFew(f"{game.title} has {len(chosen)} puzzles and needs {7 * weeks}. Search more games.")
    chosen.sort(key=_difficulty)
    weekdays = [chosen[day * weeks : (day + 1) * weeks] for day in range(7)]
    _shuffle_apart(weekdays, Random(game.key))
    return [
        Puzzle(
            game=game,
            number=number,
            occasion=Occasion(each.occasion),
            players=players_of(seed),
            log=log,
            answer=tuple(each.answer),
            best=each.best,
            obvious=each.obvious,
            difficulty=each.difficulty,
        )
        for number, (seed, log, each) in enumerate(
            (offer for week in zip(*weekdays, strict=True) for offer in week), 1
        )
    ]


def _difficulty(offer: Offer) -> float:
    return offer.candidate.difficulty


def _appeal(offer: Offer) -> tuple[int, bool, int]:
    each = offer.candidate
    return min(each.best - each.thrifty, LEAST_GAP), abs(each.best) <= _CLOSE, each.best - each.obvious


def _take(chosen: list[Offer], offers: Sequence[Offer], count: int) -> None:
    for offer in offers:
        related = [len(other.log) for other in chosen if other.source == offer.source]
        is_apart = all(abs(length - len(offer.log)) >= _ENTRIES_APART for length in related)
        is_new = all(other.candidate.answer != offer.candidate.answer for other in chosen)
        if len(chosen) < count and len(related) < 2 and is_apart and is_new:
            chosen.append(offer)


def _shuffle_apart(weekdays: list[list[Offer]], rng: Random) -> None:
    """Shuffles each weekday's puzzles, and then swaps them until those of one game are far apart. The last
    week counts as next to the first, since the set repeats."""
    weeks = len(weekdays[0])
    reach = min(_WEEKS_APART, weeks // 4)
    for offers in weekdays:
        rng.shuffle(offers)

    def clashes(offers: list[Offer], week: int) -> bool:
        near = (other[(week + step) % weeks] for other in weekdays for step in range(-reach, reach + 1))
        return any(each.source == offers[week].source and each is not offers[week] for each in near)

    for _ in range(1000):
        clashing = [(offers, week) for offers in weekdays for week in range(weeks) if clashes(offers, week)]
        if not clashing:
            return
        for offers, week in clashing:
            if clashes(offers, week):
                other = rng.randrange(weeks)
                offers[week], offers[other] = offers[other], offers[week]
    raise TooFew("Too many puzzles share a game to be kept apart. Search more games.")

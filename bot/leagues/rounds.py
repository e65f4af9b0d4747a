"""From one round to the next. A round begins whenever fewer than `at_once` are being played.

Nobody has two games in a round, so nobody has more than `at_once` at a time.
"""

from bot.leagues import pairing, sign_up_and_start
from bot.model.league import Fixture, League, Season, Stage
from engine.game import MIN_PLAYERS

#: The search's budget for a plan that is made inside a transaction.
_HASTY = 20_000


def to_be_paired(league: League) -> list[int]:
    """At two seats, a latecomer who would make the number odd waits for another, and costs nobody a game."""
    active, played = league.active, {index for fixture in league.fixtures for index in fixture.entrants}
    late = [index for index in active if league.entrants[index].first_round > 1 and index not in played]
    is_odd_one_out = league.size == MIN_PLAYERS and len(active) % 2 and late
    return [index for index in active if not (is_odd_one_out and index == late[-1])]


def _has_more(league: League) -> bool:
    return league.rounds_left > 0 and len(league.active) >= MIN_PLAYERS


def is_due(season: Season) -> bool:
    """Whether a round is to begin, or the league to end."""
    league = season.league
    room = league.at_once if _has_more(league) else 1
    return league.stage is Stage.RUNNING and len(season.rounds_on) < room


def to_come(league: League, budget: int = pairing.BUDGET) -> list[list[list[int]]]:
    """The rounds that are left, planned anew if people have come or gone. That takes up to a second."""
    if not _has_more(league) or league.planned_for == to_be_paired(league):
        return league.to_come
    played = [
        tuple(tuple(each.entrants) for each in league.fixtures if each.round == number)
        for number in range(1, league.round + 1)
    ]
    planned = pairing.plan(
        to_be_paired(league), league.size, league.rounds_left, played, league.seed, budget=budget
    )
    return [[list(table) for table in tables] for tables in planned]


def begin_next(season: Season, before: League, planned: list[list[list[int]]]) -> None:
    """Begins all the rounds that are due. `planned` was made for the league as it was `before`."""
    league = season.league
    if not is_due(season) or league.round != before.round:
        return
    if not _has_more(league):
        sign_up_and_start.close(season, Stage.FINISHED if league.fixtures else Stage.CANCELLED)
        return
    if league.active == before.active:
        league.to_come, league.planned_for = planned, to_be_paired(league)
    else:
        # To wait for another full plan would let someone hold up the round, by joining and leaving.
        league.to_come, league.planned_for = to_come(league, _HASTY), []
    while league.rounds_left and is_due(season):
        tables, number = league.to_come.pop(0), league.round + 1
        league.fixtures += [
            Fixture(round=number, number=n, entrants=each) for n, each in enumerate(tables, 1)
        ]

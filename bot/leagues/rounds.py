"""From one round to the next."""

from bot.leagues import pairing, sign_up_and_start
from bot.model.league import Fixture, League, Season, Stage
from engine.game import MIN_PLAYERS


def is_round_over(season: Season) -> bool:
    return season.league.stage is Stage.RUNNING and not season.unsettled


def _is_last(league: League) -> bool:
    return league.round >= league.rounds or len(league.active) < MIN_PLAYERS


def to_come(league: League) -> list[list[list[int]]]:
    """The rounds that are left, planned anew if people have come or gone. That takes up to a second."""
    if _is_last(league) or league.planned_for == league.active:
        return league.to_come
    played = [
        tuple(tuple(each.entrants) for each in league.fixtures if each.round == number)
        for number in range(1, league.round + 1)
    ]
    planned = pairing.plan(league.active, league.size, league.rounds - league.round, played, league.seed)
    return [[list(table) for table in tables] for tables in planned]


def begin_next(season: Season, before: League, planned: list[list[list[int]]]) -> None:
    """Unless the league has changed since `planned` was made for it as it was `before`."""
    league = season.league
    if not is_round_over(season) or (league.active, league.round) != (before.active, before.round):
        return
    if _is_last(league):
        sign_up_and_start.close(season, Stage.FINISHED if league.fixtures else Stage.CANCELLED)
        return
    tables, *league.to_come = planned
    league.planned_for, number = league.active, league.round + 1
    league.fixtures += [Fixture(round=number, number=n, entrants=seats) for n, seats in enumerate(tables, 1)]

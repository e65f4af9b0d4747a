"""What the end of a game does to its players' results."""

from sqlite3 import Connection

from openskill.models import PlackettLuce

from bot.model import Standing, Status
from bot.store import people
from bot.tables.loaded_table import Sitting

_MODEL = PlackettLuce()


def rating(standing: Standing) -> float | None:
    """The number shown: openskill's cautious estimate, which starts at 0."""
    return None if standing.mu is None else _MODEL.rating(standing.mu, standing.sigma).ordinal()


def leaderboard(db: Connection, guild: int, game: str) -> list[Standing]:
    return sorted(people.rated_standings(db, guild, game), key=lambda standing: -(rating(standing) or 0))


def _ranks(sitting: Sitting) -> list[float]:
    """Those who resigned share the last place; in an abandoned game the others share the first."""
    state, finished = sitting.state, sitting.table.status is Status.FINISHED
    last = len(state.scores) - len(state.resigned)
    return [
        last if seat in state.resigned else rank if finished else 0
        for seat, rank in enumerate(sitting.game.ranks(state))
    ]


def record(db: Connection, sitting: Sitting) -> None:
    """An abandoned game counts only if someone had resigned from it; an imported one never."""
    table = sitting.table
    if table.imported or (table.status is not Status.FINISHED and not sitting.state.resigned):
        return
    standings = [
        people.standing(db, table.guild, table.game, seat.owner) if seat.owner else Standing(0)
        for seat in table.seats
    ]
    if table.rated:
        teams = [[_MODEL.rating(standing.mu, standing.sigma)] for standing in standings]
        rated = zip(standings, _MODEL.rate(teams, ranks=_ranks(sitting)), strict=True)
        standings = [standing._replace(mu=new.mu, sigma=new.sigma) for standing, (new,) in rated]
    winners, counted = sitting.game.winners(sitting.state), []
    for index, (seat, standing) in enumerate(zip(table.seats, standings, strict=True)):
        if seat.owner is not None:
            standing = standing._replace(games=standing.games + 1, wins=standing.wins + (index in winners))
            if seat.user == seat.owner:
                standing = standing._replace(
                    turns=standing.turns + seat.turns, seconds=standing.seconds + seat.seconds
                )
            counted.append(standing)
    people.save_standings(db, table.guild, table.game, counted)

"""A league's games are ordinary tables. Here they are opened, and follow what happens in the league."""

from sqlite3 import Connection

from bot.league import Fixture, League
from bot.model import LeagueGame, Place, Seat, Status, Table
from bot.notices import Abandoned, CardChanged
from bot.store import cards, leagues, notices
from bot.tables.absences import absent_players
from bot.tables.errors import Stale
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import starting
from bot.tables.turns import turn_flow


def table_for(league: League, fixture: Fixture) -> Table:
    assert fixture.card is not None
    entrants = [league.entrants[index] for index in fixture.entrants]
    return Table(
        guild=league.guild,
        channel=fixture.card,
        game=league.game,
        setup=league.setup,
        place=Place(parent=league.channel, is_own_thread=True),
        seats=[
            Seat(
                name=person.name, user=person.user, owner=person.user, level=None if person.user else "normal"
            )
            for person in (entrant.person for entrant in entrants)
        ],
        league=LeagueGame(
            league=league.id,
            title=league.title,
            round=fixture.round,
            number=fixture.number,
            followed=[0] * len(entrants),
        ),
    )


def begin(loaded: LoadedTable, league: League, fixture: Fixture) -> None:
    starting.begin(loaded)
    follow(loaded, league, fixture)
    turn_flow.stop_if_deserted(loaded)


def fixture_of(league: League, game: LeagueGame) -> Fixture:
    return next(each for each in league.fixtures if (each.round, each.number) == (game.round, game.number))


def note_opened(db: Connection, table: Table, now: float) -> None:
    """In the transaction that stores a new table, so that a game is opened once."""
    assert table.league is not None
    league = leagues.numbered(db, table.league.league)
    assert league is not None
    fixture = fixture_of(league, table.league)
    users = [league.entrants[index].person.user for index in fixture.entrants]
    if fixture.table or fixture.loss or users != [seat.user for seat in table.seats]:
        raise Stale("The league has changed while its game was being opened.")
    fixture.table, league.is_refused = table.id, False
    leagues.save(db, league)
    leagues.link(db, league.id, table.id)
    cards.save(db, table.id, league.channel, table.channel)
    notices.add(db, table.id, [CardChanged(channel=league.channel)], now)


def is_behind(table: Table, league: League, fixture: Fixture) -> bool:
    if table.league is None or table.status is not Status.RUNNING:
        return False
    return bool(fixture.loss) or table.league.followed != _changes(league, fixture)


def _changes(league: League, fixture: Fixture) -> list[int]:
    return [league.entrants[index].changes for index in fixture.entrants]


def follow(loaded: LoadedTable, league: League, fixture: Fixture) -> None:
    """A second time, it changes nothing."""
    table = loaded.table
    if table.league is None or not is_behind(table, league, fixture):
        return
    if fixture.loss == "voided":
        turn_flow.close(loaded, Status.ABANDONED)
        loaded.announce(Abandoned())
    elif fixture.loss:
        table.league = None
    else:
        followed, table.league.followed = table.league.followed, _changes(league, fixture)
        for seat, index in enumerate(fixture.entrants):
            entrant, user = league.entrants[index], league.entrants[index].person.user
            if entrant.changes == followed[seat] or seat in loaded.state.resigned or not table.is_open:
                continue
            if user and user != table.seats[seat].user:
                absent_players.give_seat(loaded, seat, Caller(user, entrant.person.name))
            if entrant.withdrawn and user and absent_players.is_last_playing(loaded, seat):
                # A stand-in would end the game for all, and so cancel a loss.
                absent_players.resign_seat(loaded, seat)
            elif entrant.withdrawn and user and table.seats[seat].person:
                absent_players.put_in_stand_in(loaded, seat, "normal", by_another=False)

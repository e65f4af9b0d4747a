"""The database holds what people typed, and facts. The names that the bot makes up are worded when shown."""

import json
import re
import shutil
from contextlib import closing

import pytest
from pydantic import TypeAdapter

from bot.chat.features.leagues.standings_posts import NEXT_SEASON
from bot.chat.features.lobby.posts import ADD_COMPUTER, FOR_TWO
from bot.model import Where
from bot.model.league import League
from bot.model.names import ERASED, NAMELESS, Computer, Namesake
from bot.model.notices import Notice
from bot.model.table import SEASON
from bot.store import schema, servers, tables
from bot.tables.lobby.seating import FULL_FOR_TWO, OPTIONS_FOR_TWO
from engine.words import ENGLISH
from harness.pseudo_language import PSEUDO
from harness.server import refused, said, text_of
from tests.bot.chat.leagues import seasons
from tests.bot.test_releases import RELEASES

ENGLISH_WORDS = re.compile(
    r"anonymous|(?:easy|normal|hard|expert) computer|\((?:seat|no\.) \d|, season \d|neutral temples", re.I
)
#: Tables of 3/in-play.db.
LEAGUE_GAME, THREE_PLAYERS, LOBBY = 7, 8, 14


def english_in(db):
    return ENGLISH_WORDS.findall("\n".join(db.iterdump()))


class Old:
    """A copy of a release's database, into which a test writes more of what that release could have."""

    def __init__(self, db, path):
        self.db, self.path = db, path

    def set(self, rows, number, **values):
        """Takes JSON paths, with `__` for a dot."""
        for path, value in values.items():
            at = re.sub(r"\.(\d)", r"[\1]", f"$.{path.replace('__', '.')}")
            query = f"UPDATE {rows} SET body = json_set(body, ?, json(?)) WHERE id = ?"
            assert self.db.execute(query, (at, json.dumps(value), number)).rowcount == 1

    def announce(self, **notice):
        query = "INSERT INTO notices (table_id, due, body) VALUES (?, 0, ?)"
        self.db.execute(query, (THREE_PLAYERS, json.dumps(notice)))

    def migrate(self):
        schema.prepare(self.db, self.path)

    def table(self, number):
        return tables.numbered(self.db, number).table()

    def league(self):
        return League.model_validate_json(self.db.execute("SELECT body FROM leagues").fetchone()[0])

    def notices(self):
        rows = self.db.execute("SELECT body FROM notices WHERE table_id = ? ORDER BY id", (THREE_PLAYERS,))
        return [TypeAdapter(Notice).validate_json(body) for (body,) in rows]


@pytest.fixture
def old(request, tmp_path):
    path = tmp_path / "sacbe.db"
    shutil.copy(RELEASES / getattr(request, "param", "3/in-play.db"), path)
    with closing(schema.connect(path)) as db:
        yield Old(db, path)


def shown(*names):
    return [ENGLISH.plain(name) for name in names]


def nobody(name):
    return {"user": None, "name": name}


@pytest.mark.parametrize(
    "old", ["1/sacbe.db", "1/waiting.db", "2/sacbe.db", "3/sacbe.db", "3/in-play.db"], indirect=True
)
def test_a_release_s_database_loses_its_english_and_keeps_its_names(old):
    bodies = old.db.execute("SELECT channel, id, body FROM tables").fetchall()
    old.migrate()
    assert english_in(old.db) == []
    for channel, number, body in bodies:
        table, before = tables.find(old.db, Where(channel, number)).table(), json.loads(body)
        assert shown(*table.names) == [seat["name"] for seat in before["seats"]]
        assert not table.league or shown(table.league.title) == [before["league"]["title"]]


@pytest.mark.parametrize("old", ["1/sacbe.db"], indirect=True)
def test_a_server_s_last_table_of_format_1_leaves_no_reason_to_be_for_two_in_its_defaults(old):
    setup = json.dumps({"pace": "3 days", "for_two": "neutral temples"})
    old.db.execute("REPLACE INTO setups VALUES (1000, 'mexica', ?), (1000, 'tikal', '{')", (setup,))
    old.migrate()
    defaults = servers.defaults(old.db, 1000, "mexica")
    assert english_in(old.db) == [] and (defaults.pace, defaults.for_two) == ("3 days", "")


def test_each_english_name_of_format_3_becomes_what_it_stood_for(old):
    seats = [nobody(name) | {"level": "easy"} for name in ("Easy computer", "Easy computer 2", "Anonymous")]
    old.set("tables", THREE_PLAYERS, seats=seats, former_players=[{"user": 3004, "name": "Ana (seat 2)"}])
    old.set("tables", LOBBY, setup__for_two="neutral temples", invitations__0__by=nobody("Anonymous"))
    old.set("tables", LEAGUE_GAME, league__title="Winter, season 2")
    erased = nobody("Anonymous")
    old.set("leagues", 1, organiser=erased, entrants__0__person=erased, entrants__1__predecessors=[erased])
    old.announce(kind="seat taken", by={"user": 3000, "name": "Ana (seat 1)"}, player=nobody("Hard computer"))
    old.announce(kind="paused", moderator=erased)
    old.announce(kind="resigned", player=nobody("Anonymous (seat 3)"))
    old.migrate()
    assert english_in(old.db) == []

    table, lobby, league = old.table(THREE_PLAYERS), old.table(LOBBY), old.league()
    assert shown(*table.names) == ["Easy computer", "Easy computer 2", "Anonymous"]
    assert shown(table.former_players[0].called) == ["Ana (seat 2)"]
    assert lobby.setup.for_two in OPTIONS_FOR_TWO and lobby.lobby.invitations[0].by.called == ERASED
    assert shown(old.table(LEAGUE_GAME).league.title) == ["Winter, season 2"]
    assert league.organiser.called == league.names[0] == league.entrants[1].predecessors[0].called == ERASED
    taken, paused, resigned = old.notices()
    named = (taken.by, taken.player, paused.moderator, resigned.player)
    expected = ["Ana (seat 1)", "Hard computer", "Anonymous", "Anonymous (seat 3)"]
    assert shown(*(person.called for person in named)) == expected


@pytest.mark.parametrize("name", ["Anonymous", "Easy computer", "Hard computer 2"])
def test_a_member_who_really_has_such_a_name_keeps_it(old, name):
    member = {"user": 3000, "name": name}
    old.set("tables", THREE_PLAYERS, seats__0__name=name, former_players=[member])
    old.set("tables", LOBBY, invitations__0__by=member)
    old.set("leagues", 1, entrants__0__person=member)
    old.announce(kind="resumed", by=member)
    old.migrate()
    table, (resumed,) = old.table(THREE_PLAYERS), old.notices()
    assert table.names[0] == old.league().names[0] == name and table.seats[0].computer is None
    named = (table.former_players[0], old.table(LOBBY).lobby.invitations[0].by, resumed.by)
    assert [person.called for person in named] == [name] * 3


def test_what_only_looks_like_a_seat_s_or_a_season_s_number_stays_as_it_was_typed(old):
    old.set("tables", LEAGUE_GAME, seats__0__name="Ben (seat 2)", league__title="Winter, season 1")
    old.set("leagues", 1, entrants__1__person__name="Ben (seat 2)")
    old.migrate()
    table = old.table(LEAGUE_GAME)
    assert table.names[0] == old.league().entrants[1].person.name == "Ben (seat 2)"
    assert table.league.title == "Winter, season 1"


async def stored_english(server):
    """Also whatever has been worded: it has accents, or a capital that nobody typed."""
    rows = "\n".join(line for line in (await server.dump()).splitlines() if line.startswith("INSERT"))
    typed = {*server.typed, *(user.name for user in server.env.backend.users.values())}
    worded = re.findall(r"\b[A-Z][a-z]+\b|[^\x00-\x7f]+|\\u[0-9a-f]{4}", rows)
    return ENGLISH_WORDS.findall(rows) + [word for word in worded if word not in typed]


@pytest.mark.parametrize("language", [ENGLISH, PSEUDO], ids=["English", "pseudo"])
async def test_a_worded_message_in_the_database_is_noticed(server, language):
    await server.slash(server.ana, "mexica new")
    assert await stored_english(server) == []
    change = "UPDATE tables SET body = json_set(body, '$.seats[0].name', ?)"
    await server.bot.services.database.write(
        lambda db: db.execute(change, (language.plain(NAMELESS),)).rowcount
    )
    assert await stored_english(server)


async def test_computers_of_one_level_are_stored_without_names(server):
    await server.slash(server.ana, "mexica new", order="joined")
    for _ in range(2):
        await server.tap(server.ana, ADD_COMPUTER["easy"])
    await server.slash(server.ana, "game start")
    first, second = Computer("easy").called, Computer("easy", 2).called
    assert (await server.loaded()).table.names == ("Ana", first, second)
    assert shown(first, second) == ["Easy computer", "Easy computer 2"]
    assert second in said(await server.slash(server.ana, "score")) and await stored_english(server) == []
    for _ in range(2):
        await server.pass_turn()
    assert (await server.log()).count("end") == 3 and await stored_english(server) == []
    await server.erase(server.ana)
    assert (await server.loaded()).table.names == (ERASED, first, second)
    assert await stored_english(server) == []


async def test_namesakes_and_the_erased_are_stored_without_words_also_in_news_that_waits(server):
    server.members[1] = other_ana = server.member("Ana")
    await server.begin_mexica(3)
    server.refuse(server.channel)
    # News would otherwise go out as the answer to its command.
    server.wire.fail("*", "/(webhooks|interactions)/.*")
    await server.slash(server.mod, "game pause")
    await server.slash(other_ana, "game resume")
    server.wire.mend()
    server.refuse(server.channel)
    for member in (server.cho, server.mod):
        await server.erase(member)
    first, second = (Namesake("seat", number).added_to("Ana") for number in (1, 2))
    assert (await server.loaded()).table.names == (first, second, ERASED)
    assert shown(first, second, ERASED) == ["Ana (seat 1)", "Ana (seat 2)", "Anonymous"]
    assert '"namesake":["seat",2]' in await server.dump() and await stored_english(server) == []
    server.wire.mend()
    score = said(await server.slash(server.ana, "score"))
    assert all(name in score for name in (first, second, ERASED))


async def test_neutral_temples_are_stored_as_the_option_s_key(server):
    await server.slash(server.ana, "mexica new", neutral_temples=True)
    await server.slash(server.ben, "game join")
    full = FULL_FOR_TWO(option=OPTIONS_FOR_TWO["neutral_temples"])
    assert FOR_TWO in text_of(server.board()) and full in refused(await server.slash(server.cho, "game join"))
    # There is no room for a second table, so it is kept for the button that opens it in a thread.
    await server.slash(server.dev, "mexica new", neutral_temples=True)
    assert (await server.dump()).count('"for_two":"neutral_temples"') == 2
    assert await stored_english(server) == []


async def test_a_league_s_second_season_and_its_namesakes_are_stored_as_numbers(server):
    server.members[1] = server.member("Ana")
    await seasons.begin(server, rounds=1)
    await seasons.finish_round(server)
    await server.tap(server.mod, NEXT_SEASON)
    for member in server.members[:4]:
        await server.slash(member, "league join")
    await server.slash(server.mod, "league start")
    games = [(await server.loaded(thread)).table for thread in await seasons.running(server)]
    title = SEASON(name="Winter", season=2)
    assert [table.league.title for table in games] == [title] * 2 and shown(title) == ["Winter, season 2"]
    names = sorted(name for table in games for name in shown(*table.names))
    assert names == ["Ana (no. 1)", "Ana (no. 2)", "Cho", "Dev"]
    assert title in said(await server.slash(server.ana, "league standings"))
    assert await stored_english(server) == []
    for member in (server.cho, server.mod):
        await server.erase(member)
    assert ERASED in said(await server.slash(server.ana, "league standings", view="text"))
    assert await stored_english(server) == []

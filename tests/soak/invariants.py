"""What must hold after every step of the state machine, beside fair play."""

from bot.chat.features.settings.personal_settings import DATA_ERASED
from bot.model import Where
from harness.server import text_of
from tests.soak.account.facts import HOUR
from tests.soak.draws import Draws
from tests.soak.league_rules import LeagueRules
from tests.soak.pings import Pings
from tests.soak.players import live
from tests.soak.rig import request_id, token


class Invariants:
    def __init__(self, club):
        self._club, self._server, self._ledger = club, club.server, club.ledger
        self._draws, self._pings = Draws(), Pings(club.server, club.ledger)
        self._leagues = LeagueRules(club.figures)
        self._server.wire.fail_after = self._note_pings

    def _note_pings(self, method, path):
        self._pings.note()

    def check_alone(self, result, logs, leagues):
        """For an interaction that raced with no other. The logs and leagues are those from before it."""
        ledger, answer = self._ledger, result.response
        if answer and text_of(answer) == DATA_ERASED:
            stored = [ledger.snapshot(), ledger.notices(), ledger.changes()]
            assert str(result._interaction.user_id) not in str(stored), "not erased"
            self._club.figures["erasures"] += 1
        elif not ledger.was_applied(request_id(result)) and ledger.leagues() == leagues:
            assert ledger.logs() == logs, "a refusal changed a game"

    def check_answers(self, results):
        assert self._server.errors == [], self._server.errors[0]
        assert self._server.wire.violations == []
        for result in results:
            assert result.acknowledged, "an interaction had no answer"
            assert not (result.response and result.response.flags.loading), "an answer is still thinking"
            self._club.figures["interactions"] += 1
            self._club.figures["interactions that changed a table"] += self._ledger.was_applied(
                request_id(result)
            )

    def check_notices(self, host_time):
        assert not self._ledger.rows("SELECT 1 FROM notices WHERE due < ?", host_time - HOUR), (
            "a notice is late"
        )

    async def check_tables(self):
        for table in self._ledger.audit():
            self._draws.check(table)
            assert not table.computer, f"the computer has not moved in game {table.id}"
            if table.status == "running":
                held = (await self._server.bot.services.tables.look(Where(table.channel, table.id))).history
                assert (held.log(), held.state) == (list(table.log), table.history.state), (
                    "the bot holds another game"
                )
            if table.person and table.channel not in self._club.refusals.unsettled:
                self._check_board(table)
        self._pings.require_each_once()

    def check_leagues(self, is_race):
        self._leagues.check(self._ledger, self._club.gone, has_seen_all=not is_race)

    def _check_board(self, table):
        assert table.board_message, "the board is missing"
        backend = self._server.env.backend
        board = backend.get_message(table.channel, table.board_message)
        picture = backend.cdn.get(board.attachments[0]["url"])
        assert picture == token(table.history.state), "the board is out of date"
        stamps = {tap.stamp for _, tap in live(board) if tap.stamp}
        assert stamps == {table.body["revision"]}, "its buttons are dead"
        is_called = self._pings.has_called(table) or self._ledger.is_call_pending(table)
        is_warned = (table.id, table.body["turn"]) in self._pings.warned
        assert is_called or is_warned or table.person in self._club.gone, "a ping is lost"

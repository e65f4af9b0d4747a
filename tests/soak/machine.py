"""A state machine of six people in two channels: commands, taps old and new, races, time and restarts."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack, ExitStack, closing
from itertools import count
from random import Random
from unittest.mock import patch

import hypothesis
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)
from simcord.actors import _component_interaction

from bot.chat import client
from bot.model import DAY, HOUR, Where
from bot.tables.deadlines import table_time
from bot.tables.deadlines.table_time import TableTime
from bot.tables.errors import Busy
from bot.tables.request import Request
from bot.tables.search_pool import SearchPool, best_entries
from engine.coach import advice, review
from engine.search.levels import LEVELS
from harness.server import text_of
from tests.soak.commands import WEIGHTS, Commands
from tests.soak.consent import ASKING_TAPS, Consent, Deed
from tests.soak.finality import Finality
from tests.soak.one_task import OneTask
from tests.soak.pings import Pings
from tests.soak.players import live
from tests.soak.rig import messages, request_id, rig, token

#: Runs of the machine, and steps in each.
FULL, SHORT = (80, 50), (5, 40)
_KINDS = [kind for kind, weight in WEIGHTS.items() for _ in range(weight)]
_ACTS = st.sampled_from(_KINDS + ["tap"] * 20 + ["stale tap"] * 6)
_RANDOM = st.randoms(use_true_random=True)


class Evening(RuleBasedStateMachine):
    def __init__(self, path, figures):
        super().__init__()
        self._path, self._figures = path, figures
        self._run, self._held = OneTask(), AsyncExitStack()
        #: Every control ever shown, as (channel, message, control); and the answers of the last step.
        self._seen, self._results = {}, []
        self._finality = Finality()
        #: Waits and restarts are paid for with acts, so that no run is all idleness.
        self._acts = 0
        #: The seconds by which the host's clock is wrong.
        self._skew = 0

    def teardown(self):
        if hasattr(self, "_server"):
            pings = [text for _, _, text in self._server.wire.pings]
            self._figures["invitations"] += sum("invites you" in text for text in pings)
            self._figures["skips by the bot"] += sum("I skipped your turn" in text for text in pings)
        with closing(self._run):
            self._run(self._held.aclose())

    @initialize(rng=_RANDOM)
    def open(self, rng):
        create = TableTime.__init__

        def create_skewed(time, database, wall):
            create(time, database, lambda: wall() + self._skew)

        self._held.enter_context(patch.object(TableTime, "__init__", create_skewed))
        self._server, self._ledger = self._run(self._held.enter_async_context(rig(self._path, rng.random())))
        self._channels = [self._server.channel, self._server.guild.create_text_channel("other")]
        self._pings = Pings(self._server, self._ledger)
        self._server.wire.fail_after = self._note_pings
        self._consent = Consent(self._ledger, self._server.mod.id)
        # By chance alone, a table whose deadlines act is seldom both begun and then left waiting.
        if rng.random() < 0.3:
            overdue = rng.choice(("skip", "skip", "computer"))
            self._run(self._server.begin(rng.choice(("mexica", "tikal")), 3, pace="1 day", overdue=overdue))

    @rule(acts=st.lists(_ACTS, min_size=1, max_size=4), rng=_RANDOM)
    def one_by_one(self, acts, rng):
        for act in acts:
            self._run(self._alone(act, rng))
            self.all_is_explained()

    @rule(acts=st.lists(_ACTS, min_size=1, max_size=4), rng=_RANDOM)
    def in_a_rush(self, acts, rng):
        """Time runs out before a command's table is read, or before its change is stored."""
        luck = Random(rng.random())

        def require_time(request):
            if request.ask_for_time and not request._asking and luck.random() < 0.6:
                self._figures["commands given more time"] += 1
                raise Busy

        with patch.object(Request, "require_time", require_time):
            self.one_by_one(acts, rng)

    @rule(acts=st.lists(_ACTS, min_size=2, max_size=5), repeats=st.integers(1, 2), rng=_RANDOM)
    def race(self, acts, repeats, rng):
        channel = self._channel(rng)
        commands = [self._act(act, channel, rng) for act in acts]
        self._results += self._run(self._server.race(*commands, repeats=repeats))
        self._figures["races"] += 1

    @rule(acts=st.lists(_ACTS, min_size=1, max_size=3), rng=_RANDOM)
    def deliver_again(self, acts, rng):
        channel = self._channel(rng)
        results, events = self._run(self._server.hold(*(self._act(act, channel, rng) for act in acts)))
        self._run(self._server.release(events))
        self._results += results
        before = self._ledger.snapshot()
        self._run(self._server.release(events))
        assert self._ledger.snapshot() == before, "a second delivery changed something"
        self._figures["second deliveries"] += len(events)

    @precondition(lambda self: self._acts >= 4)
    @rule(hours=st.sampled_from((1, 1, 9, 25, 25, 8 * 24)))
    def wait(self, hours):
        self._acts -= 4
        self._run(self._server.wait(hours=hours))
        self._consent.wait(hours)
        last_tick = self._server.env.now().timestamp() + self._skew - HOUR
        assert not self._ledger.rows("SELECT 1 FROM notices WHERE due < ?", last_tick), "a notice is late"
        self._figures["hours waited"] += hours

    @precondition(lambda self: self._acts >= 4)
    @rule(step=st.sampled_from((-3 * HOUR, 10 * DAY, -10 * DAY)), is_mended=st.booleans())
    def step_the_clock(self, step, is_mended):
        for change in (step, -step)[: 1 + is_mended]:
            self._skew += change
            self.wait(1)
        self._figures["steps of the clock"] += 1 + is_mended

    @precondition(lambda self: self._acts >= 8)
    @rule(downtime=st.sampled_from(({}, {"days": 3})))
    def restart(self, downtime):
        self._acts -= 8
        logs = [table.log for table in self._ledger.tables()]
        self._run(self._server.restart(**downtime))
        assert [table.log for table in self._ledger.tables()] == logs, "a restart changed a game"
        self._figures["restarts"] += 1

    def _note_pings(self, method, path):
        self._pings.note()

    def _channel(self, rng):
        return self._channels[rng.random() < 0.2]

    def _act(self, act, channel, rng):
        self._acts += 1
        commands = Commands(self._server, self._ledger.latest(channel.id), rng)
        shown = [
            (message, control) for message in messages(self._server, channel) for control, _ in live(message)
        ]
        if act == "stale tap":
            present = {message.id for message in messages(self._server, channel)}
            shown = [(message, control) for message, control in self._seen.values() if message.id in present]
        elif shown:
            recent = rng.choice(sorted({message.id for message, _ in shown})[-2:])
            shown = [(message, control) for message, control in shown if message.id == recent]
        if act.endswith("tap") and shown:
            return self._tap(commands, *rng.choice(shown), rng)
        member, command, options = commands.make("play" if act.endswith("tap") else act)
        hypothesis.note(f"{member.name} in {channel.name}: /{command} {str(options)[:200]}")
        is_explicit = "player" in options or "resign" in options.get("actions", "").lower()
        self._consent.deeds.append(Deed(member.id, is_explicit))
        if command == "game rewind":
            self._finality.willing.add((member.id, channel.id))
        return member.slash(channel, command, **options)

    def _tap(self, commands, message, control, rng):
        """Also a control that has since been edited away, as on a phone that has not caught up."""
        stored, everyone = message._message, [*self._server.members, self._server.mod]
        member = rng.choice((commands.mover(), commands.player()))
        if message.ephemeral:
            (member,) = (viewer for viewer in everyone if stored.visible_to(viewer.id))
        elif stored.ping_user_ids and rng.random() < 0.8:
            member = rng.choice([pinged for pinged in everyone if pinged.id in stored.ping_user_ids])
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        if "options" in control:
            data["values"] = [rng.choice(control["options"])["value"]]
        hypothesis.note(f"{member.name} taps {data}")
        self._figures["taps"] += 1
        self._consent.deeds.append(Deed(member.id, control["custom_id"].split("|")[1] in ASKING_TAPS))
        if "rewind" in control["custom_id"] and "object" not in control["custom_id"]:
            self._finality.willing.add((member.id, stored.channel_id))
        return _component_interaction(member, stored, data)

    async def _alone(self, act, rng):
        """One act; and, as a rule, a tap on what it privately asks."""
        channel = self._channel(rng)
        command = self._act(act, channel, rng)
        while command:
            before = [table.log for table in self._ledger.tables()]
            result = await command
            self._results.append(result)
            answer, user = result.response, result._interaction.user_id
            if answer and text_of(answer).startswith("Your data is erased"):
                assert str(user) not in str([self._ledger.snapshot(), self._ledger.notices()]), "not erased"
                self._figures["erasures"] += 1
            elif not self._ledger.was_applied(request_id(result)):
                assert [table.log for table in self._ledger.tables()] == before, "a refusal changed a game"
            command = None
            if answer and answer.ephemeral and live(answer) and rng.random() < 0.7:
                commands = Commands(self._server, self._ledger.latest(channel.id), rng)
                command = self._tap(commands, answer, rng.choice(live(answer))[0], rng)

    @invariant()
    def all_is_explained(self):
        server, results, self._results = self._server, self._results, []
        assert server.errors == [], server.errors[0]
        assert server.wire.violations == []
        for result in results:
            assert result.acknowledged, "an interaction had no answer"
            assert not (result.response and result.response.flags.loading), "an answer is still thinking"
            self._figures["interactions"] += 1
            self._figures["interactions that changed a table"] += self._ledger.was_applied(request_id(result))
        tables = self._ledger.audit()
        self._figures["turns and seats given up"] += self._consent.check(tables)
        for table in tables:
            self._check(table)
        for channel in self._channels:
            for message in messages(server, channel)[-6:]:
                self._seen |= {
                    (message.id, found["custom_id"]): (message, found) for found, _ in live(message)
                }
        self._pings.require_each_once()

    def _check(self, table):
        history = table.history
        self._figures["rewinds"] += self._finality.check(table)
        assert not table.computer, f"the computer has not moved in game {table.id}"
        if table.status == "running":
            held = self._run(self._server.bot.tables.look(Where(table.channel, table.id))).history
            assert (held.log(), held.state) == (list(table.log), history.state), "the bot holds another game"
        if table.person:
            backend = self._server.env.backend
            board = backend.get_message(table.channel, table.board_message)
            assert backend.cdn.get(board.attachments[0]["url"]) == token(history.state), (
                "the board is out of date"
            )
            stamps = {tap.stamp for _, tap in live(board) if tap.stamp}
            assert stamps == {table.body["revision"]}, "its buttons are dead"
            assert self._pings.has_called(table) or self._ledger.is_call_pending(table), "a ping is lost"


async def _search(pool, game, state, level, seed):
    return await asyncio.to_thread(best_entries, game, state, "easy", seed)


def run(folder, seed, size):
    (runs, steps), figures, numbers = size, Counter(), count()
    settings = hypothesis.settings(
        max_examples=runs,
        stateful_step_count=steps,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
        report_multiple_bugs=False,
        deadline=None,
        database=None,
    )

    @hypothesis.seed(seed)
    def evening():
        figures["runs"] += 1
        return Evening(folder / f"{next(numbers)}.db", figures)

    with ExitStack() as stack:
        # The clock ticks by the hour, so that a week takes a moment.
        stack.enter_context(patch.object(client, "TICK_SECONDS", HOUR))
        stack.enter_context(patch.object(table_time, "LONGEST_GAP", DAY))
        stack.enter_context(patch.object(SearchPool, "search", _search))
        stack.enter_context(patch.object(SearchPool, "_in_worker", staticmethod(asyncio.to_thread)))
        stack.enter_context(patch.object(advice, "LEVEL", "easy"))
        stack.enter_context(patch.multiple(review, _LEVEL=LEVELS["easy"], _CHECKED=0))
        run_state_machine_as_test(evening, settings=settings)
    return figures

"""Seven people on one server, two of them moderators. All that they send and get goes into the account."""

import hypothesis
from discord import MessageFlags
from simcord.actors import _component_interaction

from bot.chat.messages.controls import Tap
from harness.threads import handle_of
from tests.soak.account import wording
from tests.soak.account.facts import HOUR, Deed, Outside
from tests.soak.account.review import Account
from tests.soak.account.stakes import read_stakes
from tests.soak.invariants import Invariants
from tests.soak.mail import Mail
from tests.soak.refusals import Refusals

#: The actions of Next game and Play.
OPENS_A_GAME = ("next-game", "play")


class Club:
    def __init__(self, server, ledger, figures, skew):
        self.server, self.ledger, self.figures, self._skew = server, ledger, figures, skew
        #: The first moderator plays like anybody else, and the referee seldom does.
        self.referee = server.member("Ref", roles=[server.guild.roles["Mods"]])
        self.players = [*server.members, server.mod]
        self.channels = [server.channel, server.guild.create_text_channel("other")]
        #: No game is opened here, and people play from here.
        self.lounge = server.guild.create_text_channel("lounge")
        #: The people who have left, and the channels that are deleted.
        self.gone = set()
        self.mail, self.refusals = Mail(server, ledger, skew), Refusals(server, figures)
        self.account = Account(
            {server.mod.id, self.referee.id}, {each.name: each.id for each in self.everyone}
        )
        self._invariants = Invariants(self)
        #: What has been sent and answered since the last check, and how many letters had come by then.
        self._deeds, self.results, self._read = [], [], 0
        self._stored = None

    @property
    def everyone(self):
        return [*self.players, self.referee]

    @property
    def senders(self):
        """Those who have sent something since the last check."""
        return {deed.user for deed in self._deeds}

    def member(self, user):
        return next((member for member in self.everyone if member.id == user), None)

    def games(self, *statuses):
        games = self.account.stakes.games.values()
        return [game for game in games if game.status in statuses and game.channel not in self.gone]

    def channel_of(self, game):
        return handle_of(self.server, game.channel)

    def slash(self, member, channel, command, /, **options):
        hypothesis.note(f"{member.name} in {channel.name}: /{command} {str(options)[:200]}")
        game = self.account.stakes.games.get(self.ledger.latest_id(channel.id))
        wish, target = wording.COMMANDS.get(command, ""), self._named(game, options)
        if command == "play" and "resign" in options["actions"].lower():
            wish = "resignation"
        elif "away" in options:
            wish = "holiday"
        elif wish in ("stand-in", "seat") and not target:
            # With no name it is for whoever is overdue, and never for oneself without a question.
            wish, target = (wish, game.mover) if game and game.mover not in (None, member.id) else ("", None)
        if (
            member is self.server.mod
            and game
            and member.id in game.players
            and target not in (None, member.id)
        ):
            self.figures["commands of a moderator against a rival"] += 1
        self._deeds.append(Deed(member.id, game and game.id, wish, target, options.get("turn")))
        return member.slash(channel, command, **options)

    def next_game(self, member, channel=None):
        """/next in that channel, or by DM."""
        hypothesis.note(f"{member.name} in {channel.name if channel else 'a DM'}: /next")
        self._deeds.append(Deed(member.id, None, sent_from=(channel or member.user.dm_channel).id))
        return member.slash(channel, "next") if channel else member.user.slash("next")

    @staticmethod
    def _named(game, options):
        if "member" in options:
            return options["member"].id
        seats = {str(number): seat.user for number, seat in enumerate(game.seats if game else (), 1)}
        return seats.get(options.get("player"))

    def tap(self, member, letter, control, value=None):
        """Also on a control that has since been edited away, as on a phone that has not caught up."""
        data = {"custom_id": control["custom_id"], "component_type": control["type"]}
        data |= {"values": [value]} if value else {}
        hypothesis.note(f"{member.name} taps {control.get('label')} {data}")
        self.figures["taps"] += 1
        label = control.get("label", "")
        game = Tap.parse(control["custom_id"]).table or letter.game
        name = wording.to_be_removed(letter.text) or label.rpartition(" ")[2]
        named = next((each.id for each in self.everyone if each.name == name), None)
        stored = self.server.env.backend.get_message(letter.channel, letter.message)
        sent_from = letter.channel if self._is_from_elsewhere(control, stored) else None
        wish = wording.wish_of(label, letter.text)
        self._deeds.append(Deed(member.id, game, wish, named, None, letter, label, sent_from))
        return _component_interaction(member.user if letter.is_direct else member, stored, data)

    def _is_from_elsewhere(self, control, message):
        """Whether a tap opens a console wherever it is, or is in one outside its game's channel."""
        tap = Tap.parse(control["custom_id"])
        game = self.account.stakes.games.get(tap.table)
        is_console = message.flags & MessageFlags.components_v2.flag
        return tap.action in OPENS_A_GAME or bool(is_console and game and game.channel != message.channel_id)

    async def send(self, interaction):
        """Sends one command or tap and checks what it did. Returns its private question, if there is one."""
        logs, leagues = self.ledger.logs(), self.ledger.leagues()
        result = await interaction
        self.results.append(result)
        self._invariants.check_alone(result, logs, leagues)
        await self.check()
        answers = [answer for answer in (result.response, *result.followups) if answer and answer.ephemeral]
        questions = self.mail.with_controls(self.mail.latest[answer.id] for answer in answers)
        return questions[-1] if questions else None

    async def remove(self, member):
        hypothesis.note(f"{member.name} leaves the server")
        self.server.guild.remove_member(member)
        self.players.remove(member)
        await self._lose(member.id, "members who left")

    async def delete_thread(self, channel):
        hypothesis.note(f"the thread {channel} is deleted")
        self.server.env.backend.delete_channel(channel)
        await self._lose(channel, "threads deleted")

    async def _lose(self, what, figure):
        self.gone.add(what)
        self.figures[figure] += 1
        await self.server.env.settle()
        await self.check()

    async def wait(self, hours):
        """An hour at a time, so that the account sees each change by itself."""
        hypothesis.note(f"{hours} hours pass")
        for _ in range(hours):
            await self.server.wait(hours=1)
            self.figures["hours waited"] += 1
            await self.check()
        self._invariants.check_notices(self.server.env.now().timestamp() + self._skew())

    async def check(self, was_down=False):
        deeds, results, letters = self._deeds, self.results, self.mail.letters[self._read :]
        self._deeds, self.results, self._read = [], [], len(self.mail.letters)
        stored, self._stored = self._stored, self.ledger.changes()
        has_changed = stored != self._stored
        outside = Outside(
            self.server.env.now().timestamp(),
            self._skew(),
            frozenset(self.gone),
            dict(self.refusals.since),
            frozenset(self.refusals.people),
            was_down,
        )
        stakes = read_stakes(self.ledger) if has_changed else self.account.stakes
        for game in self.account.stakes.games.values():
            self.figures["games moved to a new thread"] += stakes.games[game.id].channel != game.channel
        self.require_fair(self.account.review(deeds, letters, stakes, outside))
        self._invariants.check_answers(results)
        if has_changed or not deeds:
            self._invariants.check_leagues(is_race=len(deeds) > 1)
        if has_changed or letters:
            await self._invariants.check_tables()

    def require_fair(self, faults):
        names = {member.id: member.name for member in self.everyone}
        reports = [
            f"{names.get(user, user)}, game {game}, {what}: {why}. Their last pings:"
            + "".join(
                f"\n  hour {letter.at // HOUR % 1000:.0f}{', by DM' * letter.is_direct}: {letter.text!r}"
                for letter in [letter for letter in self.mail.letters if user in letter.pinged][-6:]
            )
            for what, why, user, game in faults
        ]
        assert not faults, "\n".join(reports)

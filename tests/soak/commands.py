"""Every slash command, as someone at or near a table might send it: mostly in earnest, sometimes not."""

import json

from harness.server import sample_record
from tests.engine.guide.positions import choices
from tests.soak.mutations import mangled_text
from tests.soak.players import SAMPLES, some_entries

#: How often each kind is sent.
WEIGHTS = {
    "play": 10, "verb": 4, "end": 2, "undo": 3, "skip": 2, "plan": 3, "autobid": 2, "hint": 1, "look": 2,
    "new": 1, "import_": 1, "lobby": 1, "replace": 2, "stand_in": 2, "reclaim": 2, "resign": 1,
    "pause": 2, "resume": 2, "abandon": 1, "settings": 2, "erase": 1, "rewind": 4, "invite": 1,
    "league": 4, "holiday": 6, "note": 1, "explore": 2, "puzzle": 1,
}  # fmt: skip
_SETTINGS = {
    "notify": ("dm", "channel"),
    "reminder": (0, 1, 24),
    "timezone": ("Tokyo", "Lima", "Honolulu", "Auckland", "nowhere"),
    "quiet": ("22-8", "off", "off", "9"),
}
_AWAY = ("tomorrow", "2 days", "2 days", "10 days", "40 days", "off", "off", "never again")


class Commands:
    """Each method returns (member, command, options), from the channel's table as it is stored."""

    def __init__(self, club, channel, rng):
        table = club.ledger.latest(channel.id)
        self._club, self._server, self._table, self._rng = club, club.server, table, rng
        self._is_running = table is not None and table.status == "running"

    def make(self, kind):
        """Where no game runs, mostly the command that leads to one."""
        if not self._is_running and kind not in ("league", "holiday") and self._rng.random() < 0.7:
            kind = (
                "lobby"
                if self._table and self._table.status == "lobby"
                else self._rng.choice(("new", "import_"))
            )
        elif self._is_running and not self._table.person and self._rng.random() < 0.3:
            kind = "resume"
        return getattr(self, kind)()

    def anyone(self):
        return self._rng.choice(self._club.players)

    def _among(self, users):
        found = [member for member in self._club.everyone if member.id in users]
        return self._rng.choice(found) if found and self._rng.random() < 0.85 else self.anyone()

    def player(self):
        return self._among([seat["user"] for seat in self._table.body["seats"]] if self._table else [])

    def mover(self):
        return self._among([self._table and self._table.person])

    def _authority(self):
        return self._rng.choice((self.player(), self.player(), self._moderator()))

    def _moderator(self):
        return self._rng.choice((self._server.mod, self._club.referee))

    def _some(self, **options):
        return {
            name: self._rng.choice(values) for name, values in options.items() if self._rng.random() < 0.5
        }

    def _actions(self, history):
        entries = some_entries(history, self._rng)
        text = "; ".join(entries + self._rng.choice(([], [], [], [], ["end"], entries)))
        return (mangled_text(text, entries, self._rng).strip() or text) if self._rng.random() < 0.1 else text

    def play(self):
        return (
            self.mover(),
            "play",
            {"actions": self._actions(self._table.history) if self._is_running else "end"},
        )

    def verb(self):
        """One of the game's own commands, filled in as its menu would."""
        if not self._is_running:
            return self.anyone(), "mexica save", {}
        guide, state = self._table.history.game.guide, self._table.history.state
        if not (verbs := guide.verbs(state)):
            return self.end()
        verb = self._rng.choice(verbs)
        declared = self._server.bot.tree.get_command(self._table.game).get_command(verb)
        types = {"string": str, "integer": int, "boolean": lambda value: value.lower() == "true"}
        fields = self._rng.choice(choices(self._table.game, state, verb)).fields
        options = {name: types[declared.get_parameter(name).type.name](v) for name, v in fields.items() if v}
        return self.mover(), f"{self._table.game} {verb}", options

    def end(self):
        return self.mover(), "end", {}

    def undo(self):
        return self.mover(), "undo", self._some(whole=(True, False))

    def skip(self):
        return self._authority(), "game skip", {}

    def plan(self):
        member = self.player()
        users = [seat["user"] for seat in self._table.body["seats"]] if self._is_running else []
        if member.id not in users:
            return member, "plan", {}
        history = self._table.history
        state = history.game.guide.rehearsal(history.state, users.index(member.id))
        if state is None:
            return member, "plan", {"actions": "end"}
        return member, "plan", {"actions": self._actions(type(history)(history.game, state))}

    def explore(self):
        options = self._some(turn=(1, 4, 9, 900), game=(1, 2, 3))
        if self._is_running and not options:
            options = self._some(actions=(self._actions(self._table.history), "end", "end; end; end"))
        return self.anyone(), "explore", options

    def puzzle(self):
        return self.anyone(), "puzzle", self._some(game=("mexica", "tikal"), actions=("end",))

    def autobid(self):
        return (
            self.player(),
            "tikal autobid",
            self._rng.choice(({}, {"limit": 0}, {"limit": 3}, {"limit": 99})),
        )

    def hint(self):
        return self.mover(), "hint", {}

    def look(self):
        command, options = self._rng.choice(
            (
                ("board", self._some(view=("text", "picture"), zoom=("B3", "H6", "?"), public=(True,))),
                ("board", {"public": True}),
                ("history", self._some(turn=(1, 5, 900))),
                *((command, {}) for command in ("score", "games", "stats", "help", "game export", "tables")),
                ("history", self._some(game=(1, 2, 3))),
            )
        )
        return self.player(), command, options

    def new(self):
        options = self._some(pace=("relaxed", "1 day"), order=("random", "joined"), hints=("always", "solo"))
        options |= self._some(overdue=("skip", "skip", "computer"), player2=self._club.players)
        options |= self._some(holidays=(True, False))
        game, more = self._rng.choice(
            (("mexica", {}), ("tikal", {"auction": True}), ("tikal", {"auction": False}))
        )
        return self.anyone(), f"{game} new", options | more

    def import_(self):
        record = sample_record(self._rng.choice((*SAMPLES, "tikal-3-auction")))
        length = self._rng.choice((self._rng.randrange(len(record["log"])), -self._rng.randint(1, 12)))
        file = ("game.json", json.dumps(record | {"log": record["log"][:length]}).encode())
        members = self._rng.sample(self._club.players, len(record["players"]))
        seats = {f"player{number}": member for number, member in enumerate(members, 1)}
        return self.anyone(), "game import", {"file": file, **seats, **self._some(pace=("1 day",))}

    def lobby(self):
        verb = self._rng.choice(("join", "join", "join", "start", "start", "computer", "leave", "invite"))
        if verb == "invite":
            return self.invite()
        return self.anyone() if verb == "join" else self.player(), f"game {verb}", {}

    def invite(self):
        return (
            self._authority(),
            self._rng.choice(("game invite", "game invite", "game kick")),
            {"member": self.anyone()},
        )

    def rewind(self):
        turns = len(self._table.history.turns()) if self._table else 1
        return self.player(), "game rewind", self._some(turn=(1, 2, 20, turns or 1, max(1, turns - 1)))

    def replace(self):
        return self._authority(), "game replace", {"newcomer": self.anyone(), **self._some(player="1234")}

    def stand_in(self):
        return self._authority(), "game computer", self._some(player="1234")

    def reclaim(self):
        seats = self._table.body["seats"] if self._table else []
        return self._among([seat["user"] for seat in seats if seat["level"]]), "game reclaim", {}

    def resign(self):
        typed = ("play", {"actions": f"resign {self._rng.randint(1, 4)}"})
        return self.player(), *self._rng.choice((typed, ("game resign", {})))

    def pause(self):
        return self._authority(), "game pause", {}

    def resume(self):
        return self._authority(), "game resume", {}

    def abandon(self):
        return self._authority(), "game abandon", {}

    def settings(self):
        return self.player(), "settings", self._some(**_SETTINGS)

    def holiday(self):
        """In a race its sender sends nothing else, or the account could not tell what came first."""
        free = [each for each in self._club.everyone if each.id not in self._club.senders]
        member = next((each for each in (self.mover(), self.player()) if each in free), free[0])
        if self._rng.random() < 0.3:
            member = self._rng.choice(free)
        zone = self._some(timezone=_SETTINGS["timezone"])
        is_only_zone = zone and self._rng.random() < 0.4
        return member, "settings", zone if is_only_zone else zone | {"away": self._rng.choice(_AWAY)}

    def note(self):
        return self.player(), "note", self._some(text=("go north", "@everyone **look**"))

    def erase(self):
        return self.player(), "settings", {"erase": True}

    def league(self):
        games = [game.id for game in self._club.account.stakes.games.values() if game.league] or [1]
        return self._rng.choice(
            (
                *[(self._moderator(), "league replace", {"member": self.player(), "newcomer": self.anyone()})]
                * 2,
                *[(self._moderator(), "league void", {"game": self._rng.choice(games)})] * 2,
                *[(self._moderator(), "league remove", {"member": self.player()})] * 2,
                (self._moderator(), "league end", {}),
                (self._moderator(), "league start", {}),
                (self.player(), "league leave", {}),
                *[(self.anyone(), "league join", {})] * 2,
                (self.anyone(), "league standings", self._some(view=("text", "picture"))),
            )
        )

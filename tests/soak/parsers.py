"""Generated text and records into every parser. Each must give an answer or a `Refusal`."""

import json
from collections import Counter
from datetime import date
from random import Random

from bot.chat.features.console.stale_buttons import UNKNOWN_BUTTON
from bot.chat.messages.controls import Tap
from bot.chat.messages.post import MESSAGE_LIMIT
from bot.people import typed_days, typed_times, typed_zones
from bot.records import read_record
from bot.tables.turns import play
from engine.errors import Refusal
from engine.guide import MENU_SIZE
from engine.history import History
from engine.registry import GAMES
from engine.words import ENGLISH
from harness.pseudo_language import PSEUDO
from harness.server import sample_record
from tests.engine.guide.positions import choices
from tests.soak.mutations import mangled_bytes, mangled_json, mangled_text
from tests.soak.players import SAMPLES

FULL, SHORT = 100_000, 4000
_ZONES = (
    "Europe/Paris",
    "new york",
    "UTC",
    "Pacific/Kiritimati",
    "America/Argentina/Cordoba",
    "Etc/GMT+12",
    "GMT+5:30",
    "South Korea",
    "Sydney, Australia",
    "CEST",
    "4:30pm",
)
_QUIET = ("22-8", "22:30-07:00", "10pm-8am", "from 11 p.m. until 6h30", "midnight-8", "6-9pm", "off")
_AWAY = (
    "10 days",
    "2 weeks",
    "2026-06-30",
    "2026/2/28",
    "31.01.26",
    "next friday",
    "Sat 3rd of May",
    "tomorrow",
    "off",
)
_NOW = 1_767_225_600


class _Position:
    """A position of a sample game, with things that may be typed in it."""

    def __init__(self, game, step, rng):
        self.game, self.state, self.phrases = game, step.before, [game.spell(step.action), "end", "resign 1"]
        self.choices = []
        for verb in game.guide.verbs(self.state) if self.state.to_move is not None else ():
            ways = choices(game.key, self.state, verb)
            self.choices += [(verb, choice) for choice in rng.sample(ways, min(4, len(ways)))]
        self.phrases += [choice.phrase for _, choice in self.choices]


class _Inputs:
    """Each method makes one input, and returns the call that feeds it to a parser, with its arguments."""

    def __init__(self, rng, positions):
        self._rng, self._records, self._positions = rng, [sample_record(name) for name in SAMPLES], []
        for record in self._records:
            game = GAMES[record["game"]]
            steps = History.replay(game, len(record["players"]), record["options"], record["log"]).steps
            steps = [step for step in steps if step.before.to_move is not None]
            self._positions += [
                _Position(game, step, rng) for step in steps[:3] + rng.sample(steps, positions)
            ]
        self._words = [word for at in self._positions for phrase in at.phrases for word in phrase.split()]

    def _text(self, *valid):
        return mangled_text(self._rng.choice(valid), self._words, self._rng)

    def _position(self):
        return self._rng.choice(self._positions)

    def read(self):
        at, elsewhere = self._position(), self._position()
        return _read, at, self._text(*at.phrases, self._rng.choice(elsewhere.phrases))

    def parse(self):
        at = self._position()
        return (
            _parse,
            at,
            self._text(self._rng.choice(self._rng.choice(self._records)["log"]), *at.phrases[:1]),
        )

    def read_place(self):
        at = self._position()
        return _read_place, at, self._text(*at.game.guide.places)

    def complete(self):
        while not (at := self._position()).choices:
            pass
        verb, choice = self._rng.choice(at.choices)
        typed = {name: self._text(value, value[:1], "") for name, value in choice.fields.items()} or {
            "to": ""
        }
        option = self._rng.choice(list(typed))
        return _complete, at, verb, option, typed.pop(option), typed

    def split(self):
        at = self._position()
        phrases = self._rng.choices(at.phrases, k=self._rng.choice((1, 2, 5, 70)))
        return play.split, at.game, self._text("; ".join(phrases), ", ".join(phrases))

    def read_record(self):
        rng = self._rng
        record = rng.choice(self._records)
        record = record | {"log": record["log"][: rng.choice((0, 5, 20, 60, rng.randrange(600)))]}
        if rng.random() < 0.3:
            return read_record, mangled_bytes(json.dumps(record), rng)
        return read_record, mangled_json(record, self._words, rng).encode()

    def read_zone(self):
        return self._rng.choice((typed_zones.read_zone, typed_zones.zones_like)), self._text(*_ZONES), _NOW

    def read_quiet(self):
        return typed_times.read_quiet, self._text(*_QUIET)

    def read_away(self):
        return typed_days.read_away, self._text(*_AWAY), date(2026, 1, 1)

    def tap(self):
        return _tap, self._text(str(Tap("do", 12, 345, self._rng.choice(self._position().phrases))))


def _read(at, phrase):
    actions = at.game.guide.read(at.state, phrase)
    try:
        History(at.game, at.state).then(*actions)
    except Refusal as refusal:
        raise AssertionError("it was read as something illegal") from refusal


def _parse(at, entry):
    action = at.game.parse(entry)
    assert at.game.parse(at.game.spell(action)) == action
    at.game.apply(at.state, action)


def _read_place(at, typed):
    assert at.game.guide.read_place(typed) in at.game.guide.places


def _complete(at, *arguments):
    suggestions = at.game.guide.complete(at.state, *arguments)
    assert len(suggestions) <= MENU_SIZE
    # A message that lacks an argument fails only when it is worded.
    assert all(PSEUDO.plain(label) for _, label in suggestions)


def _tap(custom_id):
    tap = Tap.parse(custom_id)
    if tap is None:
        raise Refusal(UNKNOWN_BUTTON)
    assert Tap.parse(str(tap)) == tap


def _require_sendable(refusal):
    for words in (ENGLISH, PSEUDO):
        text = words.markdown(refusal.message)
        assert 0 < len(text) < MESSAGE_LIMIT, "its refusal does not fit a message"
        text.encode()


#: Of every hundred inputs.
_SHARES = {
    "read": 35, "parse": 15, "read_place": 5, "complete": 10, "split": 5,
    "read_record": 10, "read_zone": 4, "read_quiet": 6, "read_away": 5, "tap": 5,
}  # fmt: skip


def run(folder, seed, size):
    rng, figures = Random(seed), Counter()
    inputs = _Inputs(rng, positions=max(5, size // 2000))
    for name in rng.choices(list(_SHARES), list(_SHARES.values()), k=size):
        parser, *arguments = getattr(inputs, name)()
        try:
            try:
                parser(*arguments)
                figures[f"{name}: accepted"] += 1
            except Refusal as refusal:
                _require_sendable(refusal)
                figures[f"{name}: refused"] += 1
        except Exception as error:
            error.add_note(f"{name} was given {str(arguments)[:1000]}")
            raise
        figures["inputs"] += 1
    return figures

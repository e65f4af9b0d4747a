"""Every suggestion of every game command, sent as it stands, does what its note says."""

import re
from collections import Counter
from contextlib import suppress
from itertools import product
from random import Random
from types import SimpleNamespace

import pytest

from bot.chat.features.common import command_options
from bot.chat.features.mexica import commands as mexica
from bot.chat.features.tikal import commands as tikal
from engine.errors import Refusal
from engine.mexica.rules import board as island
from engine.mexica.rules.scoring import heights, is_scored
from engine.registry import GAMES
from engine.tikal.rules import board as jungle
from engine.tikal.rules.pieces import TREASURES
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.transitions import cost
from tests.engine.guide.positions import COMMANDS, played, sample

GROUPS = {"mexica": mexica.group, "tikal": tikal.group}
PLACE = r"[A-Z]\d+"
NEXT = re.compile(r"choose “(\w+)” next")


class Outcome:
    """What a command did."""

    def __init__(self, key, before, actions):
        self.before, self.actions, self.after = before, actions, played(key, before, actions)
        self.seat, self.last = before.seat, actions[-1]
        self.first_words, self.words = (GAMES[key].spell(actions[at]).split() for at in (0, -1))
        self.places = [word for word in self.words if re.fullmatch(PLACE, word)]
        if key == "mexica":
            self.price = before.budget - self.after.budget
        else:
            self.price = sum(cost(played(key, before, actions[:n]), it) for n, it in enumerate(actions))

    def standing(self):
        """The mover's claim, and the best rival's."""
        if hasattr(self.after, "noble"):
            claims = list(heights(self.after, self.after.district_at(self.after.noble)))
        else:
            claims = list(strengths(self.after, jungle.HEXES[self.places[-1]]))
        return str(claims.pop(self.seat)), str(max(claims))

    def arrivals(self):
        """How many workers, and whether the leader."""
        old, new = (state.parties[self.seat] for state in (self.before, self.after))
        place = jungle.HEXES[self.places[-1]]
        return new.workers[place] - old.workers[place], new.leader != old.leader

    def paths(self):
        place = self.last.hex
        opened = self.before.jungle.paths_opened(place, self.after.jungle.tiles[place])
        return [(jungle.NAMES[other], str(price)) for other, price in opened]

    def temples_lost(self):
        unguarded = self.before.jungle.temples & ~self.after.guarded
        return [
            name
            for place, name in enumerate(jungle.NAMES)
            if unguarded >> place & 1 and holder(self.before, place) == self.seat != holder(self.after, place)
        ]


#: By game: what a note may say, and what must then be true.
CLAIMS = {
    "mexica": {
        r"(?:^|, )(\d+) AP": lambda it, price: it.price == int(price),
        r"spends (\d+) action": lambda it, spent: it.price - it.before.ap == int(spent),
        rf"goes on ({PLACE})": lambda it, name: it.after.built ^ it.before.built == 1 << island.SQUARES[name],
        r"height (\d)": lambda it, height: it.last.height == int(height),
        r"(north|east)–": lambda it, way: it.last.north_south == (way == "north"),
        r"by (teleport|boat)": lambda it, means: it.words[0] == means,
        r"scores (\d+)": lambda it, points: (
            it.after.scores[it.seat] - it.before.scores[it.seat] == int(points)
        ),
        r"you (?:lead|trail) (\d+) to (\d+)( for no points)?": lambda it, mine, theirs, unpaid: (
            it.standing() == (mine, theirs)
            and is_scored(it.after, it.after.district_at(it.after.noble)) != bool(unpaid)
        ),
    },
    "tikal": {
        r"(?:^|, )(\d+) AP": lambda it, price: it.price == int(price),
        rf"(?:^|worker |workers |leader |\d )(?:to|on) ({PLACE})": lambda it, name: it.places[-1] == name,
        rf"from ({PLACE})": lambda it, name: it.first_words[1] == name,
        r"^(leader)?(?: and )?(?:(\d+) workers?)? (?:from|to) ": lambda it, leader, workers: (
            it.arrivals() == (int(workers or 0), bool(leader))
        ),
        r"turning (\d)": lambda it, turning: it.last.turning == int(turning),
        r"paths? to (.*)": lambda it, paths: it.paths() == re.findall(rf"({PLACE}) \((\d+) AP", paths),
        r"can join (.*)": lambda it, names: all(name in names for name, _ in it.paths()),
        r"you (?:lead|trail) (\d+) to (\d+)": lambda it, *claims: it.standing() == claims,
        rf"gives up ({PLACE})": lambda it, name: it.temples_lost() == [name],
        r"raises the temple to (\d+)": lambda it, value: it.after.values[it.last.hex] == int(value),
        r"your (\w+) for \{(\d)\}'s (\w+)": lambda it, give, seat, take: (
            (TREASURES[it.last.give], it.last.seat, TREASURES[it.last.take]) == (give, int(seat), take)
        ),
        r"leaves you (\d+)": lambda it, left: it.before.scores[it.seat] - it.last.points == int(left),
    },
}


class Form:
    """A slash command that is being filled in."""

    def __init__(self, key, state, command, phrases):
        self.key, self.state, self.command, self._phrases = key, state, command, phrases
        self.filled = {}

    def suggestions(self, option):
        others = {name: str(value).lower() for name, value in self.filled.items()}
        return GAMES[self.key].guide.complete(self.state, self.command.name, option, "", others)

    def pick(self, option, rng):
        """Returns the note of the suggestion that it picks; None if there is none."""
        if not (found := self.suggestions(option)):
            return None
        value, note = rng.choice(found)
        self.filled[option] = (
            int(value) if self.command.get_parameter(option).type.name == "integer" else value
        )
        return note

    def missing(self):
        return [it.name for it in self.command.parameters if it.required and it.name not in self.filled]

    async def send(self):
        interaction = SimpleNamespace(command=self.command, namespace=list(self.filled.items()))
        await self.command.callback(interaction, **self.filled)
        return Outcome(self.key, self.state, GAMES[self.key].guide.read(self.state, self._phrases.pop()))


async def follow(form, note, rng):
    """Fills in only what the note asks for, or Discord does, and sends the command."""
    notes = [note]
    while (asked := NEXT.search(notes[-1])) or form.missing():
        option = asked[1] if asked else form.missing()[0]
        assert option not in form.filled
        if not form.missing():
            with suppress(Refusal):
                await form.send()
                pytest.fail(f"{form.filled} did not need “{option}”")
        notes.append(form.pick(option, rng))
        assert notes[-1], f"{form.filled} leads nowhere"
    return notes, await form.send()


@pytest.mark.parametrize("key", GROUPS)
async def test_a_suggestion_sent_as_it_stands_does_what_it_says(key, monkeypatch):
    phrases, rng, met, tried, faults = [], Random(1), Counter(), set(), []

    async def act(interaction, play, *arguments):
        phrases.append(arguments[-1])

    monkeypatch.setattr(command_options, "act", act)
    commands = [command for command in GROUPS[key].commands if command.name in COMMANDS[key]]
    for state, command in ((state, command) for state in sample(key, 5) for command in commands):
        options = [option.name for option in command.parameters if option.autocomplete]
        for _ in range(4 * len(options)):
            form = Form(key, state, command, phrases)
            if command.get_parameter("leader") and rng.random() < 0.5:
                form.filled["leader"] = rng.random() < 0.5
            for option in rng.sample(options, rng.randint(1, len(options))):
                note = form.pick(option, rng)
            if note is None:
                continue
            tried.add((command.name, option))
            try:
                notes, outcome = await follow(form, note, rng)
            except Refusal as refusal:
                faults.append((command.name, form.filled, note, str(refusal)))
                continue
            for note, (claim, holds) in product(notes, CLAIMS[key].items()):
                if said := re.search(claim, note):
                    met[claim] += 1
                    if not holds(outcome, *said.groups()):
                        faults.append((command.name, form.filled, note, outcome.words))
            if "leader" in form.filled and outcome.arrivals()[1] != form.filled["leader"]:
                faults.append((command.name, form.filled, note, "the option was ignored"))
            if (key, command.name) == ("tikal", "move") and outcome.temples_lost() and "gives up" not in note:
                faults.append((command.name, form.filled, note, "a temple was given up"))
    assert not faults
    assert set(met) == set(CLAIMS[key])
    assert tried == {
        (it.name, option.name) for it in commands for option in it.parameters if option.autocomplete
    }

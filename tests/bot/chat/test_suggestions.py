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
from engine.guide.autocomplete import CHOOSE_NEXT
from engine.guide.notes import YOU_LEAD, YOU_TRAIL
from engine.guide.pages import AP
from engine.mexica.guide.autocomplete.temples_and_founding import FOR_NO_POINTS_YET, GOES_ON, HEIGHT, SCORES
from engine.mexica.guide.effects.bridges import DIRECTIONS
from engine.mexica.guide.effects.prices import SPENDS
from engine.mexica.guide.effects.travel import Means
from engine.mexica.rules import board as island
from engine.mexica.rules.scoring import heights, is_scored
from engine.registry import GAMES
from engine.tikal.guide.autocomplete.bids_and_tiles import CAN_JOIN, LEAVES_YOU, ON_HEX, TURNING
from engine.tikal.guide.autocomplete.figures import GIVES_UP, GOING_FROM, GOING_FROM_TO, GOING_TO
from engine.tikal.guide.autocomplete.temples_and_treasures import DEAL, RAISES_TO
from engine.tikal.guide.effects.groups import Group
from engine.tikal.guide.effects.hexes_and_tiles import PATH_END, PATHS
from engine.tikal.rules import board as jungle
from engine.tikal.rules.pieces import TREASURE_NAMES
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.transitions import cost
from engine.words import Message
from harness.messages import Worded, holds, parts_of
from harness.pseudo_language import PSEUDO
from tests.engine.guide.positions import COMMANDS, played, sample

GROUPS = {"mexica": mexica.group, "tikal": tikal.group}
PLACE = r"[A-Z]\d+"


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
        return claims.pop(self.seat), max(claims)

    def arrivals(self):
        old, new = (state.parties[self.seat] for state in (self.before, self.after))
        place = jungle.HEXES[self.places[-1]]
        return Group(new.workers[place] - old.workers[place], new.leader != old.leader)

    def paths(self):
        place = self.last.hex
        opened = self.before.jungle.paths_opened(place, self.after.jungle.tiles[place])
        return [PATH_END(hex=jungle.NAMES[other], ap=price) for other, price in opened]

    def temples_lost(self):
        unguarded = self.before.jungle.temples & ~self.after.guarded
        return [
            name
            for place, name in enumerate(jungle.NAMES)
            if unguarded >> place & 1 and holder(self.before, place) == self.seat != holder(self.after, place)
        ]


def found_in(note, message):
    """Each time that a note has this message, with its arguments."""
    return [part for part in parts_of(note) if isinstance(part, Message) and part.is_like(message)]


def contest_in_mexica(it, mine, theirs):
    is_paid = is_scored(it.after, it.after.district_at(it.after.noble))
    return it.standing() == (mine, theirs) and is_paid != holds(it.note, FOR_NO_POINTS_YET)


def going(it, figures, source=None, target=None):
    is_that_way = source in (None, it.first_words[1]) and target in (None, it.places[-1])
    return is_that_way and it.arrivals().in_note == figures


#: By game: what a note may say, and what must then be true of that message's arguments.
CLAIMS = {
    "mexica": {
        AP: lambda it, n: it.price == n,
        SPENDS: lambda it, n: it.price - it.before.ap == n,
        GOES_ON: lambda it, square: it.after.built ^ it.before.built == 1 << island.SQUARES[square],
        HEIGHT: lambda it, height: it.last.height == height,
        DIRECTIONS[True]: lambda it: it.last.north_south,
        DIRECTIONS[False]: lambda it: not it.last.north_south,
        Means.TELEPORT.value: lambda it: it.words[0] == "teleport",
        Means.BOAT.value: lambda it: it.words[0] == "boat",
        SCORES: lambda it, points: it.after.scores[it.seat] - it.before.scores[it.seat] == points,
        **dict.fromkeys((YOU_LEAD, YOU_TRAIL), contest_in_mexica),
    },
    "tikal": {
        AP: lambda it, n: it.price == n,
        **dict.fromkeys((GOING_TO, GOING_FROM, GOING_FROM_TO), going),
        ON_HEX: lambda it, hex: it.places[-1] == hex,
        TURNING: lambda it, number: it.last.turning == number,
        PATHS: lambda it, hexes, n: it.paths() == found_in(hexes, PATH_END) and len(it.paths()) == n,
        CAN_JOIN: lambda it, hexes: all(holds(hexes, path.arguments["hex"]) for path in it.paths()),
        **dict.fromkeys((YOU_LEAD, YOU_TRAIL), lambda it, mine, theirs: it.standing() == (mine, theirs)),
        GIVES_UP: lambda it, hex: it.temples_lost() == [hex],
        RAISES_TO: lambda it, value: it.after.values[it.last.hex] == value,
        DEAL: lambda it, give, player, take: (
            (TREASURE_NAMES[it.last.give], it.last.seat, TREASURE_NAMES[it.last.take])
            == (give, player.seat, take)
        ),
        LEAVES_YOU: lambda it, n: it.before.scores[it.seat] - it.last.points == n,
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
    while (asked := found_in(notes[-1], CHOOSE_NEXT)) or form.missing():
        option = asked[0].arguments["option"] if asked else form.missing()[0]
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
            for note, (claim, is_true) in product(notes, CLAIMS[key].items()):
                outcome.note = note
                for said in found_in(note, claim):
                    met[claim] += 1
                    if not is_true(outcome, **said.arguments):
                        faults.append((command.name, form.filled, note, outcome.words))
            if "leader" in form.filled and outcome.arrivals().leader != form.filled["leader"]:
                faults.append((command.name, form.filled, note, "the option was ignored"))
            is_warned = GIVES_UP in Worded(PSEUDO.plain(note))
            if (key, command.name) == ("tikal", "move") and outcome.temples_lost() and not is_warned:
                faults.append((command.name, form.filled, note, "a temple was given up"))
    assert not faults
    assert set(met) == set(CLAIMS[key])
    assert tried == {
        (it.name, option.name) for it in commands for option in it.parameters if option.autocomplete
    }

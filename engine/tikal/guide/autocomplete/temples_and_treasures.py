"""Digging, recovering, camping, guarding and swapping."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from engine.guide.autocomplete import Menu, OptionType
from engine.guide.notes import note_of
from engine.guide.pages import AP
from engine.tikal.guide.effects.nearness import Nearness
from engine.tikal.guide.effects.swaps import GAIN, best_swaps, gains
from engine.tikal.guide.effects.temples import claim_note
from engine.tikal.guide.effects.work_on_a_hex import (
    USES_UP,
    Work,
    legal_works,
    used_up_by_guard,
    value_after_dig,
)
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover, Swap
from engine.tikal.rules.board import NAMES
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.state import State
from engine.tikal.rules.transitions import cost
from engine.words import Player, Text, either, say

RAISES_TO = say("raises the temple to {value}")
DEAL = say("your {give} for {player}'s {take}", context="a swap of treasures")
RIVALS_GAIN = say("+{points} for them", context="what a swap gains the one rival")


class _Works(Menu[State, Work]):
    options: ClassVar = {"hex": OptionType.PLACE}
    work: ClassVar[type[Work]]

    def uses(self) -> list[Work]:
        return legal_works(self.state, self.work)

    def rank(self, use: Work) -> tuple[int, ...]:
        return (-self.state.values[use.hex],)

    def _price(self, use: Work) -> Text:
        return AP(n=cost(self.state, use))

    def fields(self, use: Work) -> dict[str, str]:
        return {"hex": NAMES[use.hex]}


class Digs(_Works):
    verb, work = "dig", Dig

    def note(self, use: Work, option: str) -> Text:
        raised = RAISES_TO(value=value_after_dig(self.state, use.hex))
        return note_of(self._price(use), raised, claim_note(self.state, use.hex))


class Recoveries(_Works):
    verb, work = "recover", Recover

    def note(self, use: Work, option: str) -> Text:
        left = say("{n} treasure there", "{n} treasures there", n=self.state.values[use.hex])
        return note_of(self._price(use), left, say("can't be undone"))


class Camps(_Works):
    verb, work = "camp", Camp

    @cached_property
    def _nearness(self) -> Nearness:
        return Nearness(self.state)

    def rank(self, use: Work) -> tuple[int, ...]:
        return self._nearness.rank_of_camp(use.hex)

    def note(self, use: Work, option: str) -> Text:
        saving = say(
            "deploying there then costs {ap} AP, not {before}",
            ap=pieces.DEPLOY_AP,
            before=self._nearness.price_from_reserve(use.hex),
        )
        return note_of(self._price(use), saving)


class Guards(_Works):
    verb, work = "guard", Guard

    def note(self, use: Work, option: str) -> Text:
        return note_of(
            self._price(use),
            say("keeps temple {value} for good", value=self.state.values[use.hex]),
            USES_UP(figures=used_up_by_guard(self.state, use.hex).in_note),
        )


class Swaps(Menu[State, Swap]):
    verb = "swap"
    options: ClassVar = {"give": OptionType.WORD, "take": OptionType.WORD, "seat": OptionType.NUMBER}

    def uses(self) -> list[Swap]:
        return best_swaps(self.state)

    def fields(self, use: Swap) -> dict[str, str]:
        return {"give": TREASURES[use.give], "take": TREASURES[use.take], "seat": str(use.seat + 1)}

    def note(self, use: Swap, option: str) -> Text:
        mine, theirs = gains(self.state, use)
        deal = DEAL(give=TREASURE_NAMES[use.give], player=Player(use.seat), take=TREASURE_NAMES[use.take])
        return note_of(deal, AP(n=pieces.SWAP_AP), GAIN(points=mine), RIVALS_GAIN(points=theirs))

    def gist(self, uses: Sequence[Swap], option: str) -> Text:
        rivals = either(map(Player, sorted({use.seat for use in uses})))
        return note_of(
            say("with {players}", context="whom a swap can be with", players=rivals),
            AP(n=pieces.SWAP_AP),
            option == "take" and GAIN(points=gains(self.state, uses[0]).mine),
        )

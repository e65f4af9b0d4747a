"""What is done on a hex, and with the treasures found there."""

from functools import cached_property
from typing import ClassVar

from engine.guide.descriptions import note_of
from engine.guide.menus import Listing, Menu, OptionType
from engine.tikal.guide import descriptions
from engine.tikal.guide.group_moves import group_at
from engine.tikal.guide.phrase_reading import Work
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover, Swap
from engine.tikal.rules.board import BASE_CAMP, NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.legal_actions import legal, swaps
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import TREASURES
from engine.tikal.rules.scoring import swap_gain
from engine.tikal.rules.state import RESERVE, State
from engine.tikal.rules.transitions import cost


class _Works(Menu[State, Work]):
    options: ClassVar = {"hex": OptionType.PLACE}
    work: ClassVar[type[Work]]

    def uses(self) -> list[Work]:
        return [action for action in legal(self.state) if isinstance(action, self.work)]

    def rank(self, use: Work) -> tuple[int, ...]:
        return (-self.state.values[use.hex],)

    def cost(self) -> str:
        return f"{cost(self.state, self.work(BASE_CAMP))} AP"

    def fields(self, use: Work) -> dict[str, str]:
        return {"hex": NAMES[use.hex]}

    def listing(self, use: Work) -> Listing:
        name = NAMES[use.hex]
        return Listing(spell(use), name, (name,), (name,))


class Digs(_Works):
    verb, label, work = "dig", "Dig", Dig

    def note(self, use: Work) -> str:
        raised = f"raises the temple to {self.state.values[use.hex] + 1}"
        return note_of(self.cost(), raised, descriptions.claim(self.state, use.hex))


class Recoveries(_Works):
    verb, label, work = "recover", "Recover", Recover

    def note(self, use: Work) -> str:
        return note_of(self.cost(), f"{descriptions.sight(self.state, use.hex)} there", "can't be undone")


class Camps(_Works):
    verb, label, work = "camp", "Camp", Camp

    @cached_property
    def _reach(self) -> dict[Hex, int]:
        return {place: route.cost for place, route in routes(self.state, RESERVE).items()}

    def rank(self, use: Work) -> tuple[int, ...]:
        return (-self._reach[use.hex],)

    def note(self, use: Work) -> str:
        saving = f"deploying there then costs {pieces.DEPLOY_AP} AP, not {self._reach[use.hex]}"
        return note_of(self.cost(), saving)


class Guards(_Works):
    verb, label, work = "guard", "Guard", Guard

    def note(self, use: Work) -> str:
        group = group_at(self.state.parties[self.state.seat], use.hex)
        return note_of(
            self.cost(), f"keeps {descriptions.sight(self.state, use.hex)} for good", f"uses up {group}"
        )


class Swaps(Menu[State, Swap]):
    verb, label = "swap", "Swap"
    options: ClassVar = {"give": OptionType.WORD, "take": OptionType.WORD, "seat": OptionType.NUMBER}

    def uses(self) -> list[Swap]:
        return swaps(self.state) if self.state.left >= pieces.SWAP_AP else []

    def _gain(self, seat: int, kind: int) -> int:
        return swap_gain(self.state.parties[seat], kind)

    def rank(self, use: Swap) -> tuple[int, ...]:
        return -self._gain(self.state.seat, use.take), self._gain(use.seat, use.give)

    def cost(self) -> str:
        return f"{pieces.SWAP_AP} AP"

    def fields(self, use: Swap) -> dict[str, str]:
        return {"give": TREASURES[use.give], "take": TREASURES[use.take], "seat": str(use.seat + 1)}

    def listing(self, use: Swap) -> Listing:
        give, take, seat = self.fields(use).values()
        steps = (f"Take {take}", f"From seat {seat}", f"Give {give}")
        return Listing(spell(use), f"Your {give} for seat {seat}'s {take}", steps)

    def note(self, use: Swap) -> str:
        mine, theirs = self._gain(self.state.seat, use.take), self._gain(use.seat, use.give)
        return note_of(self.cost(), f"+{mine} for you and +{theirs} for them at each scoring")

    def option_note(self, use: Swap, option: str) -> str:
        give, take, seat = self.fields(use).values()
        mine = self._gain(self.state.seat, use.take)
        return note_of(self.cost(), f"your {give} for seat {seat}'s {take}", f"+{mine} at each scoring")

"""What is done on a hex, and with the treasures found there."""

from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from engine.errors import listed
from engine.guide.autocomplete import Menu, OptionType
from engine.guide.descriptions import note_of
from engine.tikal.guide.console.page_space import player
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.guide.typed.group_moves import group_at
from engine.tikal.guide.typed.reading import Work
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover, Swap
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.legal_actions import legal, swaps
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

    def _price(self, use: Work) -> str:
        return f"{cost(self.state, use)} AP"

    def fields(self, use: Work) -> dict[str, str]:
        return {"hex": NAMES[use.hex]}


class Digs(_Works):
    verb, work = "dig", Dig

    def note(self, use: Work, option: str) -> str:
        raised = f"raises the temple to {self.state.values[use.hex] + 1}"
        return note_of(self._price(use), raised, hexes_and_tiles.claim(self.state, use.hex))


class Recoveries(_Works):
    verb, work = "recover", Recover

    def note(self, use: Work, option: str) -> str:
        return note_of(
            self._price(use), f"{hexes_and_tiles.sight(self.state, use.hex)} there", "can't be undone"
        )


class Camps(_Works):
    verb, work = "camp", Camp

    @cached_property
    def _reach(self) -> dict[Hex, int]:
        return {place: route.cost for place, route in routes(self.state, RESERVE).items()}

    def rank(self, use: Work) -> tuple[int, ...]:
        return (-self._reach[use.hex],)

    def note(self, use: Work, option: str) -> str:
        saving = f"deploying there then costs {pieces.DEPLOY_AP} AP, not {self._reach[use.hex]}"
        return note_of(self._price(use), saving)


class Guards(_Works):
    verb, work = "guard", Guard

    def note(self, use: Work, option: str) -> str:
        group = group_at(self.state.parties[self.state.seat], use.hex)
        return note_of(
            self._price(use),
            f"keeps {hexes_and_tiles.sight(self.state, use.hex)} for good",
            f"uses up {group}",
        )


class Swaps(Menu[State, Swap]):
    verb = "swap"
    options: ClassVar = {"give": OptionType.WORD, "take": OptionType.WORD, "seat": OptionType.NUMBER}

    def uses(self) -> list[Swap]:
        return swaps(self.state) if self.state.left >= pieces.SWAP_AP else []

    def _gain(self, seat: int, kind: int) -> int:
        return swap_gain(self.state.parties[seat], kind)

    def rank(self, use: Swap) -> tuple[int, ...]:
        return -self._gain(self.state.seat, use.take), self._gain(use.seat, use.give)

    def fields(self, use: Swap) -> dict[str, str]:
        return {"give": TREASURES[use.give], "take": TREASURES[use.take], "seat": str(use.seat + 1)}

    def note(self, use: Swap, option: str) -> str:
        mine, theirs = self._gain(self.state.seat, use.take), self._gain(use.seat, use.give)
        deal = f"your {TREASURES[use.give]} for {player(use.seat)}'s {TREASURES[use.take]}"
        return note_of(deal, f"{pieces.SWAP_AP} AP", f"+{mine} at each scoring", f"+{theirs} for them")

    def gist(self, uses: Sequence[Swap], option: str) -> str:
        rivals = listed(map(player, sorted({use.seat for use in uses})), "or")
        gain = f"+{self._gain(self.state.seat, uses[0].take)} at each scoring" if option == "take" else ""
        return note_of(f"with {rivals}", f"{pieces.SWAP_AP} AP", gain)

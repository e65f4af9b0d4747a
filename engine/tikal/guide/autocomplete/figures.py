"""Deploying and moving figures."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from engine.bits import members
from engine.guide.autocomplete import Menu, OptionType
from engine.guide.descriptions import note_of
from engine.tikal.guide.console.choosing_figures import loss
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.guide.typed.group_moves import LONE_LEADER, Group, group_at
from engine.tikal.rules import pieces
from engine.tikal.rules.board import BASE_CAMP, NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.state import RESERVE, State


class GroupMove(NamedTuple):
    source: int
    target: Hex
    group: Group
    #: The AP for each figure.
    each: int


class _GroupMoves(Menu[State, GroupMove]):
    def sources(self) -> list[int]:
        return members(self.state.parties[self.state.seat].present)

    def uses(self) -> Iterator[GroupMove]:
        party, left = self.state.parties[self.state.seat], self.state.left
        for source in self.sources():
            there = group_at(party, source)
            groups = [
                (size, Group(size - leader, leader))
                for size in range(1, there.size + 1)
                for leader in (False, True)
                if leader <= there.leader and size - leader <= there.workers
            ]
            for target, (each, _, _) in routes(self.state, source, left).items():
                for size, group in groups:
                    if size * each > left:
                        break
                    yield GroupMove(source, target, group, each)

    @cached_property
    def _prizes(self) -> set[Hex]:
        """The hexes with something to dig, hold or recover."""
        return {
            place
            for place in members(~self.state.guarded & self.state.jungle.explored)
            if self.state.values[place]
        }

    def rank(self, use: GroupMove) -> tuple[int, ...]:
        _, target, (workers, leader), each = use
        return workers + leader, leader, target not in self._prizes, each

    def fields(self, use: GroupMove) -> dict[str, str]:
        source, target, (workers, leader), _ = use
        fields = {
            "to": NAMES[target],
            "count": str(workers + leader),
            "leader": "true" if leader else "false",
        }
        if source != RESERVE:
            fields["source"] = NAMES[source]
        return fields

    def _there(self, use: GroupMove) -> Group:
        return group_at(self.state.parties[self.state.seat], use.source)

    def is_default(self, use: GroupMove, option: str) -> bool:
        """One figure goes, and the leader only if it stands alone."""
        if option == "leader":
            return not use.group.leader or self._there(use) == LONE_LEADER
        return option != "count" or use.group.size == 1

    def note(self, use: GroupMove, option: str) -> str:
        source, target, group, each = use
        origin = "" if source == RESERVE or option == "source" else f" from {NAMES[source]}"
        goal = "" if option == "to" else f" to {NAMES[target]}"
        lost = loss(self.state, source, group)
        return note_of(
            f"{group}{origin}{goal}",
            f"{each * group.size} AP",
            f"gives up {'' if lost.held else 'the tie on '}{NAMES[source]}" if lost else "",
            hexes_and_tiles.sight(self.state, target),
            hexes_and_tiles.claim(self.state, target, group.strength),
        )

    def gist(self, uses: Sequence[GroupMove], option: str) -> str:
        if option == "source":
            return f"you have {self._there(uses[0])} there"
        return hexes_and_tiles.sight(self.state, uses[0].target) if option == "to" else ""


class Deployments(_GroupMoves):
    verb = "deploy"
    options: ClassVar = {"to": OptionType.PLACE, "count": OptionType.NUMBER, "leader": OptionType.FLAG}

    def sources(self) -> list[int]:
        return [RESERVE]

    def is_default(self, use: GroupMove, option: str) -> bool:
        return use.target == BASE_CAMP if option == "to" else super().is_default(use, option)

    def rank(self, use: GroupMove) -> tuple[int, ...]:
        return use.each > pieces.DEPLOY_AP or use.group.size > 1, *super().rank(use)


class Moves(_GroupMoves):
    verb = "move"
    options: ClassVar = {
        "source": OptionType.PLACE,
        "to": OptionType.PLACE,
        "count": OptionType.NUMBER,
        "leader": OptionType.FLAG,
    }

    def must_name(self, option: str) -> bool:
        return option in ("source", "to")

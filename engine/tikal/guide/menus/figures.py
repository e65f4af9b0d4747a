"""Deploying and moving figures."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import ClassVar, NamedTuple

from engine.bits import members
from engine.guide.descriptions import column_of, note_of
from engine.guide.menus import Listing, Menu, OptionType
from engine.tikal.guide import descriptions
from engine.tikal.guide.group_moves import LONE_LEADER, Group, group_at
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Move, Travel
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.state import GONE, RESERVE, State
from engine.tikal.rules.transitions import cost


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

    def candidates(self, option: str, given: Mapping[str, str]) -> Iterable[GroupMove]:
        """The leader stays behind unless it is asked for, or stands alone."""
        if option == "leader" or given.get("leader") == "true":
            return super().candidates(option, given)
        party = self.state.parties[self.state.seat]
        alone = party.leader != GONE and group_at(party, party.leader) == LONE_LEADER
        others = {name: value for name, value in given.items() if name != "leader"}
        return (use for use in super().candidates(option, others) if alone or not use.group.leader)

    def note(self, use: GroupMove) -> str:
        _, target, group, each = use
        sight, claim = (
            descriptions.sight(self.state, target),
            descriptions.claim(self.state, target, group.strength),
        )
        return note_of(f"{each * group.size} AP", sight, claim)


def _figures(group: Group) -> str:
    """The end of a phrase."""
    return f"{group.size} leader" if group.leader else str(group.size)


class Deployments(_GroupMoves):
    verb, label = "deploy", "Deploy"
    options: ClassVar = {"to": OptionType.PLACE, "count": OptionType.NUMBER, "leader": OptionType.FLAG}

    def sources(self) -> list[int]:
        return [RESERVE]

    def rank(self, use: GroupMove) -> tuple[int, ...]:
        return use.each > pieces.DEPLOY_AP or use.group.size > 1, *super().rank(use)

    def cost(self) -> str:
        return f"{pieces.DEPLOY_AP}+ AP"

    def listing(self, use: GroupMove) -> Listing:
        name, who = NAMES[use.target], str(use.group).capitalize()
        return Listing(
            f"send {name} {_figures(use.group)}", f"{who} to {name}", (column_of(name), name, who), (name,)
        )

    def option_note(self, use: GroupMove, option: str) -> str:
        return self.note(use) if option == "to" else note_of(f"to {NAMES[use.target]}", self.note(use))


class Moves(_GroupMoves):
    verb, label = "move", "Move"
    options: ClassVar = {
        "source": OptionType.PLACE,
        "to": OptionType.PLACE,
        "count": OptionType.NUMBER,
        "leader": OptionType.FLAG,
    }

    def cost(self) -> str:
        steps = [action for action in legal(self.state) if isinstance(action, Move | Travel)]
        return f"{min(cost(self.state, step) for step in steps)}+ AP"

    def listing(self, use: GroupMove) -> Listing:
        source, name, who = NAMES[use.source], NAMES[use.target], str(use.group).capitalize()
        steps = (f"From {source}", f"To column {name[0]}", f"To {name}", who)
        phrase = f"go {source} {name} {_figures(use.group)}"
        return Listing(phrase, f"{who} from {source} to {name}", steps, (source, name))

    def option_note(self, use: GroupMove, option: str) -> str:
        source, target = NAMES[use.source], NAMES[use.target]
        if option == "source":
            there = group_at(self.state.parties[self.state.seat], use.source)
            return note_of(str(there), f"{use.each * use.group.size} AP to {target}")
        return note_of(f"from {source}" if option == "to" else f"{source} to {target}", self.note(use))

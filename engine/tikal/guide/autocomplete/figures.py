"""Deploying and moving figures."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from engine.bits import members
from engine.guide.autocomplete import Menu, OptionType
from engine.guide.notes import note_of
from engine.guide.pages import AP
from engine.tikal.guide.effects.groups import DEFAULT_TARGET, Group, default_group, group_at
from engine.tikal.guide.effects.hexes_and_tiles import contents
from engine.tikal.guide.effects.temples import claim_note, loss
from engine.tikal.guide.effects.work_on_a_hex import is_prize
from engine.tikal.rules import pieces
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.state import RESERVE, State
from engine.words import Text, say

GOING_TO = say("{figures} to {target}", context="a move")
GOING_FROM = say("{figures} from {source}", context="a move")
GOING_FROM_TO = say("{figures} from {source} to {target}", context="a move")
GIVES_UP = say("gives up {hex}", context="a move that leaves the temple there")
GIVES_UP_TIE = say("gives up the tie on {hex}")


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
        return {place for place in members(self.state.jungle.explored) if is_prize(self.state, place)}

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

    def is_default(self, use: GroupMove, option: str) -> bool:
        if option == "leader":
            return (
                not use.group.leader or default_group(self.state.parties[self.state.seat], use.source).leader
            )
        return option != "count" or use.group.size == 1

    def note(self, use: GroupMove, option: str) -> Text:
        source, target, group, each = use
        lost = loss(self.state, source, group)
        return note_of(
            _who_goes(use, option),
            AP(n=each * group.size),
            (GIVES_UP if lost.held else GIVES_UP_TIE)(hex=NAMES[source]) if lost else "",
            contents(self.state, target),
            claim_note(self.state, target, group),
        )

    def gist(self, uses: Sequence[GroupMove], option: str) -> Text:
        if option == "source":
            there = group_at(self.state.parties[self.state.seat], uses[0].source)
            return say("you have {figures} there", figures=there.in_note)
        return contents(self.state, uses[0].target) if option == "to" else ""


def _who_goes(move: GroupMove, option: str) -> Text:
    """Leaves out the hex that `option` holds, since the suggestion shows it already."""
    figures, target = move.group.in_note, NAMES[move.target]
    if move.source == RESERVE or option == "source":
        return figures if option == "to" else GOING_TO(figures=figures, target=target)
    if option == "to":
        return GOING_FROM(figures=figures, source=NAMES[move.source])
    return GOING_FROM_TO(figures=figures, source=NAMES[move.source], target=target)


class Deployments(_GroupMoves):
    verb = "deploy"
    options: ClassVar = {"to": OptionType.PLACE, "count": OptionType.NUMBER, "leader": OptionType.FLAG}

    def sources(self) -> list[int]:
        return [RESERVE]

    def is_default(self, use: GroupMove, option: str) -> bool:
        return use.target == DEFAULT_TARGET if option == "to" else super().is_default(use, option)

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

"""Digging, recovering, guarding and camping, which are together called *work*."""

from typing import TypeAlias

from engine.bits import mask_of, members
from engine.tikal.guide.effects.groups import Group, group_at
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover
from engine.tikal.rules.board import Hex
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.state import State
from engine.words import say

#: An action that names nothing but a hex.
Work: TypeAlias = Dig | Recover | Camp | Guard
#: Each kind of work, by the verb that is typed for it.
WORKS: dict[str, type[Work]] = {"recover": Recover, "dig": Dig, "guard": Guard, "camp": Camp}

USES_UP = say("uses up {figures}", context="what posting a guard does")


def legal_works(state: State, kind: type[Work] | None = None) -> list[Work]:
    """The work of one kind, or of all kinds, that figures can do where they stand."""
    works = [action for action in legal(state) if isinstance(action, Work)]
    return [work for work in works if isinstance(work, kind)] if kind else works


def stocked_sites(state: State) -> int:
    """A bitboard of the sites with treasure left."""
    return mask_of(place for place in members(state.jungle.sites) if state.values[place])


def is_prize(state: State, place: Hex) -> bool:
    """Whether the hex has an unguarded temple, or a site with treasure left."""
    return bool(state.values[place]) and not state.guarded >> place & 1


def value_after_dig(state: State, place: Hex) -> int:
    return state.values[place] + 1


def used_up_by_guard(state: State, place: Hex) -> Group:
    """The figures that never move again if a guard is posted, the guard itself included."""
    return group_at(state.parties[state.seat], place)

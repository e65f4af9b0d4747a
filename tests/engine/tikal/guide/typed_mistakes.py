"""Phrases that Tikal refuses, and the positions in which they are typed."""

from engine.errors import Ambiguous, Illegal, Unreadable
from engine.guide.phrases import DID_YOU_MEAN, LEFT_TO_CHANCE, USE_RESIGN
from engine.tikal.guide.typed.grammar import ABOUT_HEXES
from engine.tikal.guide.typed.group_moves import FROM_WHICH_HEX, GroupRule
from engine.tikal.guide.typed.reading import (
    NAME_TWO_TREASURES,
    ON_WHICH_HEX,
    Shortcut,
)
from engine.tikal.rules.notation import NO_HEX
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.refusals import Rule
from engine.words import either, listed

AT_BASE = "deploy A5; deploy A5; deploy A5 leader"
APART = "deploy A5; deploy A5; move A5 B4"
ON_A_TEMPLE = "deploy A5; move A5 A4"

#: A log, a phrase, the kind of its refusal, and a message that the refusal holds.
MISTAKES = [
    ("", "delpoy", Unreadable, DID_YOU_MEAN(word="deploy")),
    ("", "deploy laeder", Unreadable, DID_YOU_MEAN(word="leader")),
    ("", "swap jaed mask", Unreadable, DID_YOU_MEAN(word="jade")),
    ("", "swap jade", Unreadable, NAME_TWO_TREASURES),
    ("", "send j9", Unreadable, NO_HEX(word="j9")),
    (AT_BASE, "go from a5", Unreadable, ABOUT_HEXES.missing),
    ("", "draw 5", Unreadable, LEFT_TO_CHANCE(verb="draw")),
    ("", "find jade", Unreadable, LEFT_TO_CHANCE(verb="find")),
    ("", "resign", Unreadable, USE_RESIGN),
    (APART, "go c4", Ambiguous, FROM_WHICH_HEX(choices=either(["A5", "B4"]))),
    (f"{ON_A_TEMPLE}; deploy A5; move A5 B5", "dig", Ambiguous, ON_WHICH_HEX(choices=either(["A4", "B5"]))),
    (
        "",
        "deploy c4",
        Illegal,
        Shortcut.ROUNDABOUT.value(
            refusal=Rule.NOT_A_GATE.value(hex="C4", gates=listed(["A5"])), phrase="send C4"
        ),
    ),
    (AT_BASE, "move a5 c4 leader", Illegal, Shortcut.ROUNDABOUT.value(phrase="go A5 C4 leader")),
    (
        "deploy A5 leader",
        "move a5 b4",
        Illegal,
        Shortcut.ROUNDABOUT.value(refusal=Rule.NO_WORKER_THERE.value(hex="A5"), phrase="go A5 B4"),
    ),
    ("deploy A5 leader", "go a5 b4 1 worker", Illegal, GroupRule.NONE_THERE.value(n=1, hex="A5")),
    (
        AT_BASE,
        "go a5 b4 3",
        Illegal,
        GroupRule.WITH_LEADER.value(refusal=GroupRule.TOO_FEW.value(n=3, held=2, hex="A5")),
    ),
    (AT_BASE, "go b4 5", Illegal, GroupRule.NOT_ENOUGH.value(n=5)),
    (AT_BASE, "go a5 a5", Illegal, Rule.SAME_HEX.value(hex="A5")),
    (AT_BASE, "send leader", Illegal, Rule.LEADER_OUT.value),
    ("", "send 0", Illegal, GroupRule.NOBODY.value),
    ("", "send 19", Illegal, GroupRule.TOO_FEW_IN_RESERVE.value(n=19, held=18)),
    ("", "send a4 4", Illegal, GroupRule.TOO_FAR_FROM_RESERVE.value(each=3, cost=12, ap=10)),
    ("", "send h1", Illegal, Rule.UNEXPLORED.value(hex="H1")),
    ("", "go b4", Illegal, GroupRule.NONE_OUT.value(phrase="send B4")),
    ("", "go b4 leader", Illegal, GroupRule.LEADER_AWAY.value(phrase="send B4 leader")),
    ("deploy A5 leader; move A5 A4 leader; guard A4", "go b4 leader", Illegal, GroupRule.LEADER_GONE.value),
    ("", "dig", Illegal, Shortcut.NO_TEMPLE.value),
    ("", "recover", Illegal, Shortcut.NO_SITE.value),
    ("", "camp", Illegal, Shortcut.NO_CLEARING.value),
    (f"{ON_A_TEMPLE}; dig A4", "dig", Illegal, Rule.SECOND_FIGURE.value(hex="A4")),
    ("", "swap jade mask", Illegal, Shortcut.NO_PARTNER.value(kind=TREASURE_NAMES[TREASURES.index("mask")])),
    ("", "place", Illegal, Rule.NO_TILE.value),
    ("", "take", Illegal, Rule.NO_TAKING.value),
    (
        f"{AT_BASE}; deploy A5",
        "go a5 a4 4 leader",
        Illegal,
        GroupRule.TOO_FAR.value(source="A5", cost=8, ap=6),
    ),
]

"""The phrases of Tikal."""

from engine.guide.phrases import AboutPlaces, Form, Grammar, meaningless
from engine.tikal.rules.notation import parse_hex
from engine.tikal.rules.pieces import TREASURES
from engine.words import say

ABOUT_HEXES = AboutPlaces(
    missing=say("A hex is missing."),
    too_many=say("There is a hex too many."),
    not_in_option=say("The option “{option}” takes a hex, as a letter and a number like B4, not “{typed}”."),
)

_FIGURES = {"leader": "leader", "worker": "worker", "workers": "worker", **meaningless("figure", "figures")}
_TURNING = meaningless("turning", "turned", "turn", "rotation", "rotated")
_KINDS = {
    **{spelling: kind for kind in TREASURES for spelling in (kind, f"{kind}s")},
    **dict.fromkeys(("codexes", "codices"), "codex"),
}

GRAMMAR = Grammar(
    about_places=ABOUT_HEXES,
    parse_place=parse_hex,
    forms={
        "place": Form("place C4 2", (0, 1), 1, _TURNING | meaningless("tile", "volcano")),
        "deploy": Form("deploy A5 leader", (0, 1), 1, _FIGURES),
        "send": Form("send B4 2", (0, 1), 1, _FIGURES),
        "move": Form("move A5 B4", (1, 2), 1, _FIGURES),
        "travel": Form("travel A5 D3", (2, 2), 1, _FIGURES),
        "go": Form("go A5 D3 2", (1, 2), 1, _FIGURES),
        "dig": Form("dig A4", (0, 1), words=meaningless("temple", "level")),
        "recover": Form("recover C4", (0, 1), words=meaningless("treasure", "treasures")),
        "swap": Form("swap 2 jade mask", (0, 0), 1, _KINDS | meaningless("seat", "player")),
        "camp": Form("camp D3", (0, 1)),
        "guard": Form("guard A4", (0, 1), words=meaningless("temple")),
        "bid": Form("bid 5", (0, 0), 1, meaningless("point", "points")),
        "pass": Form("pass"),
        "take": Form("take 4", (0, 0), 1, meaningless("tile")),
        "end": Form("end", words=meaningless("turn")),
    },
    synonyms={"trade": "swap", "exchange": "swap"},
    chance=("draw", "find"),
    fillers=frozenset({"tikal", "build", "hex"}),
)

"""The phrases of Mexica."""

from engine.guide.phrases import AboutPlaces, Form, Grammar, meaningless
from engine.mexica.rules.notation import parse_square
from engine.words import say

ABOUT_SQUARES = AboutPlaces(
    missing=say("A square is missing."),
    too_many=say("There is a square too many."),
    not_in_option=say(
        "The option “{option}” takes a square, as a letter and a number like B4, not “{typed}”."
    ),
)

_DIRECTIONS = {
    **dict.fromkeys(("ns", "sn", "northsouth", "southnorth", "north", "south", "vertical"), "ns"),
    **dict.fromkeys(("ew", "we", "eastwest", "westeast", "east", "west", "horizontal"), "ew"),
}
_HEIGHT = meaningless(
    "height", "high", "tall", "size", "level", "levels", "lvl", "floors", "storeys", "stories"
)
_NOBLE = meaningless("noble")

GRAMMAR = Grammar(
    about_places=ABOUT_SQUARES,
    parse_place=parse_square,
    forms={
        "start": Form("start H6", (0, 1), words=_NOBLE),
        "canal": Form("canal D2 D3", (1, 2), words=meaningless("tile")),
        "bridge": Form("bridge E5 ns", (1, 2), words=_DIRECTIONS),
        "go": Form("go P8", (1, 1), words=_NOBLE),
        "walk": Form("walk E4", (1, 1), words=_NOBLE),
        "boat": Form("boat G4", (1, 1), words=_NOBLE),
        "teleport": Form("teleport P8", (1, 1), words=_NOBLE),
        "temple": Form("temple F4 3", (0, 1), 1, _HEIGHT | meaningless("anywhere")),
        "found": Form("found B1", (0, 1), words=meaningless("district", "anywhere")),
        "save": Form("save", words=meaningless("action", "token")),
        "end": Form("end", words=meaningless("turn")),
    },
    synonyms={"noble": "start", "move": "go", "sail": "boat"},
    chance=("deal", "neutral"),
    agreed={
        "discard": say("Discarding a district token takes everyone's agreement: /mexica discard asks for it.")
    },
    fillers=frozenset({"mexica", "build", "dig", "place", "put", "square"}),
)

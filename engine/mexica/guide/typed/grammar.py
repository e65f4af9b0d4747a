"""The phrases of Mexica."""

from engine.guide.phrases import Form, Grammar, meaningless
from engine.mexica.rules.notation import parse_square

_DIRECTIONS = {
    **dict.fromkeys(("ns", "sn", "northsouth", "southnorth", "north", "south", "vertical"), "ns"),
    **dict.fromkeys(("ew", "we", "eastwest", "westeast", "east", "west", "horizontal"), "ew"),
}
_HEIGHT = meaningless(
    "height", "high", "tall", "size", "level", "levels", "lvl", "floors", "storeys", "stories"
)
_NOBLE = meaningless("noble")

GRAMMAR = Grammar(
    place="square",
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
    agreed={"discard": "Discarding a token takes everyone's agreement: /mexica discard asks for it."},
    fillers=frozenset({"mexica", "build", "dig", "place", "put", "square"}),
)

"""Positions of Mexica from drawings."""

import json
from pathlib import Path

from engine.bits import mask_of, members
from engine.history import History
from engine.mexica.game import MEXICA
from engine.mexica.rules.board import LAKE, SQUARES, regions
from tests.engine.playing import Referee

_referee = Referee(MEXICA)
play, refusal, broken, listed, spent = (
    _referee.play,
    _referee.refusal,
    _referee.broken,
    _referee.listed,
    _referee.spent,
)

DEAL = "deal 3 4 5 6 8 9 11 13"
NEUTRAL = "neutral J4 P7 G10 L10 F3 D6 B11 T8 J13 E13"


def squares(names):
    return mask_of(SQUARES[name] for name in names.split())


def begun(players=2, **options):
    """The first turn, with the nobles on H6, G7, I7 and H8."""
    starts = [f"start {name}" for name in ("H6", "G7", "I7", "H8")[:players]]
    return play(MEXICA.opening(players, options), ";".join([DEAL, *starts]))


def moat():
    """Round 13, in period 2. The tiles are gone, the one token on show is a 5, and the only unfounded
    district of 5 is the bare palace."""
    record = json.loads((Path(__file__).parents[3] / "data/positions/mexica-moat.json").read_text())
    return History.replay(MEXICA, 2, record["options"], record["log"])


def drawn(drawing, players=2, **fields):
    """Seat 1's turn in round 2, with a part of the island redrawn and `fields` replaced.

    `.` land, `~` lake, `=` canal, `|` and `-` bridges, `1` to `4` nobles, `T` a temple of height 1 of seat 2.
    """
    letters, *rows = (line.split() for line in drawing.strip().splitlines())
    marks = dict.fromkeys(".~=|-1234T", 0)
    for number, *row in rows:
        for letter, mark in zip(letters, row, strict=True):
            bit = squares(letter + number)
            assert (mark == "~") == bool(bit & LAKE), letter + number
            marks[mark] |= bit
    state = begun(players)
    state = dug(state, marks["="] | marks["|"] | marks["-"])._replace(
        round=2,
        nobles=tuple((members(marks[str(seat + 1)]) or [at])[0] for seat, at in enumerate(state.nobles)),
        bridges_ns=marks["|"],
        bridges_ew=marks["-"],
        built=marks["T"],
        temples=tuple((marks["T"] if seat == 1 else 0, 0, 0, 0) for seat in range(players)),
    )
    return state._replace(**fields)


def dug(state, canals):
    dry = state.dry & ~canals
    return state._replace(dry=dry, districts=tuple(sorted(regions(dry))))


def standing_on(state, names):
    """With the nobles on these squares, by seat."""
    return state._replace(nobles=tuple(SQUARES[name] for name in names.split()))


def with_temples(state, *by_seat):
    """With temples such as "F4:3 F5:1" for each seat."""
    temples = []
    for text in by_seat:
        built = [word.split(":") for word in text.split()]
        temples.append(tuple(sum(squares(at) for at, high in built if high == h) for h in "1234"))
    return state._replace(temples=tuple(temples), built=state.built | sum(map(sum, temples)))


def sizes(state):
    return sorted(district.bit_count() for district in state.districts)


def rounds(state, count=1):
    """After rounds in which everyone only ends their turn."""
    return play(state, ";".join(["end"] * count * state.players))


#: A district of three squares, with both nobles in it.
CORNER = """
      A B C D
    1 ~ . ~ ~
    2 ~ 1 2 =
    3 . = = .
"""

#: All the bridges, on one canal.
ELEVEN_BRIDGES = """
       A B C D E F G H I J K L
    10 ~ . . . . . . . . . . .
    11 . | | | | | | | | | | |
    12 . . . . . . . . . . . .
    13 . . = . . . . . . . . ~
"""

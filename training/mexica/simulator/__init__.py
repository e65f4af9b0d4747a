"""Mexica and the computer's greedy beam search in C++, which plays the many games that fitting takes.

It is compiled when it is first needed, by the compiler that CXX names: g++ 12 or later, or clang 16, whose
code is four times as fast without AVX-512. training/tests/test_mexica_training.py holds it to the engine's
rules and forecasts.
"""

import ctypes
import os
import subprocess
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import count, takewhile
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.game import MAX_PLAYERS
from engine.mexica.computer import avoiding_stalls
from engine.mexica.computer.weights import PARTS
from engine.mexica.rules import board, neutral_temples, pieces

COMPILER = os.environ.get("CXX", "g++")
#: The networks, in the order of a term's `network`; and the hidden units of each.
NETWORKS = [f"{part} {period}" for period in (1, 2) for part in PARTS]
UNITS = 32
#: What a player can have a taste for, as in search.h.
TASTES = ("shown", "temples", "storeys", "tokens", "tiles", "open height")

#: The layouts of the structs in samples.h.
_TERM = np.dtype(
    [(name, "i4") for name in ("network", "factor", "turn", "position", "seat", "parent", "paid", "unplayed")]
)
_POSITION = np.dtype(
    [("players", "i4"), ("scores", "i4", MAX_PLAYERS), ("won", "i4", MAX_PLAYERS)]
    + [(name, "i4") for name in ("storeys", "tokens", "last")]
)


class Player(NamedTuple):
    #: By network, feature and unit.
    weights: NDArray[np.float32]
    positions: int
    mannerly: bool = True
    whims: float = 0
    tastes: Mapping[str, float] = {}


class Samples(NamedTuple):
    terms: NDArray[np.void]
    #: By term and feature.
    features: NDArray[np.int16]
    positions: NDArray[np.void]


class _Player(ctypes.Structure):
    _fields_ = (
        ("weights", ctypes.c_void_p),
        ("positions", ctypes.c_int32),
        ("mannerly", ctypes.c_int32),
        ("whims", ctypes.c_float),
        ("tastes", ctypes.c_float * len(TASTES)),
    )


class _Table(ctypes.Structure):
    _fields_ = (("settings", ctypes.c_int32 * 4), ("seats", _Player * MAX_PLAYERS))


def _box() -> str:
    """Returns the text of box.h, the header that gives the C++ code the engine's constants."""
    boards = {name: getattr(board, name) for name in ("LAND", "FIRST_CANALS", "STARTS", "PALACE", "COAST")}
    lines = [f"constexpr int UNITS = {UNITS};"]
    for name, squares in (boards | {"NEUTRAL_SITES": neutral_temples.SITES}).items():
        rows = [squares >> row * board.STRIDE & (1 << board.STRIDE) - 1 for row in range(board.ROWS)]
        lines.append(f"constexpr Board {name} = {{{str(rows)[1:-1]}}};")
    for name, value in (vars(pieces) | vars(avoiding_stalls)).items():
        if name.isupper() and isinstance(value, tuple):
            lines.append(f"constexpr int {name}[] = {{{str(value)[1:-1]}}};")
        elif name.isupper():
            lines.append(f"constexpr auto {name.lstrip('_')} = {value};")
    return "\n".join(lines)


@cache
def _library() -> ctypes.CDLL:
    with TemporaryDirectory(prefix="sacbe-simulator-") as folder:
        Path(folder, "box.h").write_text(_box(), encoding="utf-8")
        flags = ["-std=c++20", "-O2", "-march=native", "-Wno-psabi", "-shared", "-fPIC", "-I", folder]
        source, built = Path(__file__).with_name("games.cpp"), Path(folder, "games.so")
        subprocess.run([COMPILER, *flags, source, "-o", built], check=True)
        library = ctypes.CDLL(str(built))
    library.play.restype = library.feature_name.restype = ctypes.c_char_p
    return library


@cache
def feature_names() -> list[str]:
    return [name.decode() for name in takewhile(bool, map(_library().feature_name, count()))]


def play(players: Sequence[Player], options: Mapping[str, object], seed: int) -> tuple[list[str], list[int]]:
    """Plays a game, and returns its log and scores. Its samples are kept until `take` is called."""
    table, scores = _Table(), (ctypes.c_int32 * MAX_PLAYERS)()
    printed = (
        options["boat_fare"] == "per_bridge",
        options["palace_bonus"] == "both",
        options["neutral_temples"],
    )
    table.settings[:] = len(players), *printed
    for seat, player in zip(table.seats, players, strict=False):
        seat.weights, seat.positions = player.weights.ctypes.data, player.positions
        seat.mannerly, seat.whims = player.mannerly, player.whims
        seat.tastes[:] = [player.tastes.get(taste, 0) for taste in TASTES]
    log = _library().play(ctypes.byref(table), seed, scores)
    return log.decode().splitlines(), scores[: len(players)]


def take() -> Samples:
    """Returns the samples of the games that were played since the last call."""
    library = _library()
    samples = Samples(
        np.empty(library.terms(), _TERM),
        np.empty((library.terms(), len(feature_names())), np.int16),
        np.empty(library.positions(), _POSITION),
    )
    library.take(*[ctypes.c_void_p(array.ctypes.data) for array in samples])
    return samples

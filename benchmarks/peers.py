"""What we are measured against: python-chess, and CairoSVG for its pictures."""

from random import Random

import cairosvg
import chess
import chess.svg

#: Fixed, so that the yardstick does not move with the size of our pictures.
_SIDE = 1431
#: Random chess seldom ends in mate. Cutting it short spares python-chess the tests for a draw.
_PLIES, _PICTURED_PLIES = 200, 60


def _played(rng: Random, plies: int) -> tuple[chess.Board, int]:
    board, listed = chess.Board(), 0
    for _ in range(plies):
        if not (moves := list(board.legal_moves)):
            break
        listed += len(moves)
        board.push(rng.choice(moves))
    return board, listed


def random_game(rng: Random) -> tuple[int, int]:
    """The steps made, and the legal moves listed."""
    board, listed = _played(rng, _PLIES)
    return len(board.move_stack), listed


_BOARD, _ = _played(Random(0), _PICTURED_PLIES)


def picture() -> bytes:
    """A chessboard of two million pixels."""
    png: bytes = cairosvg.svg2png(chess.svg.board(_BOARD, lastmove=_BOARD.peek(), size=_SIDE).encode())
    return png

"""Chooses the 256 colours of each game's pictures, and of the charts: `python -m benchmarks.fit_colours`.

Run it after changing a drawing, for all sets or for those that are named. The colours are the means of
clusters among the pixels of sample pictures. A rare colour counts nearly as much as a common one, so that a
small treasure keeps its own.
"""

import json
import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from harness.sample_pictures import SETS, unpacked
from render.drawing import png

_COLOURS, _ROUNDS = 256, 12
#: The eye sees a change in green most, and one in blue least.
_SEEN = np.array([0.9, 1.2, 0.7])


def _counted(images: Iterable[Image.Image]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The distinct colours and their weights. Pillow looks a colour up by its first six bits."""
    counts = np.zeros(1 << 18)
    for image in images:
        red, green, blue = (np.asarray(image).reshape(-1, 3).astype(np.int64) >> 2).T
        counts += np.bincount(red << 12 | green << 6 | blue, minlength=1 << 18)
    cells = np.flatnonzero(counts)
    return np.stack([cells >> 12, cells >> 6 & 63, cells & 63], 1) * 4.0 + 1.5, counts[cells] ** 0.7


def fitted(images: Iterable[Image.Image]) -> str:
    points, weights = _counted(images)
    points, means = points * _SEEN, []
    error = np.full(len(points), 1e9)
    for _ in range(min(_COLOURS, len(points))):
        means.append(points[np.argmax(error * weights)])
        error = np.minimum(error, ((points - means[-1]) ** 2).sum(1))
    centres = np.array(means)
    for _ in range(_ROUNDS):
        nearest = np.argmin((centres**2).sum(1) - 2 * points @ centres.T, 1)
        mass = np.bincount(nearest, weights, len(centres))
        for channel in range(3):
            sums = np.bincount(nearest, weights * points[:, channel], len(centres))
            centres[:, channel] = np.where(mass > 0, sums / np.maximum(mass, 1e-9), centres[:, channel])
    return bytes(np.clip(centres / _SEEN, 0, 255).round().astype(np.uint8).tobytes()).hex()


def main(names: list[str]) -> None:
    for name in names or SETS:
        file = Path(png.__file__).parent / "colours" / f"{name}.json"
        file.write_text(json.dumps(fitted(unpacked(name))) + "\n")


if __name__ == "__main__":
    main(sys.argv[1:])

"""An animated GIF, packed a frame at a time: Pillow's own writer holds every frame, twice over."""

from collections.abc import Iterable
from typing import Any

from PIL import GifImagePlugin, Image, ImageChops

_KEEP_FRAME, _TRAILER = 1, b";"
_IS_ZERO = [255] + [0] * 255


def animated(frames: Iterable[tuple[Image.Image, int]]) -> bytes:
    """From images of one size and palette, each with its milliseconds. It loops."""
    chunks: list[bytes] = []
    previous = None
    for image, duration in frames:
        if previous is None:
            chunks += GifImagePlugin.getheader(image.copy(), info={"loop": 0})[0]
            chunks += GifImagePlugin.getdata(image, duration=duration, disposal=_KEEP_FRAME)
        else:
            changes, options = _changes(previous, image)
            chunks += GifImagePlugin.getdata(changes, duration=duration, disposal=_KEEP_FRAME, **options)
        previous = image
    return b"".join([*chunks, _TRAILER])


def _changes(previous: Image.Image, image: Image.Image) -> tuple[Image.Image, dict[str, Any]]:
    """The image with all that stays made transparent, if a colour is spare for that."""
    same = ImageChops.difference(previous, image).point(_IS_ZERO, "1")
    counts = image.histogram(ImageChops.invert(same))
    if 0 not in counts:
        return image, {}
    changes, spare = image.copy(), counts.index(0)
    changes.paste(spare, mask=same)
    return changes, {"transparency": spare}

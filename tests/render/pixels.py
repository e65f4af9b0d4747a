"""Reading pictures back from their pixels."""

from io import BytesIO
from math import dist

from PIL import Image, ImageChops

from engine.words import ENGLISH
from harness import phone_views
from render.drawing.canvas import WIDTH
from render.drawing.palette import SEATS
from render.drawing.pictures import _board

#: How far a file's 256 colours may move one that covers a large area.
_ROUNDING = 16


def picture(scene):
    """The board at the size in which places are given, before its colours are reduced."""
    return _board(ENGLISH, scene, 1).image


def opened(file):
    return Image.open(BytesIO(file)).convert("RGB")


def changed(one, other):
    """The box in which the boards of two scenes differ; None if they are alike."""
    return ImageChops.difference(picture(one), picture(other)).getbbox()


def is_like(colour, wanted, within=_ROUNDING):
    return dist(colour, wanted) <= within


def pixels_like(image, wanted, within=_ROUNDING):
    return sum(count for count, colour in image.getcolors(1 << 20) if is_like(colour, wanted, within))


def seat_of_banner(image):
    """Whose colour the headline's first ribbon has, if anyone's."""
    scale = image.width / WIDTH
    colour = image.convert("RGB").getpixel((round(96 * scale), round(16 * scale)))
    return next((seat for seat, colours in enumerate(SEATS) if is_like(colour, colours.body)), None)


def plainly_different(one, other):
    """The number of pixels that plainly differ."""
    difference = ImageChops.difference(one, other).convert("RGB")
    return sum(max(pixel) >= 30 for pixel in difference.get_flattened_data())


def on_a_phone(image):
    """At a phone's width: in colour, in grey, and with each red-green colour blindness."""
    return [view for _, view in phone_views.views(image)]


def least_difference(one, other):
    """Between two pictures as `on_a_phone` gives them, in the view in which they are most alike."""
    return min(map(plainly_different, one, other))

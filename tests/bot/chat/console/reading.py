"""What a console shows, and the taps that several of its tests need."""

from engine.mexica.guide.console.first_page import TEMPLE
from engine.mexica.guide.console.temples import TEMPLE_OF_HEIGHT
from harness.messages import Worded
from harness.server import controls, parts


def picture(message):
    """The address of a console's picture, or None."""
    return next((part["items"][0]["media"]["url"] for part in parts(message) if "items" in part), None)


def button(message, label):
    """Also one that can't be tapped."""
    (found,) = [control for control in controls(message) if Worded(control.get("label", "")) == label]
    return found


def rows(message):
    """The labels of each row's buttons, also of those that can't be tapped."""
    found = (part["components"] for part in parts(message) if "components" in part)
    return [[Worded(control.get("label", "")) for control in row] for row in found]


async def build_temple(server, member, height, console=None):
    """From the first page of a console of Mexica, or of a plan; by default, of the member's latest."""
    for label in (TEMPLE, TEMPLE_OF_HEIGHT(height=height)):
        await server.tap(member, label, console or server.console(member))

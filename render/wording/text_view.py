"""What a picture shows, for those who can't see it: in brief, and in full."""

import textwrap

from engine.common import END
from engine.history import History
from engine.registry import GAMES
from render.scene import SEAT_NAMES, Scene
from render.wording.prose import commas, paged, section
from render.wording.recap import story
from render.wording.registry import NARRATORS
from render.wording.scores import points_by_seat, status

ALT_TEXT = 1024
_PLACES_NAMED = 8


def _title(scene: Scene) -> str:
    title = f"{GAMES[scene.game].title}, {NARRATORS[scene.game].progress(scene.state)}"
    return f"{scene.caption}: {title}" if scene.caption else title


def _marks(scene: Scene) -> str:
    if len(scene.marked) > _PLACES_NAMED:
        return f"{len(scene.marked)} places are marked."
    return f"Marked: {commas(sorted(scene.marked, key=GAMES[scene.game].guide.places.index))}."


def alt_text(scene: Scene) -> str:
    """The picture in brief, as plain text."""
    parts = [f"{_title(scene)}.", f"A close-up of {scene.zoom}." if scene.zoom else "", status(scene)]
    for name, colour, points in zip(scene.names, SEAT_NAMES, points_by_seat(scene), strict=False):
        parts.append(f"{name}: {points}." if name == colour else f"{name} ({colour}): {points}.")
    parts += [NARRATORS[scene.game].glance(scene.state), "For all the details, use /board view:text."]
    if scene.marks:
        parts.append(_marks(scene))
    return textwrap.shorten(" ".join(parts), ALT_TEXT, placeholder="…")


def own_pieces(scene: Scene, seat: int) -> str:
    """What a player who sees no picture needs first, in one line."""
    return " ".join(
        [f"You have {points_by_seat(scene)[seat]}.", *NARRATORS[scene.game].holdings(scene.state, seat)]
    )


def supply(scene: Scene) -> str:
    """What is left in the box."""
    return "\n".join(section("Supply", NARRATORS[scene.game].supply(scene.state, scene.names))).strip()


def text_view(scene: Scene, reader: int | None = None) -> list[str]:
    """Pages that say all that the picture does. The `reader`'s own seat comes before the others."""
    narrator, state, names = NARRATORS[scene.game], scene.state, scene.names
    lines = [f"**{_title(scene)}**", status(scene)]
    if state.to_move is not None:
        left = f" AP left: {state.ap}." if GAMES[scene.game].allows(state, END) else ""
        lines.append(f"To move: seat {state.to_move + 1}.{left}")
    if scene.marks:
        lines.append(_marks(scene))
    if scene.zoom:
        return paged([*lines, *narrator.close_up(state, names, scene.zoom)])
    turns = History(GAMES[scene.game], state, scene.trail).turns()
    lines += section("What changed", (" ".join(story(scene.game, turn, names)) for turn in turns))
    for seat, points in sorted(enumerate(points_by_seat(scene)), key=lambda pair: pair[0] != reader):
        heading = f"Seat {seat + 1}, {SEAT_NAMES[seat]}: {names[seat]}"
        lines += section(heading, [f"Score: {points}.", *narrator.holdings(state, seat)])
    return paged([*lines, *narrator.board(state, names)])

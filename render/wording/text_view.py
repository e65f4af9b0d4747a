"""What a picture shows, for those who can't see it: in brief, and in full."""

import textwrap

from engine.history import History
from engine.registry import GAMES
from render.scene import SEAT_NAMES, Scene
from render.wording.prose import commas, paged, section
from render.wording.recap import story
from render.wording.registry import NARRATORS
from render.wording.scores import points_by_seat, status

ALT_TEXT = 1024


def _title(scene: Scene) -> str:
    title = f"{GAMES[scene.game].title}, {NARRATORS[scene.game].progress(scene.state)}"
    return f"{scene.caption}: {title}" if scene.caption else title


def alt_text(scene: Scene) -> str:
    """The picture in brief, as plain text."""
    parts = [f"{_title(scene)}.", f"A close-up of {scene.zoom}." if scene.zoom else "", status(scene)]
    for name, colour, points in zip(scene.names, SEAT_NAMES, points_by_seat(scene), strict=False):
        parts.append(f"{name}: {points}." if name == colour else f"{name} ({colour}): {points}.")
    parts += [NARRATORS[scene.game].glance(scene.state), "For all the details, use /board view:text."]
    if scene.marked:
        parts.append(f"Marked: {commas(scene.marked)}.")
    return textwrap.shorten(" ".join(parts), ALT_TEXT, placeholder="…")


def text_view(scene: Scene) -> list[str]:
    """Pages that say all that the picture does."""
    narrator, state, names = NARRATORS[scene.game], scene.state, scene.names
    lines = [f"**{_title(scene)}**", status(scene)]
    if state.to_move is not None:
        lines.append(f"To move: seat {state.to_move + 1}. AP left: {state.ap}.")
    if scene.marked:
        lines.append(f"Marked: {commas(scene.marked)}.")
    if scene.zoom:
        return paged([*lines, *narrator.close_up(state, names, scene.zoom)])
    turns = History(GAMES[scene.game], state, scene.trail).turns()
    lines += section("What changed", (" ".join(story(scene.game, turn, names)) for turn in turns))
    for seat, points in enumerate(points_by_seat(scene)):
        heading = f"Seat {seat + 1}, {SEAT_NAMES[seat]}: {names[seat]}"
        lines += section(heading, [f"Score: {points}.", *narrator.holdings(state, seat)])
    return paged([*lines, *narrator.board(state, names)])

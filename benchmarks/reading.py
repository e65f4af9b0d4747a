"""A blind reading of the pictures at a phone's width. docs/pictures.md has the method.

    python -m benchmarks.reading write FOLDER --seed 7
    python -m benchmarks.reading score FOLDER/colour/answers.json FOLDER/grey/answers.json --seed 7

No key is written: scoring plays the seed's games again.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from pathlib import Path
from random import Random
from typing import NamedTuple, cast

from PIL import Image

from benchmarks.reading_questions import ASKERS, Question, crowded, move_costs, shared_hexes
from engine.game import MAX_PLAYERS, is_chance_due
from engine.history import History
from engine.registry import GAMES
from engine.search.player import choose
from engine.tikal.rules.state import State as Tikal
from engine.words import ENGLISH
from harness.phone_views import NAMES, STAGES, console_scene, moment, views
from render.drawing.pictures import board_png, console_png
from render.scene import Scene
from render.wording.help_pages import pages
from render.wording.shared_help import READING_THE_PICTURE

#: By folder, the view of `phone_views` that it holds.
FOLDERS = {"colour": "phone", "grey": "grey"}
_TASK = """\
Answer the questions of questions.json from the pictures as they are, without enlarging them, and from this
legend. Write answers.json beside it: one object from each question's id to its answer, a string in the form
that the question gives, such as {"1": "blue 3", "2": "none"}. Name players by colour, not by name."""


class Sheet(NamedTuple):
    """A picture's file name and scene, and what is asked about it."""

    name: str
    scene: Scene
    questions: list[Question]
    is_console: bool = False


def _played(key: str, rng: Random) -> History:
    game = GAMES[key]
    history = History.replay(game, MAX_PLAYERS, {})
    while not (state := history.state).over:
        if is_chance_due(state):
            history = history.then(game.chance(state, rng))
        else:
            history = history.then(*choose(game, state, "easy", rng.getrandbits(32)))
    return history


def sheets(seed: int, folder: str) -> Iterator[Sheet]:
    """Each folder has games of its own."""
    rng = Random(f"{seed} {folder}")
    for key in GAMES:
        whole = _played(key, rng)
        for stage, share in STAGES.items():
            history = moment(whole, share)
            # Up to three actions earlier, so that the AP left are not always 0.
            earlier = [history.cut(len(history.steps) - back) for back in range(4)]
            history = rng.choice([past for past in earlier if past.state.to_move == history.state.to_move])
            scene = Scene(key, history.state, NAMES, history.turn_so_far())
            yield Sheet(f"{key}-{stage}.png", scene, list(ASKERS[key](scene.state, rng)))
            if key == "tikal":
                console = console_scene(replace(scene, trail=()), rng)
                yield Sheet(f"{key}-{stage}-console.png", console, list(move_costs(console.marks, rng)), True)
        if key == "tikal":
            crowd = crowded(cast(Tikal, history.state), rng)
            yield Sheet(f"{key}-crowded.png", Scene(key, crowd, NAMES), list(shared_hexes(crowd)))


def _numbered(all_sheets: list[Sheet]) -> dict[str, tuple[Sheet, Question]]:
    asked = ((sheet, question) for sheet in all_sheets for question in sheet.questions)
    return {str(number): pair for number, pair in enumerate(asked, 1)}


def write(folder: Path, all_sheets: list[Sheet]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for sheet in all_sheets:
        png = (console_png if sheet.is_console else board_png)(ENGLISH, sheet.scene)
        dict(views(Image.open(BytesIO(png))))[FOLDERS[folder.name]].save(folder / sheet.name)
    legends = (
        f"# {game.title}\n\n{ENGLISH.markdown(page.text)}"
        for key, game in GAMES.items()
        for page in pages(key)
        if page.title == READING_THE_PICTURE
    )
    (folder / "legend.md").write_text("\n\n".join((_TASK, *legends)) + "\n", "utf-8")
    questions: dict[str, dict[str, str]] = {}
    for number, (sheet, question) in _numbered(all_sheets).items():
        questions.setdefault(sheet.name, {})[number] = question.text
    (folder / "questions.json").write_text(json.dumps(questions, indent=1))


def _parts(answer: object) -> list[str]:
    """Case, spacing, a plus sign and the order of a list make no difference, and 0 is none."""
    parts = (" ".join(part.split()) for part in str(answer).lower().replace("+", "").split(","))
    return sorted("none" if part == "0" else part for part in parts)


def score(answers: dict[str, object], all_sheets: list[Sheet]) -> Iterator[str]:
    """A table by kind of fact, and then what was misread. No answer is a wrong one."""
    asked, right, misread = Counter[str](), Counter[str](), []
    for number, (sheet, question) in _numbered(all_sheets).items():
        asked[question.kind] += 1
        if _parts(given := answers.get(number, "")) == _parts(question.answer):
            right[question.kind] += 1
        else:
            misread.append(f"{number}, {sheet.name}: {question.text} Read “{given}” for “{question.answer}”.")
    yield "| fact | right | share |\n| --- | --- | --- |"
    yield from (f"| {kind} | {right[kind]} of {n} | {right[kind] / n:.0%} |" for kind, n in asked.items())
    yield from ("", *misread)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("mode", choices=("write", "score"))
    parser.add_argument("paths", nargs="+", type=Path, help="the folder to write, or the answers to score")
    parser.add_argument("--seed", type=int, required=True)
    given = parser.parse_args()
    for path in given.paths:
        if given.mode == "write":
            for folder in FOLDERS:
                write(path / folder, list(sheets(given.seed, folder)))
        elif (folder := path.resolve().parent.name) in FOLDERS and path.is_file():
            answers = json.loads(path.read_text("utf-8"))
            print(f"{folder}\n", *score(answers, list(sheets(given.seed, folder))), "", sep="\n")
        else:
            parser.error(f"{path} is no file in a folder named {' or '.join(FOLDERS)}")


if __name__ == "__main__":
    main()

"""The console's screens for /learn."""

from dataclasses import replace

from bot.chat.features.console.screens import back, on_page
from bot.chat.messages import console_keys
from bot.chat.messages.console_screen import Screen
from bot.chat.messages.controls import BLUE, GREEN, GREY, RED, Control, Tap, button
from bot.model import View
from bot.people.lesson_progress import Learner
from engine.common import END, End
from engine.game import Position
from engine.history import History
from engine.registry import GAMES
from engine.words import lines
from render.scene import Scene
from render.wording import reasons, recap, scores, text_view
from render.wording.lessons import LEARNER, NAMES, Lesson, judge

_AS_OBJECTS = ("you", *NAMES[1:])


def _tap(learner: Learner, deed: str) -> Tap:
    return Tap("learn", 0, learner.progress.stamp, f"{learner.game} {deed}")


def _earned(game: str, attempt: History) -> str:
    """What the moves so far were, and have brought."""
    if not attempt.steps:
        return ""
    last = next((step.before for step in attempt.steps if isinstance(step.action, End)), attempt.state)
    paid = scores.scorings(game, attempt.steps, NAMES)
    gains = paid[0] if paid else reasons.gained(game, attempt.opening, last, LEARNER, _AS_OBJECTS)
    return lines(recap.tell(game, attempt.steps, NAMES), gains)


def _title(learner: Learner, lesson: Lesson[Position, object]) -> str:
    number = f"{learner.progress.lesson + 1} of {len(learner.lessons)}"
    return f"**{GAMES[learner.game].title}, lesson {number}: {lesson.title}**"


def _scene(learner: Learner, attempt: History) -> Scene:
    return Scene(learner.game, attempt.state, NAMES, attempt.steps, caption="Lesson")


def lesson_screen(learner: Learner, view: View, address: str = "", remark: str = "") -> Screen:
    lesson = learner.lesson
    if lesson is None:
        return _last_screen(learner)
    attempt, number = learner.attempt(lesson), learner.progress.lesson
    verdict, scene, earned = judge(lesson, attempt), _scene(learner, attempt), _earned(learner.game, attempt)

    def made(label: str, deed: str, is_main: bool = False) -> Control:
        return button(label, _tap(learner, deed), GREEN if is_main else GREY)

    title, aim, undo = _title(learner, lesson), f"**Your aim:** {lesson.aim}", made("Undo", "undo")
    again, skip = made("Start again", f"to {number}"), made("Skip", f"to {number + 1}")
    if verdict.outcome == "met":
        head = lines(remark, title, earned, f"**Well done.** {verdict.say}")
        return Screen(head, scene, foot=[made("Next", f"to {number + 1}", True), again], is_whole_board=True)
    if verdict.outcome == "over":
        head = lines(remark, title, earned, f"**Not yet.** {verdict.say or 'Your turn is over.'}", aim)
        return Screen(head, scene, foot=[again, undo, made("Show me", "solve"), skip], is_whole_board=True)

    is_fresh, page = not (attempt.steps or address), attempt.game.guide.page(attempt.state, address)
    head = lines(
        remark,
        title,
        *(
            (lesson.idea, f"*Picture:* {lesson.signs}" * bool(lesson.signs and view != "text"))
            if is_fresh
            else ()
        ),
        "" if address else earned,
        f"**Careful:** {verdict.say}" if verdict.say else "",
        aim,
        scores.status(scene),
        text_view.own_pieces(scene, LEARNER) if view == "text" and not address else "",
    )
    base = Tap(f"learn-{learner.game}", 0, learner.progress.stamp)
    foot = [*back(page, base), *[undo] * bool(attempt.steps)]
    if attempt.game.allows(attempt.state, END):
        foot.append(button("End turn", base._replace(argument=console_keys.argument("", ["end"])), RED))
    if not address:
        foot += [made("Show me", "solve"), made("Whole board", "board"), skip]
        foot += [again] if attempt.steps else [made("Previous", f"to {number - 1}")] * bool(number)
    scene = on_page(scene, attempt, page)
    is_whole = is_fresh and lesson.shows_players
    scene = replace(scene, marks=lesson.marks) if is_whole else scene
    return Screen(head, scene, list(console_keys.blocks(page, base, NAMES)), foot, is_whole)


def board_screen(learner: Learner, view: View) -> Screen:
    """The whole position, with the lesson's idea once more."""
    lesson = learner.lesson
    if lesson is None:
        return _last_screen(learner)
    scene = _scene(learner, learner.attempt(lesson))
    about = text_view.text_view(scene, LEARNER) if view == "text" else [lesson.signs]
    foot = [button("Back to the lesson", _tap(learner, "show"), BLUE)]
    return Screen(lines(_title(learner, lesson), lesson.idea, *about), scene, foot=foot, is_whole_board=True)


def _last_screen(learner: Learner) -> Screen:
    game = GAMES[learner.game]
    head = (
        f"**You know enough to play {game.title}.**\n"
        "At a table, a move's button under the board opens a private message like this one, and **More** "
        "shows every move. **Undo** works until you tap a red button. **Supply** has the costs, **Score** "
        "says who would score what, and against the computer **Hint** suggests a turn and says why. /help "
        "has all the rules."
    )
    foot = [
        button("Play the easy computer", Tap("new-easy", 0, 0, game.key), GREEN),
        button("The rules", Tap("lesson", 0, 0, game.key)),
        button("Learn it again", _tap(learner, "to 0")),
    ]
    return Screen(head, foot=foot)

"""A costly turn of a review, in three pieces: the question, the verdict on a new try, and the answer."""

from collections.abc import Sequence

from engine.coach.review import Review, Turn, as_bettered, as_played
from engine.coach.tries import Judgement, Verdict
from engine.game import is_chance_due
from engine.history import History, Step, without_end
from engine.words import Message, Text, lines, listed, paragraphs, say, section
from render.scene import Scene
from render.wording import recap
from render.wording.narrator import Names
from render.wording.why_better import why_better

#: How many turns with the same mistake are named.
_MOST_REPEATS = 5

ABOUT_POINTS = say("about {n} point", "about {n} points")
TURN_COST = say("**Turn {number}** cost {name} {cost} against the others, by my estimate.")
PLAYED, BETTER = say("**Played:** {deeds}"), say("**Better:** {deeds}")
WHY = say("Why, compared with the turn that was played")
FIND_IS_EXAMPLE = say("What it finds is only an example: the estimate is for average luck.")
SAME_MISTAKE = say(
    "The same chance was missed in turn {numbers}.", "The same chance was missed in turns {numbers}."
)
BEFORE_TURN = say("Before turn {number}", context="a picture's caption")
VERDICTS = {
    Verdict.AS_PLAYED: say(
        "**That comes to the turn that was played.** There is {over_better} more to be had."
    ),
    Verdict.WORSE: say("**That is worse** than the turn that was played, by {over_played} in my estimate."),
    Verdict.NO_BETTER: say("**That is about as good as the turn that was played.** There is more to be had."),
    Verdict.BETTER_BUT_SHORT: say(
        "**That is better** than the turn that was played, by {over_played} in my estimate. Mine gains "
        "{over_better} more."
    ),
    Verdict.AS_GOOD_AS_COMPUTER: say(
        "**Well found.** That is as good as my turn, and {over_played} better than the one that was played."
    ),
    Verdict.BETTER_THAN_COMPUTER: say(
        "**That beats my own turn**, by {over_better} in my estimate. It is {over_played} better than the "
        "one that was played."
    ),
}


def about(points: float) -> Message:
    return ABOUT_POINTS(n=max(1, round(abs(points))))


def question(history: History, turn: Turn, names: Names, played: Text = "") -> Text:
    """Tells what was played and what it cost, and nothing of the better turn.

    `played` tells the turn, where more is known of it than the log has.
    """
    assert turn.seat is not None
    return paragraphs(
        TURN_COST(number=turn.number, name=names[turn.seat], cost=about(turn.cost or 0)),
        PLAYED(deeds=played or recap.tell(history.game.key, as_played(history, turn), names)),
    )


def question_scene(history: History, turn: Turn, names: tuple[Text, ...]) -> Scene:
    """Returns the position in which the player had the choice, with the tile drawn."""
    state = history.steps[turn.start].before
    return Scene(history.game.key, state, names, caption=BEFORE_TURN(number=turn.number))


def verdict(judgement: Judgement) -> Text:
    """Tells how good a new try is, and nothing of the better turn but its worth."""
    return VERDICTS[judgement.verdict](
        over_played=about(judgement.over_played), over_better=about(judgement.over_better)
    )


def answer(history: History, review: Review, turn: Turn, names: Names) -> Text:
    """Tells the better turn, and why it is better."""
    game, better = history.game, as_bettered(history, turn)
    deeds = recap.tell(game.key, without_end(game, better) or better[-1:], names, you=recap.ONLOOKER)
    why, gives_up = why_better(history, turn, names)
    worst = sorted(review.repeats_of(turn), key=lambda other: -other.gap)[:_MOST_REPEATS]
    repeats = sorted(other.number for other in worst)
    return paragraphs(
        lines(BETTER(deeds=deeds), any(is_chance_due(step.before) for step in better) and FIND_IS_EXAMPLE),
        section(WHY, why),
        gives_up,
        bool(repeats) and SAME_MISTAKE(n=len(repeats), numbers=listed(repeats)),
    )


def answer_scenes(history: History, turn: Turn, names: tuple[Text, ...]) -> tuple[Scene, Scene]:
    """Returns the turn as it was played, and the better one."""

    def scene(steps: Sequence[Step], caption: Text) -> Scene:
        return Scene(history.game.key, steps[-1].before, names, tuple(steps), caption=caption)

    return (
        scene(as_played(history, turn), say("Played", context="a picture's caption")),
        scene(as_bettered(history, turn), say("Better", context="a picture's caption")),
    )

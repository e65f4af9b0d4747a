"""What happened, in sentences. Names go in as they are given."""

from collections.abc import Sequence
from itertools import groupby

from engine.common import Resign
from engine.history import Step, actions_of
from engine.registry import GAMES
from render.wording.narrator import Names
from render.wording.prose import Clause, Told, Verb, sentences
from render.wording.registry import NARRATORS

PARAGRAPH = 900
#: As `you`: it says what would happen, and names everyone.
ONLOOKER = -1


def tell(
    game: str, steps: Sequence[Step], names: Names, you: int | None = None, actors: Sequence[str] = ()
) -> str:
    """Steps as a paragraph of at most `PARAGRAPH` characters. A longer one loses its middle, and says so.

    Given a seat as `you`, it says to that seat what would happen. `actors` names, by step, who made it in the
    place of the seat's player; it is empty for the others.
    """
    told = []
    for actor, run in groupby(enumerate(steps), key=lambda pair: actors[pair[0]] if actors else ""):
        told += story(game, [step for _, step in run], names, you, actor)
    head, tail = told[: len(told) // 2], told[len(told) // 2 :]
    while len(" ".join(told)) > PARAGRAPH:
        if len(head) >= len(tail):
            head.pop()
        else:
            tail.pop(0)
        told = [*head, "More happened than fits here.", *tail]
    return " ".join(told)


def story(
    game: str, steps: Sequence[Step], names: Names, you: int | None = None, actor: str = ""
) -> list[str]:
    clauses: list[Told] = []
    for resigning, run in groupby(steps, key=lambda step: isinstance(step.action, Resign)):
        if resigning:
            clauses += [Clause(resigned.seat, Verb.RESIGN) for resigned in actions_of(run, Resign)]
        else:
            clauses += NARRATORS[game].clauses(list(run), names)
    return sentences(clauses, [actor or name for name in names], you)


def proposal(game: str, entry: str) -> str:
    """What an entry that needs everyone's agreement does, to follow "would like to"."""
    return NARRATORS[game].proposal(GAMES[game].parse(entry))

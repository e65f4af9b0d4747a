"""A game's review in words."""

from collections.abc import Sequence
from itertools import groupby

from engine.coach import point_sources as sources
from engine.coach.review import Review, Turn, as_bettered, as_played
from engine.common import End
from engine.game import AnyGame, is_chance_due
from engine.history import History, Step, without_end
from engine.words import Text, commas, lines, paragraphs, say, section, sentences
from render.scene import Scene
from render.wording import reasons, recap, scores
from render.wording.amounts import points
from render.wording.narrator import Names
from render.wording.registry import NARRATORS

#: The last changes of the lead that are told.
_LEADS = 4
#: Someone is ahead if their chance to win is so much more than anyone else's.
_CLEAR_LEAD = 0.1

NOBODY_LED = say("By my estimate, nobody was ever clearly ahead.")
LEAD_WAS_WITH = say("By my estimate, the lead was with {leads}.")
LEAD_CHANGED_OFTEN = say("By my estimate, the lead changed often. At last it was with {leads}.")
POINTS_CAME_FROM, COSTLIEST_TURNS = say("Where the points came from"), say("Costliest turns, by my estimate")
ABOUT_POINTS, COSTLY_TURN = say("about {n} point", "about {n} points"), say("turn {number} ({cost})")
COSTLY_TURNS, NO_COSTLY_TURN = say("{name}: {turns}"), say("{name}: none that I can be sure of")
TURN_COST = say("**Turn {number}** cost {name} {cost} against the others, by my estimate.")
PLAYED, BETTER = say("**Played:** {deeds}"), say("**Better:** {deeds}")
PAYS_IN_THE_END = say("That is no more for now, but I expect it to pay more in the end.")
FIND_IS_EXAMPLE = say("What it finds is only an example: the estimate is for average luck.")


def _leader(turn: Turn) -> int | None:
    best, second = sorted(turn.chances, reverse=True)[:2]
    return turn.chances.index(best) if best - second >= _CLEAR_LEAD else None


def who_was_ahead(review: Review, names: Names) -> Text:
    runs = groupby((turn for turn in review.turns if _leader(turn) is not None), _leader)
    leads = [(names[seat], next(turns).number) for seat, turns in runs if seat is not None]
    if not leads:
        return NOBODY_LED
    (name, number), *later = leads[-_LEADS:]
    told = [say("{name} from turn {number}", name=name, number=number)]
    told += [say("then {name} from turn {number}", name=name, number=number) for name, number in later]
    return (LEAD_CHANGED_OFTEN if len(leads) > _LEADS else LEAD_WAS_WITH)(leads=commas(told))


def _source(game: str, source: str, amount: int) -> Text:
    if source == sources.OPENING:
        return say("{points} to start with", points=amount)
    return NARRATORS[game].sources[source](points=abs(amount))


def _points(history: History, names: Names) -> list[Text]:
    game, state, by_source = history.game, history.state, sources.points_by_source(history)
    told: list[Text] = []
    for seat in sorted(range(len(names)), key=game.ranks(state).__getitem__):
        most_first = sorted(by_source[seat].items(), key=lambda pair: -pair[1])
        name, total = names[seat], points(state.scores[seat])
        shares = commas(_source(game.key, *pair) for pair in most_first)
        told.append(
            say("{name}, {points}: {sources}", name=name, points=total, sources=shares)
            if most_first
            else say("{name}, {points}", name=name, points=total)
        )
    return told


def cost(turn: Turn) -> Text:
    return ABOUT_POINTS(n=round(turn.cost or 0))


def _costliest(review: Review, seat: int, name: Text) -> Text:
    told = [COSTLY_TURN(number=turn.number, cost=cost(turn)) for turn in review.costliest(seat)]
    if not told:
        return NO_COSTLY_TURN(name=name)
    return COSTLY_TURNS(name=name, turns=commas(told))


def overview(history: History, review: Review, names: Names) -> Text:
    return paragraphs(
        who_was_ahead(review, names),
        section(POINTS_CAME_FROM, _points(history, names)),
        section(COSTLIEST_TURNS, (_costliest(review, seat, name) for seat, name in enumerate(names))),
    )


def _deeds(game: AnyGame, steps: Sequence[Step]) -> Sequence[Step]:
    return without_end(game, steps) or steps[-1:]


def _brings(game: str, steps: Sequence[Step], seat: int, names: Names) -> Text:
    before, after = steps[0].before, steps[-1].before
    if not isinstance(steps[-1].action, End):
        return ""
    safer = reasons.protected(game, before, after, seat)
    gains = reasons.gained(game, before, after, seat, names) or say("No points change.")
    return sentences(gains, safer and say("It protects {things}.", things=safer))


def comparison(history: History, turn: Turn, names: Names, played: Text = "") -> Text:
    """`played` tells the turn, where more is known of it than the log has."""
    assert turn.seat is not None
    game, real, better = history.game.key, as_played(history, turn), as_bettered(history, turn)
    lead, better_lead = (scores.lead_if_scored(game, steps[-1].before, turn.seat) for steps in (real, better))
    return paragraphs(
        TURN_COST(number=turn.number, name=names[turn.seat], cost=cost(turn)),
        lines(PLAYED(deeds=played or recap.tell(game, real, names)), _brings(game, real, turn.seat, names)),
        lines(
            BETTER(deeds=recap.tell(game, _deeds(history.game, better), names, you=recap.ONLOOKER)),
            _brings(game, better, turn.seat, names),
            better_lead <= lead and PAYS_IN_THE_END,
            any(is_chance_due(step.before) for step in better) and FIND_IS_EXAMPLE,
        ),
    )


def scenes(history: History, turn: Turn, names: tuple[Text, ...]) -> tuple[Scene, Scene]:
    """The turn as it was played, and the better one."""

    def scene(steps: Sequence[Step], caption: Text) -> Scene:
        state = steps[-1].before if isinstance(steps[-1].action, End) else steps[-1].after
        return Scene(history.game.key, state, names, tuple(steps), caption=caption)

    return (
        scene(as_played(history, turn), say("Played", context="a picture's caption")),
        scene(as_bettered(history, turn), say("Better", context="a picture's caption")),
    )

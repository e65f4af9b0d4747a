"""The overview of a game's review, in words. It gives none of the better turns away."""

from collections import Counter
from itertools import groupby, pairwise

from engine.coach import point_sources as sources
from engine.coach.review import COSTLY, Review, Turn, as_played
from engine.common import Resign
from engine.history import History, actions_of
from engine.words import Percent, Text, bold, commas, lines, paragraphs, say, section, sentences
from render.wording import reasons, recap
from render.wording.amounts import points
from render.wording.costly_turns import about
from render.wording.narrator import Names
from render.wording.registry import NARRATORS

#: The last changes of the lead that are told.
_LEADS = 4
#: Someone is ahead if their chance to win is so much more than anyone else's.
_CLEAR_LEAD = 0.1
#: A smaller change of a chance to win is not told as a swing.
_LEAST_SWING = 0.05

NOBODY_LED = say("By my estimate, nobody was ever clearly ahead.")
LEAD_WAS_WITH = say("By my estimate, the lead was with {leads}.")
LEAD_CHANGED_OFTEN = say("By my estimate, the lead changed often. At last it was with {leads}.")
POINTS_CAME_FROM, COSTLIEST_TURNS = say("Where the points came from"), say("Costliest turns, by my estimate")
COSTLY_TURN = say("turn {number} ({cost})")
COSTLY_TURNS, NO_COSTLY_TURN = say("{name}: {turns}"), say("{name}: none that I can be sure of")
LARGEST_SWING = say("The largest swing")
SWING = say("In turn {number}, {name}'s chance to win went from {before} to {after}.")
PROTECTED = say("It protected {things}.", context="“it” is a turn")
SWING_BY_MISTAKE = say("By my estimate, the turn was a mistake.", context="of a swing")
SWING_BY_GOOD_TURN = say("I found no turn that is clearly better.", context="of a swing")
SWING_IN_SPITE = say("By my estimate, there was a still better turn.", context="of a swing")
SWING_BY_RESULT = say("It was the last turn, and the result was open until then.", context="of a swing")
MADE_BY_ANOTHER = say(
    "I did not judge {n} turn that was played before an import, by a seat's earlier player, or for someone "
    "who was away.",
    "I did not judge {n} turns that were played before an import, by a seat's earlier player, or for someone "
    "who was away.",
)
TOO_MANY = say(
    "The game is so long that I left out {n} turn.",
    "The game is so long that I left out {n} turns, spread over it.",
)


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


def _costliest(review: Review, seat: int, name: Text) -> Text:
    told = [COSTLY_TURN(number=turn.number, cost=about(turn.cost or 0)) for turn in review.costliest(seat)]
    if not told:
        return NO_COSTLY_TURN(name=name)
    return COSTLY_TURNS(name=name, turns=commas(told))


def largest_swing(history: History, review: Review, names: Names) -> Text:
    """Tells the turn that changed someone's chance most: what was done in it, what that changed, and whether
    it was a mistake. A resignation explains itself, and does not count."""
    turns, game = history.turns(), history.game.key
    swings = [
        (abs(after - before), turn, seat, before)
        for last, turn in pairwise(review.turns)
        for seat, (before, after) in enumerate(zip(last.chances, turn.chances, strict=True))
        if not actions_of(turns[turn.number - 1], Resign)
    ]
    # Between two players both chances swing alike, and then the mover's is told.
    largest = max(swings, key=lambda it: (round(it[0], 2), it[2] == it[1].seat), default=None)
    if largest is None or largest[0] < _LEAST_SWING:
        return ""
    _, turn, seat, before = largest
    steps = turns[turn.number - 1]
    swing = SWING(
        number=turn.number, name=names[seat], before=Percent(before), after=Percent(turn.chances[seat])
    )
    if turn.seat is None:
        # Whoever made it may not be who has the seat now, so only its effect is told.
        told = reasons.if_scored(game, steps[0].before, steps[-1].before, seat, names)
        return lines(bold(LARGEST_SWING), sentences(swing, told))
    start, end = as_played(history, turn)[0].before, steps[-1].before
    safer = reasons.protected(game, start, end, turn.seat)
    has_fallen = turn.chances[turn.seat] < review.turns[turn.number - 2].chances[turn.seat]
    return lines(
        bold(LARGEST_SWING),
        sentences(swing, recap.tell(game, steps, names)),
        sentences(
            reasons.if_scored(game, start, end, turn.seat, names),
            safer and PROTECTED(things=safer),
            _cause(turn, has_fallen, steps[-1].after.over),
        ),
    )


def _cause(turn: Turn, has_fallen: bool, is_last: bool) -> Text:
    if (turn.gap if turn.cost is None else turn.cost) >= COSTLY:
        return SWING_BY_MISTAKE if has_fallen else SWING_IN_SPITE
    return SWING_BY_RESULT if is_last else SWING_BY_GOOD_TURN


def _left_out(review: Review) -> Text:
    counts = Counter(turn.left_out for turn in review.turns)
    by_another, too_many = counts["made by another"], counts["too many"]
    return sentences(by_another > 0 and MADE_BY_ANOTHER(n=by_another), too_many > 0 and TOO_MANY(n=too_many))


def overview(history: History, review: Review, names: Names) -> Text:
    costliest = section(COSTLIEST_TURNS, (_costliest(review, seat, name) for seat, name in enumerate(names)))
    return paragraphs(
        who_was_ahead(review, names),
        largest_swing(history, review, names),
        section(POINTS_CAME_FROM, _points(history, names)),
        lines(costliest, _left_out(review)),
    )

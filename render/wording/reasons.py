"""Why a turn is good, in the game's terms. Every figure is what the rules would pay in that position."""

from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias

from engine.common import END
from engine.game import Award, Position, is_chance_due, seat_to_move, totals
from engine.history import History
from engine.registry import GAMES
from engine.words import Text, by_name, say, semicolons, sentences
from engine.words.messages import Joined, Joint
from render.wording import recap
from render.wording.amounts import points
from render.wording.narrator import Names
from render.wording.registry import NARRATORS

_MOST_TOLD = 3
#: Which changes are told: those that are good for a seat, or those that are bad for it.
Side: TypeAlias = Literal["for", "against"]

IT_GAINS = say("**It gains:** {gains}")
IT_GIVES_UP = say("**It gives up:** {losses}")
IT_PROTECTS = say("**It protects** {things}.")
IT_COSTS = say("**It costs** {n} point at once.", "**It costs** {n} points at once.")
IT_LEAVES = say("**It leaves** {name} this, as I would play it: {answer}")
IT_SCORES = say("**It scores** {n} point as the turn ends.", "**It scores** {n} points as the turn ends.")
RESULT_WOULD_BE = say("The final points would be {points}.")
FOR_GOOD = say(
    "{subject} for good, which makes {points} sure at the last scoring",
    "{subject} for good, which makes {points} sure at each of {n} scorings, or {total} in all",
)
BID_IS_ESTIMATE = say("What it is worth to go first is my estimate.")
FIND_NOT_COUNTED = say("What it finds is not counted here.")
PAYS_LATER = say("If scored now, it would change no points: I expect it to pay later.")


class Shift(NamedTuple):
    """One thing that a scoring pays for, before and after a turn. It has no award where it pays nobody."""

    old: Award | None
    new: Award | None

    @property
    def award(self) -> Award:
        award = self.new or self.old
        assert award is not None
        return award

    def paid(self, seat: int) -> tuple[int, int]:
        return (self.old.points[seat] if self.old else 0, self.new.points[seat] if self.new else 0)

    def gain(self, seat: int) -> int:
        old, new = self.paid(seat)
        return new - old


def _shifts(game: str, before: Position, after: Position) -> Iterator[Shift]:
    earlier, is_same = list(GAMES[game].standing(before)), NARRATORS[game].is_same_subject
    for new in GAMES[game].standing(after):
        old = next((old for old in earlier if is_same(after, new, old)), None)
        earlier = [other for other in earlier if other is not old]
        yield Shift(old, new)
    yield from (Shift(old, None) for old in earlier)


def _subject(game: str, shift: Shift) -> Text:
    return NARRATORS[game].subject(shift.award)


def _share(shift: Shift, seat: int, names: Names, you: int | None) -> Text:
    old, new = shift.paid(seat)
    if seat == you:
        return say("you {new} instead of {old}", context="would pay", new=new, old=old)
    return say("{new} instead of {old} to {name}", context="would pay", name=names[seat], new=new, old=old)


def if_scored(
    game: str,
    before: Position,
    after: Position,
    seat: int,
    names: Names,
    you: int | None = None,
    side: Side | None = None,
    counts_finds: bool = True,
) -> Text:
    """A sentence on what a scoring would pay otherwise, the largest changes first; empty if there are none.

    A rival's gain is against `seat`. Without `counts_finds`, it leaves out the awards that have no place,
    which are those that a draw can change.
    """

    def seats_of(shift: Shift) -> list[int]:
        changed = (each for each in range(len(names)) if shift.gain(each))
        wanted = (each for each in changed if side in (None, _side(shift, each, seat)))
        return sorted(wanted, key=lambda each: (each != you, each != seat))

    shifts = [it for it in _shifts(game, before, after) if seats_of(it) and (counts_finds or it.award.place)]
    shifts.sort(key=lambda shift: -sum(abs(shift.gain(each)) for each in seats_of(shift)))
    told = []
    for shift in shifts[:_MOST_TOLD]:
        shares = Joined(tuple(_share(shift, each, names, you) for each in seats_of(shift)), Joint.AND)
        told.append(say("{subject} would pay {shares}", subject=_subject(game, shift), shares=shares))
    return say("If scored now, {changes}.", changes=semicolons(*told)) if told else ""


def _side(shift: Shift, paid: int, seat: int) -> Side:
    return "for" if (shift.gain(paid) > 0) == (paid == seat) else "against"


def gained(
    game: str,
    before: Position,
    after: Position,
    seat: int,
    names: Names,
    you: int | None = None,
    side: Literal["for"] | None = None,
) -> Text:
    """A sentence or two, said to the seat `you`; empty if no points change. `after` is in the same turn."""
    n = after.scores[seat] - before.scores[seat]
    at_once = (
        say("{n} point at once for you.", "{n} points at once for you.", n=n)
        if seat == you
        else say("{n} point at once for {name}.", "{n} points at once for {name}.", n=n, name=names[seat])
    )
    return sentences(n > 0 and at_once, if_scored(game, before, after, seat, names, you, side))


def _lead(award: Award, seat: int) -> int:
    return award.claims[seat] - max(claim for other, claim in enumerate(award.claims) if other != seat)


def protected(game: str, before: Position, after: Position, seat: int) -> Text:
    """A list of what is now the seat's for good, and of what was the seat's already and is harder to take."""
    narrator, for_good, harder = NARRATORS[game], list[Text](), list[Text]()
    for shift in _shifts(game, before, after):
        old, new = shift
        if not (new and new.place and new.points[seat]):
            continue
        if new.kind in narrator.settled:
            if not old or old.kind != new.kind:
                paid, n = new.points[seat], narrator.scorings_left(after, seat)
                for_good.append(
                    FOR_GOOD(subject=_subject(game, shift), points=points(paid), n=n, total=n * paid)
                )
        elif old and old.points[seat] == old.worth and (lead := _lead(new, seat)) > (was := _lead(old, seat)):
            harder.append(narrator.greater_lead(subject=_subject(game, shift), lead=lead, was=was))
    return semicolons(*(for_good + harder)[:_MOST_TOLD])


def _at_the_end(hinted: History, seat: int, names: Names) -> Text:
    """What ending the turn after the hint would bring: a scoring, or the end of the period or of the game."""
    game, state = hinted.game, hinted.state
    if state.to_move != seat or not game.allows(state, END):
        return ""
    last, _, after = hinted.played(END).steps[-1]
    awards = game.scoring(last)
    return sentences(
        awards is not None and IT_SCORES(n=totals(awards, len(names))[seat]),
        NARRATORS[game.key].ending(hinted.opening, state),
        after.over and RESULT_WOULD_BE(points=by_name(names, after.scores)),
    )


def for_hint(hinted: History, answer: History | None, names: Names) -> list[Text]:
    """Lines said to the mover. Neither `hinted` nor the next player's `answer` has its turn's end."""
    game, before, after, seat = hinted.game.key, hinted.opening, hinted.state, seat_to_move(hinted.opening)
    lines: list[Text] = []
    if gains := gained(game, before, after, seat, names, you=seat, side="for"):
        lines.append(IT_GAINS(gains=gains))
    if safer := protected(game, before, after, seat):
        lines.append(IT_PROTECTS(things=safer))
    if losses := if_scored(game, before, after, seat, names, you=seat, side="against"):
        lines.append(IT_GIVES_UP(losses=losses))
    if (spent := before.scores[seat] - after.scores[seat]) > 0:
        lines.append(IT_COSTS(n=spent))
    if hinted.game.guide.is_in_auction(before):
        lines.append(BID_IS_ESTIMATE)
    if is_chance_due(after):
        lines.append(FIND_NOT_COUNTED)
    if ending := _at_the_end(hinted, seat, names):
        lines.append(ending)
    if hinted.steps and not lines:
        lines.append(PAYS_LATER)
    if answer and answer.steps:
        rival = seat_to_move(answer.opening)
        deeds = recap.tell(game, answer.steps, names, you=seat)
        costs = gained(game, answer.opening, answer.state, rival, names, you=seat)
        lines.append(IT_LEAVES(name=names[rival], answer=sentences(deeds, costs)))
    return lines

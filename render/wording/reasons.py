"""Why a turn is good, in the game's terms. Every figure is what the rules would pay in that position."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game import Award, Position, is_chance_due, seat_to_move
from engine.history import History
from engine.registry import GAMES
from engine.words import Text, say, semicolons, sentences
from engine.words.messages import Joined, Joint
from render.wording import recap
from render.wording.narrator import Names
from render.wording.registry import NARRATORS

_MOST_TOLD = 3

IT_GAINS = say("**It gains:** {gains}")
IT_PROTECTS = say("**It protects** {things}.")
IT_COSTS = say("**It costs** {n} point at once.", "**It costs** {n} points at once.")
IT_LEAVES = say("**It leaves** {name} this, as I would play it: {answer}")
BID_IS_ESTIMATE = say("What it is worth to go first is my estimate.")
FIND_NOT_COUNTED = say("What it finds is not counted here.")
PAYS_LATER = say("If scored now, it would change no points: I expect it to pay later.")


class Shift(NamedTuple):
    """One thing that a scoring pays for, before and after a turn. It has no award where it pays nobody."""

    old: Award | None
    new: Award | None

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
    award = shift.new or shift.old
    assert award is not None
    return NARRATORS[game].subject(award)


def _share(shift: Shift, seat: int, names: Names, you: int | None) -> Text:
    old, new = shift.paid(seat)
    if seat == you:
        return say("you {new} instead of {old}", context="would pay", new=new, old=old)
    return say("{new} instead of {old} to {name}", context="would pay", name=names[seat], new=new, old=old)


def _changes(game: str, before: Position, after: Position, seat: int, names: Names, you: int | None) -> Text:
    """What a scoring would pay otherwise, the most for or against `seat` first."""
    seats = sorted(range(len(names)), key=lambda other: (other != you, other != seat))
    shifts = [shift for shift in _shifts(game, before, after) if any(map(shift.gain, seats))]
    told = []
    for shift in sorted(shifts, key=lambda shift: -sum(abs(shift.gain(each)) for each in seats))[:_MOST_TOLD]:
        shares = Joined(
            tuple(_share(shift, each, names, you) for each in seats if shift.gain(each)), Joint.AND
        )
        told.append(say("{subject} would pay {shares}", subject=_subject(game, shift), shares=shares))
    return semicolons(*told)


def gained(
    game: str, before: Position, after: Position, seat: int, names: Names, you: int | None = None
) -> Text:
    """A sentence or two, said to the seat `you`; empty if no points change. `after` is in the same turn."""
    n, changes = after.scores[seat] - before.scores[seat], _changes(game, before, after, seat, names, you)
    at_once = (
        say("{n} point at once for you.", "{n} points at once for you.", n=n)
        if seat == you
        else say("{n} point at once for {name}.", "{n} points at once for {name}.", n=n, name=names[seat])
    )
    return sentences(n > 0 and at_once, changes and say("If scored now, {changes}.", changes=changes))


def _lead(award: Award, seat: int) -> int:
    return award.claims[seat] - max(claim for other, claim in enumerate(award.claims) if other != seat)


def protected(game: str, before: Position, after: Position, seat: int) -> Text:
    """A list of what was the seat's already, and is now harder to take."""
    told = []
    for shift in _shifts(game, before, after):
        old, new = shift
        if not (old and new and new.place and old.points[seat] == old.worth):
            continue
        if new.kind in NARRATORS[game].settled:
            told += [say("{subject}, for good", subject=_subject(game, shift))] * (new.kind != old.kind)
        elif (lead := _lead(new, seat)) > (was := _lead(old, seat)):
            told.append(NARRATORS[game].greater_lead(subject=_subject(game, shift), lead=lead, was=was))
    return semicolons(*told[:_MOST_TOLD])


def for_hint(hinted: History, answer: History | None, names: Names) -> list[Text]:
    """Lines said to the mover. Neither `hinted` nor the next player's `answer` has its turn's end."""
    game, before, after, seat = hinted.game.key, hinted.opening, hinted.state, seat_to_move(hinted.opening)
    lines: list[Text] = []
    if gains := gained(game, before, after, seat, names, you=seat):
        lines.append(IT_GAINS(gains=gains))
    if safer := protected(game, before, after, seat):
        lines.append(IT_PROTECTS(things=safer))
    if (spent := before.scores[seat] - after.scores[seat]) > 0:
        lines.append(IT_COSTS(n=spent))
    if hinted.game.guide.is_in_auction(before):
        lines.append(BID_IS_ESTIMATE)
    if is_chance_due(after):
        lines.append(FIND_NOT_COUNTED)
    if hinted.steps and not lines:
        lines.append(PAYS_LATER)
    if answer and answer.steps:
        rival = seat_to_move(answer.opening)
        deeds = recap.tell(game, answer.steps, names, you=seat)
        costs = gained(game, answer.opening, answer.state, rival, names, you=seat)
        lines.append(IT_LEAVES(name=names[rival], answer=sentences(deeds, costs)))
    return lines

"""Why a turn is good, in the game's terms. Every figure is what the rules would pay in that position."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.game import Award, Position, is_chance_due, seat_to_move
from engine.history import History
from engine.registry import GAMES
from render.wording import recap
from render.wording.narrator import Names
from render.wording.prose import count
from render.wording.registry import NARRATORS

_MOST_TOLD = 3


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


def _subject(game: str, shift: Shift) -> str:
    award = shift.new or shift.old
    assert award is not None
    return NARRATORS[game].subject(award)


def _changes(game: str, before: Position, after: Position, seat: int, names: Names) -> list[str]:
    """What a scoring would pay otherwise, the most for or against `seat` first."""
    seats = sorted(range(len(names)), key=lambda other: other != seat)
    shifts = [shift for shift in _shifts(game, before, after) if any(map(shift.gain, seats))]
    told = []
    for shift in sorted(shifts, key=lambda shift: -sum(abs(shift.gain(each)) for each in seats))[:_MOST_TOLD]:
        shares = ((names[each], *shift.paid(each)) for each in seats if shift.gain(each))
        paid = ", and ".join(f"{name} {new} instead of {old}" for name, old, new in shares)
        told.append(f"{_subject(game, shift)} would pay {paid}")
    return told


def gained(game: str, before: Position, after: Position, seat: int, names: Names) -> str:
    """A sentence or two; empty if no points change. `after` is still in the same turn."""
    at_once, changes = after.scores[seat] - before.scores[seat], _changes(game, before, after, seat, names)
    parts = [f"{count(at_once, 'point')} at once for {names[seat]}."] * (at_once > 0)
    return " ".join(parts + [f"If scored now, {'; '.join(changes)}."] * bool(changes))


def _lead(award: Award, seat: int) -> int:
    return award.claims[seat] - max(claim for other, claim in enumerate(award.claims) if other != seat)


def protected(game: str, before: Position, after: Position, seat: int) -> str:
    """What was the seat's already, and is now harder to take."""
    told = []
    for shift in _shifts(game, before, after):
        old, new = shift
        if not (old and new and new.place and old.points[seat] == old.worth):
            continue
        if new.kind in NARRATORS[game].settled:
            told += [f"{_subject(game, shift)}, for good"] * (new.kind != old.kind)
        elif (lead := _lead(new, seat)) > _lead(old, seat):
            was = _lead(old, seat)
            told.append(
                f"{_subject(game, shift)}, by a lead in {NARRATORS[game].claim} of {lead} instead of {was}"
            )
    return f"{'; '.join(told[:_MOST_TOLD])}." if told else ""


def for_hint(hinted: History, answer: History | None, names: Names) -> list[str]:
    """Lines said to the mover. Neither `hinted` nor the next player's `answer` has its turn's end."""
    game, before, after, seat = hinted.game.key, hinted.opening, hinted.state, seat_to_move(hinted.opening)
    objects = ["you" if other == seat else name for other, name in enumerate(names)]
    lines = []
    if gains := gained(game, before, after, seat, objects):
        lines.append(f"**It gains:** {gains}")
    if safer := protected(game, before, after, seat):
        lines.append(f"**It protects** {safer}")
    if (spent := before.scores[seat] - after.scores[seat]) > 0:
        lines.append(f"**It costs** {count(spent, 'point')} at once.")
    if hinted.game.guide.is_in_auction(before):
        lines.append("What it is worth to go first is my estimate.")
    if is_chance_due(after):
        lines.append("What it finds is not counted here.")
    if hinted.steps and not lines:
        lines.append("If scored now, it would change no points: I expect it to pay later.")
    if answer and answer.steps:
        rival = seat_to_move(answer.opening)
        deeds = recap.tell(game, answer.steps, names, you=seat)
        costs = gained(game, answer.opening, answer.state, rival, objects)
        lines.append(f"**It leaves** {names[rival]} this, as I would play it: {deeds} {costs}".strip())
    return lines

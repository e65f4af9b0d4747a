"""Why the computer's turn beats a costly one. Every figure is what the rules pay, or would pay if scored."""

from collections.abc import Sequence

from engine.coach.review import Turn, as_bettered, as_played
from engine.coach.sequels import Sequel, replayed
from engine.game import AnyGame, Position, is_chance_due, lead_in, totals
from engine.history import History, Step
from engine.words import Text, say, sentences
from render.wording import reasons, scores
from render.wording.amounts import points
from render.wording.narrator import Names
from render.wording.registry import NARRATORS

#: A sequel is a reason only if it makes a difference of so many points, and of so much of what it gains.
_TELLING_POINTS, _TELLING_SHARE = 3, 1 / 3

WINS = say("It wins the game.")
AT_ONCE = say("It earns {n} point at once instead of {was}.", "It earns {n} points at once instead of {was}.")
SCORES = say("It scores {n} point instead of {was}.", "It scores {n} points instead of {was}.")
PROTECTS = say("It protects {things}.")
UNSPENT = say("The turn that was played left {ap} AP unspent.")
LEAVES_LESS = say(
    "It leaves {rival} less. After the turn that was played, my reply for {rival} would gain {points} on "
    "{name}, and after this one only {less}."
)
LEAVES_NOTHING = say(
    "It leaves {rival} less. After the turn that was played, my reply for {rival} would gain {points} on "
    "{name}, and after this one nothing."
)
THAT_REPLY = say("That first reply: {gains}")
PREPARES = say(
    "It prepares the next turn. If nobody got in the way, I would then gain {points} of lead instead of "
    "{was}."
)
THAT_TURN = say("That next turn: {gains}")
PUTS_OFF_SCORING = say("It puts off the scoring, which the turn that was played brought nearer.")
LOST_AT_ONCE = say("{n} point at once.", "{n} points at once.")
PAYS_IN_THE_END = say("No scoring would show it yet, but I expect its position to pay more in the end.")


def _draws(steps: Sequence[Step]) -> list[object]:
    return [step.action for step in steps if is_chance_due(step.before)]


def _scores_more(game: AnyGame, played: Position, better: Position, seat: int) -> Text:
    old, new = game.scoring(played), game.scoring(better)
    if old is None or new is None:
        return ""
    was, now = (totals(awards, len(played.scores))[seat] for awards in (old, new))
    return SCORES(n=now, was=was) if now > was else ""


def _sequel(game: AnyGame, sequel: Sequel, played: Step, better: Step, seat: int, names: Names) -> Text:
    old = replayed(game, played.after, sequel.seat, sequel.after_played)
    new = replayed(game, better.after, sequel.seat, sequel.after_better)

    def gain(turn: History) -> int:
        """Returns what the sequel's player gains on the mover, or the mover on the best rival."""
        if sequel.seat == seat:
            before, after = (lead_in(game, it, seat) for it in (turn.opening, turn.state))
            return after - before
        was, now = (scores.if_scored(game.key, it) for it in (turn.opening, turn.state))
        return now[sequel.seat] - now[seat] - (was[sequel.seat] - was[seat])

    more, less = (new, old) if sequel.seat == seat else (old, new)
    if gain(more) - max(gain(less), 0) < max(_TELLING_POINTS, _TELLING_SHARE * gain(more)):
        return ""
    gains = reasons.gained(game.key, more.opening, more.state, sequel.seat, names, side="for")
    if sequel.seat == seat:
        return sentences(PREPARES(points=points(gain(more)), was=max(gain(less), 0)), THAT_TURN(gains=gains))
    leaves = LEAVES_LESS(less=gain(less)) if gain(less) > 0 else LEAVES_NOTHING
    claim = leaves(rival=names[sequel.seat], name=names[seat], points=points(gain(more)))
    return sentences(claim, THAT_REPLY(gains=gains))


def why_better(history: History, turn: Turn, names: Names) -> tuple[list[Text], Text]:
    """Returns the reasons as the items of a list, which is never empty, and what the better turn gives up."""
    assert turn.seat is not None
    game, seat, narrator = history.game, turn.seat, NARRATORS[history.game.key]
    played, better = as_played(history, turn), as_bettered(history, turn)
    start, old, new = played[0].before, played[-1].before, better[-1].before
    is_same_luck = _draws(played) == _draws(better)

    def changes(side: reasons.Side) -> Text:
        return reasons.if_scored(game.key, old, new, seat, names, side=side, counts_finds=is_same_luck)

    was, now = (state.scores[seat] - start.scores[seat] for state in (old, new))
    safer = reasons.protected(game.key, old, new, seat)
    ending, old_ending = narrator.ending(start, new), narrator.ending(start, old)
    why = [
        is_same_luck and game.winners(better[-1].after) == (seat,) and WINS,
        now > was and AT_ONCE(n=now, was=was),
        is_same_luck and _scores_more(game, old, new, seat),
        changes("for"),
        safer and PROTECTS(things=safer),
        ending != old_ending and (ending or PUTS_OFF_SCORING),
        *(_sequel(game, sequel, played[-1], better[-1], seat, names) for sequel in turn.sequels),
        *narrator.advantages(old, new, seat),
        old.ap > new.ap + 1 and UNSPENT(ap=old.ap),
    ]
    losses = sentences(now < was and LOST_AT_ONCE(n=was - now), changes("against"))
    return [reason for reason in why if reason] or [PAYS_IN_THE_END], losses and reasons.IT_GIVES_UP(
        losses=losses
    )

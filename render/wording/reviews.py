"""A game's review in words. Names go in as they are given."""

from collections.abc import Sequence
from itertools import groupby

from engine.coach import point_sources as sources
from engine.coach.review import Review, Turn, as_bettered, as_played
from engine.common import End
from engine.history import History, Step
from render.scene import Scene
from render.wording import reasons, recap, scores
from render.wording.narrator import Names
from render.wording.prose import commas, count, section
from render.wording.registry import NARRATORS

#: The last changes of the lead that are told.
_LEADS = 4
#: Someone is ahead if their chance to win is so much more than anyone else's.
_CLEAR_LEAD = 0.1


def _leader(turn: Turn) -> int | None:
    best, second = sorted(turn.chances, reverse=True)[:2]
    return turn.chances.index(best) if best - second >= _CLEAR_LEAD else None


def who_was_ahead(review: Review, names: Names) -> str:
    runs = groupby((turn for turn in review.turns if _leader(turn) is not None), _leader)
    leads = [f"{names[seat]} from turn {next(turns).number}" for seat, turns in runs if seat is not None]
    if not leads:
        return "By my estimate, nobody was ever clearly ahead."
    earlier = "the lead changed often. At last it was with" if len(leads) > _LEADS else "the lead was with"
    return f"By my estimate, {earlier} {', then '.join(leads[-_LEADS:])}."


def _source(game: str, source: str, points: int) -> str:
    if source == sources.OPENING:
        return f"{points} to start with"
    if source == sources.DIRECT:
        return f"{abs(points)} {'from' if points > 0 else 'spent on'} {NARRATORS[game].direct_points}"
    return f"{points} from {NARRATORS[game].sources[source]}"


def _points(history: History, names: Names) -> list[str]:
    game, state, by_source = history.game, history.state, sources.points_by_source(history)
    lines = []
    for seat in sorted(range(len(names)), key=game.ranks(state).__getitem__):
        most_first = sorted(by_source[seat].items(), key=lambda pair: -pair[1])
        told = commas(_source(game.key, *pair) for pair in most_first)
        lines.append(f"{names[seat]}, {count(state.scores[seat], 'point')}{f': {told}' * bool(most_first)}")
    return lines


def cost(turn: Turn) -> str:
    return f"about {count(round(turn.cost or 0), 'point')}"


def _costliest(review: Review, seat: int) -> str:
    told = [f"turn {turn.number} ({cost(turn)})" for turn in review.costliest(seat)]
    return ", ".join(told) or "none that I can be sure of"


def overview(history: History, review: Review, names: Names) -> str:
    costliest = (f"{name}: {_costliest(review, seat)}" for seat, name in enumerate(names))
    return "\n".join(
        [
            who_was_ahead(review, names),
            *section("Where the points came from", _points(history, names)),
            *section("Costliest turns, by my estimate", costliest),
        ]
    )


def _deeds(steps: Sequence[Step]) -> Sequence[Step]:
    return steps[:-1] if len(steps) > 1 and isinstance(steps[-1].action, End) else steps


def _brings(game: str, steps: Sequence[Step], seat: int, names: Names) -> str:
    before, after = steps[0].before, steps[-1].before
    if not isinstance(steps[-1].action, End):
        return ""
    safer = reasons.protected(game, before, after, seat)
    gains = reasons.gained(game, before, after, seat, names) or "No points change."
    return f"{gains} {f'It protects {safer}' * bool(safer)}".strip()


def comparison(history: History, turn: Turn, names: Names, played: str = "") -> str:
    """`played` tells the turn, where more is known of it than the log has."""
    assert turn.seat is not None
    game, real, better = history.game.key, as_played(history, turn), as_bettered(history, turn)
    is_example = any(step.seat is None for step in better)
    lead, better_lead = (scores.lead_if_scored(game, steps[-1].before, turn.seat) for steps in (real, better))
    lines = [
        f"**Turn {turn.number}** cost {names[turn.seat]} {cost(turn)} against the others, by my estimate.",
        "",
        f"**Played:** {played or recap.tell(game, real, names)}",
        _brings(game, real, turn.seat, names),
        "",
        f"**Better:** {recap.tell(game, _deeds(better), names, you=recap.ONLOOKER)}",
        _brings(game, better, turn.seat, names),
        *["That is no more for now, but I expect it to pay more in the end."] * (better_lead <= lead),
        *["What it finds is only an example: the estimate is for average luck."] * is_example,
    ]
    return "\n".join(lines).replace("\n\n\n", "\n\n").strip()


def scenes(history: History, turn: Turn, names: tuple[str, ...]) -> tuple[Scene, Scene]:
    """The turn as it was played, and the better one."""

    def scene(steps: Sequence[Step], caption: str) -> Scene:
        state = steps[-1].before if isinstance(steps[-1].action, End) else steps[-1].after
        return Scene(history.game.key, state, names, tuple(steps), caption=caption)

    return scene(as_played(history, turn), "Played"), scene(as_bettered(history, turn), "Better")

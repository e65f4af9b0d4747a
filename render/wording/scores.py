"""Whose move it is, who has or would get what, and who won. Names go in as they are given."""

from collections.abc import Sequence

from engine.common import End
from engine.errors import listed
from engine.game import Award, Position, totals
from engine.history import Step
from engine.registry import GAMES
from render.scene import Scene
from render.wording.narrator import Names
from render.wording.prose import count, paged, section
from render.wording.registry import NARRATORS

_PLACES = ("1st", "2nd", "3rd", "4th")


def status(scene: Scene) -> str:
    """One line of plain text: whose move it is and what is due or left, or who won."""
    if scene.state.over:
        return f"The game is over. {_verdict(scene)}"
    return NARRATORS[scene.game].status(scene.state, scene.names)


def _verdict(scene: Scene) -> str:
    state, winners = scene.state, GAMES[scene.game].winners(scene.state)
    who, points = listed(scene.names[seat] for seat in winners), count(state.scores[winners[0]], "point")
    if len(state.resigned) == len(state.scores) - 1:
        return f"{who} wins as the last player left."
    return f"{who} wins with {points}." if len(winners) == 1 else f"{who} share the win with {points} each."


def scorings(game: str, steps: Sequence[Step], names: Names) -> list[str]:
    """The breakdown of each scoring among the steps, each beginning a page."""
    pages = []
    for before, action, after in steps:
        if isinstance(action, End) and (awards := GAMES[game].scoring(before)) is not None:
            title, seats = NARRATORS[game].scoring(before, names)
            paid = totals(awards, len(names))
            sums = [
                f"{names[seat]} scored **{count(paid[seat], 'point')}** and now has {after.scores[seat]}."
                for seat in sorted(seats, key=lambda seat: -after.scores[seat])
            ]
            pages += paged([*section(title, _reasons(game, before, awards, names)), "", *sums])
    return pages


def _reasons(game: str, state: Position, awards: Sequence[Award], names: Names) -> list[str]:
    reasons = [line for award in awards for line in NARRATORS[game].award(state, award, names)]
    return reasons or ["Nothing to score."]


def _if_scored(game: str, state: Position) -> list[int]:
    due = totals(GAMES[game].standing(state), len(state.scores))
    return [score + more for score, more in zip(state.scores, due, strict=True)]


def points_by_seat(scene: Scene) -> list[str]:
    """By seat: "12 points, 20 if scored now"."""
    state = scene.state
    return [
        count(score, "point")
        + ("" if state.over else f", {prospect} if scored now")
        + (" (resigned)" if seat in state.resigned else "")
        for seat, (score, prospect) in enumerate(
            zip(state.scores, _if_scored(scene.game, state), strict=True)
        )
    ]


def breakdown(scene: Scene) -> list[str]:
    """Pages with the points now and if scored now, and why; for a finished game, its result."""
    game, state, names = scene.game, scene.state, scene.names
    if state.over:
        return [result(scene)]
    points, prospects = points_by_seat(scene), _if_scored(game, state)
    order = sorted(range(len(names)), key=lambda seat: (seat in state.resigned, -prospects[seat]))
    return paged(
        [
            *section("Points", (f"{names[seat]}: {points[seat]}" for seat in order)),
            *section("If scored now", _reasons(game, state, GAMES[game].standing(state), names)),
            "",
            NARRATORS[game].what_pays(state),
        ]
    )


def result(scene: Scene) -> str:
    """The ranking, the winner and the tie-break that decided. A game that is not over has no winner."""
    state, names = scene.state, scene.names
    merits, ranks = GAMES[scene.game].merits(state), GAMES[scene.game].ranks(state)
    order = sorted(range(len(names)), key=ranks.__getitem__)
    lines = [f"**{_verdict(scene)}**" if state.over else "**The game was not played to its end.**"]
    for seat in order:
        place = "Resigned" if seat in state.resigned else _PLACES[ranks[seat]]
        lines.append(f"- {place}: {names[seat]}, {count(state.scores[seat], 'point')}")
    best, *others = [merits[seat] for seat in order if seat not in state.resigned]
    beaten = next((merit for merit in others if merit != best), None)
    if state.over and beaten and beaten[0] == best[0]:
        tests = zip(NARRATORS[scene.game].tie_breaks, best[1:], beaten[1:], strict=True)
        name, won, lost = next(test for test in tests if test[1] != test[2])
        lines.append(f"The tie on points was broken by {name}: {won} against {lost}.")
    return "\n".join(lines)


def lead_if_scored(game: str, state: Position, seat: int) -> int:
    """Over the best of the rivals who play on."""
    points = _if_scored(game, state)
    rivals = [other for other in range(len(points)) if other != seat]
    rivals = [other for other in rivals if other not in state.resigned] or rivals
    return points[seat] - max(points[other] for other in rivals)


def gains(game: str, before: Position, after: Position, seat: int) -> str:
    """What getting from one position to the other does for a seat, said to that seat."""
    old, new = _if_scored(game, before), _if_scored(game, after)
    was, now = (_margin(lead_if_scored(game, state, seat)) for state in (before, after))
    total = count(new[seat], "point")
    points = f"stay at {total}" if old[seat] == new[seat] else f"go from {old[seat]} to {total}"
    lead = f"stay {now}" if was == now else f"go from {was} to {now}"
    return f"If scored now, you would {points}. Against your best rival, you would {lead}."


def _margin(lead: int) -> str:
    return f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "level"

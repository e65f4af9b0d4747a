"""Whose move it is, who has or would get what, and who won."""

from collections.abc import Sequence

from engine.common import End
from engine.game import Award, Position, lead_in, points_if_scored, totals
from engine.history import Step
from engine.registry import GAMES
from engine.words import Text, bold, bullet, lines, listed, paragraphs, say, section, sentences
from render.scene import Scene
from render.wording.amounts import points
from render.wording.narrator import Names
from render.wording.registry import NARRATORS

GAME_OVER = say("The game is over.")
WINS_ALONE = say("{name} wins as the last player left.")
WINS = say("{name} wins with {points}.")
SHARE_WIN = say("{names} share the win with {points} each.")
NOT_PLAYED_OUT = say("The game was not played to its end.")
SCORED = say("{name} scored **{points}** and now has {total}.")
POINTS_NOW, IF_SCORED_NOW = say("Points", context="a heading"), say("If scored now", context="a heading")
NOTHING_TO_SCORE = say("Nothing to score.")
PLACINGS = (
    say("1st: {name}, {points}"),
    say("2nd: {name}, {points}"),
    say("3rd: {name}, {points}"),
    say("4th: {name}, {points}"),
)
RESIGNED = say("Resigned: {name}, {points}")
PROSPECTS = say("If scored now: {prospects}.")
SAME_PROSPECT, CHANGED_PROSPECT = say("{number} for {name}"), say("{number} for {name} ({change})")
POINTS_WOULD_STAY = say("If scored now, you would stay at {points}.")
POINTS_WOULD_GO = say("If scored now, you would go from {old} to {points}.")


def status(scene: Scene) -> Text:
    """One line without markup: whose move it is and what is due or left, or who won."""
    if scene.state.over:
        return sentences(GAME_OVER, _verdict(scene))
    return NARRATORS[scene.game].status(scene.state, scene.names)


def _verdict(scene: Scene) -> Text:
    state, winners = scene.state, GAMES[scene.game].winners(scene.state)
    name, total = scene.names[winners[0]], points(state.scores[winners[0]])
    if len(state.resigned) == len(state.scores) - 1:
        return WINS_ALONE(name=name)
    if len(winners) == 1:
        return WINS(name=name, points=total)
    return SHARE_WIN(names=listed(scene.names[seat] for seat in winners), points=total)


def scorings(game: str, steps: Sequence[Step], names: Names) -> list[Text]:
    """The breakdown of each scoring among the steps. One may take several pages."""
    told = []
    for before, action, after in steps:
        if isinstance(action, End) and (awards := GAMES[game].scoring(before)) is not None:
            title, seats = NARRATORS[game].scoring(before, names)
            paid = totals(awards, len(names))
            sums = (
                SCORED(name=names[seat], points=points(paid[seat]), total=after.scores[seat])
                for seat in sorted(seats, key=lambda seat: -after.scores[seat])
            )
            told.append(paragraphs(section(title, _reasons(game, before, awards, names)), lines(*sums)))
    return told


def _reasons(game: str, state: Position, awards: Sequence[Award], names: Names) -> list[Text]:
    reasons = [line for award in awards for line in NARRATORS[game].award(state, award, names)]
    return reasons or [NOTHING_TO_SCORE]


def if_scored(game: str, state: Position) -> list[int]:
    return points_if_scored(GAMES[game], state)


def points_by_seat(scene: Scene) -> list[Text]:
    """By seat: "12 points, 20 if scored now"."""
    state, told = scene.state, list[Text]()
    for seat, prospect in enumerate(if_scored(scene.game, state)):
        has = points(state.scores[seat])
        if not state.over:
            has = say("{points}, {prospect} if scored now", points=has, prospect=prospect)
        told.append(say("{points} (resigned)", points=has) if seat in state.resigned else has)
    return told


def changes(game: str, before: Position, after: Position, names: Names) -> Text:
    """Reads "If scored now: 52 for Ana (+4) and 48 for Ben", the leader first; empty if no change."""
    old, new = if_scored(game, before), if_scored(game, after)
    told = [
        CHANGED_PROSPECT(
            change=f"{new[seat] - old[seat]:+}".replace("-", "−"), number=new[seat], name=names[seat]
        )
        if new[seat] != old[seat]
        else SAME_PROSPECT(number=new[seat], name=names[seat])
        for seat in sorted(range(len(names)), key=lambda seat: -new[seat])
    ]
    return PROSPECTS(prospects=listed(told)) if old != new else ""


def breakdown(scene: Scene) -> Text:
    """The points now and if scored now, and why; for a finished game, its result. It may take pages."""
    game, state, names = scene.game, scene.state, scene.names
    if state.over:
        return result(scene)
    has, prospects = points_by_seat(scene), if_scored(game, state)
    order = sorted(range(len(names)), key=lambda seat: (seat in state.resigned, -prospects[seat]))
    return paragraphs(
        section(POINTS_NOW, (say("{name}: {points}", name=names[seat], points=has[seat]) for seat in order)),
        section(IF_SCORED_NOW, _reasons(game, state, GAMES[game].standing(state), names)),
        NARRATORS[game].what_pays(state),
    )


def result(scene: Scene) -> Text:
    """The ranking, the winner and the tie-break that decided. A game that is not over has no winner."""
    state, names = scene.state, scene.names
    merits, ranks = GAMES[scene.game].merits(state), GAMES[scene.game].ranks(state)
    order = sorted(range(len(names)), key=ranks.__getitem__)
    told = [bold(_verdict(scene) if state.over else NOT_PLAYED_OUT)]
    for seat in order:
        placing = RESIGNED if seat in state.resigned else PLACINGS[ranks[seat]]
        told.append(bullet(placing(name=names[seat], points=points(state.scores[seat]))))
    best, *others = [merits[seat] for seat in order if seat not in state.resigned]
    beaten = next((merit for merit in others if merit != best), None)
    if state.over and beaten and beaten[0] == best[0]:
        tests = zip(NARRATORS[scene.game].tie_breaks, best[1:], beaten[1:], strict=True)
        told.append(next(decided(won=won, lost=lost) for decided, won, lost in tests if won != lost))
    return lines(*told)


def gains(game: str, before: Position, after: Position, seat: int) -> Text:
    """What getting from one position to the other does for a seat, said to that seat."""
    old, new = if_scored(game, before)[seat], if_scored(game, after)[seat]
    was, now = (lead_in(GAMES[game], state, seat) for state in (before, after))
    return sentences(
        POINTS_WOULD_STAY(points=points(new)) if old == new else POINTS_WOULD_GO(old=old, points=points(new)),
        say("Against your best rival, you would stay {now}.", now=margin(now))
        if was == now
        else say(
            "Against your best rival, you would go from {was} to {now}.", was=margin(was), now=margin(now)
        ),
    )


def margin(lead: int) -> Text:
    """Reads "3 ahead", "level" or "2 behind"."""
    if not lead:
        return say("level", context="neither ahead nor behind")
    return say("{points} ahead", points=lead) if lead > 0 else say("{points} behind", points=-lead)

"""Who scores what in Mexica, and why."""

from collections.abc import Sequence

from engine.coach.point_sources import DIRECT
from engine.game import Award
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import State
from engine.words import Text, commas, listed, say, sentences
from render.wording.amounts import points
from render.wording.narrator import Names

POINTS_TO = say("{points} to {name}", context="5 points to Ana")
SHARE = say("{points} to {name} (height {height})")
NEUTRAL_SHARE = say("nothing to the neutral temples (height {height})")
GREATER_LEAD = say("{subject}, by a lead in height of {lead} instead of {was}")
TIE_BREAK = say("The tie on points was broken by most action tokens: {won} against {lost}.")
SOURCES = {
    "district": say("{points} from districts"),
    "palace": say("{points} from the palace"),
    DIRECT: say("{points} from founding"),
}


def title_and_seats(state: State, names: Names) -> tuple[Text, Sequence[int]]:
    return say("Scoring of period 1") if state.period == 1 else say("Final scoring"), range(state.players)


def shares_of(state: State, award: Award, names: Names) -> list[Text]:
    seats = sorted((seat for seat, claim in enumerate(award.claims) if claim), key=lambda s: -award.claims[s])
    if award.kind == "palace":
        shares = [POINTS_TO(points=points(award.worth), name=names[seat]) for seat in seats]
        return [say("Palace: {shares}", shares=listed(shares))]
    shares = [
        SHARE(points=points(award.points[seat]), name=names[seat], height=award.claims[seat])
        for seat in seats
    ]
    if neutral := sum(heights(state, state.district_at(SQUARES[award.place]))[state.players :]):
        shares.insert(sum(claim >= neutral for claim in award.claims), NEUTRAL_SHARE(height=neutral))
    return [
        say(
            "District of {size} at {square}: {shares}",
            size=award.worth,
            square=award.place,
            shares=commas(shares),
        )
    ]


def subject_of(award: Award) -> Text:
    if award.place:
        return say("the district of {size} at {square}", size=award.worth, square=award.place)
    return say("the palace")


def is_same_subject(state: State, award: Award, earlier: Award) -> bool:
    """A district is named by one of its pieces, and may since have got another name, or been cut."""
    if not (award.place and earlier.place):
        return award.kind == earlier.kind
    return state.district_at(SQUARES[award.place]) == state.district_at(SQUARES[earlier.place])


def what_pays(state: State) -> Text:
    return sentences(
        say("Period 1 scores only founded districts.")
        if state.period == 1
        else say("Every district scores."),
        say("In each, the greatest total height of temples takes the first prize.", context="each district"),
        bool(state.neutral) and say("The neutral temples take up a place, as one more player would."),
    )

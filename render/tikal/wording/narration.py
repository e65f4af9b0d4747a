"""Tikal's narrator: what is due, who scores what, and the options."""

from collections.abc import Mapping, Sequence

from engine.coach.point_sources import DIRECT
from engine.game import Award, OptionValue
from engine.tikal.guide.effects.swaps import treasures
from engine.tikal.rules.actions import Action
from engine.tikal.rules.pieces import SET_POINTS, TURN_AP
from engine.tikal.rules.state import Phase, State
from engine.tikal.rules.turn_order import is_last_before_final_scoring, may_erupt_next
from engine.words import Text, either, listed, say, sentences
from render.tikal.wording import coaching, help_pages, lessons, text_view
from render.tikal.wording.deeds import deeds
from render.tikal.wording.pieces import tile_name
from render.wording.amounts import points
from render.wording.narrator import Names, Narrator

TO_BID = say("{name} to bid for the next turn and its choice of tile, or pass.")
HIGHEST_BID = say("The highest bid is {points}, by {name}.")
TO_TAKE = say("{name} to take tile {numbers}, with {ap} AP to come.")
TO_PLACE = say("{name} to place {tile}, with {ap} AP to come.")
AP_LEFT = say("{name}: {n} AP left.", "{name}: {n} AP left.")
AP_LEFT_TO_SCORE = say("{name}: {n} AP left in a scoring turn.", "{name}: {n} AP left in a scoring turn.")
AP_LEFT_AT_THE_END = say(
    "{name}: {n} AP left in a final scoring turn.", "{name}: {n} AP left in a final scoring turn."
)
VOLCANO_MAY_BE_NEXT = say("A volcano may be next.")
FINAL_SCORING_IS_NEXT = say("The final scoring is next.")

FINAL_SCORING, VOLCANO_SCORING = say("Final scoring for {name}"), say("Volcano scoring for {name}")
TREASURES_PAY = say("Treasures: {points} to {name} ({treasures})")
GUARDED_TEMPLE_PAYS = say("Temple on {hex}: {points} to {name} (guarded)")
CONTESTED_TEMPLE_PAYS = say("Temple on {hex}: {points} to {name} (strength {mine} against {theirs})")
UNCONTESTED_TEMPLE_PAYS = say("Temple on {hex}: {points} to {name} (alone there)")
_WHAT_PAYS = say(
    "A temple pays its value to its guard, or else to whoever is strongest there. One, two or three "
    "treasures of a kind pay {points}. Everyone moves just before they score.",
    points=either(SET_POINTS[1:]),
)


def _status(state: State, names: Names) -> Text:
    return sentences(_due(state, names), _warning(state))


def _warning(state: State) -> Text:
    """That a scoring may follow this turn."""
    if state.to_move is None or state.scorers:
        return ""
    if may_erupt_next(state):
        return VOLCANO_MAY_BE_NEXT
    return FINAL_SCORING_IS_NEXT if is_last_before_final_scoring(state) else ""


def _due(state: State, names: Names) -> Text:
    name = names[state.seat]
    match state.phase:
        case Phase.DRAW:
            return say("A tile is about to be drawn.")
        case Phase.FIND:
            return say("{name} is about to find a treasure.", name=name)
        case Phase.BID:
            bid, bidder, _ = state.auction
            highest = (
                say("Nobody has bid yet.") if bidder is None else HIGHEST_BID(points=bid, name=names[bidder])
            )
            return sentences(TO_BID(name=name), highest)
        case Phase.TAKE:
            return TO_TAKE(name=name, numbers=either(state.on_show), ap=TURN_AP)
        case Phase.PLACE:
            assert state.tile is not None
            return TO_PLACE(name=name, tile=tile_name(state.tile), ap=TURN_AP)
    if not state.scorers:
        return AP_LEFT(name=name, n=state.ap)
    return (AP_LEFT_AT_THE_END if state.tile is None else AP_LEFT_TO_SCORE)(name=name, n=state.ap)


def _scoring(state: State, names: Names) -> tuple[Text, Sequence[int]]:
    return (FINAL_SCORING if state.tile is None else VOLCANO_SCORING)(name=names[state.seat]), (state.seat,)


def _award(state: State, award: Award, names: Names) -> list[Text]:
    told: list[Text] = []
    for seat, paid in enumerate(award.points):
        if not paid:
            continue
        if award.kind == "treasures":
            line = TREASURES_PAY(treasures=treasures(state.parties[seat].treasures))
        elif award.kind == "guarded temple":
            line = GUARDED_TEMPLE_PAYS(hex=award.place)
        elif rival := max(claim for other, claim in enumerate(award.claims) if other != seat):
            line = CONTESTED_TEMPLE_PAYS(hex=award.place, mine=award.claims[seat], theirs=rival)
        else:
            line = UNCONTESTED_TEMPLE_PAYS(hex=award.place)
        told.append(line(points=points(paid), name=names[seat]))
    return told


def _subject(award: Award) -> Text:
    if award.place:
        return say("the temple on {hex}", hex=award.place)
    return say("treasures", context="what a scoring pays for")


def _glance(state: State) -> Text:
    jungle, on_show = state.jungle, state.on_show
    size = say(
        "A jungle of {n} explored hex, with {temples} and {sites}.",
        "A jungle of {n} explored hexes, with {temples} and {sites}.",
        n=jungle.explored.bit_count(),
        temples=say("{n} temple", "{n} temples", n=jungle.temples.bit_count()),
        sites=say("{n} treasure site", "{n} treasure sites", n=jungle.sites.bit_count()),
    )
    tiles = say(
        "On show: tile {numbers}.", "On show: tiles {numbers}.", n=len(on_show), numbers=listed(on_show)
    )
    return sentences(size, tiles) if on_show else size


def _options(options: Mapping[str, OptionValue]) -> list[Text]:
    if options["auction"]:
        return [say("With auctions: players bid points to go next and pick a tile.")]
    return [say("No auctions: each player draws a tile in turn.")]


NARRATOR: Narrator[State, Action] = Narrator(
    deeds=deeds,
    status=_status,
    progress=lambda state: say("{n} tile to draw", "{n} tiles to draw", n=len(state.stack)),
    scoring=_scoring,
    award=_award,
    subject=_subject,
    is_same_subject=lambda state, award, earlier: award.place == earlier.place,
    greater_lead=say("{subject}, by a lead in strength of {lead} instead of {was}"),
    sources={
        "temple": say("{points} from open temples"),
        "guarded temple": say("{points} from guarded temples"),
        "treasures": say("{points} from treasures"),
        DIRECT: say("{points} spent on bids"),
    },
    what_pays=lambda state: _WHAT_PAYS,
    tie_breaks=(
        say("The tie on points was broken by the highest guarded temple: {won} against {lost}."),
        say("The tie on points was broken by most treasures: {won} against {lost}."),
    ),
    glance=_glance,
    holdings=text_view.holdings,
    board=text_view.board,
    close_up=text_view.close_up,
    supply=text_view.supply,
    options=_options,
    option_labels={"auction": {False: say("Auction: no"), True: say("Auction: yes")}},
    lessons=lessons.lessons,
    help_pages=help_pages.pages,
    ap_table=help_pages.AP_TABLE,
    first_turn=help_pages.first_turn,
    length=lambda players, options: 40 * players if options["auction"] else 50,
    settled=("guarded temple",),
    scorings_left=coaching.scorings_left,
    ending=coaching.ending,
    advantages=coaching.advantages,
)

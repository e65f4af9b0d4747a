"""Words for what a key gains and loses. They fit a turn and a plan alike."""

from engine.bits import lowest, members
from engine.errors import listed
from engine.guide.descriptions import counted
from engine.mexica.guide.console.default_squares import building_squares
from engine.mexica.guide.console.key_actions import Errand
from engine.mexica.guide.effects.travel import means
from engine.mexica.rules.actions import Bridge, Found
from engine.mexica.rules.board import NAMES, STRIDE, Square
from engine.mexica.rules.building import can_be_founded, can_found
from engine.mexica.rules.journeys import Journeys
from engine.mexica.rules.pieces import PALACE_POINTS, TURN_AP
from engine.mexica.rules.scoring import heights, is_scored, paying_palace, payout, prizes
from engine.mexica.rules.state import State


def player(seat: int) -> str:
    return f"{{{seat}}}"


def landmark(state: State, district: int) -> str:
    """The square that a district is called by: that of its token, or else the one in its middle."""
    if district & state.markers:
        return NAMES[lowest(district & state.markers)]
    squares = [divmod(square, STRIDE) for square in members(district)]
    y, x = (sum(along) / len(squares) for along in zip(*squares, strict=True))
    row, column = min(squares, key=lambda at: (at[0] - y) ** 2 + (at[1] - x) ** 2)
    return NAMES[row * STRIDE + column]


def survey(state: State, district: int) -> str:
    """A district's name and size, what it pays, and who has built there."""
    size = district.bit_count()
    if is_scored(state, district):
        pays = f"pays {listed(prizes(size))} for the highest temples"
    else:
        pays = "is not founded, and pays nothing yet"
    owners = [*map(player, range(state.players)), "neutral"]
    claims = [f"{owners[index]} {claim}" for index, claim in enumerate(heights(state, district)) if claim]
    temples = f" Heights: {', '.join(claims)}." if claims else ""
    return f"District {landmark(state, district)}, of size {size}, {pays}.{temples}"


def contest(state: State, district: int) -> str:
    """How the seat to move stands in a district, in a few words."""
    mine, theirs = _claims(state, district)
    if not is_scored(state, district):
        return "pays nothing yet"
    if mine == theirs:
        return f"tied at {mine}" if mine else "no temples"
    return f"{'ahead' if mine > theirs else 'behind'} {mine} to {theirs}"


def _claims(state: State, district: int) -> tuple[int, int]:
    """The heights of the seat to move, and of its best rival, which may be the neutral temples."""
    claims = list(heights(state, district))
    return claims.pop(state.seat), max(claims)


def temple_gain(state: State, height: int) -> str:
    """What a temple does in the noble's district."""
    district, seat = state.district_at(state.noble), state.seat
    mine, theirs = _claims(state, district)
    if mine + height == theirs:
        words = f"ties at {theirs}"
    else:
        verb = (
            "trails" if mine + height < theirs else "keeps the lead," if mine > theirs else "takes the lead,"
        )
        words = f"{verb} {mine + height} to {theirs}"
    if not is_scored(state, district):
        return words
    claims, size = list(heights(state, district)), district.bit_count()
    before = payout(size, claims)[seat]
    claims[seat] += height
    gain = payout(size, claims)[seat] - before
    return f"{words}, +{gain} if scored now" if gain else words


def founding_gain(errand: Errand) -> str:
    """Who scores by an errand that ends with a founding, and where the token goes."""
    state, found = errand.before, errand.actions[-1]
    assert isinstance(found, Found)
    return f"{founding_scores(state, errand.after)}; the district token goes on {NAMES[found.square]}"


def founding_scores(before: State, after: State) -> str:
    gains = {seat: new - old for seat, (old, new) in enumerate(zip(before.scores, after.scores, strict=True))}
    own = f"scores {gains.pop(before.seat)} at once"
    rivals = [f"{player(seat)} scores {gain}" for seat, gain in gains.items() if gain]
    return f"{own}, and {listed(rivals)} by being there" if rivals else own


def harm(state: State, square: Square) -> str:
    """What a temple or a district token on this square would be in the way of."""
    found = building_squares(state).harm(square)
    return found.value if found else ""


def way(errand: Errand) -> str:
    """How the noble travels."""
    bridges = [
        f"a new bridge on {NAMES[action.square]}"
        if action.source is None
        else f"the bridge from {NAMES[action.source]}, moved to {NAMES[action.square]}"
        for action in errand.actions
        if isinstance(action, Bridge)
    ]
    words = f"{means(list(errand.actions))} to {NAMES[errand.after.noble]}"
    return f"{words}, with {listed(bridges)}" if bridges else words


def left_behind(state: State, arrival: Square | None = None) -> str:
    """What the noble gives up by leaving, for `arrival` or for anywhere."""
    stays, district = 0 if arrival is None else 1 << arrival, state.district_at(state.noble)
    palace, losses = paying_palace(state), []
    if palace >> state.noble & 1 and not palace & stays:
        losses.append(f"the palace, which pays {PALACE_POINTS} at scoring")
    if can_found(state) and not district & stays:
        losses.append("a district that can be founded for free")
    return f"leaves {listed(losses)}" if losses else ""


def tokens_spent(state: State, price: int) -> str:
    return f"spends {counted(price - state.ap, 'action token')}" if price > state.ap else ""


def price_words(state: State, price: int) -> str:
    """For a text that gives the price of a pad's keys."""
    return f"{price} AP ({spent})" if (spent := tokens_spent(state, price)) else f"{price} AP"


def singles_spent(before: State, after: State) -> str:
    used = before.singles - after.singles
    if not used:
        return ""
    if after.singles:
        return f"uses {used} of the last {before.singles} singles"
    return "uses the last single" if used == 1 else f"uses the last {used} singles"


def rival_founder(state: State, district: int) -> str:
    """The next rival who could found a district, if it were left as it is."""
    rivals = [(state.seat + later) % state.players for later in range(1, state.players)]
    for seat in rivals if can_be_founded(state, district) else ():
        journey = Journeys(theirs := state._replace(seat=seat, ap=TURN_AP)).into(district)
        if journey and seat not in state.resigned:
            price = theirs.budget - journey[1].budget
            where = f"can get in for {price} AP" if price else "stands in it"
            return f"{player(seat)} {where}, and could found it first"
    return ""

"""Results and ratings in words."""

from bot.chat.messages import table_descriptions
from bot.model import DAY, HOUR, MINUTE, SeatResult, Stats, Table
from bot.people.results_and_ratings import rating
from engine.words import Number, Text, commas, listed, say
from render.wording.amounts import points

UNRATED, RATING = say("unrated", context="a player"), say("rating {rating}")
WON_OF = say("won {wins} of {games}")
DAYS_A_TURN = say("{amount} days a turn", context="the amount has one decimal")
HOURS_A_TURN = say("{amount} hours a turn", context="the amount has one decimal")
MINUTES_A_TURN = say("{amount} minutes a turn", context="the amount has one decimal")
PAST_VOID_GAME = say("{game}: it does not count, with {others}")
PAST_GAME = {
    "won": say("{game}: won, {points}, with {others}"),
    "placed": say("{game}: place {place} of {places}, {points}, with {others}"),
    "resigned": say("{game}: resigned, {points}, with {others}"),
}
PAST_GAME_TAKEN_OVER = {
    "won": say("{game}: {name} took over the seat; won, {points}, with {others}"),
    "placed": say("{game}: {name} took over the seat; place {place} of {places}, {points}, with {others}"),
    "resigned": say("{game}: {name} took over the seat; they resigned, {points}, with {others}"),
}


def _time_a_turn(seconds: float) -> Text:
    if seconds >= 2 * DAY:
        return DAYS_A_TURN(amount=Number(seconds / DAY, 1))
    if seconds >= HOUR:
        return HOURS_A_TURN(amount=Number(seconds / HOUR, 1))
    return MINUTES_A_TURN(amount=Number(seconds / MINUTE, 1))


def results(stats: Stats) -> Text:
    """Reads "rating 3.1, won 2 of 5, 4.0 hours a turn"."""
    rated = rating(stats)
    parts: list[Text] = [
        UNRATED if rated is None else RATING(rating=Number(rated, 1)),
        WON_OF(wins=stats.wins, games=stats.games),
    ]
    if stats.turns:
        parts.append(_time_a_turn(stats.seconds / stats.turns))
    return commas(parts)


def past_game(table: Table, by_seat: list[SeatResult], user: int) -> Text:
    """How a finished game went for the person whose result it is."""
    own, game = next(result for result in by_seat if result.user == user), table_descriptions.title(table)
    others = listed(name for seat, name in enumerate(table.names) if seat != own.seat)
    if table.is_void:
        return PAST_VOID_GAME(game=game, others=others)
    outcome = "resigned" if own.resigned else "won" if own.place == 1 else "placed"
    if table.seats[own.seat].user == user:
        line = PAST_GAME[outcome]
    else:
        line = PAST_GAME_TAKEN_OVER[outcome](name=table.names[own.seat])
    if outcome == "placed":
        line = line(place=own.place, places=len(by_seat))
    return line(game=game, points=points(own.points), others=others)

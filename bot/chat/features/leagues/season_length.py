"""How long a league is likely to take."""

from math import ceil

from bot.model import PACE_DAYS
from bot.model.league import MOST_AT_ONCE, League
from engine.words import Text, say, sentences
from render.wording import help_pages

#: The least and the most of its time that a turn is taken to use, on average over a round's slowest game.
_SHARES = (1 / 3, 2 / 3)

DAYS = say("{least} to {n} day", "{least} to {n} days")
TURNS_IN_A_GAME = say("A game has about {n} turn in all.", "A game has about {n} turns in all.")
SEASON_TAKES = say("If people use one to two thirds of their time, the league takes **{duration}**.")
WOULD_TAKE = say(
    "With {n} round at a time it would take {duration}.",
    "With {n} rounds at a time it would take {duration}.",
)


def _turns(league: League) -> int:
    return help_pages.length(league.game, league.size, league.setup.options)


def _roughly(days: float) -> int:
    step = 1 if days < 20 else 5 if days < 50 else 10 if days < 100 else 50
    return step * round(days / step)


def days(league: League, at_once: int) -> tuple[int, int]:
    """The least and the most. Each turn waits for the one before it, and games side by side do not."""
    allowed = _turns(league) * PACE_DAYS[league.setup.pace] * ceil(league.rounds / at_once)
    return _roughly(allowed * _SHARES[0]), _roughly(allowed * _SHARES[1])


def _duration(league: League, at_once: int) -> Text:
    least, most = days(league, at_once)
    return DAYS(least=least, n=most)


def estimate(league: League) -> Text:
    return sentences(
        TURNS_IN_A_GAME(n=_turns(league)), SEASON_TAKES(duration=_duration(league, league.at_once))
    )


def other_choices(league: League) -> list[int]:
    """The other values of `at_once`, without any that is no quicker than the one below it."""
    return [
        count
        for count in range(1, MOST_AT_ONCE + 1)
        if count != league.side_by_side and (count == 1 or days(league, count) < days(league, count - 1))
    ]


def would_take(league: League, at_once: int) -> Text:
    return WOULD_TAKE(n=at_once, duration=_duration(league, at_once))

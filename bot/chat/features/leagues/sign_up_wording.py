"""The words of a league's sign-up: what people commit to, and how many have joined."""

from bot.chat.features.leagues import wording as league_wording
from bot.chat.messages import table_descriptions
from bot.model import PACE_DAYS
from bot.model.league import FEWEST_PEOPLE, MOST_PEOPLE, League
from bot.model.setup import PACE_NAMES
from engine.registry import GAMES
from engine.words import Text, lines, listed, say, sentences
from render.wording import help_pages

#: The share of its time that a turn is taken to use, for the estimate of a season's length.
_USUAL_SHARE = 1 / 3

OPEN_FOR_SIGN_UP = say("The league {league} is open for sign-up. {organiser} organises it.")
COMMIT_TO_ONE_GAME = say(
    "**You commit to** 1 game of {game} at tables of {size}, with up to {pace} for each of your turns."
)
COMMIT_TO_GAMES = say(
    "**You commit to** {n} game of {game}, one after another, at tables of {size}, with up to {pace} for "
    "each of your turns.",
    "**You commit to** {n} games of {game}, one after another, at tables of {size}, with up to {pace} for "
    "each of your turns.",
)
ONE_SITS_OUT = say("With an odd number of people, one sits out each round, for no points.")
TURNS_IN_A_GAME = say("A game has about {n} turn in all.", "A game has about {n} turns in all.")
GAME_TAKES = say("If people use a third of their time, it takes about {duration}.")
GAME_AND_SEASON_TAKE = say(
    "If people use a third of their time, it takes about {duration}, and the season about {season}."
)
WEEKS, MONTHS = say("{n} week", "{n} weeks"), say("{n} month", "{n} months")
CONDITIONS = say(
    "Games are rated, allow no hints and can't be abandoned. If you miss a deadline, the computer "
    "stands in until you are back; if it plays most of your turns, you come last in that game."
)
PLACES_TAKEN = say("{n} of {places} places are taken.", "{n} of {places} places are taken.")
NEEDS_MORE = say("It needs {n} more to start.", "It needs {n} more to start.", context="people for a league")
ORGANISER_STARTS = say("The organiser starts it.", context="a league")
SIGNED_UP = say("Signed up: {names}.")


def _duration(days: float) -> Text:
    return WEEKS(n=max(1, round(days / 7))) if days < 70 else MONTHS(n=round(days / 30))


def terms(league: League) -> Text:
    turns = help_pages.length(league.game, league.size, league.setup.options)
    days = turns * PACE_DAYS[league.setup.pace] * _USUAL_SHARE
    game, pace = GAMES[league.game].title, PACE_NAMES[league.setup.pace]
    if league.rounds > 1:
        commitment = COMMIT_TO_GAMES(n=league.rounds, game=game, size=league.size, pace=pace)
        length = GAME_AND_SEASON_TAKE(duration=_duration(days), season=_duration(days * league.rounds))
    else:
        commitment = COMMIT_TO_ONE_GAME(game=game, size=league.size, pace=pace)
        length = GAME_TAKES(duration=_duration(days))
    return lines(
        sentences(commitment, league.size == 2 and ONE_SITS_OUT, TURNS_IN_A_GAME(n=turns), length),
        table_descriptions.rules(league.game, league.setup),
        CONDITIONS,
        league_wording.SCORING,
    )


def sign_up(league: League) -> Text:
    missing = FEWEST_PEOPLE - len(league.entrants)
    return lines(
        OPEN_FOR_SIGN_UP(league=league_wording.title(league), organiser=league.organiser.called),
        terms(league),
        sentences(
            PLACES_TAKEN(n=len(league.entrants), places=MOST_PEOPLE),
            NEEDS_MORE(n=missing) if missing > 0 else ORGANISER_STARTS,
        ),
    )


def signed_up(league: League) -> Text:
    """The list of those who have joined; empty if nobody has."""
    return SIGNED_UP(names=listed(league.names)) if league.entrants else ""

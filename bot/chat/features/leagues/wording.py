"""What a league and its games are called, and the sentences that several of its messages share."""

from bot.chat.messages import markup, table_descriptions
from bot.model.league import Fixture, League, Obstacle
from engine.words import Text, Translator, bold, clipped, listed, say

REFUSED = say(
    "Discord does not let me open its games: here I need Send Messages, Create Public Threads and Send "
    "Messages in Threads. Once I have them, /league standings has me try again."
)
OBSTACLES: dict[Obstacle, Text] = {
    "permissions": REFUSED,
    "thread cap": say(
        "This server has as many active threads as Discord allows, so its games can't open. I keep trying. "
        "Once some threads are closed, /league standings has me try at once."
    ),
    "thread name": say(
        "This server's AutoMod refuses even the plainest name that I can give a game's thread. Once that "
        "rule is changed, /league standings has me try again."
    ),
}
SCORING = say(
    "A game is worth the share of opponents beaten, a tie half. "
    "Equal points go by the mean share of the winner's score."
)
CARD = say("{league}, round {round}, table {number}: {players}.")
THREAD_NAME = say("{league}, round {round}: {players}")
THREAD_NAME_WITHOUT_NAMES = say("Round {round}, table {number}")
WITHDRAW = say("Withdraw", context="a button that leaves a league")


def title(league: League) -> Text:
    return bold(league.title)


def link(league: League) -> Text:
    """The link to the league's sign-up or standings."""
    return markup.link(league.guild, league.channel, league.message)


def players(league: League, fixture: Fixture) -> Text:
    return listed(league.names[index] for index in fixture.entrants)


def card(league: League, fixture: Fixture) -> Text:
    """The text of the message from which a game's thread starts."""
    return CARD(
        league=title(league), round=fixture.round, number=fixture.number, players=players(league, fixture)
    )


def thread_name(words: Translator, league: League, fixture: Fixture) -> str:
    name = THREAD_NAME(
        league=clipped(league.title, 30), round=fixture.round, players=players(league, fixture)
    )
    return words.plain(name, table_descriptions.THREAD_NAME_LIMIT)


def thread_name_without_names(words: Translator, fixture: Fixture) -> str:
    name = THREAD_NAME_WITHOUT_NAMES(round=fixture.round, number=fixture.number)
    return words.plain(name, table_descriptions.THREAD_NAME_LIMIT)

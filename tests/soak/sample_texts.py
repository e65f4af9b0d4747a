"""The bot's own messages in English, for the tests of the account, which reads nothing but text."""

from string import Formatter

from bot.chat.features.settings import holiday_wording
from bot.chat.features.settings import personal_settings as settings
from bot.chat.features.votes.wording import TO_PAUSE
from bot.chat.messages import markup, table_descriptions
from engine.words import ENGLISH, bold, bullet, lines, sentences
from tests.soak.account.facts import DAY

#: What fills a placeholder that a test leaves open. One that is not listed gets a name.
_SAMPLES = {
    "mention": markup.mention(1),
    "mentions": markup.mention(1),
    "game": "Tikal",
    "table": table_descriptions.TITLE(game="Tikal", details=table_descriptions.GAME_NUMBER(number=7)),
    "league": bold("Cup"),
    "link": markup.link(5, 6, 8),
    "when": markup.timestamp(DAY),
    "deed": TO_PAUSE,
    **dict.fromkeys(("n", "number", "turn", "days", "seat", "hours"), 2),
}


def filled(message):
    names = [name for _, name, _, _ in Formatter().parse(message.english) if name]
    samples = {name: _SAMPLES.get(name, "Ben") for name in [*names, "n"]}
    return message(**samples | message.arguments)


def english(*messages):
    return ENGLISH.markdown(sentences(*map(filled, messages)))


def shown_settings(*chosen, time="00:00"):
    """The answer to /settings, with those of its lines."""
    zone = settings.TIME_ZONE(zone="UTC", clock=settings.NO_SUMMER_TIME(time=time))
    return ENGLISH.markdown(lines(settings.YOUR_SETTINGS, zone, *map(filled, chosen)))


def shown_holiday(until, *exceptions):
    """The same with a holiday, and what it says of game 1 if that is not covered."""
    away = holiday_wording.AWAY(moment=markup.timestamp(until, "f"))
    title = _SAMPLES["table"](details=table_descriptions.GAME_NUMBER(number=1))
    listing = [holiday_wording.CLOCKS_THAT_RUN, *(bullet(each(game=title)) for each in exceptions)]
    shown = shown_settings(away, holiday_wording.CLOCKS_STAND_STILL)
    return "\n".join([shown, *map(ENGLISH.markdown, listing if exceptions else ())])

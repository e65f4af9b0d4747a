"""All that the account understands of the bot's words."""

import re
from typing import NamedTuple

#: What a command asks for. Those that only bring a question are left out.
COMMANDS = {
    "undo": "undo", "game rewind": "rewind", "game abandon": "abandon", "game computer": "stand-in",
    "game replace": "seat", "league replace": "seat", "game join": "terms", "game start": "terms",
    "game reclaim": "return",
}  # fmt: skip
_BUTTONS = {
    "skip": r"Skip this turn",
    "stand-in": r"Let the computer .*|Computer for .*",
    "seat": r"Offer my seat|Offer the seat of .*",
    "return": r"Take my seat back|I am back",
    "resignation": r"Resign",
    "erase": r"Erase my data",
    "abandon": r"Yes, abandon|Abandon the game|Void the game",
    "league": r"End the league",
    "expulsion": r"Remove from the league",
    "rewind": r"Rewind|Ask the others|Ask for turn \d+|Yes, agree to that",
    "undo": r"Undo( all)?",
    "terms": r"Join( \d+)?|Accept|I still play|Play on these terms|Start( without them)?",
    "new terms": r"(Pace|Overdue|Hints|Holidays|Rated): .*|Remove computer",
}
#: The labels that mean different things on different messages.
_BARE = ("Yes", "Ask them", "Withdraw")
#: What a tap on one of those asks for, by the question above it.
_QUESTIONS = {
    "rewind": r"to go back to",
    "abandon": r"to void game",
    "league": r"to end .* now",
    "withdrawal": r"^Withdraw from",
}
_THREATS = {
    "skip": r"I skip the turn|may skip your turn",
    "stand-in": r"computer stands? in",
    "seat": r"give your (seat|place) away",
    "game": r"abandon the game without you",
}
_NEWS = {
    "skip": r"skipped your turn",
    "stand-in": r"now stands in for|stands in for you in",
    "wait": r"(stands|stood) in for everyone",
    "seat": r"takes over the seat of|has taken over your place",
    "end": r"shows it again|\) is over|was abandoned|void(ed)? this|so the league voids it"
    r"|the game (ends|stops)|channel is gone",
    "league": r"league \*\*.*\*\* is over",
    "lobby": r"lobby .*has closed",
    "removal": r"removed .* from the lobby",
    "expulsion": r"an organiser has (removed you|taken you off)",
    "no start": r"has declined|does not begin by itself",
}


class Settings(NamedTuple):
    by_dm: bool = False
    has_reminders: bool = True
    quiet_hours: tuple[int, ...] = ()
    #: The hour that it was for this person when the settings were shown.
    hour: int = 0
    away_until: int = 0


def _matching(patterns, text):
    return [name for name, pattern in patterns.items() if re.search(pattern, text)]


def _number(pattern, text):
    found = re.search(pattern, text)
    return found and int(found[1])


def wish_of(label, text):
    """What a tap asks for, by its label and the message above it."""
    if label in _BARE:
        return "".join(_matching(_QUESTIONS, text))
    return next((wish for wish, pattern in _BUTTONS.items() if re.fullmatch(pattern, label)), "")


def awaits(text, name, user):
    either = rf"({name}|<@{user}>)"
    return bool(re.search(rf"Still to agree: .*{either}|^{either}[, ]", text))


def to_be_removed(text):
    """The name in an organiser's question about removing someone from a league."""
    found = re.search(r"\b(?:Remove (\w+) from|Take (\w+) off) .*\?", text)
    return found and (found[1] or found[2])


def game_named(text):
    return _number(r"\b[Gg]ame[ :](\d+)", text)


def channel_linked(text):
    return _number(r"/channels/\d+/(\d+)", text)


def is_call(text):
    return "it is your turn" in text


def gives_more_time(text):
    return "you have 4 more hours" in text


def deadline(text):
    return _number(r"Deadline: <t:(\d+)", text)


def threats(text):
    """The losses that a message says will or may follow its deadline."""
    return set(_matching(_THREATS, text.partition("Deadline: <t:")[2]))


def end_of_wait(text):
    """When a game in which nobody plays is said to end."""
    return _number(r"this game (?:ends|is abandoned) <t:(\d+)", text)


def news(text):
    return [] if is_call(text) or deadline(text) else _matching(_NEWS, text)


def turns_to_go(label, text):
    """The turns that a rewind is said to take back. A message about two has each named on its button."""
    first = _number(r"(\d+)", label) or _number(r"back to the start of turn (\d+)", text)
    count = first and _number(rf"start of turn {first}\D+takes back (\d+) turn", text)
    return range(first, first + count) if count else range(0)


def terms(text):
    """The pace, what a deadline brings, who gets hints, and whether holidays and ratings count."""
    pace = re.search(r"Up to (\d+ days?) for a turn|No deadline for a turn", text)
    if not pace or not re.search(r"\b(Rated|Unrated)\b", text):
        return None
    overdue = "skip" if "I skip the turn" in text else "computer" if "computer stands in" in text else "wait"
    hints = "always" if "Hints are allowed" in text else "never" if "No hints" in text else "solo"
    return pace[1] or "relaxed", overdue, hints, "A holiday stops no clock" not in text, "Unrated" not in text


def asks_again(text):
    """Whether people are asked once more, since what they agreed to has changed."""
    return bool(re.search(r"terms of .* have changed|since, so I ask", text))


def is_erased(text):
    return text.startswith("Your data is erased")


def settings(text):
    if is_erased(text):
        return Settings()
    if "**Your settings.**" not in text:
        return None
    quiet = re.search(r"Quiet hours: (\d\d):00 to (\d\d):00", text)
    start, stop = map(int, quiet.groups()) if quiet else (0, 0)
    return Settings(
        "by direct message" in text,
        "Reminders: off" not in text,
        tuple((start + hours) % 24 for hours in range((stop - start) % 24)),
        _number(r"\((\d\d):\d\d now", text),
        _number(r"Away: until <t:(\d+)", text) or 0,
    )


def holiday_ends(text):
    """Until when the answer to /settings says that its reader's clocks stand still; 0 if they don't."""
    if "Your clocks stand still meanwhile" in text:
        return settings(text).away_until
    return _number(r"Your clocks stand still only until <t:(\d+)", text) or 0


def games_not_covered(text):
    """By game, from when that answer says that the holiday is no help. None if its list is cut short."""
    listing = text.partition("Your holiday does not cover these games:")[2]
    if "/games shows the others" in listing:
        return None
    return {game_named(line): _number(r"from <t:(\d+)", line) or 0 for line in listing.splitlines()[1:]}


def holiday_told(text):
    """The name and the time in a table's news of a holiday."""
    found = re.search(r"(\w+) is on holiday, for now until <t:(\d+)", text)
    return found and (found[1], int(found[2]))


def is_back(text):
    return "Your move has ended your time away" in text


def board_of(controls):
    """The game whose live board has these buttons."""
    return next(
        filter(None, (_number(r"^1\|costs\|(\d+)", each.get("custom_id", "")) for each in controls)), None
    )

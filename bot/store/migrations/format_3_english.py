"""Format 3 stored some English words as if they were names. Format 4 stores what they stood for."""

import re
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

#: The fields that hold someone as a table showed them, which may be with the number of their seat.
_SHOWN = {"by", "former_players", "moderator", "player", "unwilling"}
#: All the fields that hold a person or a seat, or a list of them.
_PEOPLE = _SHOWN | {"offered_to", "organiser", "person", "predecessors", "seats"}
_COMPUTER = re.compile(r"(easy|normal|hard|expert) computer(?: ([0-9]))?", re.IGNORECASE)
_NAMESAKE = re.compile(r"(.+) \(seat ([1-4])\)")
#: A first season's title was the league's name alone.
_SEASON = re.compile(r"(.+), season ([2-9]|[1-9][0-9]+)")


def without_english(body: Json) -> Json:
    """Changes the body of a table, a league or a notice, and returns it."""
    for field, value in body.items():
        for each in value if isinstance(value, list) else [value]:
            if not isinstance(each, dict):
                continue
            if field in _PEOPLE:
                _person(each, may_have_number=field in _SHOWN)
            elif field == "league" and "title" in each:
                _league_game(each)
            elif field == "setup" and each.get("for_two"):
                each["for_two"] = each["for_two"].replace(" ", "_")
            else:
                without_english(each)
    return body


def _person(person: Json, may_have_number: bool) -> None:
    if may_have_number and (namesake := _NAMESAKE.fullmatch(person["name"])):
        person["name"], person["namesake"] = namesake[1], ["seat", int(namesake[2])]
    if person.get("user") is not None:
        return
    if computer := _COMPUTER.fullmatch(person["name"]):
        person["name"], person["computer"] = "", [computer[1].lower(), int(computer[2] or 1)]
    elif person["name"] == "Anonymous":
        person["name"] = ""


def _league_game(game: Json) -> None:
    title = game.pop("title")
    season = _SEASON.fullmatch(title)
    game["name"], game["season"] = (season[1], int(season[2])) if season else (title, 1)

"""A league's standings, for a spreadsheet."""

import csv
from fractions import Fraction
from io import StringIO

from bot.chat.features.leagues import wording as league_wording
from bot.leagues.standings import standings
from bot.model.league import Season


def _as_text(name: str) -> str:
    """A spreadsheet would take some names for a formula, a number, a date or a truth value."""
    is_plain = name[0].isalpha() and not any(map(str.isdigit, name)) and name.lower() not in ("true", "false")
    return name if is_plain else f"'{name}"


def _number(value: Fraction) -> float:
    return round(float(value), 4)


def standings_csv(season: Season) -> bytes:
    league, file = season.league, StringIO()
    rounds = range(1, league.round + 1)
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["place", "name", "points", "games", "share", "remark", *(f"round {n}" for n in rounds)])
    for place, index, points, share, games in standings(season):
        by_round = (_number(games[n].points) if n in games else "" for n in rounds)
        name, remark = _as_text(league.names[index]), league_wording.remark(league.entrants[index])
        writer.writerow([place, name, _number(points), len(games), _number(share), remark, *by_round])
    # Without the mark, Excel reads other scripts as nonsense.
    return file.getvalue().encode("utf-8-sig")

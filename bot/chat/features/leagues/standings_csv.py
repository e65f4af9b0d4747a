"""A league's standings, for a spreadsheet."""

import csv
from fractions import Fraction
from io import StringIO

from bot.chat.features.leagues import standings_wording
from bot.chat.features.leagues.spreadsheet_text import as_text
from bot.leagues.standings import standings
from bot.model.league import Season
from engine.words import Translator


def _number(value: Fraction) -> float:
    return round(float(value), 4)


def standings_csv(words: Translator, season: Season) -> bytes:
    """The header row is English in every language, since programs read it."""
    league, file = season.league, StringIO()
    rounds = range(1, league.round + 1)
    writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(["place", "name", "points", "games", "share", "remark", *(f"round {n}" for n in rounds)])
    for place, index, points, share, games in standings(season):
        by_round = (_number(games[n].points) if n in games else "" for n in rounds)
        name = as_text(words.plain(league.names[index]))
        remark = as_text(words.plain(standings_wording.remark(league.entrants[index])))
        writer.writerow([place, name, _number(points), len(games), _number(share), remark, *by_round])
    # Without the mark, Excel reads other scripts as nonsense.
    return file.getvalue().encode("utf-8-sig")

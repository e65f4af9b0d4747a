"""Whatever people call themselves is shown as written, and disturbs nothing beside it."""

import csv
import io
import re

import pytest

from bot.chat.features.leagues import standings_wording
from bot.chat.features.leagues.spreadsheet_text import as_text
from bot.chat.features.stats import commands as stats
from engine.words.typed_in_markdown import END_ISOLATE, ISOLATE
from harness.server import controls, said, text_of
from tests.bot.chat.leagues.seasons import begin, finish_round, in_words

LAYLA, YOAV = "ليلى", "יואב"
NAMES = [LAYLA, YOAV, "10. Dev", "jake99", "a;=1+1", "Ana Lee"]


async def play_a_league(server):
    """One round between people with the `NAMES`, who are returned."""
    people = [server.member(name) for name in NAMES]
    server.members += people
    await begin(server, people, rounds=1)
    await finish_round(server)
    return people


async def csv_file(server):
    answer = await server.slash(server.mod, "league export")
    return (await answer.response.attachments[0].read()).decode("utf-8-sig")


def pick(member, prompt, message, picked):
    (menu,) = (each for each in controls(message) if each.get("placeholder") == prompt)
    return member.select(message, [picked], custom_id=menu["custom_id"])


async def test_right_to_left_names_are_isolated_and_a_numbered_name_begins_no_list(server):
    await play_a_league(server)
    told = "\n".join([*map(text_of, server.posts()), said(await server.slash(server.mod, "stats"))])
    for name in (LAYLA, YOAV):
        assert told.count(name) == told.count(f"{ISOLATE}{name}{END_ISOLATE}") > 0
    assert "10\\. Dev" in told and not re.search(r"^(- |[0-9]+\. |\*\*)?10\. Dev", told, re.MULTILINE)
    assert standings_wording.STANDING(name=LAYLA) in await in_words(server)


async def test_stats_write_names_and_mention_nobody(server):
    layla, yoav, *_ = await play_a_league(server)
    leaderboard = said(await server.slash(server.mod, "stats"))
    assert leaderboard.startswith("**Mod**") and "<@" not in leaderboard
    assert all(stats.LEADER(name=name) in leaderboard for name in NAMES)
    compared = said(await server.slash(server.mod, "stats", member=layla, against=yoav))
    assert compared.startswith(f"**{ISOLATE}{LAYLA}{END_ISOLATE}**") and "<@" not in compared
    assert stats.AGAINST(name=YOAV) in compared


async def test_stats_name_someone_who_has_never_played(server, words):
    assert said(await server.slash(server.ana, "stats", member=server.cho)).startswith("**Cho**")
    own = await server.slash(server.ana, "stats")
    other = await pick(server.ana, words.plain(stats.SOMEONE_ELSE), own.response, server.ben)
    assert said(other).startswith("**Ben**")
    compared = await pick(server.ana, words.plain(stats.HEAD_TO_HEAD_WITH), other.response, server.dev)
    assert said(compared).startswith("**Ben**") and stats.AGAINST(name="Dev") in said(compared)


async def test_the_csv_keeps_harmless_names_and_holds_no_formula(server):
    await play_a_league(server)
    file = await csv_file(server)
    header, *rows = csv.reader(io.StringIO(file))
    assert header == ["place", "name", "points", "games", "share", "remark", "round 1"]
    assert {row[1] for row in rows} == {LAYLA, YOAV, "10. Dev", "jake99", "a;'=1+1", "Ana Lee"}
    for separator in ",;\t":
        cells = [cell for row in csv.reader(io.StringIO(file), delimiter=separator) for cell in row]
        assert not any(re.match(r"\s*[=+@-]", cell) for cell in cells)


async def test_the_csv_has_no_isolates_around_namesakes(server):
    await begin(server, [server.member(name) for name in (LAYLA, LAYLA, YOAV, YOAV)])
    file = await csv_file(server)
    assert file.count(LAYLA) == file.count(YOAV) == 2
    assert ISOLATE not in file and END_ISOLATE not in file


@pytest.mark.parametrize(
    "name",
    ["jake99", "R2D2", "mario64", "2pac", "May", "_ana_", "[TAG] Ana", "a;b", "a=b", "太郎2", LAYLA, ""],
)
def test_a_harmless_cell_is_unchanged(name):
    assert as_text(name) == name


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+A1", "-2", "@SUM(A1)", "#N/A", " =1", "\u200b=1", "\uff1d1+1"),
        *("007", "1e5", "50%", "$5", "R$ 5", "(3)", "TRUE", "wahr", "Vrai"),
        *("May 4", "jan99", "10. Dez", "4 de mayo", "3/4", "2pm", "12:30", "5月4日", "R5.1.1"),
    ],
)
def test_a_cell_that_would_be_misread_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


@pytest.mark.parametrize(
    ("name", "cell"),
    [("a;=1+1", "a;'=1+1"), ("a\t@b", "a\t'@b"), ('a;"=1', "a;'\"=1"), ("=a;7;b", "'=a;'7;b")],
)
def test_so_is_each_part_that_another_separator_would_cut_off(name, cell):
    assert as_text(name) == cell

import json
import re
from pathlib import Path

import pytest

from engine.game import totals
from engine.history import History
from engine.mexica.rules.board import ISLAND
from engine.registry import GAMES
from engine.tikal.rules.pieces import LETTERS, TILES
from render.wording import recap
from render.wording.help_pages import ap_table, pages, pointer
from tests.render.wording.told_games import SAMPLES, played, sample, scene_of, worded

DOCS = Path(__file__).parents[3] / "docs"


def help_page(game, title):
    return next(page for page in pages(game) if worded(page.title) == title)


def marked(page):
    return worded(recap.tell(page.scene.game, page.scene.trail, page.scene.names))


def due(page):
    return totals(GAMES[page.scene.game].standing(page.scene.state), 2)


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_a_few_short_pages_with_diagrams(game):
    assert len({worded(page.title) for page in pages(game)}) == len(pages(game)) <= 5
    for page in pages(game):
        assert len(worded(page.text)) <= 1500
        assert page.scene.game == game
        assert page.scene.trail[-1].after == page.scene.state


@pytest.mark.parametrize("game", GAMES)
def test_the_help_pages_name_every_option(game):
    text = " ".join(worded(page.text) for page in pages(game))
    assert all(f"`{option}`" in text for option in GAMES[game].options)


@pytest.mark.parametrize(
    ("game", "title", "words"),
    [
        ("mexica", "A turn", "What to do first"),
        ("tikal", "A turn", "What to do first"),
        ("mexica", "A turn", "a rival who gets there can found it"),
        ("mexica", "Scoring", "3 quiet rounds in a row"),
    ],
)
def test_the_help_says_what_a_newcomer_would_not_guess(game, title, words):
    assert words in worded(help_page(game, title).text)


def test_mexica_says_what_other_versions_play():
    text = worded(help_page("mexica", "House rules or printed rules").text)
    assert "**printed rules** of the 2015 rulebook, which other online versions play" in text


def test_the_diagrams_of_mexica_show_what_the_text_says():
    assert marked(help_page("mexica", "A turn")) == "Blue moved to C4 on foot and by boat (4 AP)."
    scoring = help_page("mexica", "Scoring")
    assert "Red would get {} and Blue would get {}.".format(*due(scoring)) in worded(scoring.text)


def test_the_diagrams_of_tikal_show_what_the_text_says():
    assert marked(help_page("tikal", "A turn")) == "Blue deployed the leader to C4 (4 AP)."
    scoring = help_page("tikal", "Scoring and auctions")
    assert "Red would score {} for two temples of 3, and Blue {} for".format(*due(scoring)) in worded(
        scoring.text
    )


@pytest.mark.parametrize(
    ("game", "verbs"),
    [
        ("mexica", "Canal Bridge Walk Boat Teleport Temple Found Save"),
        ("tikal", "Deploy Move Travel Dig Recover Swap Camp Guard"),
    ],
)
def test_the_table_of_costs_lists_every_action(game, verbs):
    assert re.findall(r"^- \*\*(\w+)\*\*.*(?:AP|free)", worded(ap_table(game)), re.M) == verbs.split()


@pytest.mark.parametrize(
    ("game", "log", "options", "advice"),
    [
        ("mexica", "deal 3 4 5 6 8 9 11 13", {}, "With 6 action points"),
        ("tikal", "draw 4", {}, "Place your tile"),
        ("tikal", "draw 4; place C4 2", {}, "Now spend 10"),
        ("tikal", "draw 1; draw 4", {"auction": True}, "A bid buys the next turn and the pick of the tiles"),
        ("tikal", "draw 1; draw 4; pass; pass", {"auction": True}, "Take a tile"),
    ],
)
def test_the_pointer_says_what_is_due_and_names_the_lessons(game, log, options, advice):
    assert re.fullmatch(
        rf"{advice}[^.]+\. `/learn`[^.]+\.", worded(pointer(scene_of(played(game, log, **options))))
    )


def test_the_rules_pages_hold_the_island_and_the_tiles_of_the_engine():
    assert tuple(re.findall(r"^ ?\d+  (\S{21})$", (DOCS / "mexica.md").read_text(), re.M)) == ISLAND
    rows = re.findall(
        r"^\| (\d+) \| ([A-G]) \| (\w+) ?(\d?) \| (\d{6}) \|$", (DOCS / "tikal.md").read_text(), re.M
    )
    assert rows == [
        (str(n), LETTERS[n], tile.terrain.value, str(tile.value or ""), "".join(map(str, tile.stones)))
        for n, tile in TILES.items()
    ]


def test_the_page_on_records_has_a_record_that_replays_and_names_every_entry():
    page = (DOCS / "records.md").read_text()
    record = json.loads(re.search(r"```json\n(.*?)```", page, re.S)[1])
    history = History.replay(GAMES[record["game"]], len(record["players"]), record["options"], record["log"])
    assert history.log() == record["log"]
    verbs = {entry.split()[0] for name in SAMPLES for entry in sample(name).log()}
    assert verbs <= set(re.findall(r"^\| `([a-z]+)", page, re.M))

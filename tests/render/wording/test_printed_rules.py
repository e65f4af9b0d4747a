"""Mexica's neutral temples and discards, in words."""

from render.mexica.wording import text_view
from render.scene import SEAT_NAMES
from render.wording import recap, scores
from render.wording.help_pages import pages
from tests.render.wording.told_games import paged, played, sample, worded

NAMES = SEAT_NAMES[:2]
PLACED = (
    "height 1 on J4, P7, G10 and L10; height 2 on F3, D6 and B11; height 3 on T8 and J13; height 4 on E13."
)
BEGUN = sample("mexica-2-printed").cut(2)
(PAGE,) = (page for page in pages("mexica") if worded(page.title) == "House rules or printed rules")


def test_the_recap_and_the_text_view_say_where_they_stand():
    assert worded(recap.tell("mexica", BEGUN.steps, NAMES)).endswith(f"Neutral temples were placed: {PLACED}")
    board = worded(text_view.board(BEGUN.state, NAMES))
    assert (
        f"Neutral temples: {PLACED}" in board
        and "Heights: 20 for the neutral temples. The neutral temples lead." in board
    )
    close_up = worded(text_view.close_up(BEGUN.state, NAMES, "E13"))
    assert "a neutral temple, height 4" in close_up.splitlines()[1]


def test_the_breakdown_shows_the_place_that_they_take_as_the_help_says():
    (text,) = paged(scores.breakdown(PAGE.scene))
    assert (
        "District of 9 at B2: nothing to the neutral temples (height 3), 5 points to Red (height 2)" in text
    )
    assert "Red would get only the second prize, 5." in worded(PAGE.text)


def test_a_discard_is_told_as_nobodys_deed():
    history = played(
        "mexica", "deal 3 4 5 6 8 9 11 13;start H6;start I7;canal D2;discard 13;discard 11;canal D3"
    )
    assert worded(recap.tell("mexica", history.steps[3:], NAMES)) == (
        "Red laid a canal on D2. District tokens 13 and 11 were discarded by agreement. "
        "Red laid a canal on D3."
    )

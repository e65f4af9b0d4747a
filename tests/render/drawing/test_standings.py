"""A league's standings and podium, as a phone shows them."""

from itertools import combinations
from random import Random
from typing import NamedTuple

import pytest

from engine.words import ENGLISH
from harness.phone_views import PHONE
from harness.pseudo_language import PSEUDO
from render.drawing import lettering, palette
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.standings import Remark, Row, podium_png, standings_png
from render.drawing.standings_row import TOOK_OVER, WITHDREW
from tests.render.pixels import opened, pixels_like

LONG = "Bartholomew Featherstonehaugh of Tenochtitlan"
NAMES = ["Ana", LONG, "山田さん", "Дмитрий", "ليلى", "Zoë 🎲", "สมชาย", "ሰላም", "W" * 45, "王小明" * 15, "🎲"]
REMARKS = [None, TOOK_OVER, WITHDREW, Remark(f"replaced {LONG}", "R")]
PICTURES = [standings_png, podium_png]


class Written(NamedTuple):
    text: str
    size: int
    left: float
    right: float
    y: float


@pytest.fixture
def written(monkeypatch):
    """All that is written on a picture, as it is drawn."""
    lines, write = [], Canvas.write

    def spy(canvas, x, y, text, size, colour, align="centre", room=WIDTH):
        width = write(canvas, x, y, text, size, colour, align, room)
        left = x - width * {"left": 0, "centre": 0.5, "right": 1}[align]
        lines.append(Written(*lettering.fitted(canvas.words.plain(text), size, room), left, left + width, y))
        return width

    monkeypatch.setattr(Canvas, "write", spy)
    return lines


def texts(written):
    return [each.text for each in written]


def crowd(count):
    return [Row(n + 1, NAMES[n % len(NAMES)], 10.004, 12, 1, REMARKS[n % len(REMARKS)]) for n in range(count)]


def placed(*places):
    return [Row(place, f"P{n}", 9 - place, 4, 0.5) for n, place in enumerate(places)]


@pytest.mark.parametrize("picture", PICTURES)
@pytest.mark.parametrize("count", [0, 4, 20, 21, 64])
@pytest.mark.parametrize(("words", "least"), [(ENGLISH, 10), (PSEUDO, 7.5)], ids=["English", "longer"])
def test_all_is_legible_on_a_phone_and_nothing_overlaps(words, least, picture, count, written):
    image = opened(picture(words, LONG * 2, LONG * 2, crowd(count)))
    assert image.height <= 1.5 * image.width
    for each in written:
        assert each.size * PHONE / WIDTH >= least, each
        assert 0 <= each.left <= each.right <= WIDTH, each
        assert each.y + each.size / 2 <= image.height * WIDTH / image.width, each
    for one, other in combinations(written, 2):
        is_beside = one.right + 4 <= other.left or other.right + 4 <= one.left
        assert is_beside or abs(one.y - other.y) >= (one.size + other.size) / 2, (one, other)


@pytest.mark.parametrize("letters", ["abcdefghijklmnopqrstuvwxyz", "鬱龍藝鑑響議護競驚灘"])
@pytest.mark.parametrize("count", [20, 64])
def test_the_busiest_picture_is_under_200_kb(letters, count):
    rng = Random(count)
    names = ["".join(rng.choices(letters, k=45)) for _ in range(count)]
    rows = [Row(1, name, rng.uniform(0, 12), 12, rng.random(), TOOK_OVER) for name in names]
    assert max(len(picture(ENGLISH, names[0], names[1], rows)) for picture in PICTURES) < 200_000


@pytest.mark.parametrize("count", [4, 21, 64])
def test_each_line_has_its_own_figures(count, written):
    standings_png(
        ENGLISH, "Winter", "Round 2", [Row(n + 1, f"P{n}", n + 2 / 3, n % 12, n / 100) for n in range(count)]
    )
    for n in range(count):
        (name,) = (each for each in written if each.text == f"P{n}")
        line = texts(sorted((each for each in written if each.y == name.y), key=lambda each: each.left))
        at = line.index(name.text)
        assert line[at - 1 : at + 4] == [str(n + 1), f"P{n}", f"{n}.67", str(n % 12), f"{n}%"]


def test_a_remark_is_written_out_or_has_its_initial_in_a_key(written):
    remarks = [WITHDREW, TOOK_OVER, TOOK_OVER]
    rows = [Row(1, "Ana", 1, 1, 1, remark) for remark in remarks]
    standings_png(ENGLISH, "Winter", "", rows)
    assert {"withdrew", "took over"} <= set(texts(written))
    written.clear()
    standings_png(ENGLISH, "Winter", "", rows + placed(*range(4, 40)))
    assert [text for text in texts(written) if text in ("T", "W")] == ["W", "T", "T", "T", "W"]
    assert texts(written)[-4:] == ["T", "took over", "W", "withdrew"]


@pytest.mark.parametrize("endings", [(" (2)", " (3)"), (" north", " south")])
def test_long_names_that_differ_at_the_end_still_differ_when_cut(endings, written):
    standings_png(
        ENGLISH, "Winter", "", [Row(1, LONG[:39] + end, 1, 1, 1) for end in endings] + placed(*range(3, 40))
    )
    assert len({text for text in texts(written) if text.startswith("Barth") and "…" in text}) == 2


@pytest.mark.parametrize("picture", PICTURES)
def test_what_no_font_can_write_gives_way(picture, written):
    picture(ENGLISH, "ክረምት", "Won by አበበ ቢቂላ 🎲 today", [Row(1, "አበበ", 2, 2, 1), Row(2, "Ana አ", 1, 2, 1)])
    assert {"League", "Won by … today", "(see text)", "Ana …"} <= set(texts(written))


def test_scripts_that_share_no_font_are_not_mixed_into_boxes():
    assert lettering.drawable_words("山田 สมชาย") in ("山田 …", "… สมชาย")


def test_there_are_no_medals_before_the_first_result():
    def has_silver(games):
        image = opened(standings_png(ENGLISH, "Winter", "", [Row(2, "Ana", 0, games, 0)]))
        return pixels_like(image, palette.SILVER) > 200

    assert has_silver(1)
    assert not has_silver(0)


@pytest.mark.parametrize(
    ("places", "steps"),
    [
        ((1, 2, 3, 4), {"1st": ["P0"], "2nd": ["P1"], "3rd": ["P2"]}),
        ((1, 1, 3, 3), {"joint 1st": ["P0", "P1"], "joint 3rd": ["P2", "P3"]}),
        ((1, 2, 2, 4), {"1st": ["P0"], "joint 2nd": ["P1", "P2"]}),
        ((1,) * 64, {"joint 1st": [*(f"P{n}" for n in range(7)), "and 57 more"]}),
        ((4, 5), {}),
    ],
)
def test_the_podium_has_a_step_for_each_place_taken_under_its_names(places, steps, written):
    podium_png(ENGLISH, "Winter", "Final", placed(*places))
    found = {
        step.text: [
            each.text
            for each in written
            if each.y < step.y and each.left < (step.left + step.right) / 2 < each.right
        ]
        for step in written
        if step.text.endswith(("1st", "2nd", "3rd"))
    }
    assert found == steps


def test_a_winners_long_name_is_written_in_full(written):
    podium_png(
        ENGLISH, "Winter", "", [Row(1, "Maria de los Angeles Fernandez y Montoya", 3, 4, 1), *placed(2, 3)]
    )
    assert "Maria de los Angeles Fernandez y Montoya" in " ".join(texts(written))

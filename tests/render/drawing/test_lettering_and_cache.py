"""Names and the cache."""

from dataclasses import replace
from importlib.resources import files
from pathlib import Path

import pytest
from PIL import Image, ImageFont

from engine.registry import GAMES
from engine.words import ENGLISH
from harness import phone_views
from harness.drawn_text import drawn_texts
from render.drawing import lettering
from render.drawing.pictures import board_png
from render.drawing.sprite_cache import Sprite, SpriteCache


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoë Ñandú", "Zoë Ñandú"),
        ("Δημήτρης", "Δημήτρης"),
        ("Дмитрий", "Дмитрий"),
        ("สมชาย", "สมชาย"),
        ("Ana 🎲 B", "Ana B"),
        ("👩🏽‍🚀Ana❤️‍🔥🇲🇽", "Ana"),
        ("𝓐𝓷𝓪", "Ana"),
        ("two\nlines\x00", "two lines"),
        ("ኣበበ", "Red"),
        ("Ana ኣ", "Red"),
        ("🎲", "Red"),
        (" \u200b", "Red"),
        ("\ud800", "Red"),
    ],
)
def test_a_name_is_drawn_without_its_emoji_or_not_at_all(name, drawn):
    assert lettering.drawable(name, "Red") == drawn


CJK = ["山田さん", "王小明", "김민준", "Ana 山"]


@pytest.fixture(autouse=True)
def forgetful():
    """So that a test's fonts are not answered for by another's."""
    caches = (lettering.drawable, lettering._length, lettering._large)
    for cached in caches:
        cached.cache_clear()
    yield
    for cached in caches:
        cached.cache_clear()


@pytest.mark.parametrize("name", CJK)
def test_chinese_japanese_and_korean_are_drawn_with_the_packaged_font(name):
    assert Path(lettering._font_for(name).path).parent == files("noto_cjk_sans_jp_bold")
    assert lettering.drawable(name, "Red") == name
    # A font that lacked them would draw the same box for both.
    assert lettering.mask(name, 40).tobytes() != lettering.mask(name[:-1] + "口", 40).tobytes()


@pytest.mark.parametrize("game", GAMES)
def test_that_font_is_opened_only_for_a_board_with_such_a_name(game):
    scene = replace(phone_views.scene(game, "middle"), names=("Zoë", "Дмитрий 🎲", "สมชาย", "ኣበበ"))
    lettering._cjk_font.cache_clear()
    board_png(ENGLISH, scene)
    assert lettering._cjk_font.cache_info().misses == 0
    with drawn_texts() as texts:
        board_png(ENGLISH, replace(scene, names=tuple(CJK)))
    assert lettering._cjk_font.cache_info().misses == 1
    assert set(CJK) <= texts


@pytest.mark.parametrize("name", ["ليلى", "דנה", "अनु"])
def test_a_script_that_needs_shaping_is_not_drawn_by_the_basic_layout(name, monkeypatch):
    basic = lettering._font().font_variant(layout_engine=ImageFont.Layout.BASIC)
    monkeypatch.setattr(lettering, "_font", lambda: basic)
    assert lettering.drawable(name, "Red") == "Red"
    assert lettering.drawable("Zoë", "Red") == "Zoë"


def test_text_is_shrunk_before_it_is_cut():
    room = lettering.width("Bartholomew", 36)
    assert lettering.fitted("Bartholomew", 36, room) == ("Bartholomew", 36)
    assert lettering.fitted("Bartholomew", 40, room + 1) == ("Bartholomew", 36)
    text, size = lettering.fitted("Bartholomew the Great", 40, room)
    assert text.endswith("…")
    assert size == 30
    assert lettering.width(text, size) <= room


def test_a_full_cache_drops_what_was_used_longest_ago():
    made = []

    def get(key):
        if cache.find(key) is None:
            made.append(key)
            cache.keep(key, Sprite(Image.new("RGBa", (50, 50)), 0, 0))

    cache = SpriteCache(30_000)
    for key in "abacab":
        get(key)
    assert made == list("abcb")
    assert 20_000 <= cache.weight <= 30_000

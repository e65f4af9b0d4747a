"""Names, the palette and the cache."""

import pytest
from PIL import Image, ImageFont

from render.drawing import lettering, palette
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
        ("山田", "Red"),
        ("Ana 山", "Red"),
        ("🎲", "Red"),
        (" \u200b", "Red"),
        ("\ud800", "Red"),
    ],
)
def test_a_name_is_drawn_without_its_emoji_or_not_at_all(name, drawn):
    assert lettering.drawable(name, "Red") == drawn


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


def test_every_named_colour_comes_through_the_palette_unchanged():
    for colour in palette.INDEX:
        assert palette.indexed(Image.new("RGB", (1, 1), colour)).convert("RGB").getpixel((0, 0)) == colour


def test_a_full_cache_drops_what_was_used_longest_ago():
    made = []

    def get(key):
        cache.get(key, lambda: made.append(key) or Sprite(Image.new("P", (100, 100))))

    cache = SpriteCache(30_000)
    for key in "abacab":
        get(key)
    assert made == list("abcb")
    assert 20_000 <= cache.sprites.currsize <= 30_000

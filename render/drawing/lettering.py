"""Text as masks, and names made fit to draw. One large face serves every size."""

import unicodedata
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont

_EM = 88
#: In ems: the height of a line, and how far its baseline is below its middle, which is that of a digit.
LINE, _BASELINE = 1.4, 0.345
#: In ems: the white space on either side of a digit.
_BEARING = 0.04
_LONGEST_NAME = 48
#: Symbols, modifiers, joiners, controls and unassigned characters: what emoji are made of.
_ORNAMENTS = ("So", "Sk", "Sm", "Me", "Cf", "Cc", "Cs", "Co", "Cn")


@cache
def _font() -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(pymupdf_fonts.myfont("figbo")), _EM)


@cache
def _cjk_font() -> ImageFont.FreeTypeFont:
    """For Chinese, Japanese and Korean. It is large, and is opened only for a text that needs it."""
    return ImageFont.truetype(str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf"), _EM)


def _font_for(text: str) -> ImageFont.FreeTypeFont:
    is_cjk = any(unicodedata.east_asian_width(c) == "W" and unicodedata.category(c)[0] == "L" for c in text)
    return _cjk_font() if is_cjk else _font()


@lru_cache(maxsize=4096)
def _length(text: str) -> float:
    return _font_for(text).getlength(text)


def width(text: str, size: float) -> float:
    return _length(text) * size / _EM


def inked(x: float, y: float, text: str, size: float) -> tuple[float, float, float, float]:
    """The box of the digits or capitals of a text that is centred on a point."""
    across, down = width(text, size) / 2 - size * _BEARING, size * _BASELINE
    return x - across, y - down, x + across, y + down


@lru_cache(maxsize=64)
def _large(text: str, halo: int) -> Image.Image:
    large = Image.new("L", (round(_length(text)) + _EM // 2, round(_EM * LINE)))
    baseline = large.height / 2 + _EM * _BASELINE
    ImageDraw.Draw(large).text((_EM // 4, baseline), text, 255, _font_for(text), "ls", stroke_width=halo)
    return large


def mask(text: str, size: float, halo: float = 0) -> Image.Image:
    """A line of text, centred, with a margin for letters that overhang. A halo makes its strokes thicker."""
    large = _large(text, round(halo * _EM / size))
    wide, high = (max(1, round(side * size / _EM)) for side in large.size)
    return large.resize((wide, high), Image.Resampling.BOX if size < _EM / 2 else Image.Resampling.BILINEAR)


def fitted(text: str, size: int, room: float) -> tuple[str, int]:
    """The text and size to fit `room`: shrunk by up to a quarter, then cut short."""
    if width(text, size) <= room:
        return text, size
    size = max(int(size * room / width(text, size)), size * 3 // 4)
    kept = text
    while kept and width(text, size) > room:
        kept = kept[:-1].rstrip()
        text = kept + "…"
    return text, size


@lru_cache(maxsize=4096)
def _has_glyph(font: ImageFont.FreeTypeFont, character: str) -> bool:
    return bytes(font.getmask(character)) != bytes(font.getmask("\U0010ffff"))


def _needs_shaping(character: str) -> bool:
    """Right-to-left scripts and Devanagari come out scrambled from Pillow's basic layout."""
    return unicodedata.bidirectional(character) in ("R", "AL") or "\u0900" <= character <= "\u097f"


def _is_ornament(character: str) -> bool:
    category = unicodedata.category(character)
    if category.startswith("C") or "\ufe00" <= character <= "\ufe0f":
        return True
    return category in _ORNAMENTS and not _has_glyph(_font(), character)


@lru_cache(maxsize=1024)
def drawable(name: str, otherwise: str) -> str:
    """`name` without its emoji; `otherwise` if nothing is left or no font can write it."""
    plain = " ".join(unicodedata.normalize("NFKC", name[:_LONGEST_NAME]).split())[:_LONGEST_NAME]
    plain = " ".join("".join(character for character in plain if not _is_ornament(character)).split())
    font = _font_for(plain)
    if font.layout_engine != ImageFont.Layout.RAQM and any(map(_needs_shaping, plain)):
        return otherwise
    return plain if plain and all(_has_glyph(font, character) for character in plain) else otherwise


def drawable_words(text: str) -> str:
    """`text` without its emoji, and with "…" for the words that no font can write beside the others."""
    words = [word for word in text.split() if not all(map(_is_ornament, word))]
    words = [drawable(word, "…") for word in words]
    font = _font_for("".join(words))
    words = [word if all(_has_glyph(font, character) for character in word) else "…" for word in words]
    return " ".join(
        word for word, before in zip(words, ["", *words], strict=False) if not word == before == "…"
    )

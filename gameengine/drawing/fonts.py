"""The typeface comes from a package, so that pictures look the same on every host."""

from functools import cache, lru_cache
from importlib.resources import files

from PIL import ImageFont

FAMILY = "Source Sans Pro"
_UNASSIGNED = "\U000e0fff"


@cache
def font(size: int, bold: bool = False) -> ImageFont.FreeTypeFont:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}.ttf"
    path = files("font_source_sans_pro") / "files" / name
    return ImageFont.truetype(str(path), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, bold: bool = False) -> float:
    return font(size, bold).getlength(text)


def fit(text: str, size: int, room: float, bold: bool = False) -> str:
    """The text, cut short with an ellipsis if it is wider than `room`."""
    if text_width(text, size, bold) <= room:
        return text
    while text and text_width(f"{text}…", size, bold) > room:
        text = text[:-1]
    return f"{text.rstrip()}…"


def drawable(text: str, otherwise: str) -> str:
    """The text without characters that the typeface lacks, or `otherwise` if none is left."""
    kept = "".join(filter(_has_glyph, text)).strip()
    return kept if any(letter.isalnum() for letter in kept) else otherwise


@lru_cache(maxsize=2048)
def _has_glyph(letter: str) -> bool:
    return bytes(font(16).getmask(letter)) != bytes(font(16).getmask(_UNASSIGNED))

"""Encodes a scene whose colours are known beforehand, in strips that are compressed one by one.

From one picture to the next most strips are the same, and those are neither drawn nor compressed.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image
from zlib_ng import zlib_ng as zlib

from gameengine.drawing.scene import Backdrop, Scene, Shape
from gameengine.drawing.stamps import Size, Stamp, colour, draw, stamps_of

_STRIP = 64
# Scenes that differ a little in height share one drawing of their backdrop.
_PAGE_STEP = 8 * _STRIP
_SHADES = (0.75, 0.5, 0.25)
# Pillow looks colours up on a coarse grid, and would confuse two that are nearer than this.
_LEAST_CONTRAST = 8
_ADLER_MODULUS = 65521
_SIGNATURE, _ZLIB_HEADER, _LAST_BLOCK = b"\x89PNG\r\n\x1a\n", b"\x78\x01", b"\x03\x00"
_BITS, _INDEXED_COLOUR = 8, 3


class _Ground(NamedTuple):
    page: Size
    background: str
    backdrop: Backdrop


class _Strip(NamedTuple):
    deflated: bytes
    # Of its rows before compression.
    length: int
    checksum: int


def encode(scene: Scene, backdrop: Backdrop, effort: int) -> bytes:
    page = scene.width, -(-scene.height // _PAGE_STEP) * _PAGE_STEP
    ground, tops = _Ground(page, scene.background, backdrop), range(0, scene.height, _STRIP)
    stamps: list[list[Stamp]] = [[] for _ in tops]
    for shape in scene.shapes:
        for stamp, rows in _placed(shape, page):
            for on_strip in stamps[rows]:
                on_strip.append(stamp)
    strips = [
        _strip(ground, top, min(top + _STRIP, scene.height), tuple(on_strip), effort)
        for top, on_strip in zip(tops, stamps, strict=True)
    ]
    data = [_ZLIB_HEADER, *(strip.deflated for strip in strips), _LAST_BLOCK, _checksum(strips)]
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", scene.width, scene.height, _BITS, _INDEXED_COLOUR),
        b"PLTE": bytes(_palette(scene.background, backdrop.inks).getpalette() or ()),
        b"IDAT": b"".join(data),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks.items())


@lru_cache(maxsize=2048)
def _placed(shape: Shape, page: Size) -> list[tuple[Stamp, slice]]:
    """Its stamps, each with the strips that it touches."""
    return [
        (stamp, slice(max(stamp.area[1], 0) // _STRIP, -(-max(stamp.area[3], 0) // _STRIP)))
        for stamp in stamps_of(shape, page)
    ]


@lru_cache(maxsize=512)
def _strip(
    ground: _Ground, top: int, bottom: int, stamps: tuple[Stamp, ...], effort: int
) -> _Strip:
    raw = _rows(ground, top, bottom, stamps)
    compressor = zlib.compressobj(effort, wbits=-zlib.MAX_WBITS)
    deflated = compressor.compress(raw) + compressor.flush(zlib.Z_SYNC_FLUSH)
    return _Strip(deflated, len(raw), zlib.adler32(raw))


def _rows(ground: _Ground, top: int, bottom: int, stamps: tuple[Stamp, ...]) -> bytes:
    # The extra column holds the zero with which PNG starts an unfiltered row.
    rows = _drawn(ground).crop((-1, top, ground.page[0], bottom))
    left = max(min((stamp.area[0] for stamp in stamps), default=0), 0)
    right = min(max((stamp.area[2] for stamp in stamps), default=0), ground.page[0])
    if left < right:
        patch = rows.crop((left + 1, 0, right + 1, bottom - top)).convert("RGB")
        for rgb, (x0, y0, x1, y1), mask in stamps:
            patch.paste(
                rgb, (x0 - left, y0 - top, x1 - left, y1 - top), mask.image if mask else None
            )
        rows.paste(_indexed(patch, ground), (left + 1, 0))
    return rows.tobytes()


@lru_cache(maxsize=2)
def _drawn(ground: _Ground) -> Image.Image:
    image = Image.frombytes("P", ground.page, zlib.decompress(_packed(ground)))
    image.putpalette(_palette(ground.background, ground.backdrop.inks).getpalette() or ())
    return image


@lru_cache(maxsize=256)
def _packed(ground: _Ground) -> bytes:
    """Compressed, a backdrop takes a thirtieth of the memory, so many more can be kept."""
    image = Image.new("RGB", ground.page, ground.background)
    draw(image, ground.backdrop.shapes())
    return zlib.compress(_indexed(image, ground).tobytes(), 1)


def _indexed(image: Image.Image, ground: _Ground) -> Image.Image:
    palette = _palette(ground.background, ground.backdrop.inks)
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


@lru_cache(maxsize=8)
def _palette(background: str, inks: tuple[str, ...]) -> Image.Image:
    """Each ink as it looks on the background, and then the shades of its smooth edges."""
    base = colour(background)[0]
    kept = [base]
    for share in (1, *_SHADES):
        for rgb, alpha in map(colour, inks):
            weight = share * alpha / 255
            shade = tuple(round(b + (c - b) * weight) for b, c in zip(base, rgb, strict=True))
            contrasts = (max(abs(a - b) for a, b in zip(shade, k, strict=True)) for k in kept)
            kept += [shade] * (min(contrasts) >= _LEAST_CONTRAST)
    palette = Image.new("P", (1, 1))
    palette.putpalette([channel for shade in kept[:256] for channel in shade])
    return palette


def _checksum(strips: Sequence[_Strip]) -> bytes:
    """Adler-32 of all the rows, from that of each strip."""
    low, high = 1, 0
    for strip in strips:
        high = (high + (strip.checksum >> 16) + strip.length * (low - 1)) % _ADLER_MODULUS
        low = (low + (strip.checksum & 0xFFFF) - 1) % _ADLER_MODULUS
    return struct.pack(">HH", high, low)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))

"""A meter as a picture. Each kind of box has a shape of its own as well as a color, and no name is drawn."""

import functools
import io
import zlib
from dataclasses import replace
from enum import IntEnum

from PIL import Image, ImageDraw, ImageFont

from bot.engine.results import File
from u13core.meter import Box, Meter, Wound

_WIDTH, _HEIGHT = 40, 70
_TOP = 28  # the box's number stands above it
_MARGIN = 6
_ROW = 12
_FINE = 4  # tiles are drawn this much larger, then shrunk, to smooth their edges
_SHADES = 6


class _Ink(IntEnum):
    GROUND = 0x1E1F22
    PALE = 0xF2F3F5
    LINE = 0x8A8F98
    ARMOR = 0x3F7FD6
    WOUND = 0xD83A3F
    DEADLY = 0x45304F
    NEW = 0xFFD23F

    @property
    def rgb(self) -> tuple[int, int, int]:
        return self >> 16, self >> 8 & 255, self & 255


@functools.lru_cache(maxsize=64)
def picture(meter: Meter, new: Wound | None = None) -> File:
    """`new` is the wound to pick out."""
    unhurt, boxes = _unhurt(Meter(meter.safe_boxes, meter.doubled, meter.armor_value))
    image, free = unhurt.copy(), [box.number for box in boxes]
    fresh = max((nth for nth, wound in enumerate(meter.wounds) if wound == new), default=None)
    for nth, wound in enumerate(meter.wounds):
        free[position := free.index(wound.box)] = 0
        image.paste(_tile(replace(boxes[position], wound=wound), nth == fresh), _corner(position))
    image.save(buffer := io.BytesIO(), "PNG", compress_level=1)
    data = buffer.getvalue()
    return File(f"meter-{zlib.crc32(data):08x}.png", data)


@functools.lru_cache(maxsize=32)
def _unhurt(meter: Meter) -> tuple[Image.Image, tuple[Box, ...]]:
    rows = -(-len(boxes := meter.boxes) // _ROW)
    image = _palette().resize((_ROW * _WIDTH + 2 * _MARGIN, rows * _HEIGHT + _MARGIN))
    for position, box in enumerate(boxes):
        image.paste(_tile(box, False), _corner(position))
    return image, boxes


def _corner(position: int) -> tuple[int, int]:
    return _MARGIN + position % _ROW * _WIDTH, position // _ROW * _HEIGHT


@functools.lru_cache(maxsize=512)
def _tile(box: Box, new: bool) -> Image.Image:
    """Tiles share one palette, so a meter is only pasted together."""
    tile = Image.new("RGB", (_WIDTH * _FINE, _HEIGHT * _FINE), _Ink.GROUND.rgb)
    pen = _Pen(ImageDraw.Draw(tile))
    pen.text((20, -13), str(box.number), 24, _Ink.NEW if new else _Ink.PALE)
    if box.guarded:
        pen.shape([(2, 2), (38, 2), (38, 26), (20, 41), (2, 26)], _Ink.ARMOR)
    elif box.wound or box.deadly:
        pen.square(2, _Ink.WOUND if box.wound else _Ink.DEADLY)
    else:
        pen.square(2, _Ink.GROUND, _Ink.LINE, 2)
    if box.wound and box.guarded:
        pen.oval((6, 5, 34, 33), _Ink.WOUND)
    if box.wound and box.wound.value != box.number:
        pen.text((20, 19), f"({box.wound.value})" if box.wound.value < 10 else str(box.wound.value), 25, _Ink.PALE)
    elif box.wound:
        pen.cross(7 if box.guarded else 10)
    elif box.guarded:
        pen.text((20, 17), "A", 24, _Ink.PALE)
    elif box.deadly:
        pen.skull()
    if box.deadly and (box.wound or box.guarded):
        pen.small_skull()
    if new:
        pen.square(0, None, _Ink.NEW, 4)
    return tile.reduce(_FINE).quantize(palette=_palette(), dither=Image.Dither.NONE)


class _Pen:
    """Draws in a tile's own units, measured from the corner of its box."""

    def __init__(self, draw: ImageDraw.ImageDraw) -> None:
        self._draw = draw

    def _at(self, *numbers: float) -> list[float]:
        return [(number + (_TOP if i % 2 else 0)) * _FINE for i, number in enumerate(numbers)]

    def text(self, center: tuple[float, float], text: str, size: int, ink: _Ink) -> None:
        x, y = self._at(*center)
        self._draw.text((x, y), text, ink.rgb, font(size * _FINE), anchor="mm", stroke_width=2, stroke_fill=ink.rgb)

    def square(self, inset: int, fill: _Ink | None, line: _Ink | None = None, width: int = 0) -> None:
        corners = self._at(inset, inset, 40 - inset, 40 - inset)
        self._draw.rounded_rectangle(corners, 6 * _FINE, fill and fill.rgb, line and line.rgb, width * _FINE)

    def shape(self, points: list[tuple[int, int]], ink: _Ink) -> None:
        self._draw.polygon(self._at(*(number for point in points for number in point)), ink.rgb)

    def oval(self, corners: tuple[float, float, float, float], ink: _Ink) -> None:
        self._draw.ellipse(self._at(*corners), ink.rgb)

    def cross(self, arm: int) -> None:
        for way in (arm, -arm):
            self._draw.line(self._at(20 - arm, 19.5 - way, 20 + arm, 19.5 + way), _Ink.PALE.rgb, 5 * _FINE)

    def skull(self, x: float = 20, y: float = 18, scale: float = 1, hollow: _Ink = _Ink.DEADLY) -> None:
        def part(*corners: float) -> list[float]:
            return self._at(*(scale * number + (y if i % 2 else x) for i, number in enumerate(corners)))

        self._draw.ellipse(part(-12, -11, 12, 9), _Ink.PALE.rgb)
        self._draw.rectangle(part(-7, 5, 7, 14), _Ink.PALE.rgb)
        for side in (-5, 5):
            self._draw.ellipse(part(side - 3.5, -3.5, side + 3.5, 3.5), hollow.rgb)
            self._draw.rectangle(part(side / 2 - 0.6, 9, side / 2 + 0.6, 14), hollow.rgb)

    def small_skull(self) -> None:
        self.oval((24, 24, 40, 41), _Ink.DEADLY)
        self.skull(32, 32, 0.48)


@functools.cache
def _palette() -> Image.Image:
    """One pixel of ground, whose palette has every ink and the shades between any two."""
    pairs = [(a.rgb, b.rgb) for a in _Ink for b in _Ink if a < b]
    blends = [
        tuple(round(x + (y - x) * step / _SHADES) for x, y in zip(a, b, strict=True))
        for a, b in pairs
        for step in range(1, _SHADES)
    ]
    pixel = Image.new("P", (1, 1))
    pixel.putpalette([channel for color in (*(ink.rgb for ink in _Ink), *blends) for channel in color])
    return pixel


@functools.cache
def font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)

"""Small bar charts, drawn at twice the size a phone shows them. Names stay in the message, so no font is needed."""

import io
import math
from collections.abc import Sequence
from itertools import accumulate

from PIL import Image, ImageDraw

from bot.ui.picture import font
from bot.ui.words import plain
from u13core.odds import HORIZON, Forecast, Luck, percent

_WIDTH, _HEIGHT = 520, 334
_LEFT, _RIGHT, _TOP, _BOTTOM = 78, 496, 66, 254
_KEY_ROW = 312
_MOST_BARS = 30
_SHOWN_SHARE = 0.99

_BACKGROUND = "#232428"
_GRID = "#3f4147"
_TEXT = "#f2f3f5"
_LABEL = "#b5bac1"
_BAR = "#7c88ff"
_FAINT_BAR = "#565c8f"
_MARK = "#f0b232"


def length_chart(forecast: Forecast) -> bytes:
    """The chance that the fight ends in each round, with the likely rounds picked out."""
    if not forecast.lengths:
        return _Chart(plain("length-chart-title", span=1)).notice(plain("no-end", rounds=HORIZON))
    enough = _SHOWN_SHARE * sum(forecast.lengths)
    last = max(6, next(number for number, ended in enumerate(accumulate(forecast.lengths), 1) if ended >= enough))
    span = _round_up(last / _MOST_BARS)
    starts = range(0, last, span)
    shares = [100 * sum(forecast.lengths[start : start + span]) for start in starts]
    first, final = forecast.likely_rounds
    chart = _Chart(plain("length-chart-title", span=span))
    chart.scale(max(shares), "%", least_step=0.01)
    chart.bars(shares, [_BAR if start < final and start + span >= first else _FAINT_BAR for start in starts])
    every = _round_up(len(shares) / (10 if last < 10 else 7))
    for bar in range(every - 1, len(shares), every):
        chart.label(bar, len(shares), str((bar + 1) * span))
    chart.key(plain("likely-rounds"), _BAR, thickness=18)
    if forecast.endless:
        chart.warning(plain("unfinished", share=percent(forecast.unfinished)))
    return chart.png()


def luck_chart(luck: Luck) -> bytes:
    """How often each face fell, against a line at what fair dice give on average."""
    chart = _Chart(plain("luck-chart-title"))
    if not luck.dice:
        return chart.notice(plain("no-dice-yet"))
    chart.scale(max(luck.counts), "", least_step=1)
    chart.bars(luck.counts, [_BAR] * len(luck.counts))
    for bar in range(len(luck.counts)):
        chart.label(bar, len(luck.counts), str(bar + 1))
    chart.level(luck.dice / len(luck.counts))
    chart.key(plain("fair-dice"), _MARK, thickness=4)
    return chart.png()


class _Chart:
    def __init__(self, title: str) -> None:
        self._image = Image.new("RGB", (_WIDTH, _HEIGHT), _BACKGROUND)
        self._draw = ImageDraw.Draw(self._image)
        self._ceiling = 1.0
        self._draw.text((16, 28), title, _TEXT, font(28), anchor="lm")

    def scale(self, tallest: float, unit: str, least_step: float) -> None:
        step = _round_up(tallest / 4 / least_step) * least_step
        lines = max(1, math.ceil(tallest / step - 1e-9))
        self._ceiling = lines * step
        for line in range(lines + 1):
            y = self._y(line * step)
            self._draw.line((_LEFT, y, _RIGHT, y), _GRID, 2)
            self._draw.text((_LEFT - 8, y), _short(line * step) + unit, _LABEL, font(22), anchor="rm")

    def bars(self, heights: Sequence[float], colors: Sequence[str]) -> None:
        pitch = (_RIGHT - _LEFT) / len(heights)
        gap = max(1.5, pitch / 10)
        for bar, (height, color) in enumerate(zip(heights, colors, strict=True)):
            if height:
                left = _LEFT + bar * pitch
                self._draw.rectangle((left + gap, self._y(height), left + pitch - gap, _BOTTOM), color)

    def label(self, bar: int, bars: int, text: str) -> None:
        x = _LEFT + (bar + 0.5) * (_RIGHT - _LEFT) / bars
        self._draw.text((x, _BOTTOM + 22), text, _LABEL, font(22), anchor="mm")

    def level(self, height: float) -> None:
        y = self._y(height)
        self._draw.line((_LEFT, y, _RIGHT, y), _MARK, 4)

    def key(self, name: str, color: str, thickness: int) -> None:
        self._draw.line((_LEFT, _KEY_ROW, _LEFT + 24, _KEY_ROW), color, thickness)
        self._draw.text((_LEFT + 34, _KEY_ROW), name, _LABEL, font(22), anchor="lm")

    def warning(self, text: str) -> None:
        self._draw.text((_RIGHT, _KEY_ROW), text, _MARK, font(22), anchor="rm")

    def notice(self, text: str) -> bytes:
        self._draw.text((_WIDTH / 2, (_TOP + _BOTTOM) / 2), text, _LABEL, font(30), anchor="mm")
        return self.png()

    def png(self) -> bytes:
        buffer = io.BytesIO()
        self._image.quantize(64, Image.Quantize.MAXCOVERAGE).save(buffer, "PNG")
        return buffer.getvalue()

    def _y(self, height: float) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * height / self._ceiling


def _short(number: float) -> str:
    """A label narrow enough for the margin."""
    if number >= 1_000_000:
        return f"{number / 1_000_000:g}M"
    return f"{number / 1000:g}k" if number >= 1000 else f"{number:g}"


def _round_up(least: float) -> int:
    """The first of 1, 2, 5, 10, 20, 50… that is at least this."""
    power = 1
    while 5 * power < least:
        power *= 10
    return next(step * power for step in (1, 2, 5) if step * power >= least)

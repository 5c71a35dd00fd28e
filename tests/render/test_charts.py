import io

import pytest
from PIL import Image, ImageColor

from bot.features.odds.views import charts
from u13core.odds import HORIZON, Forecast, luck


def ending(lengths):
    return Forecast.of(sum(lengths), 0, 1 - sum(lengths), lengths, [])


def opened(png):
    image = Image.open(io.BytesIO(png))
    assert image.format == "PNG"
    return image.convert("RGB")


def is_color(pixel, color):
    return all(abs(a - b) < 12 for a, b in zip(pixel, ImageColor.getrgb(color), strict=True))


def bar_heights(png, bars, color):
    image = opened(png)
    middles = [int(charts._LEFT + (bar + 0.5) * (charts._RIGHT - charts._LEFT) / bars) for bar in range(bars)]
    rows = range(charts._TOP, charts._BOTTOM)
    return [sum(is_color(image.getpixel((x, y)), color) for y in rows) for x in middles]


def test_bars_are_as_tall_as_the_chances_and_the_likely_rounds_stand_out():
    png = charts.length_chart(ending([0.05, 0.4, 0.2, 0.3, 0.05]))
    unit = (charts._BOTTOM - charts._TOP) / 0.4
    assert bar_heights(png, 6, charts._BAR) == pytest.approx([0, 0.4 * unit, 0.2 * unit, 0.3 * unit, 0, 0], abs=2)
    assert bar_heights(png, 6, charts._FAINT_BAR) == pytest.approx([0.05 * unit, 0, 0, 0, 0.05 * unit, 0], abs=2)


def test_each_face_has_its_bar():
    heights = bar_heights(charts.luck_chart(luck([3] * 20 + [12] * 10, [])), 12, charts._BAR)
    assert [face for face, height in enumerate(heights, 1) if height] == [3, 12]
    assert heights[2] == pytest.approx(2 * heights[11], abs=6)


@pytest.mark.parametrize("lengths", [[], [1.0], [1e-9], [0.001] * HORIZON, [0.0] * (HORIZON - 1) + [1.0]])
def test_any_forecast_is_drawn_inside_the_picture(lengths):
    assert_clear_edges(charts.length_chart(ending(lengths)))


@pytest.mark.parametrize("faces", [[], [1], [7] * 150_000])
def test_any_luck_is_drawn_inside_the_picture(faces):
    assert_clear_edges(charts.luck_chart(luck(faces, [])))


def assert_clear_edges(png):
    image = opened(png)
    assert len(png) < 20_000
    edges = [image.getpixel((x, y)) for x in (0, image.width - 1) for y in range(image.height)]
    assert all(is_color(pixel, charts._BACKGROUND) for pixel in edges)

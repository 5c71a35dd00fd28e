import random
from fractions import Fraction

import pytest
from icepool import Die

from bot.features.odds.views import chances
from tests.core.test_notation_distributions import chances_of
from u13core.checks import Check, Edge, Terms
from u13core.odds import luck

EVEN = [*range(1, 13)] * 10


def checks(edge, faces, count, by_hand=False):
    return [Check(Terms("", edge), edge.pool.read(faces, by_hand=by_hand))] * count


def test_counts_and_mean():
    result = luck([1, 12, 12, 3], [])
    assert result.counts == (1, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 2)
    assert (result.dice, result.mean) == (4, 7)


@pytest.mark.parametrize("faces", [[], [12] * 59])
def test_too_few_dice_get_no_verdict(faces):
    result = luck(faces, [])
    assert result.p_value is None
    assert chances.verdict(result).startswith("Too few dice")


# Each of these spreads has, to three figures, a chi-squared value from the usual table for 11 degrees of freedom.
@pytest.mark.parametrize(("statistic", "tail"), [(10.341, 0.5), (19.675, 0.05), (24.725, 0.01), (31.264, 0.001)])
def test_the_faces_are_weighed_by_chi_squared(statistic, tail):
    stray = 100
    expected = round(2 * stray**2 / statistic)
    faces = [1] * (expected + stray) + [2] * (expected - stray) + [*range(3, 13)] * expected
    assert luck(faces, []).p_value == pytest.approx(tail, rel=0.01)


@pytest.mark.parametrize(
    ("extra_ones", "verdict"),
    [
        (0, "Nothing unusual"),
        (18, "Unusual, but no proof: fair dice stray this far about 1 time in 100."),
        (30, "Very unusual"),
    ],
)
def test_verdicts(extra_ones, verdict):
    assert chances.verdict(luck(EVEN + [1] * extra_ones, [])).startswith(verdict)


def test_thirteens_are_expected_by_edge_and_real_dice_do_not_count():
    rolled = checks(Edge.NORMAL, (6, 7), 24) + checks(Edge.BONUS, (1, 1, 1), 16) + checks(Edge.PENALTY, (6, 7, 9), 32)
    result = luck(EVEN, rolled + checks(Edge.NORMAL, (6, 7), 5, by_hand=True))
    assert (result.checks, result.thirteens) == (72, 56)
    assert result.expected_thirteens == pytest.approx(24 / 12 + 48 / 16)


def test_too_many_thirteens_are_weighed_exactly_though_the_faces_are_even():
    rolled = checks(Edge.NORMAL, (6, 7), 8) + checks(Edge.NORMAL, (1, 1), 12) + checks(Edge.BONUS, (1, 1, 1), 10)
    counts = chances_of(20 @ Die({1: 1, 0: 11}) + 10 @ Die({1: 1, 0: 15}))
    tail = sum((chance for count, chance in counts.items() if count >= 8), Fraction(0))
    assert luck(EVEN, rolled).p_value == pytest.approx(float(tail) * 2 * 2)  # two tails, and two tests


def test_fair_dice_are_seldom_called_unusual():
    dice = random.Random(13)
    sittings = [[Terms("", Edge.NORMAL).roll(dice) for _ in range(40)] for _ in range(300)]
    p_values = [luck([face for check in rolled for face in check.roll.faces], rolled).p_value for rolled in sittings]
    assert 0 < sum(p_value < 0.05 for p_value in p_values) <= 0.05 * len(sittings)

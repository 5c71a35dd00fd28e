"""The doubles_bonus house rule, and that the odds follow whatever a hit does."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.core.tabletop import Loaded, wounds, written
from tests.core.test_odds_encounter import HERO, duel, foe, simulated
from u13core.checks import Edge
from u13core.damage import DamageKind, Hit
from u13core.house_rules import HouseRules
from u13core.meter import Meter
from u13core.odds import harm_odds

DOUBLES = HouseRules(doubles_bonus=True)


@pytest.mark.parametrize(
    ("meter", "faces", "critical", "after"),
    [
        (Meter(), (6, 6), False, "6:6 7:6"),
        (Meter(), (4, 9, 4), False, "4:4 5:4"),
        (Meter(), (4, 4, 4), False, "4:4 5:4"),
        (Meter(), (9, 4, 9), False, "4:4"),
        (Meter(), (6,), False, "6:6"),
        (Meter(armor_value=3), (3, 3), False, ""),
        (Meter(armor_value=3), (3, 3), True, "4:3 5:3"),
        (Meter(safe_boxes=4), (4, 4), False, "4:4 5:4"),
        (Meter(safe_boxes=4), (5, 5), False, "5:5"),
        (Meter(), (12, 12), False, "12:12"),
        (Meter(doubled=3, wounds=wounds("2:2")), (2, 2), False, "2:2 2:2 3:2"),
    ],
)
def test_matching_lowest_dice_land_twice(meter, faces, critical, after):
    hit = Hit.of(list(DamageKind)[len(faces) - 1], DOUBLES, by_party=True, critical=critical)
    blow = hit.strike(meter, Loaded(*faces))
    assert written(blow.meter) == after
    assert sorted((*meter.wounds, *blow.wounds)) == list(blow.meter.wounds)


@pytest.mark.parametrize(("rules", "by_party"), [(DOUBLES, False), (HouseRules(), True)])
def test_only_the_party_doubles_and_only_by_the_house_rule(rules, by_party):
    assert Hit.of(DamageKind.GREATER, rules, by_party=by_party).strike(Meter(), Loaded(6, 6)).second is None


def test_a_double_four_adds_its_chance_to_drop_a_minion():
    plain, doubled = (
        harm_odds(Edge.NORMAL, Meter(safe_boxes=4), DamageKind.GREATER, rules, defending=False)
        for rules in (HouseRules(), DOUBLES)
    )
    assert doubled.out - plain.out == Fraction(11, 24) * Fraction(1, 144)


def test_forecasts_give_the_bonus_to_the_party_alone():
    villain, harmless = foe("Villain"), replace(HERO, status=HERO.status.RETREATING)
    assert duel(HERO, villain, DOUBLES).win > duel(HERO, villain).win + 0.02
    assert simulated([HERO], [villain], 3000, rules=DOUBLES).win == pytest.approx(
        duel(HERO, villain, DOUBLES).win, abs=0.02
    )
    assert duel(harmless, villain, DOUBLES) == duel(harmless, villain)

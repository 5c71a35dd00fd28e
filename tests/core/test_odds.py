"""The odds of single rolls, against the game's own figures and against icepool."""

from fractions import Fraction
from functools import cache

import pytest
from icepool import d

from tests.core.test_notation import Script
from tests.core.test_notation_distributions import chances_of
from u13core.checks import Edge
from u13core.combatant import Combatant, Weapon
from u13core.damage import DamageKind, strike
from u13core.errors import RuleError
from u13core.meter import Meter, Wound
from u13core.odds import HarmOdds, check_odds, harm_odds, hit_odds, percent
from u13core.odds.rolls import totals
from u13core.table import Table

MAJOR, GREATER, STANDARD = DamageKind
CHECKS = {Edge.PENALTY: d(12).lowest(3, 2), Edge.NORMAL: 2 @ d(12), Edge.BONUS: d(12).highest(3, 2)}
DAMAGE = {MAJOR: d(12), GREATER: d(12).lowest(2, 1), STANDARD: d(12).lowest(3, 1)}


@pytest.mark.parametrize(
    ("edge", "figures"),
    [
        (Edge.PENALTY, "127/576 1/16 7/288 1/1728"),
        (Edge.NORMAL, "11/24 1/12 5/48 1/144"),
        (Edge.BONUS, "413/576 1/16 139/576 17/864"),
    ],
)
def test_exact_figures_of_a_check(edge, figures):
    odds = check_odds(edge)
    assert [odds.success + odds.critical, odds.thirteen, odds.favored, odds.critical] == [
        Fraction(figure) for figure in figures.split()
    ]
    assert odds.failure + odds.thirteen + odds.success + odds.critical == 1


def test_one_hit_drops_an_unhurt_human():
    assert hit_odds(Meter(), GREATER).out == Fraction(1, 144)
    assert hit_odds(Meter(), STANDARD).out == Fraction(1, 1728)


def test_hits_that_get_past_armor_6():
    assert 1 - hit_odds(Meter(armor_value=6), GREATER).unharmed == Fraction(1, 4)
    assert 1 - hit_odds(Meter(armor_value=6), STANDARD).unharmed == Fraction(1, 8)


def test_hits_to_drop_a_minion():
    @cache
    def hits(meter):
        if meter.out:
            return 0
        return 1 + sum(chance * hits(meter.take(damage)) for damage, chance in totals(GREATER.pool))

    assert round(float(hits(Meter(safe_boxes=4))), 3) == 2.048


@pytest.mark.parametrize(("rolled", "die"), [*CHECKS.items(), *DAMAGE.items()])
def test_totals_agree_with_icepool(rolled, die):
    assert dict(totals(rolled.pool)) == chances_of(die)


METERS = {
    "human": Meter(armor_value=3),
    "pushed up": Meter(armor_value=3, wounds=(Wound(10, 10), Wound(11, 10))),
    "no free box": Meter(6, 0, 3, (Wound(4, 4), Wound(5, 4), Wound(6, 6))),
    "no meter": Meter(safe_boxes=0, armor_value=2),
    "armor over deadly boxes": Meter(safe_boxes=4, armor_value=15),
    "doubled": Meter(3, 3, 1, (Wound(2, 2), Wound(3, 3), Wound(3, 3))),
    "past 12": Meter(safe_boxes=14),
}


@pytest.mark.parametrize("meter", METERS.values(), ids=METERS)
@pytest.mark.parametrize(("edge", "kind"), [*zip(Edge, DamageKind, strict=True)])
def test_attack_and_defense_agree_with_blows_struck_under_icepools_dice(meter, edge, kind):
    def harm(lands, critical):
        def one(total, damage):
            if not lands(total):
                return "unharmed"
            blow = strike(meter, kind, Script(*[damage] * 3), critical=critical(total))
            return "out" if blow.meter.out else "wounded" if blow.wound else "unharmed"

        odds = dict.fromkeys(("unharmed", "wounded", "out"), 0)
        for total, chance in chances_of(CHECKS[edge]).items():
            for damage, share in damages.items():
                odds[one(total, damage)] += chance * share
        return HarmOdds(**odds)

    damages = chances_of(DAMAGE[kind])
    assert harm_odds(edge, meter, kind, defending=False) == harm(lambda total: total > 13, lambda total: total == 24)
    assert harm_odds(edge, meter, kind, defending=True) == harm(lambda total: total <= 13, lambda total: False)


def test_there_are_no_odds_against_someone_who_is_out():
    with pytest.raises(RuleError, match="out of action"):
        harm_odds(Edge.NORMAL, Meter().take(12), MAJOR, defending=False)


@pytest.mark.parametrize(
    ("weapons", "kind"),
    [
        ((), STANDARD),
        ((Weapon("Claw", 2), Weapon("Stinger", 5)), GREATER),
        ((Weapon("Axe", 9), Weapon("Pistol", 1, major=True)), MAJOR),
        ((Weapon("Axe", 9, dropped=True), Weapon("Knife", 3)), STANDARD),
    ],
)
def test_the_best_weapon_is_one_still_carried(weapons, kind):
    assert Table().weapon_of(Combatant("A", weapons=weapons)).against(3) is kind


@pytest.mark.parametrize(
    ("chance", "text"),
    [
        (Fraction(413, 576), "71.7%"),
        (0.5, "50.0%"),
        (0, "0.0%"),
        (1, "100.0%"),
        (Fraction(1, 1728), "0.1%"),
        (0.0004, "0.04%"),
        (Fraction(1, 1728**2), "0.00003%"),
        (0.9996, "99.96%"),
        (0.999999, "99.9999%"),
        (1e-12, "<0.000001%"),
        (1 - Fraction(1, 10**30), ">99.999999%"),
    ],
)
def test_percent_never_hides_a_possibility(chance, text):
    assert percent(chance) == text

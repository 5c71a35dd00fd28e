"""First aid and rest."""

import random
from dataclasses import replace

import pytest

from tests.core.tabletop import HERO, JALICE, ORC, THIRTEEN, Tabletop, refused, wounds, written
from u13core import Edge
from u13core.combatant import Combatant, Skill
from u13core.events import Checked, MeterChanged
from u13core.meter import Meter, Wound
from u13core.moves import recovering, sheets, thirteens
from u13core.moves.play import Play
from u13core.pending import Blocked
from u13core.table import Table

FAIL = (1, 1)
PASS = (9, 9)


def hurt(text, *others):
    return Tabletop(replace(HERO, wounds=wounds(text)), *others)


def test_first_aid_is_the_medics_check_and_heals_the_lower_die_that_counts():
    top = hurt("9:9", JALICE).do(recovering.first_aid, "Jalice", "Hero", rolls=(1, 4, 12))
    assert (top.one(Checked).check.terms.edge, written(top["Hero"])) == (Edge.BONUS, "5:5")


def test_failed_first_aid_heals_1_from_the_lowest_box_up_at_10_minutes_each():
    top = hurt("1:1 4:4 9:9").do(recovering.first_aid, "Hero", "Hero", rolls=FAIL * 3)
    assert [checked.wound.box for checked in top.all(Checked)] == [1, 4, 9]
    assert (written(top["Hero"]), top.one(MeterChanged).spent) == ("3:3 8:8", 30)


def test_a_wound_is_treated_only_once_even_after_it_moves():
    top = hurt("9:9").do(recovering.first_aid, "Hero", "Hero", rolls=FAIL).do(recovering.rest, [1], 1, rolls=PASS)
    with refused("no untreated"):
        top.do(recovering.first_aid, "Hero", "Hero")
    top.do(sheets.add_wound, "Hero", 7).do(recovering.first_aid, "Hero", "Hero", rolls=FAIL)
    assert written(top["Hero"]) == "6:6 7:7"


def test_with_a_limit_the_highest_value_then_the_highest_box_comes_first():
    top = hurt("4:4 5:5 6:5 7:4").do(recovering.first_aid, "Hero", "Hero", 2, rolls=PASS * 2)
    assert [checked.wound.box for checked in top.all(Checked)] == [6, 5]
    assert written(top["Hero"]) == "4:4 7:4"


def test_wounds_are_seated_afresh_when_the_last_is_treated():
    top = hurt("5:5 6:5 7:5").do(recovering.first_aid, "Hero", "Hero", 2, rolls=FAIL * 2)
    assert written(top["Hero"]) == "4:4 5:5 6:4"
    assert written(top.do(recovering.first_aid, "Hero", "Hero", rolls=PASS)["Hero"]) == "4:4 5:4"


def test_treatment_brings_someone_back_but_not_their_own():
    top = hurt("12:12", JALICE)
    with refused("out of action"):
        top.do(recovering.first_aid, "Hero", "Hero")
    assert top.do(recovering.first_aid, "Jalice", "Hero", rolls=(1, 1, 1))["Hero"].standing


@pytest.mark.parametrize(("accept", "expected"), [(True, "2:2 8:8"), (False, "7:7 8:8")])
def test_a_13_pauses_first_aid(accept, expected):
    top = hurt("8:8 9:9", JALICE).do(recovering.first_aid, "Hero", "Hero", rolls=THIRTEEN)
    assert written(top["Hero"]) == "8:8 9:9"
    with pytest.raises(Blocked):
        top.do(recovering.first_aid, "Jalice", "Hero")
    assert written(top.answer(accept, rolls=FAIL)["Hero"]) == expected


def test_a_13_lapses_with_its_wound():
    top = hurt("8:8").do(recovering.first_aid, "Hero", "Hero", rolls=THIRTEEN)
    assert not top.do(sheets.clear_wounds, "Hero").table.open_thirteens


def test_a_days_rest_is_a_health_check_for_each_wound_lowest_box_first():
    top = Tabletop(replace(HERO, skills=(Skill("Health", 1),), wounds=wounds("1:1 2:1 9:9")))
    top.do(recovering.rest, [1], 1, rolls=(9, 9, 9, 1, 1, 1, 12, 12, 12))
    assert [checked.wound.box for checked in top.all(Checked)] == [1, 2, 9]
    assert written(top["Hero"]) == "1:1 8:8"


@pytest.mark.parametrize(("accept", "expected"), [(True, "7:7"), (False, "8:8")])
def test_one_days_rest_offers_the_choice_on_a_13(accept, expected):
    assert written(hurt("8:8").do(recovering.rest, [1], 1, rolls=THIRTEEN).answer(accept)["Hero"]) == expected


def test_over_several_days_a_13_is_a_failure():
    top = hurt("8:8").do(recovering.rest, [1], 2, rolls=THIRTEEN + PASS)
    assert (written(top["Hero"]), top.table.open_thirteens) == ("7:7", ())


def test_resting_until_healed_counts_the_days():
    top = hurt("2:2").do(recovering.rest, [1], None, rolls=PASS + FAIL + PASS)
    assert (top["Hero"].wounds, top.one(MeterChanged).spent) == ((), 3)


def test_someone_out_can_rest_and_rests_once_however_often_listed():
    assert written(hurt("12:12").do(recovering.rest, [1, 1], 1, rolls=PASS)["Hero"]) == "11:11"


@pytest.mark.parametrize(
    ("others", "move", "cause"),
    [
        ([ORC], (recovering.rest, [1], 1), "during a fight"),
        ([], (recovering.rest, [1], 0), "from 1 to 365"),
        ([JALICE], (recovering.rest, [2], 1), "no wounds"),
        ([], (recovering.first_aid, "Hero", "Hero", 0), "at least 1"),
        ([ORC], (recovering.first_aid, "Orc", "Hero"), "Foes do not roll"),
        ([replace(ORC, hidden=True)], (recovering.first_aid, "Hero", "Orc"), "hidden"),
    ],
)
def test_refusals(others, move, cause):
    with refused(cause):
        hurt("5:5", *others).do(*move)


@pytest.mark.parametrize("seed", range(20))
def test_a_long_rest_ends_where_single_days_would_with_the_same_dice(seed):
    pick = random.Random(seed)
    meter = Meter(doubled=pick.choice([0, 3]))
    for _ in range(6):
        value = pick.randint(1, 6)
        meter = meter.with_wound(Wound(meter.first_free(value), value, pick.random() < 0.5))
    health = (Skill("Health", pick.randint(-1, 1)),)
    sleeper = Combatant("Osk", skills=health, doubled=meter.doubled, id=1, owner=1, wounds=meter.wounds)
    long, daily = (Play(Table((sleeper,), (1,)), random.Random(seed)) for _ in range(2))
    recovering.rest(long, [1], 4)
    for _ in range(4):
        if daily.table.get(1).wounds:
            recovering.rest(daily, [1], 1)
        while daily.table.open_thirteens:
            thirteens.answer(daily, daily.table.open_thirteens[0], accept=False)
    assert long.table.get(1) == daily.table.get(1)
    assert long.dice.random() == daily.dice.random()

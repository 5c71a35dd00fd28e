"""Damage and the health meter, rule by rule."""

import pytest

from tests.core.tabletop import HERO, Loaded, refused, wounds, written
from u13core import DamageKind, Meter, Wound, strike
from u13core.bestiary import BESTIARY
from u13core.combatant import UNARMED, Sheet

BEASTS = {beast.name: beast for beast in BESTIARY}


def after(meter, *rolls):
    for damage in rolls:
        meter = meter.take(damage)
    return meter


def test_armor_value_is_the_sum_of_the_pieces_and_no_weapon_is_0():
    assert (HERO.armor_value, UNARMED.value) == (3, 0)


@pytest.mark.parametrize(
    ("weapon", "armor", "major", "kind", "faces", "box"),
    [
        (0, 3, True, DamageKind.MAJOR, (9,), 9),
        (9, 3, True, DamageKind.MAJOR, (9,), 9),
        (4, 3, False, DamageKind.GREATER, (9, 6), 6),
        (3, 3, False, DamageKind.STANDARD, (9, 6, 4), 4),
        (0, 3, False, DamageKind.STANDARD, (9, 6, 4), 4),
    ],
)
def test_weapon_against_armor_picks_the_dice_and_the_lowest_names_one_box(weapon, armor, major, kind, faces, box):
    assert DamageKind.of(weapon, armor, major=major) is kind
    blow = strike(Meter(armor_value=armor), kind, Loaded(*faces, 1))
    assert (blow.roll.faces, blow.meter.wounds) == (faces, (Wound(box, box),))


def test_a_guarded_box_ignores_the_roll_even_if_it_holds_a_wound():
    meter = Meter(armor_value=3, wounds=wounds("3:3"))
    assert after(meter, 1, 2, 3) == meter
    assert written(meter.take(4)) == "3:3 4:4"


def test_damage_may_ignore_armor():
    assert written(Meter(armor_value=3).take(2, ignore_armor=True)) == "2:2"


def test_a_wound_is_pushed_to_the_next_free_box_and_keeps_its_value():
    assert written(after(Meter(), 5, 6, 5, 5)) == "5:5 6:6 7:5 8:5"


def test_boxes_tell_armor_wounds_and_skulls():
    boxes = Meter(4, armor_value=2, wounds=wounds("2:2 3:3 4:3")).boxes
    assert [box.number for box in boxes] == list(range(1, 13))
    assert [box.number for box in boxes if box.guarded] == [1, 2]
    assert [box.number for box in boxes if box.deadly] == list(range(5, 13))
    assert [box.wound and box.wound.value for box in boxes[:5]] == [None, 2, 3, 3, None]


def test_a_character_is_out_only_at_box_12():
    assert not after(HERO.meter, *range(1, 12)).out
    assert HERO.meter.take(12).out
    assert after(HERO.meter, 11, 11).out


def test_someone_out_takes_no_damage():
    with refused("out of action"):
        Meter().take(12).take(1)
    with refused("out of action"):
        strike(Meter(0).take(1), DamageKind.MAJOR, Loaded())


@pytest.mark.parametrize("damage", [-1, 0, 13])
def test_damage_must_name_a_box(damage):
    with refused("from 1 to 12"):
        Meter().take(damage, ignore_armor=True)


def test_armor_guards_deadly_boxes_but_never_stops_a_12():
    assert not Meter(4, armor_value=6).take(6).wounds
    assert not Meter(armor_value=30).take(11).wounds
    assert Meter(armor_value=30).take(12).out


@pytest.mark.parametrize(
    ("meter", "expected"),
    [
        (Meter(4, armor_value=2, wounds=wounds("3:3 4:3")), "3:3 4:3 5:5"),
        (Meter(4, armor_value=6), "7:7"),
        (Meter(armor_value=30), "12:12"),
    ],
)
def test_a_critical_with_no_free_box_rolls_no_damage(meter, expected):
    blow = strike(meter, DamageKind.GREATER, Loaded(), critical=True)
    assert (blow.roll, written(blow.meter), blow.meter.out) == (None, expected, True)


@pytest.mark.parametrize(("damage", "expected"), [(8, "4:4 8:8"), (2, "4:4 5:2")])
def test_any_other_critical_rolls_damage_that_armor_cannot_stop(damage, expected):
    meter = Meter(armor_value=3, wounds=wounds("4:4"))
    assert written(strike(meter, DamageKind.MAJOR, Loaded(damage), critical=True).meter) == expected


def test_a_5_drops_a_minion():
    assert [BEASTS["Minion"].meter.take(damage).out for damage in (4, 5, 12)] == [False, True, True]


@pytest.mark.parametrize("meter", [BEASTS["Rat"].meter, Meter(0, armor_value=5)])
def test_any_hit_drops_a_foe_with_no_meter(meter):
    blow = strike(meter, DamageKind.STANDARD, Loaded())
    assert (blow.roll, blow.meter.out) == (None, True)


def test_a_dragon_shrugs_off_a_6():
    assert written(after(BEASTS["Dragon"].meter, 6, 7)) == "7:7"


def test_regeneration_lowers_each_wound_by_1_unless_out():
    troll = BEASTS["Troll"]
    assert (troll.regenerates, troll.safe_boxes) == (True, 11)
    assert written(Meter(wounds=wounds("1:1 5:5 6:5 9:9")).regenerated()) == "4:4 5:4 8:8"
    assert written(Meter(wounds=wounds("5:5 12:12")).regenerated()) == "5:5 12:12"


def test_doubled_boxes_take_two_wounds_and_are_guarded_by_number():
    alien = BEASTS["Alien"].meter
    assert [box.number for box in alien.boxes] == [1, 1, 2, 2, 3, 3, *range(4, 13)]
    assert written(after(alien, 3, 3, 3)) == "3:3 3:3 4:3"
    assert [box.guarded for box in Meter(doubled=3, armor_value=1).boxes[:3]] == [True, True, False]


def test_boxes_may_run_to_20_and_then_no_single_blow_drops():
    Sheet("Titan", safe_boxes=19).validate()
    assert Meter(19).boxes[-1].number == 20
    assert not Meter(12).take(12).out
    assert after(Meter(12), 12, 12).out
    with refused("Safe boxes"):
        Sheet("Titan", safe_boxes=20).validate()


@pytest.mark.parametrize(
    ("amount", "expected"),
    [(1, "4:4 5:4 6:6"), (2, "4:4 5:4 6:5"), (5, "2:2 4:4 5:4"), (7, "4:4 5:4"), (9, "4:4 5:4")],
)
def test_a_healed_wound_lifts_to_the_lowest_free_box_guarded_or_not(amount, expected):
    meter = Meter(armor_value=3, wounds=wounds("4:4 5:4 7:7"))
    assert written(meter.healed(Wound(7, 7), amount)[0]) == expected


def test_other_wounds_stay_put_until_the_pass_ends():
    meter, _ = Meter(wounds=wounds("5:5 6:5")).healed(Wound(5, 5), 5)
    assert (written(meter), written(meter.reseated())) == ("6:5", "5:5")

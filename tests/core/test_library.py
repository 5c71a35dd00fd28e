"""What outside programs may rely on. A failure here is a broken promise, not a test to update."""

import doctest
import inspect
import random

import pytest

import u13core
from tests.core.tabletop import Loaded, written

SIGNATURES = {
    "check": "dice, level=0, difficulty=0",
    "strike": "meter, kind, dice, *, critical=False, ignore_armor=False, entered=(), amount=None",
    "Blow": "roll, wound, meter, second=None",
    "Check": "terms, roll, accepted=None",
    "Roll": "faces, dropped=(), by_hand=False",
    "Wound": "box, value, treated=False",
    "Meter": "safe_boxes=11, doubled=0, armor_value=0, wounds=()",
    "Meter.take": "self, damage, *, critical=False, ignore_armor=False",
    "Meter.healed": "self, wound, amount, *, treated=False",
    "Meter.reseated": "self",
    "Meter.regenerated": "self",
    "Dice.randint": "self, low, high, /",
    "Step": "cause, steps, opponent=False",
    "Terms": "skill, edge, level=None, difficulty=None, steps=(), chosen=False, called_shot=False, against=''",
    "Terms.of": "skill, level, difficulty=0, steps=(), *, chosen=None, called_shot=False",
    "Terms.roll": "self, dice, entered=()",
    "Fight": "dice",
    "Fight.join": "self, name, *, fighting=0, agility=0, weapons='', armor=''",
    "Fight.add_foe": "self, name, *, fighting=None, agility=None, weapons=None, armor=None, safe_boxes=None",
    "Fight.attack": "self, attacker, target, *, weapon=None, accept=False",
    "Fight.defend": "self, defender, attacker, *, weapon=None, accept=False",
    "Fight.drop": "self, name, gear",
    "Fight.retreat": "self, name",
    "Fight.meter": "self, name",
    "Fight.chance_to_win": "self",
    "Edge.of": "level, difficulty=0",
    "Edge.stepped": "self, steps",
    "Outcome.of": "total",
    "DamageKind.of": "weapon_value, armor_value, *, major=False",
}


def test_the_docstring_example_runs():
    result = doctest.testmod(u13core)
    assert (result.failed, result.attempted) == (0, 9)


def test_public_names():
    names = {name.split(".")[0] for name in SIGNATURES} | {"RuleError"}
    assert sorted(u13core.__all__) == sorted(names)
    assert issubclass(u13core.RuleError, ValueError)


@pytest.mark.parametrize("path", SIGNATURES)
def test_public_signatures(path):
    thing = u13core
    for name in path.split("."):
        thing = getattr(thing, name)
    bare = [p.replace(annotation=p.empty) for p in inspect.signature(thing).parameters.values()]
    assert str(inspect.Signature(bare)) == f"({SIGNATURES[path]})"


def test_public_enum_values():
    assert list(u13core.Edge) == ["penalty", "normal", "bonus"]
    assert list(u13core.Outcome) == ["failure", "thirteen", "success", "critical"]
    assert list(u13core.DamageKind) == ["major", "greater", "standard"]


def test_the_standard_generator_serves_as_dice():
    rolled, twin = u13core.check(random.Random(7), 1), random.Random(7)
    assert rolled.roll.faces == tuple(twin.randint(1, 12) for _ in range(3))
    assert rolled.total == sum(rolled.roll.kept)


def test_the_published_scorpion_fight_through_the_public_names():
    rounds = (5, 7, 11, 4, 7, 12, 12, 10), (2, 10, 11, 2, 9, 6, 7, 9), (3, 9, 10, 6, 6, 7, 7, 11), (3, 9, 12, 4, 11)
    fight = u13core.Fight(dice := Loaded(*(face for faces in rounds for face in faces), 1, 12, 12))
    fight.join("Hero", fighting=1, weapons="Sword 4", armor="Leather 2, Shield 1")
    fight.add_foe("Scorpion")
    for weapon, total in (("Claw", 22), ("Stinger", 13), ("Claw", 14)):
        assert fight.attack("Hero", "Scorpion").succeeded
        dodge = fight.defend("Hero", "Scorpion", weapon=weapon, accept=True)
        assert (dodge.total, dodge.succeeded) == (total, True)
        if total == 13:
            fight.drop("Hero", "Shield")
    assert fight.attack("Hero", "Scorpion").favored
    with pytest.raises(u13core.RuleError, match="already attacked"):
        fight.attack("Hero", "Scorpion")
    fight.retreat("Scorpion")
    assert fight.attack("Hero", "Scorpion").outcome == "critical"
    assert (fight.round, fight.over, dice.faces) == (5, True, [])
    assert written(fight.meter("Scorpion")) == "4:4 5:4 6:6 7:7"
    assert fight.meter("Hero") == u13core.Meter(armor_value=2)


def test_a_rule_error_made_with_a_message_keeps_it():
    assert (str(u13core.RuleError("No.")), u13core.RuleError("No.", 2).args) == ("No.", ("No.", 2))

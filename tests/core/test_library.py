"""What outside programs may rely on. A failure here is a broken promise, not a test to update."""

import doctest
import inspect
import random

import pytest

import u13core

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
    "Edge.of": "level, difficulty=0",
    "Edge.stepped": "self, steps",
    "Outcome.of": "total",
    "DamageKind.of": "weapon_value, armor_value, *, major=False",
}


def test_the_docstring_example_runs():
    result = doctest.testmod(u13core)
    assert (result.failed, result.attempted) == (0, 2)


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

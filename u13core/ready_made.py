"""Ready-made powers and characters. The game publishes none, so these are this project's suggestions.

A button names one by its place here, so new ones go at the end.
"""

from dataclasses import replace
from typing import Any, TypeVar, cast

from u13core import tree, vocabulary
from u13core.built_in import BuiltInCondition, BuiltInSkill
from u13core.combatant import FIRST_AID, HEALTH, Armor, Item, Sheet, Skill, Weapon
from u13core.condition import Condition
from u13core.damage import DamageKind
from u13core.power import Cost, Power, Targets

T = TypeVar("T", bound=Sheet | Power)

_MAGIC = BuiltInSkill.MAGIC.value
_WARDED = Condition(BuiltInCondition.WARDED.value, rounds=3, armor=2)
_STUNNED = Condition(BuiltInCondition.STUNNED.value, rounds=1, loses_turn=True)
_POISONED = Condition(BuiltInCondition.POISONED.value, rounds=2, damage=DamageKind.STANDARD, ignore_armor=True)

CONDITIONS = (_WARDED, _STUNNED, _POISONED, Condition(BuiltInCondition.SHAKEN.value, -1, rounds=2))

_FIREBOLT = Power("Firebolt", Targets.FOE, _MAGIC, value=4)
_FIREBALL = Power("Fireball", Targets.ALL_FOES, _MAGIC, value=3, uses=2)
_HEALING_TOUCH = Power("Healing touch", Targets.FRIEND, FIRST_AID, heal=4, uses=2)
_WARD = Power("Ward", Targets.FRIEND, _MAGIC, condition=_WARDED, uses=1)

POWERS = (
    Power("Healing potion", Targets.SELF, heal=6, cost=Cost("Healing potion")),
    _FIREBOLT,
    _FIREBALL,
    _HEALING_TOUCH,
    _WARD,
    Power("Stun", Targets.FOE, condition=_STUNNED, uses=1),
    Power("Venomous bite", Targets.FOE, value=3, condition=_POISONED),
    Power("Bow shot", Targets.FOE, BuiltInSkill.AIMING.value, value=4, cost=Cost("Arrow")),
)

_DAGGER = Weapon("Dagger", 1)
_LEATHER = Armor("Leather", 2)

KITS = (
    Sheet("Fighter", 1, 0, (Weapon("Sword", 4),), (_LEATHER, Armor("Shield", 1)), (Skill("Athletics", 1),)),
    Sheet("Archer", 1, 1, (Weapon("Bow", 3), _DAGGER), (_LEATHER,), (Skill("Aiming", 1),), items=(Item("Arrow", 20),)),
    Sheet("Scout", 0, 2, (Weapon("Bow", 3), _DAGGER), (_LEATHER,), (Skill("Stealth", 1), Skill("Observation", 1))),
    Sheet(
        "Healer",
        0,
        0,
        (Weapon("Club", 2),),
        (Armor("Mail", 3),),
        (Skill(FIRST_AID, 2), Skill(HEALTH, 1)),
        powers=(_HEALING_TOUCH,),
    ),
    Sheet("Brute", 2, -1, (Weapon("Big sword", 5),), (_LEATHER,), (Skill(HEALTH, 1),)),
    Sheet("Mage", -1, 1, (Weapon("Staff", 1),), (), (Skill(_MAGIC, 2),), powers=(_FIREBOLT, _FIREBALL, _WARD)),
)


def translated(thing: T, language: str) -> T:
    """A ready-made sheet or power with its names in that language. Built-in skills and conditions keep their keys."""

    def renamed(part: Weapon | Armor | Item | Cost | Power) -> object:
        cost = {"cost": renamed(part.cost)} if isinstance(part, Power) and part.cost else {}
        return replace(part, name=vocabulary.named(part.name, language), **cast(Any, cost))

    thing = tree.replaced(thing, (Weapon, Armor, Item, Power), renamed)
    if isinstance(thing, Sheet):
        attacks = tuple(vocabulary.named(name, language) for name in thing.attacks)
        return replace(thing, name=vocabulary.named(thing.name, language), attacks=attacks)
    return thing


def powers_in(language: str) -> tuple[Power, ...]:
    return tuple(translated(power, language) for power in POWERS)

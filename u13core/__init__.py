"""The rules of Unlucky 13, with no Discord and no database.

The names in `__all__` are public and keep working in later releases. Every submodule is private.

>>> meter = Meter(armor_value=3).take(3).take(7).take(5).take(5)
>>> [(wound.box, wound.value) for wound in meter.wounds]
[(5, 5), (6, 5), (7, 7)]

The game's own example, a hero against a scorpion:

>>> import random
>>> fight = Fight(random.Random(13))
>>> fight.join("Hero", fighting=1, weapons="Sword 4", armor="Leather 2, Shield 1")
>>> fight.add_foe("Scorpion")
>>> f"{fight.chance_to_win():.2%}"
'96.81%'
>>> while not fight.over:
...     _ = fight.attack("Hero", "Scorpion")
...     _ = fight.over or fight.defend("Hero", "Scorpion", weapon="Stinger", accept=True)
>>> fight.meter("Scorpion").out, fight.meter("Hero").out
(True, False)
"""

from u13core.checks import Check, Edge, Outcome, Step, Terms, check
from u13core.damage import Blow, DamageKind, strike
from u13core.dice import Dice, Roll
from u13core.errors import RuleError
from u13core.fight import Fight
from u13core.meter import Meter, Wound

__all__ = [
    "Blow",
    "Check",
    "DamageKind",
    "Dice",
    "Edge",
    "Fight",
    "Meter",
    "Outcome",
    "Roll",
    "RuleError",
    "Step",
    "Terms",
    "Wound",
    "check",
    "strike",
]

"""Ready-made characters. The game publishes none, so these are this project's suggestions."""

from u13core.combatant import FIRST_AID, HEALTH, Armor, Item, Sheet, Skill, Weapon

_DAGGER = Weapon("Dagger", 1)
_LEATHER = Armor("Leather", 2)

KITS = (
    Sheet("Fighter", 1, 0, (Weapon("Sword", 4),), (_LEATHER, Armor("Shield", 1)), (Skill("Athletics", 1),)),
    Sheet("Archer", 1, 1, (Weapon("Bow", 3), _DAGGER), (_LEATHER,), (Skill("Aiming", 1),), items=(Item("Arrow", 20),)),
    Sheet("Scout", 0, 2, (Weapon("Bow", 3), _DAGGER), (_LEATHER,), (Skill("Stealth", 1), Skill("Observation", 1))),
    Sheet("Healer", 0, 0, (Weapon("Club", 2),), (Armor("Mail", 3),), (Skill(FIRST_AID, 2), Skill(HEALTH, 1))),
    Sheet("Brute", 2, -1, (Weapon("Big sword", 5),), (_LEATHER,), (Skill(HEALTH, 1),)),
)
"""A button names a kit by its place here, so new ones go at the end."""

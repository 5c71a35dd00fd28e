"""The built-in foes: one for each shape of meter."""

from u13core.combatant import Armor, Beast, Weapon

_ALL = ("fighting", "agility", "weapons", "armor")
_DRAGON = (Weapon("Bite", 6), Weapon("Fire", 6, major=True, area=True))

SUGGESTED: dict[Beast, tuple[str, ...]] = {
    Beast("Rat", -1, 0, (Weapon("Bite", 0),), safe_boxes=0): ("fighting", "agility", "weapons"),
    Beast("Giant rat", 0, 0, (Weapon("Bite", 1),), safe_boxes=4): ("fighting", "agility", "safe_boxes"),
    Beast("Minion", 0, 0, (Weapon("Club", 2),), safe_boxes=4): _ALL,
    Beast("Scorpion", 1, 0, (Weapon("Claw", 2), Weapon("Stinger", 5)), (Armor("Shell", 3),), safe_boxes=6): (),
    Beast("Villain", 2, 1, (Weapon("Sword", 4),), (Armor("Mail", 3),)): _ALL,
    Beast("Troll", 1, 0, (Weapon("Claws", 4),), (Armor("Hide", 2),), regenerates=True): _ALL,
    Beast("Dragon", 3, 1, _DRAGON, (Armor("Scales", 6),), attacks=("Bite", "Fire")): (
        "fighting",
        "agility",
        "weapons",
        "attacks",
    ),
    Beast("Alien", 2, 2, (Weapon("Talons", 4),), doubled=3): _ALL,
}
"""Each built-in foe, with the fields that the game does not give, which are this project's suggestions."""

BESTIARY = tuple(SUGGESTED)

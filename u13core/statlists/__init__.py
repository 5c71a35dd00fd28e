"""Lists of weapons, armor and skills as people type them, and the same lists written back.

A reader raises Unclear where an entry could mean two things. `marked` says that the numbers are known to be values,
however high, as under a column that is headed AV.
"""

from collections.abc import Iterable

from u13core import vocabulary
from u13core.built_in import skill_name, stored_as
from u13core.combatant import Armor, Skill, Weapon
from u13core.statlists.doubts import near_miss
from u13core.statlists.entries import ARMOR, SKILLS, WEAPONS, Entry
from u13core.statlists.grammar import MAX_LENGTH, is_nothing
from u13core.statlists.patterns import LEVELS
from u13core.statlists.reading import read
from u13core.statlists.routines import read_routine, write_routine
from u13core.statlists.writing import quote, written

__all__ = ["LEVELS", "MAX_LENGTH", "is_nothing", "near_miss", "quote", "read_routine", "write_routine"]


def read_weapons(text: str, *, marked: bool = False) -> tuple[Weapon, ...]:
    """`Sword 4, Pistol 3 major`, `Breath 2 major area`, `3` or `none`. A major weapon needs no value."""
    entries = read(text, WEAPONS, marked=marked)
    return tuple(
        Weapon(entry.name, entry.value or 0, "major" in entry.flags, "dropped" in entry.flags, "area" in entry.flags)
        for entry in entries
    )


def read_armor(text: str, *, marked: bool = False) -> tuple[Armor, ...]:
    """`leather (2); shield +1`, `Leather 2, Shield 1 (AV 3)`, `AV 3` or `none`."""
    entries = read(text, ARMOR, marked=marked)
    return tuple(Armor(entry.name, entry.value or 0, "dropped" in entry.flags) for entry in entries)


def read_skills(text: str, *, marked: bool = False, quoted: bool = False) -> tuple[Skill, ...]:
    """`First Aid 1, Stealth -1`, `Stealth master` or `none`. With `quoted`, a name may be all but Fighting.

    A built-in skill may be named in any language, except in quotes.
    """
    return tuple(
        Skill(entry.name if entry.quoted and not quoted else skill_name(entry.name), entry.value or 0)
        for entry in read(text, SKILLS, marked=marked, quoted=quoted)
    )


def write(entries: Iterable[Weapon | Armor | Skill]) -> str:
    """The list in a form that reads back the same, with no question. It does not say what has been dropped.

    Built-in skills are named in the language of the person at hand.
    """
    return ", ".join(map(_written, entries))


def _written(item: Weapon | Armor | Skill) -> str:
    if isinstance(item, Skill) and stored_as(item.name):
        return written([Entry(vocabulary.named(item.name), item.level)], SKILLS)
    if isinstance(item, Skill):
        return written([Entry(item.name, item.level, quoted=True)], SKILLS)
    flags = {flag for flag in ("major", "area") if getattr(item, flag, False)}
    return written([Entry(item.name, item.value, flags)], ARMOR if isinstance(item, Armor) else WEAPONS)

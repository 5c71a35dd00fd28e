"""Lists of weapons, armor and skills as people type them, and the same lists written back."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache

from u13core.combatant import Armor, Skill, Weapon
from u13core.errors import Phrase, RuleError
from u13core.statlists.grammar import ARMOR, MAX_LENGTH, SKILLS, WEAPONS, Entry, Kind, is_nothing, read
from u13core.statlists.patterns import LEVELS
from u13core.statlists.routines import quote, read_routine, write_routine

__all__ = ["LEVELS", "MAX_LENGTH", "is_nothing", "quote", "read_routine", "write_routine"]

_CLOSED = re.compile(r'(?!["“„*~])(?:[^()\[\]]|\([^()\[\]]*\))*')  # it opens nothing that a later entry could close


def read_weapons(text: str) -> tuple[Weapon, ...]:
    """`Sword 4, Pistol 3 major`, `Breath 2 major area`, `3` or `none`. A major weapon needs no value."""
    entries = read(text, WEAPONS).entries
    return tuple(Weapon(entry.name, entry.value or 0, **dict.fromkeys(entry.flags, True)) for entry in entries)


def read_armor(text: str) -> tuple[Armor, ...]:
    """`leather (2); shield +1`, `Leather 2, Shield 1 (AV 3)`, `AV 3` or `none`."""
    return tuple(Armor(entry.name, entry.value or 0, "dropped" in entry.flags) for entry in read(text, ARMOR).entries)


def read_skills(text: str) -> tuple[Skill, ...]:
    """`First Aid 1, Stealth -1`, `Stealth master` or `none`."""
    return tuple(Skill(entry.name, entry.value or 0) for entry in read(text, SKILLS).entries)


def remarks(reader: Callable[[str], object], text: str) -> tuple[Phrase, ...]:
    """What to tell someone about how one of the three readers took their list: nothing, if it has one meaning."""
    kinds: dict[object, Kind] = {read_weapons: WEAPONS, read_armor: ARMOR, read_skills: SKILLS}
    return tuple(read(text, kinds[reader]).notes[:3])


def write(entries: Iterable[Weapon | Armor | Skill]) -> str:
    """The list in a form that reads back the same. It does not say what has been dropped."""
    return ", ".join(map(_written, entries))


@lru_cache(maxsize=2048)
def _written(item: Weapon | Armor | Skill) -> str:
    kind = SKILLS if isinstance(item, Skill) else ARMOR if isinstance(item, Armor) else WEAPONS
    flags = [flag for flag in ("major", "area") if getattr(item, flag, False)]
    value = item.level if isinstance(item, Skill) else item.value
    entry = Entry(item.name, None if "major" in flags and not value else value, set(flags))
    rest = "".join(f" {word}" for word in (entry.value, *flags) if word is not None)
    plain = item.name + rest
    with suppress(RuleError):  # it must read the same alone, twice over and on a sheet
        trials = {plain: 1, f"{plain}, {plain}": 2, f"{kind.title}: {plain}": 1}
        if _CLOSED.fullmatch(item.name) and all(read(text, kind).entries == [entry] * n for text, n in trials.items()):
            return plain
    return quote(item.name) + rest

"""Stats as they were typed, into a command or a form."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from u13core import statlists
from u13core.combatant import AGILITY, FIGHTING, MAX_LEVEL, MAX_NAME, Weapon
from u13core.errors import RuleError
from u13core.names import fold, tidy


@dataclass(frozen=True)
class Stats:
    """None is a stat that was left out."""

    name: str | None = None
    fighting: int | None = None
    agility: int | None = None
    weapons: str | None = None
    armor: str | None = None
    skills: str | None = None
    safe_boxes: int | None = None
    doubled: int | None = None
    regenerates: bool | None = None
    hidden: bool | None = None
    count: int | None = None
    ally: bool | None = None
    attacks: str | None = None
    notes: str | None = None
    portrait: str | None = None

    def read(self, weapons: Iterable[Weapon] = ()) -> dict[str, Any]:
        """The stats that were given, as fields of a sheet. `weapons` are those that the sheet has so far."""
        stats = {field: value for field, value in asdict(self).items() if value is not None}
        if self.name is not None:
            stats["name"] = read_name(self.name)
        if self.weapons is not None:
            stats["weapons"] = statlists.read_weapons(self.weapons)
        if self.armor is not None:
            stats["armor"] = statlists.read_armor(self.armor)
        if self.attacks is not None:
            stats["attacks"] = statlists.read_routine(self.attacks, stats.get("weapons", weapons))
        if self.notes is not None:
            stats["notes"] = "" if statlists.is_nothing(self.notes) else tidy(self.notes)
        if self.portrait is not None:
            stats["portrait"] = "" if statlists.is_nothing(self.portrait) else self.portrait.strip()
        if self.skills is not None:
            stats["skills"] = ()
            for skill in statlists.read_skills(self.skills):
                if (field := fold(skill.name)) not in (fold(FIGHTING), fold(AGILITY)):
                    stats["skills"] += (skill,)
                elif stats.setdefault(field, skill.level) != skill.level:
                    raise RuleError(f"{skill.name} is given twice, as {stats[field]} and {skill.level}. Give it once.")
        return stats


def read_name(typed: str, longest: int = MAX_NAME) -> str:
    name = tidy(typed)
    if not 1 <= len(name) <= longest:
        raise RuleError(f"A name needs from 1 to {longest} visible characters.")
    return name


def read_number(typed: str, what: str, low: int = -MAX_LEVEL, high: int = MAX_LEVEL) -> int | None:
    """A whole number from a form, or None if the blank was left empty."""
    text = re.sub(r"[−–—]", "-", unicodedata.normalize("NFKC", tidy(typed))).replace(" ", "")
    if not text:
        return None
    if not (match := re.fullmatch(r"([+-]?\d{1,4})(?:[.,]0*)?", text)) or not low <= int(match[1]) <= high:
        raise RuleError(f"{what} must be a whole number from {low} to {high}, not “{tidy(typed)}”.")
    return int(match[1])

"""Stats as they were typed, into a command or a form."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from typing import Any

from u13core import statlists, vocabulary
from u13core.bounds import MAX_LABEL, MAX_LEVEL, MAX_NAME
from u13core.built_in import skill_name
from u13core.combatant import AGILITY, FIGHTING, TEXTS, Sheet, Skill, Weapon
from u13core.errors import Phrase, Reading, RuleError, Unclear, option
from u13core.faults import Faults
from u13core.names import SEPARATORS, fold, tidy, unquoted
from u13core.ready_made import powers_in
from u13core.statlists.powers import read_powers
from u13core.vocabulary import Kind

_LEVEL = rf"[-+−–]?\d+|{'|'.join(statlists.LEVELS)}"
_LEVEL_NAMES = {FIGHTING: ("fgt", "ftg", "fighter"), AGILITY: ("agl", "agy", "agile")}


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
    powers: str | None = None

    def read(self, so_far: Sheet | None = None) -> dict[str, Any]:
        """The given stats, as fields of a sheet. A list may name the weapons and powers that it has `so_far`."""
        weapons, powers = (so_far.weapons, so_far.powers) if so_far else ((), ())
        stats = {field: value for field, value in asdict(self).items() if value is not None}
        for text in stats.keys() & TEXTS:
            stats[text] = "" if statlists.is_nothing(stats[text]) else tidy(stats[text])
        faults = Faults()
        if self.name is not None:
            with faults.caught():
                stats["name"] = read_name(self.name)
        if self.weapons is not None:
            with faults.caught(), option("weapons"):
                weapons = stats["weapons"] = statlists.read_weapons(self.weapons)
        if self.armor is not None:
            with faults.caught(), option("armor"):
                stats["armor"] = statlists.read_armor(self.armor)
        if self.powers is not None:
            with faults.caught(), option("powers"):
                powers = stats["powers"] = read_powers(self.powers, (*powers, *powers_in(vocabulary.language.get())))
        if self.attacks is not None:
            with faults.caught():
                stats["attacks"] = statlists.read_routine(self.attacks, (*weapons, *map(Weapon.of, powers)))
        if self.skills is not None:
            with faults.caught(), option("skills"):
                _add_skills(stats, statlists.read_skills(self.skills))
        faults.refuse_any()
        return stats


def _add_skills(stats: dict[str, Any], skills: Iterable[Skill]) -> None:
    """Fighting and Agility may be listed among the skills, but have fields of their own."""
    stats["skills"] = ()
    for skill in skills:
        if (field := fold(skill.name)) not in (fold(FIGHTING), fold(AGILITY)):
            stats["skills"] += (skill,)
        elif stats.setdefault(field, skill.level) != skill.level:
            raise RuleError("level-given-twice", skill=skill.name, first=stats[field], second=skill.level)


def read_levels(typed: str) -> tuple[Skill, ...]:
    """A form's blank for Fighting and Agility: `1 0`, `master, average`, `F 2, A 1`. Other skills may follow both."""
    text = re.sub(r"(?<=[^\W\d])(?=[-+]?\d)", " ", unicodedata.normalize("NFKC", typed))
    text = vocabulary.in_english(Kind.AND, vocabulary.in_english(Kind.LEVEL, text), " ", " ")
    if bare := re.fullmatch(rf"\W*?({_LEVEL})(?:[\s{SEPARATORS}/&·]|and)+({_LEVEL})\W*", text, re.IGNORECASE):
        text = f"{FIGHTING} {bare[1]}, {AGILITY} {bare[2]}"
    try:
        skills = {skill: fold(skill.name) for skill in statlists.read_skills(text, marked=True, quoted=True)}
    except Unclear as unclear:
        unclear.typed = typed
        raise
    meant: dict[str, str] = {}
    for name, shortenings in _LEVEL_NAMES.items():
        keys = [key for key in skills.values() if key not in meant]
        near = difflib.get_close_matches(fold(name), keys, 1, 0.75)
        near += [key for key in keys if fold(name).startswith(key) or key in shortenings]
        meant |= dict.fromkeys(near[:1], name)
    if len(meant) < 2 and (others := [skill.name for skill, key in skills.items() if key not in meant]):
        raise RuleError("neither-fighting-nor-agility", name=others[0])
    return tuple(Skill(meant.get(key, skill.name), skill.level) for skill, key in skills.items())


def read_skill_name(typed: str, sheet: Sheet) -> str:
    """One skill, on the sheet or new to it. In quotes, it is taken as it is."""
    if (name := unquoted(typed)) is not None:
        return read_name(name, MAX_LABEL)
    name = read_name(typed, MAX_LABEL)
    if known := sheet.skill(name):
        return known.name
    name = skill_name(name)
    if re.search(rf"[{SEPARATORS}]|[\s:(][-+−]?\d+\)?$", name):
        raise RuleError("not-one-skill", typed=name)
    if near := statlists.near_miss(name, tuple(skill.name for skill in sheet.all_skills)):
        near = vocabulary.named(near)
        readings = [Reading(text, text) for text in (near, f'"{name}"')]
        raise Unclear("skill-near-miss", typed=name, readings=readings, skill=near)
    return name


def read_name(typed: str, longest: int = MAX_NAME) -> str:
    name = tidy(typed)
    if not 1 <= len(name) <= longest:
        raise RuleError("name-length", most=longest)
    return name


def read_number(typed: str, what: str | Phrase, low: int = -MAX_LEVEL, high: int = MAX_LEVEL) -> int | None:
    """A form's whole number, or None for an empty blank. A level may be given by its name."""
    text = re.sub(r"(?i)[−–—]|➖\ufe0f?|minus", "-", unicodedata.normalize("NFKC", tidy(typed))).replace(" ", "")
    if not text:
        return None
    if (low, high) == (-MAX_LEVEL, MAX_LEVEL) and (
        level := vocabulary.english(Kind.LEVEL, fold(text))
    ) in statlists.LEVELS:
        return statlists.LEVELS[level]
    if not (match := re.fullmatch(r"([+-]?\d{1,6})(?:[.,]0*)?", text)) or not low <= int(match[1]) <= high:
        raise RuleError("number-out-of-range", what=what, low=low, high=high, typed=tidy(typed))
    return int(match[1])

"""The forms for a character's stats, and how their answers are read."""

import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from bot.engine.results import FormField
from bot.features.sheets.actions.stats import Stats, read_levels, read_number
from u13core import statlists, vocabulary
from u13core.bounds import MAX_NAME
from u13core.combatant import AGILITY, FIGHTING, Armor, Combatant, Skill, Weapon
from u13core.errors import Phrase, RuleError, option
from u13core.faults import Faults
from u13core.names import SEPARATORS, fold, tidy

_LISTS: dict[str, Callable[[str], Sequence[Weapon | Armor | Skill]]] = {
    "weapons": statlists.read_weapons,
    "armor": statlists.read_armor,
    "skills": statlists.read_skills,
}


def _blank(name: str, longest: int, *, required: bool = False) -> FormField:
    label, example = Phrase("sheet-blank", field=name), Phrase("sheet-example", field=name)
    return FormField(
        name, label, example=example, required=required, longest=longest, hint=Phrase("sheet-hint", field=name)
    )


_NAME = _blank("name", MAX_NAME, required=True)
_WEAPONS = _blank("weapons", 600)
_ARMOR = _blank("armor", 600)
NEW = (_NAME, _blank("fighting", 12), _blank("agility", 12), _WEAPONS, _ARMOR)


def read_new(answers: Mapping[str, str]) -> Stats:
    faults, levels = Faults(), dict[str, int | None]()
    stats = Stats(answers.get("name", ""), weapons=answers.get("weapons"), armor=answers.get("armor"))
    for skill in (FIGHTING, AGILITY):
        with faults.caught():
            levels[skill] = read_number(answers.get(skill.lower(), ""), vocabulary.named(skill))
    with faults.caught():
        stats.read()
    faults.refuse_any()
    return replace(stats, fighting=levels[FIGHTING], agility=levels[AGILITY])


def filled_in(character: Combatant) -> tuple[FormField, ...]:
    return (
        replace(_NAME, default=character.name, longest=max(MAX_NAME, len(character.name))),
        replace(_blank("levels", 60, required=True), default=statlists.write(character.all_skills[:2])),
        replace(_WEAPONS, default=statlists.write(character.weapons)),
        replace(_ARMOR, default=statlists.write(character.armor)),
        replace(_blank("skills", 1800), default=statlists.write(character.skills)),
    )


def checksum(text: str) -> int:
    return zlib.crc32(tidy(text).encode()) % 10**8


def retyped(blanks: Sequence[FormField], opened: Sequence[int], answers: Mapping[str, str]) -> dict[str, str]:
    """A refused form's answers, for another try on `blanks` as they are now.

    A blank that was left alone has what the sheet has. A list that changed on both sides has the entries of both.
    """
    typed = defaultdict(str, answers)
    for blank, shown in zip(blanks, opened, strict=False):
        text = typed[blank.name]
        if checksum(text) == shown:
            typed[blank.name] = blank.default
        elif checksum(blank.default) != shown and blank.name in _LISTS:
            listed = _LISTS[blank.name](blank.default) if blank.default else ()
            others = [entry for entry in listed if not _names(text, entry.name)]
            kept = "" if statlists.is_nothing(text) else text
            typed[blank.name] = ", ".join(filter(None, (kept, statlists.write(others))))
    return typed


def with_changes_shown(blanks: Sequence[FormField], opened: Sequence[int]) -> tuple[FormField, ...]:
    """Each blank that has changed since the form was first opened says what the sheet has now."""
    changed = {blank.name for blank, shown in zip(blanks, opened, strict=False) if checksum(blank.default) != shown}
    return tuple(
        replace(blank, hint=Phrase("now-on-the-sheet", has_value=bool(blank.default), text=blank.default))
        if blank.name in changed
        else blank
        for blank in blanks
    )


def _names(text: str, name: str) -> bool:
    """Whether a list has an entry of that name. It may be one that cannot be read, which is why it was refused."""
    return bool(re.search(rf"(?:^|[{SEPARATORS}\d]) ?\W?{re.escape(fold(name))}(?! ?[^\W\d])", fold(text)))


def read_edited(character: Combatant, answers: Mapping[str, str], opened: Sequence[int]) -> Stats:
    """The sheet may have changed since the form was `opened`. A blank that was left alone takes what it has now."""
    typed = defaultdict(str, answers)
    for blank, shown in zip(filled_in(character), opened, strict=False):
        if checksum(typed[blank.name]) == shown:
            typed[blank.name] = blank.default
        elif checksum(blank.default) not in (shown, checksum(typed[blank.name])):
            raise RuleError("changed-while-open", character=character, blank=blank.label)
    faults, skills = Faults(), list[Skill]()
    stats = Stats(typed["name"], weapons=typed["weapons"], armor=typed["armor"])
    with faults.caught(), option("levels"):
        skills += read_levels(typed["levels"])
    with faults.caught():
        stats.read()
    with faults.caught(), option("skills"):
        skills += statlists.read_skills(typed["skills"])
    faults.refuse_any()
    return replace(stats, skills=statlists.write(skills))

"""Which entries could have been meant in another way, and what each could be instead."""

import difflib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from u13core import vocabulary
from u13core.bounds import MAX_LABEL, MAX_LEVEL
from u13core.combatant import AGILITY, FIGHTING
from u13core.errors import Phrase
from u13core.names import fold, same_thing
from u13core.statlists import patterns as p
from u13core.statlists.entries import ARMOR, SKILLS, WEAPONS, Entry, Kind

_HIGH = 10  # from here on, a number is more likely a count or another game's stat
_USUAL = {
    WEAPONS: {"big sword": 5, "greatsword": 5, "sword": 4, "bow": 3, "club": 2, "dagger": 1, "knife": 1},
    ARMOR: {"shield": 1, "plate": 4, "mail": 3, "leather": 2},
    SKILLS: {},
}
_MIDDLING = {WEAPONS: (2, 3, 4), ARMOR: (2, 3, 4), SKILLS: (1, 2, 3)}


class Doubt(NamedTuple):
    """Each of the `options` is what the entries in doubt would be replaced by, which may be nothing."""

    cause: Phrase
    options: list[list[Entry]]
    start: int
    end: int


def first_doubt(entries: list[Entry], kind: Kind) -> Doubt | None:
    for at, entry in enumerate(entries):
        if at and entry.longer_name:
            apart = [entries[at - 1], replace(entry, longer_name="")]
            joined = [replace(entry, name=entry.longer_name, longer_name="")]
            return Doubt(Phrase("one-thing-or-two", name=entry.longer_name), [joined, apart], at - 1, at + 1)
    for at, entry in enumerate(entries):
        for doubt in (_remark, _slip, _dash, _plus, _count, _high):
            if found := doubt(entry, kind):
                return Doubt(*found, at, at + 1)
    return None


def meanings(entries: list[Entry], kind: Kind) -> Iterator[list[Entry]]:
    """The entries with their doubts settled, in every way."""
    if not (doubt := first_doubt(entries, kind)):
        yield entries
        return
    for option in doubt.options:
        yield from meanings([*entries[: doubt.start], *option, *entries[doubt.end :]], kind)


def fits_a_sheet(entry: Entry) -> bool:
    return len(entry.name) <= MAX_LABEL and abs(entry.value or 0) <= MAX_LEVEL


def near_miss(typed: str, skills: tuple[str, ...]) -> str | None:
    """The skill that a name is all but. The first two letters must agree, so that Lighting is not Fighting."""
    spelled = {fold(name): skill for skill in skills for name in (skill, vocabulary.named(skill))}
    alike = {name: skill for name, skill in spelled.items() if name[:2] == fold(typed)[:2]}
    near = difflib.get_close_matches(fold(typed), alike, 1, 0.85)
    return alike[near[0]] if near and not any(same_thing(typed, skill) for skill in skills) else None


_Found = tuple[Phrase, list[list[Entry]]] | None


def _remark(entry: Entry, kind: Kind) -> _Found:
    """`Bow 3 (20 arrows)`, `Sword 4 (+1)`, `Leather 2 (with shield)`, `Breath 2 (area 10 ft)`."""
    if not (remark := entry.remark):
        return None
    bare = replace(entry, remark="")
    options = [[bare], [replace(bare, name=f"{entry.name} ({remark})")]]
    if flags := {found.lastgroup or "" for found in kind.flag.finditer(remark)} - entry.flags:
        options.append([replace(bare, flags=entry.flags | flags)])
    if re.fullmatch(r"[+-]\d+", remark) and entry.value is not None and entry.value + int(remark) >= 0:
        options.append([replace(bare, value=entry.value + int(remark))])
    if (other := p.JOINING.sub("", remark)) != remark and (usual := _usual(other, kind)):
        options.append([bare, Entry(other, usual)])
    return Phrase("remark-may-count", name=entry.name, remark=remark), options


def _slip(entry: Entry, kind: Kind) -> _Found:
    if kind is not SKILLS or entry.quoted or not (skill := near_miss(entry.name, (FIGHTING, AGILITY))):
        return None
    options = [[replace(entry, name=vocabulary.named(skill))], [replace(entry, quoted=True)]]
    return Phrase("skill-near-miss", skill=vocabulary.named(skill), typed=entry.name), options


def _dash(entry: Entry, kind: Kind) -> _Found:
    if kind is not SKILLS or not (entry.dash and entry.value):
        return None
    options = [[_valued(entry, -entry.value)], [_valued(entry, entry.value)]]
    return Phrase("dash-or-minus", name=entry.name, value=entry.value), options


def _plus(entry: Entry, kind: Kind) -> _Found:
    """`Sword +1` is a magic sword in most games. `Shield +1` does add 1 to the armor value."""
    may_be_magic = kind is WEAPONS or (kind is ARMOR and p.SUIT.search(entry.name))
    if not (may_be_magic and entry.plus and entry.value) or entry.name == kind.unnamed:
        return None
    plus = entry.value
    name = f"+{plus} {entry.name}" if entry.value_first else f"{entry.name} +{plus}"
    magic = [[replace(_valued(entry, value + plus), name=name)] for value in _likely(entry, kind)]
    return Phrase("bonus-or-value", list=kind.title, name=entry.name, value=plus), [*magic, [_valued(entry, plus)]]


def _count(entry: Entry, kind: Kind) -> _Found:
    """`arrows 12`, `1 sword` and `6 shooter major`."""
    if kind is SKILLS or entry.marked or entry.value is None:
        return None
    as_typed = [_valued(entry, entry.value)]
    if kind is WEAPONS and p.AMMUNITION.fullmatch(entry.name) and not entry.quoted:
        return Phrase("count-or-value", name=entry.name, value=entry.value, mark=kind.mark), [[], as_typed]
    if entry.value_first and "major" in entry.flags:
        named = replace(_valued(entry, None), name=f"{entry.value} {entry.name}")
        return Phrase("name-or-value", name=entry.name, value=entry.value), [[named], as_typed]
    if entry.value_first and not entry.plus and entry.value in (1, 2) and _usual(entry.name, kind) != entry.value:
        usual = [[_valued(entry, value)] for value in _likely(entry, kind) if value != entry.value]
        return Phrase("how-many-or-value", name=entry.name, value=entry.value), [*usual, as_typed]
    return None


def _high(entry: Entry, kind: Kind) -> _Found:
    if entry.marked or entry.value is None or entry.value < _HIGH:
        return None
    options: list[list[Entry]] = []
    if kind is WEAPONS and ("major" in entry.flags or p.GUN.search(entry.name)):
        options.append([Entry(f"{entry.name} {entry.value}", None, entry.flags | {"major"})])
    elif kind is not WEAPONS or _usual(entry.name, kind):
        options += [[_valued(entry, value)] for value in _likely(entry, kind)]
    if kind is WEAPONS and p.PLURAL.search(entry.name):
        options.append([])
    cause = Phrase("high-value", name=entry.name, value=entry.value, mark=kind.mark, usual=kind.usual)
    return cause, [*options, [_valued(entry, entry.value)]]


def _valued(entry: Entry, value: int | None) -> Entry:
    """The entry with a value that is beyond doubt."""
    return replace(entry, value=value, marked=True, plus=False, dash=False, value_first=False)


def _usual(name: str, kind: Kind) -> int | None:
    return next((value for word, value in _USUAL[kind].items() if re.search(rf"{word}\b", fold(name))), None)


def _likely(entry: Entry, kind: Kind) -> tuple[int, ...]:
    return (usual,) if (usual := _usual(entry.name, kind)) else _MIDDLING[kind]

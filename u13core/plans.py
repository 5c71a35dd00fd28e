"""A plan: an encounter prepared ahead, from copies of bestiary entries."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from u13core import vocabulary
from u13core.bounds import MAX_COUNT, MAX_LEVEL, MAX_NAME, MAX_NOTES
from u13core.combatant import Armor, Beast, Combatant, Side
from u13core.errors import RuleError, within
from u13core.meter import LAST_BOX
from u13core.moves import seating
from u13core.moves.play import Play
from u13core.names import find, fold, kind_of, listed, matching, singulars
from u13core.table import Table
from u13core.vocabulary import Kind

MAX_GROUPS = 10
MAX_TUNING = 999

NUMBER_WORDS = {
    word: number
    for number, word in enumerate(["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"], 1)
}
_NUMBERS = {"a": 1, "an": 1} | NUMBER_WORDS
_VAGUE_COUNT = re.compile(r"\b(?:\d*d\d+|\d+ ?(?:-|to|or) ?\d+|dozens?|few|couple|pair|some|several|many)\b")
_COUNTED = (
    re.compile(rf"(?P<count>-?\d{{1,6}}(?!\d)|(?:{'|'.join(_NUMBERS)})\b) ?(?:x |[×*] ?)?(?P<name>.+)"),
    re.compile(r"(?P<name>.+?)(?: x ?| ?[×*:(] ?x?| )(?P<count>\d{1,6})\)?"),
)


class Stat(StrEnum):
    """What tuning may change. Buttons name these by their place, so only append."""

    COUNT = "count"
    ARMOR = "armor"
    FIGHTING = "fighting"
    AGILITY = "agility"
    SAFE_BOXES = "safe_boxes"


class Change(NamedTuple):
    group: int
    stat: Stat
    by: int


@dataclass(frozen=True, slots=True)
class Group:
    """Foes of one kind. The last four are what tuning has added to the entry's stats, and it may leave a count of 0."""

    beast: Beast
    count: int = 1
    armor: int = 0
    fighting: int = 0
    agility: int = 0
    safe_boxes: int = 0

    @property
    def sheet(self) -> Beast:
        """The entry as it comes to the table."""
        beast = self.beast
        return replace(
            beast,
            count=self.count,
            armor=_reinforced(beast.armor, self.armor),
            fighting=_clamped(beast.fighting + self.fighting, -MAX_LEVEL, MAX_LEVEL),
            agility=_clamped(beast.agility + self.agility, -MAX_LEVEL, MAX_LEVEL),
            safe_boxes=_clamped(beast.safe_boxes + self.safe_boxes, beast.doubled, LAST_BOX - 1),
        )

    def value(self, stat: Stat) -> int:
        return self.sheet.armor_value if stat is Stat.ARMOR else int(getattr(self.sheet, stat))


@dataclass(frozen=True, slots=True)
class Plan:
    """`hidden` None leaves that to each entry, and then to the table's setting."""

    name: str
    foes: tuple[Group, ...]
    hidden: bool | None = None
    notes: str = ""

    @property
    def size(self) -> int:
        return sum(group.count for group in self.foes)

    @property
    def listed(self) -> str:
        """The foes, as `read_foes` reads them."""
        return ", ".join(f"{group.count} × {group.beast.name}" for group in self.foes if group.count)

    def changed(self, changes: Iterable[Change]) -> "Plan":
        foes = list(self.foes)
        for group, stat, by in changes:
            foes[group] = replace(foes[group], **{stat.value: getattr(foes[group], stat) + by})
        return replace(self, foes=tuple(foes))

    def following(self, beasts: Iterable[Beast]) -> "Plan":
        """With fresh copies of these entries, and the same tuning."""
        fresh = {fold(beast.name): beast for beast in beasts}
        return replace(self, foes=tuple(replace(g, beast=fresh.get(fold(g.beast.name), g.beast)) for g in self.foes))

    def validate(self) -> None:
        if not 1 <= len(self.name.strip()) <= MAX_NAME:
            raise RuleError("plan-needs-a-name", most=MAX_NAME)
        if len(self.notes) > MAX_NOTES:
            raise RuleError("plans-notes-too-long", most=MAX_NOTES)
        if len(self.foes) > MAX_GROUPS:
            raise RuleError("too-many-kinds-in-a-plan", most=MAX_GROUPS)
        if not 1 <= self.size <= MAX_COUNT or any(group.count < 0 for group in self.foes):
            raise RuleError("plans-size", most=MAX_COUNT)
        for group in self.foes:
            group.beast.validate()
            for stat in Stat:
                within("tuning", getattr(group, stat), -MAX_TUNING, MAX_TUNING, group.beast.name)


def arrivals(plan: Plan, table: Table) -> list[Beast]:
    """Each group as it would come to this table: hidden or not, and less the allies who are there already."""
    arriving = []
    for beast in (group.sheet for group in plan.foes):
        if beast.ally:
            here = [npc for npc in table.npcs if npc.side is Side.PARTY and fold(beast.name) in _names_of(npc)]
            arriving.append(replace(beast, count=max(0, beast.count - len(here))))
        else:
            wishes = (plan.hidden, beast.hidden, table.rules.hide_foes)
            arriving.append(replace(beast, hidden=next(wish for wish in wishes if wish is not None)))
    return arriving


def bring_in(play: Play, plan: Plan) -> None:
    """The move that adds a plan's foes and allies to the encounter."""
    for beast in arrivals(plan, play.table):
        if beast.count:
            seating.add(play, beast)


def _names_of(ally: Combatant) -> tuple[str, str]:
    """Its own, and that of the group in which it is numbered."""
    return fold(ally.name), kind_of(ally)


def read_foes(typed: str, beasts: Sequence[Beast]) -> tuple[Group, ...]:
    """`3 giant rats, Ogre x2 and a troll`. With no number, an entry comes in its usual count."""
    forms = [{*singulars(beast.name), fold(vocabulary.english(Kind.NAME, beast.name))} for beast in beasts]
    every = set[str]().union(*forms)

    def known(text: str) -> list[tuple[str, int | None]]:
        return [reading for reading in _readings(text.rstrip(".")) if every.intersection(singulars(reading[0]))]

    counts: dict[Beast, int] = {}
    for text in filter(None, (each.rstrip(".") for each in listed(typed, known))):
        name, count = (known(text) or _readings(text)[-1:])[0]
        meant = singulars(name)
        alike = [beast for beast, own in zip(beasts, forms, strict=True) if not own.isdisjoint(meant)]
        if not alike and _VAGUE_COUNT.search(fold(text)) and not matching(name, beasts):
            raise RuleError("plans-count-is-no-number", typed=text)
        if count is not None and count < 1:
            raise RuleError("plans-count", typed=text)
        beast = alike[0] if len(alike) == 1 else find(name, matching(name, alike) or beasts, "foe in the bestiary")
        counts[beast] = counts.get(beast, 0) + (count or beast.count)
    return tuple(Group(beast, count) for beast, count in counts.items())


def counted(text: str) -> tuple[str, int | None]:
    """The name and the count in `8 rats`. With no count above 1 at its start, the text as it is."""
    name, count = _readings(text)[-1]
    leads = count and count > 1 and text.lower().endswith(f" {name}")
    return (text[-len(name) :], count) if leads else (text, None)


def _readings(text: str) -> list[tuple[str, int | None]]:
    """As a name alone, and then as a name with a count, if it can be one."""
    english = vocabulary.in_english(Kind.NUMBER, text, "^", " ")
    found = next(filter(None, (pattern.fullmatch(english.lower()) for pattern in _COUNTED)), None)
    counted = [(found["name"], _NUMBERS.get(found["count"]) or int(found["count"]))] if found else []
    return [(text, None), *counted]


def _reinforced(pieces: tuple[Armor, ...], by: int) -> tuple[Armor, ...]:
    changed = []
    for piece in pieces or [Armor("Armor", 0)] * (by > 0):
        value = _clamped(piece.value + by, 0, MAX_LEVEL)
        by -= value - piece.value
        changed.append(replace(piece, value=value))
    return tuple(changed)


def _clamped(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))

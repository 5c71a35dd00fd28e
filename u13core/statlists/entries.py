"""The three kinds of list, and an entry as it was typed."""

import re
from dataclasses import dataclass, field

from u13core.errors import Phrase
from u13core.statlists import patterns as p


class Kind:
    """What differs between the three lists. `unnamed` is the name given to a bare number, and `mark` labels a value."""

    def __init__(self, title: str, unnamed: str, mark: str, example: Phrase, usual: Phrase, *flags: str) -> None:
        self.title, self.unnamed, self.mark, self.example, self.usual = title, unnamed, mark, example, usual
        self.label, self.foreign = p.LABELS[title]
        self.flag = re.compile("|".join(f"(?P<{flag}>{p.FLAGS[flag]})" for flag in flags) or p.NEVER, re.IGNORECASE)
        self.tail = re.compile(rf"(?:{p.REMARK}|{p.CLOSING}|{self.flag.pattern})*", re.IGNORECASE)


WEAPONS = Kind("Weapons", "Weapon", "WV", Phrase("example-of-weapons"), Phrase("usual-weapon-values"), *p.FLAGS)
ARMOR = Kind("Armor", "Armor", "AV", Phrase("example-of-armor"), Phrase("usual-armor-values"), "dropped")
SKILLS = Kind("Skills", "", "level", Phrase("example-of-skills"), Phrase("usual-skill-levels"))


@dataclass(slots=True)
class Entry:
    """The fields after `flags` say how it was typed, which decides whether it needs a question."""

    name: str
    value: int | None
    flags: set[str] = field(default_factory=set)
    quoted: bool = field(default=False, compare=False)
    marked: bool = field(default=False, compare=False)  # Plate AV 12
    plus: bool = field(default=False, compare=False)  # Sword +1
    dash: bool = field(default=False, compare=False)  # Stealth - 1
    value_first: bool = field(default=False, compare=False)  # 1 sword
    remark: str = field(default="", compare=False)  # Bow 3 (20 arrows)
    longer_name: str = field(default="", compare=False)  # if it may be one with the entry before: Épée à 2 mains 5


@dataclass(slots=True)
class Stretch:
    """What was typed between two separators, and the entries in it."""

    typed: str
    entries: list[Entry]

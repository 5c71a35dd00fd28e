"""The columns of a bestiary sheet: what people call them, and what they write in them.

Each field of a `Beast` is a column, read as its type says.
"""

import difflib
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from decimal import Decimal

from bot.exchange.layout import Key, keys_of
from bot.exchange.refusals import quoted
from u13core import statlists, vocabulary
from u13core.combatant import Armor, Beast, Skill, Weapon
from u13core.errors import RuleError
from u13core.names import fold, tidy
from u13core.statlists.powers import PowerOptions, read_powers
from u13core.vocabulary import Kind

_YES = {"yes", "y", "true", "t", "1", "x", "on", "✓", "✔", "☑", "✅"}
_YES |= {"ja", "wahr", "waar", "oui", "vrai", "si", "verdadero", "vero", "sim", "verdadeiro", "да", "истина"}
_NO = {"no", "n", "false", "f", "0", "off", "none", "☐", "❌"}
_NO |= {"nein", "falsch", "nee", "onwaar", "non", "faux", "falso", "nao", "нет", "ложь"}
_BLANK = {"", "-", "--", "n/a", "na", "#n/a", "null", "nan"}
_WHOLE = re.compile(r"'?([+-]?) ?(\d{1,6}(?:[.,]\d{1,20})?)(e\+0?\d)?")


def _whole(cell: str) -> int | None:
    """`3`, `+3`, `3.0`, `3,00`, `'3` or `3.00E+00`."""
    if not (match := _WHOLE.fullmatch(fold(cell))):
        return None
    number = Decimal("".join(match.groups("")).replace(",", "."))
    return int(number) if number == int(number) else None


def _name(cell: str) -> str:
    if re.fullmatch(r"#[A-Z/0]+[!?]|#N/A", cell):
        raise RuleError("formula-error", cell=quoted(cell))
    return tidy(cell)


def _text(cell: str) -> str | None:
    return None if fold(cell) in _BLANK else _name(cell)


def _number(cell: str) -> int | None:
    if fold(cell) in _BLANK:
        return None
    if (number := _whole(cell)) is None:
        raise RuleError("cell-is-no-number", cell=quoted(cell))
    return number


def _safe_boxes(cell: str) -> int | None:
    if fold(cell) in (*_BLANK, "none"):
        raise RuleError("unclear-safe-boxes", cell=quoted(cell))
    return 0 if fold(cell) == "no meter" else _number(cell)


def _doubled(cell: str) -> int | None:
    if fold(cell) in _YES and _whole(cell) is None:
        raise RuleError("unclear-doubled-boxes", cell=quoted(cell))
    return 0 if fold(cell) in _NO else _number(cell)


def _switch(cell: str) -> bool | None:
    word = fold(cell).rstrip("\ufe0f") if _whole(cell) is None else str(_whole(cell))
    if word not in (*_YES, *_NO, *_BLANK):
        raise RuleError("cell-is-neither-yes-nor-no", cell=quoted(cell))
    return None if word in _BLANK else word in _YES


def says_no(cell: str) -> bool:
    return fold(cell) in _NO


def _listed(read: Callable[..., object], *, marked: bool = False) -> Callable[[str], object]:
    def read_cell(cell: str) -> object:
        if fold(cell) in _BLANK:
            return None
        return read(cell if _whole(cell) is None else str(_whole(cell)), marked=marked)

    return read_cell


@dataclass(frozen=True, slots=True)
class Column:
    """`read` takes a cell that is not empty, and gives the value of `field`, or None for its default."""

    title: str
    field: str
    read: Callable[[str], object]
    kind: type
    lists: Callable[..., object] | None

    @property
    def shown(self) -> str:
        """Its title in the reader's language."""
        word = vocabulary.word(Kind.HEADER, self.title)
        return word[0].upper() + word[1:]

    def under(self, header: str) -> "Column":
        """A header that says AV or WV marks every value below it, so a high one needs no mark of its own."""
        if self.lists and re.search(r"\b[aw]\.?v\b|value", fold(header)):
            return replace(self, read=_listed(self.lists, marked=True))
        return self


_LISTS: dict[object, Callable[..., object]] = {
    Weapon: statlists.read_weapons,
    Armor: statlists.read_armor,
    Skill: statlists.read_skills,
}
_READERS: dict[object, Callable[[str], object]] = {
    int: _number,
    bool: _switch,
    str: _text,
    "name": _name,
    "attacks": lambda cell: None if fold(cell) in _BLANK else cell,  # read once the weapons are known
    "powers": lambda cell: None if fold(cell) in _BLANK else read_powers(cell),
    "safe_boxes": _safe_boxes,
    "doubled": _doubled,
}
_ALIASES = {
    "name": "names foe foes foename monster monstername creature creaturename beast enemy npc",
    "count": "quantity qty numberappearing groupsize howmany",
    "fighting": "fight fgt fightingskill fightinglevel",
    "agility": "agi agl agilityskill agilitylevel",
    "weapons": "weapon wv weaponvalue weaponswv weaponwv",
    "armor": "armour av armorvalue armourvalue armorav armourav",
    "safe_boxes": "safebox safe",
    "doubled": "double doubledboxes doubleboxes",
    "regenerates": "regenerate regen regeneration regenerating",
    "hidden": "hide ishidden",
    "ally": "allied isally",
    "skills": "skill otherskills",
    "attacks": "routine attackroutine",
    "power name": "powername",
    "notes": "note gmnotes",
    "portrait": "portraiturl portraitlink",
}
HIT_POINTS = {"hp", "hitpoints", "health"}
_OTHER_GAMES = HIT_POINTS | {"ac", "armorclass", "armourclass", "cr", "challenge", "challengerating", "hd", "hitdice"}
_OTHER_GAMES |= {"thac0", "str", "dex", "con", "wis", "cha", "dexterity", "constitution", "wisdom", "charisma"}


def _column(key: Key) -> Column | None:
    lists = _LISTS.get(key.shape.parts[0].kind) if key.shape.parts else None
    read = _listed(lists) if lists else _READERS.get(key.field) or _READERS.get(key.shape.kind)
    return Column(key.field.replace("_", " ").capitalize(), key.field, read, key.shape.kind, lists) if read else None


def _power_column(key: Key) -> Column:
    """One for each option of /power save, such as `Power cost`. The power's name is in `Power`."""
    kind = key.shape.kind

    def choice(cell: str) -> object:
        words = [member.value for member in kind]
        if fold(cell) not in (*words, *_BLANK):
            raise RuleError("cell-is-none-of", cell=quoted(cell), words=words)
        return None if fold(cell) in _BLANK else kind(fold(cell))

    title = "Power" if key.field == "name" else f"Power {key.field.replace('_', ' ')}"
    return Column(title, POWER + key.field, _READERS.get(kind, choice), kind, None)


POWER = "power "
COLUMNS = {key.field: column for key in keys_of(Beast) if (column := _column(key))}
COLUMNS |= {column.field: column for column in map(_power_column, keys_of(PowerOptions))}
NAME = COLUMNS["name"]


def bare(header: str) -> str:
    """A header without its case, spaces, punctuation or remark in brackets."""
    words = re.sub(r"(?<=.)[(\[].*", "", fold(header[:100]))
    return "".join(char for char in words if unicodedata.category(char)[0] in "LN")


_BY_KEY = {key: c for c in COLUMNS.values() for key in (bare(c.title), *_ALIASES.get(c.field, "").split())}


def named(header: str) -> Column | None:
    english = vocabulary.english(Kind.HEADER, re.sub(r"(?<=.)[(\[].*", "", header[:100]))
    return None if of_another_game(header) else _BY_KEY.get(bare(header)) or _BY_KEY.get(bare(english))


def of_another_game(header: str) -> bool:
    """`HP`, `Challenge Rating` or `Armor (AC)`."""
    english = vocabulary.english(Kind.HEADER, header[:100])
    return bare(english) in _OTHER_GAMES or (bare(header) == "armor" and "(ac)" in fold(header[:100]))


def misspelled(header: str) -> Column | None:
    """The column that a header all but names. Their first two letters agree, so that Ability is not Agility."""
    key = "" if of_another_game(header) else bare(header)
    near = difflib.get_close_matches(key, [known for known in _BY_KEY if known[:2] == key[:2]], 1, 0.85)
    return _BY_KEY[near[0]] if near else None

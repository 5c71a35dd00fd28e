"""Lists of weapons, armor and skills as people type them, and the same lists written back.

What could be read in two ways is refused. A name in double quotes is taken exactly as it stands.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NoReturn

from u13core.combatant import Armor, Skill, Weapon
from u13core.errors import RuleError
from u13core.names import fold, tidy

MAX_LENGTH = 4000
_MAX_PARTS = 100

_NOTHING = {"", "none", "no", "nothing", "nil", "n/a", "na", "-", "0", "unarmored", "unarmoured"}
_NOTHING |= {"no armor", "no armour", "no weapon", "no weapons", "no skills"}
_USUAL_VALUE = 12  # a larger number inside a list is more likely part of a name, as in "Colt 45"

# One character for one, so that a position in the plain text is the same in what was typed.
_PLAIN = str.maketrans("−–—‐‑、،؛。", "-----,,;;") | {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_SEPARATOR = re.compile(r"[,;|\n\r•]|(?<=[\d)\]\s])[/·]|/(?=\s)|\Z")
_QUOTED = re.compile(r'\s*(?:"((?:[^"]|"")+)"|[“„]([^“”]+)[”“])(?=[\s:=(]*(?:[+-]?\d|[aw]v|major))', re.IGNORECASE)
_HEADING = re.compile(r"\s*(?:weapons|skills|weapon|armou?r)\s*:\s*(?=[^\W\d])", re.IGNORECASE)
_NOT_A_VALUE = re.compile(
    r"""(?<!\d)\d+\.\d*[1-9]                        # 2.5
    | (?<![^\s:=(])\d*d\d+\b                        # 1d8
    | \d{5,}
    | (?<![\w.-])\d+[,/]\d+(?=\s*(?:$|[,;)]))       # 2,5 and 4/2
    | (?<![\w.-])\d+[+-]\d+(?![\w-])                # 2+1 and 4-6
    | (?<![^\s\d(])[x×]\s?\d+\b | \b\d+\s?[x×](?![\w-])  # x2
    """,
    re.IGNORECASE | re.VERBOSE,
)
_MAJOR = re.compile(r"\bmajor(?: damage)?\b(?!['’-])", re.IGNORECASE)
_NOT_MAJOR = re.compile(r"\b(?:not?|non)[ -]major\b", re.IGNORECASE)
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff"  # scripts that put no space between words
# A value stands apart from other digits and is not the start of a word, as in "9mm" or "10-foot pole".
_NUMBER = re.compile(
    r"(?<![\d.])([+-]?)(\d+(?=(?:\.0+)?(?!\d|\.\d|-?[^\W\d_]))"
    rf"|(?<=[{_UNSPACED}])\d+(?=[{_UNSPACED}]+[ :]?[+-]?\d))(?:\.0+)?"
)
_GAP = re.compile(r"[ :=(\[+-]+")
_JOINING = re.compile(r"^(?:and|plus|with|or)\s+", re.IGNORECASE)
_MARKS = ' :=+-()[]{}&./*"“”'
_STAND_IN = "name"

_ATTACK = re.compile(r'\s*(?:"((?:[^"]|"")+)"|([^,;]+))')
_AND_THEN = re.compile(r"\s*(?:\b(?:and then|and|then|plus)\s|[+&/]\s*(?!\d+$))\s*", re.IGNORECASE)
_TIMES = {"a": 1, "an": 1, "one": 1, "two": 2, "twice": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_COUNTED = re.compile(
    rf"(\d\d?|(?:{'|'.join(_TIMES)})(?= ))(?: ?[x×*] |[x×*]| )(.+)"
    r"|(.+?)(?: \(?[x×*] ?|[x×*]| \(?(?=\d+[x×)]|twice))(\d\d?|twice)[x×]?\)?",
    re.IGNORECASE,
)
_PLURALS = (("s", ""), ("es", ""), ("ves", "f"), ("ves", "fe"), ("ies", "y"), ("eet", "oot"), ("eeth", "ooth"))
_ONE_WORD = rf"(?i)(?!.*\b(?:and|then|plus|{'|'.join(_TIMES)})\b)[^\W\d]+(?:[ '-][^\W\d]+)*"


def _label(words: str) -> re.Pattern[str]:
    """One of these words, where it stands beside a number."""
    return re.compile(rf"\b(?:{words})(?=[ :=(]*[+-]?\d)|(?:(?<=\d)|(?<=\d ))(?:{words})(?![^\W\d])", re.IGNORECASE)


_WV = _label(r"w\.?v\.?|weapon value")
_AV = _label(r"a\.?v\.?|armou?r value")


@dataclass(frozen=True, slots=True)
class _Kind:
    """`unnamed` is the name given to a bare number. `foreign` is the label that belongs in another list."""

    unnamed: str
    example: str
    labels: tuple[re.Pattern[str], ...]
    foreign: re.Pattern[str] | None = None

    def refuse(self, cause: str) -> NoReturn:
        raise RuleError(f"{cause} Write the list like: {self.example}.")


_WEAPONS = _Kind("Weapon", "Sword 4, Pistol 3 major", (_WV, _label(r"(?<!major )damage|dmg")), _AV)
_ARMOR = _Kind("Armor", "Leather 2, Shield 1", (_AV,), _WV)
_SKILLS = _Kind("", "First Aid 1, Stealth -1", (_label(r"level|lvl\.?"),))


@dataclass(slots=True)
class _Entry:
    name: str
    value: int | None
    major: bool = False


def read_weapons(text: str) -> tuple[Weapon, ...]:
    """`Sword 4, Pistol 3 major`, `Claw: 2 Stinger: 5`, `3` or `none`. A major weapon needs no value."""
    return tuple(Weapon(entry.name, entry.value or 0, entry.major) for entry in _entries(text, _WEAPONS))


def read_armor(text: str) -> tuple[Armor, ...]:
    """`leather (2); shield +1`, `AV 3` or `none`."""
    return tuple(Armor(entry.name, entry.value or 0) for entry in _entries(text, _ARMOR))


def read_skills(text: str) -> tuple[Skill, ...]:
    """`First Aid 1, Stealth -1` or `none`."""
    return tuple(Skill(entry.name, entry.value or 0) for entry in _entries(text, _SKILLS))


def read_routine(text: str, weapons: Iterable[Weapon] = ()) -> tuple[str, ...]:
    """`Bite, Bite, Tail`, `2 claws and a bite`, `Claw x2` or `none`, spelled as these weapons are where they match."""
    if is_nothing(text):
        return ()
    known = {fold(weapon.name): weapon.name for weapon in weapons}
    routine: list[str] = []
    for quoted, typed in _ATTACK.findall(tidy(re.sub(r"[\n、，；]", ",", text[:MAX_LENGTH]))):
        if quoted or fold(typed) in known:
            name = quoted.replace('""', '"') or typed.strip()
            routine.append(known.get(fold(name), name))
            continue
        for attack in filter(None, _AND_THEN.split(typed.strip(" ."))):
            counted = None if fold(attack) in known else _COUNTED.fullmatch(attack)
            times, name = (counted[1] or counted[4], counted[2] or counted[3]) if counted else ("1", attack)
            count = _TIMES.get(times.lower()) or int(times)
            if not count:
                raise RuleError("attack made no times", attack=_short(attack))
            routine += [next((known[form] for form in _forms(fold(name)) if form in known), name)] * count
    return tuple(routine)


def write_routine(names: Iterable[str]) -> str:
    return ", ".join(name if re.fullmatch(_ONE_WORD, name) and not is_nothing(name) else _quote(name) for name in names)


def is_nothing(text: str) -> bool:
    return fold(text).strip(".()") in _NOTHING


def _forms(name: str) -> tuple[str, ...]:
    """The name, then what it may be in the singular or the plural."""
    singular = (re.sub(f"{ending}$", stem, name) for ending, stem in _PLURALS)
    return (name, *singular, name + "s", name + "es")


def _quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def write(entries: Iterable[Weapon | Armor | Skill]) -> str:
    """The list in a form that reads back the same. It does not say what has been dropped."""
    return ", ".join(_written(entry) for entry in entries)


def _written(item: Weapon | Armor | Skill) -> str:
    if isinstance(item, Skill):
        kind, entry = _SKILLS, _Entry(item.name, item.level)
    elif isinstance(item, Armor):
        kind, entry = _ARMOR, _Entry(item.name, item.value)
    else:
        kind, entry = _WEAPONS, _Entry(item.name, item.value, item.major)
    rest = f" {entry.value}{' major' if entry.major else ''}"
    plain = entry.name + rest
    with suppress(RuleError):  # it must read the same alone, first in a list and later in one
        twice = _entries(f"{plain}, {plain}", kind)
        if plain[0] not in '"“„' and _entries(plain, kind) == [entry] and twice == [entry, entry]:
            return plain
    return _quote(entry.name) + rest


def _entries(text: str, kind: _Kind) -> list[_Entry]:
    if len(text) > MAX_LENGTH:
        kind.refuse(f"That list is over {MAX_LENGTH:,} characters long.")
    if fold(text).strip(".()") in (*_NOTHING, "unarmed"):
        return []
    entries: list[_Entry] = []
    for exact, part in _parts(text, kind):
        found = _split(_STAND_IN + part if exact else part, kind)
        if exact:
            if not found or found[0].name != _STAND_IN:
                kind.refuse(f"“{_short(exact)}” needs one number after it.")
            found[0].name = exact
        elif kind is _ARMOR and any(fold(entry.name) in ("total", "sum") for entry in found):
            kind.refuse("Leave out the total: the pieces are added up for you.")
        elif found and found[0].value == 0 and fold(found[0].name) in _NOTHING and not found[0].major:
            del found[0]  # "none (0)", "AV 0"
        for entry in found:
            if entries and not entry.name and entry.value is None:  # "Pistol 3, major"
                entries[-1].major = True
            else:
                entries.append(entry)
    for entry in entries:
        if entry.value is None and not entry.major:
            kind.refuse(f"“{_short(entry.name)}” needs a number.")
        if not entry.name and (not kind.unnamed or len(entries) > 1):
            kind.refuse(f"The {entry.value or 'major weapon'} needs a name.")
        entry.name = entry.name or kind.unnamed
    return entries


def _parts(typed: str, kind: _Kind) -> Iterator[tuple[str, str]]:
    """Each stretch between separators: the quoted name that it begins with, if any, and the rest."""
    text = typed.translate(_PLAIN)
    start = heading.end() if (heading := _HEADING.match(text)) else 0
    for _ in range(_MAX_PARTS):
        exact = ""
        if quoted := _QUOTED.match(typed, start):
            exact, start = tidy(quoted[2] or quoted[1].replace('""', '"')), quoted.end()
        end, following = next(_SEPARATOR.finditer(text, start)).span()
        beyond = next(_SEPARATOR.finditer(text, following)).end()  # "2,5" straddles a separator
        if (odd := _NOT_A_VALUE.search(text, start, beyond)) and odd.start() < end:
            kind.refuse(f"“{_short(odd[0])}” is not one small whole number.")
        yield exact, " " + tidy(text[start:end])
        if (start := following) == len(text):
            return
    kind.refuse("That list has too many things in it.")


def _split(part: str, kind: _Kind) -> list[_Entry]:
    """Cut one stretch at its values. Names stand all before them, or all after."""
    shown = _short(part)
    if kind.foreign and kind.foreign.search(part):
        kind.refuse(f"“{shown}” is in the wrong list: WV is for weapons, and AV for armor.")
    if kind is _WEAPONS and _NOT_MAJOR.search(part):
        kind.refuse(f"“{shown}”: a weapon is not major unless it says so, so leave that out.")
    for label in kind.labels:
        part = label.sub(" ", part)
    words, values = _cut(part, kind)
    if len(values) > 1 and max(values) > _USUAL_VALUE:
        kind.refuse(f"“{shown}” could be one thing or several. Put commas between things, or quotes around a name.")

    majors = [kind is _WEAPONS and bool(_MAJOR.search(word)) for word in words]
    leads = [kind is _WEAPONS and bool(_MAJOR.match(word.strip(_MARKS))) for word in words]
    names = [_name(_without_major(word) if major else word) for word, major in zip(words, majors, strict=True)]
    if values and not names[0] and all(names[1:]):  # "4 Sword 2 Dagger"
        return [_Entry(names[i + 1], value, majors[i + 1] or (not i and majors[0])) for i, value in enumerate(values)]
    # "major" straight after a number belongs to that weapon, and anywhere else to the name it stands by.
    own = [len(_MAJOR.findall(word)) > bool(i and leads[i]) and majors[i] for i, word in enumerate(words)]
    entries = [_Entry(names[i], value, own[i] or leads[i + 1]) for i, value in enumerate(values)]
    if names[-1] or own[-1]:
        entries.append(_Entry(names[-1], None, own[-1]))
    return entries


def _cut(part: str, kind: _Kind) -> tuple[list[str], list[int]]:
    """The values, and the words around them: one more of those than there are values."""
    words: list[str] = []
    values: list[int] = []
    start = 0
    for match in _NUMBER.finditer(part):
        before, (sign, digits) = part[start : match.start()], match.groups()
        touches = bool(before[-1:].strip(_MARKS))
        if touches and sign != "+" and (int(digits) > _USUAL_VALUE or re.search(r"\b[A-Z]{1,2}$", before)):
            continue  # "M16", "AK-47", "MP5"
        gap = _GAP.match(part, match.end())
        if before.strip(_MARKS) and gap and _NUMBER.match(part, gap.end()):
            if int(digits) > _USUAL_VALUE or ":" in gap[0]:  # "Colt 45 3", "Claw 1: 2"
                continue
            kind.refuse(f"“{_short(part)}” has two numbers in a row. If one is part of the name, quote the name.")
        words.append(before)
        values.append(-int(digits) if sign == "-" and (kind is _SKILLS or not touches) else int(digits))
        start = match.end()
    return [*words, part[start:]], values


def _without_major(words: str) -> str:
    named = [piece for piece in _MAJOR.split(words) if piece.strip(_MARKS)]
    if len(named) > 1:
        _WEAPONS.refuse(f"“{_short(words)}” has “major” in the middle. Put commas between things, or quote the name.")
    return "".join(named)


def _name(words: str) -> str:
    """The words without the punctuation around them, but with what is part of a name: `C++`, `.45`, `Bow (long)`."""
    name = re.sub(r"^(?:[ :=+\-)\]}&/*]|\.(?!\d))+", "", " ".join(words.split()))
    name = _JOINING.sub("", name)
    while name != (shorter := name.rstrip(" :=-([{&./*").removesuffix(" +")):
        name = shorter
    for opening, closing in ("()", "[]", '""', "“”"):
        inner = name.removeprefix(opening).removesuffix(closing)
        if opening not in inner and closing not in inner:
            name = inner.strip()
    return name if name.strip(_MARKS) else ""


def _short(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= 60 else text[:60] + "…"

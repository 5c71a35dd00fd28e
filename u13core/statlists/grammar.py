"""One grammar for weapons, armor and skills.

    list  = [heading] entry {separator entry} [total]
    entry = name value {flag | remark} | value name {flag} | name "major" {flag | remark}

`Reading._in_name` says which numbers belong to a name. The rest are values, and entries are cut at them.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from u13core.combatant import FIRST_AID, MAX_LEVEL
from u13core.errors import Phrase, RuleError
from u13core.names import fold, tidy
from u13core.statlists import patterns as p

MAX_LENGTH = 4000
_MAX_STRETCHES = 100
_USUAL_VALUE = 12  # a larger number is more likely part of a name, as in "Colt 45"
_STAND_IN = "name:"  # for a quoted name, while the rest of its entry is read
_NOTHING = {"", "none", "no", "nothing", "nil", "n/a", "na", "-", "0", "unarmored", "unarmoured"}
_NOTHING |= {"no armor", "no armour", "no weapon", "no weapons", "no skills"}


class Kind:
    """What differs between the three lists. `unnamed` is the name given to a bare number."""

    def __init__(self, title: str, unnamed: str, example: Phrase, usual: Phrase, *flags: str) -> None:
        self.title, self.unnamed, self.example, self.usual = title, unnamed, example, usual
        self.label, self.foreign = p.LABELS[title]
        self.flag = re.compile("|".join(f"(?P<{flag}>{p.FLAGS[flag]})" for flag in flags) or p.NEVER, re.IGNORECASE)
        self.tail = re.compile(rf"(?:{p.REMARK}|{p.CLOSING}|{self.flag.pattern})*", re.IGNORECASE)


WEAPONS = Kind("Weapons", "Weapon", Phrase("example of weapons"), Phrase("usual weapon values"), *p.FLAGS)
ARMOR = Kind("Armor", "Armor", Phrase("example of armor"), Phrase("usual armor values"), "dropped")
SKILLS = Kind("Skills", "", Phrase("example of skills"), Phrase("usual skill levels"))


@dataclass(slots=True)
class Entry:
    name: str
    value: int | None
    flags: set[str] = field(default_factory=set)


def is_nothing(text: str) -> bool:
    return fold(text).strip(".()") in _NOTHING


def read(typed: str, kind: Kind) -> "Reading":
    if len(typed) > MAX_LENGTH:
        raise RuleError("stat list too long", most=MAX_LENGTH, example=kind.example)
    if typed.lstrip().startswith("**"):  # a sheet, copied with its markup
        typed = p.ESCAPE.sub(r"\1", typed)
    if heading := p.HEADING.match(typed.translate(p.PLAIN)):
        typed = typed[heading.end() :]
    return (kind is ARMOR and _less_total(typed)) or Reading(typed, kind)


def _less_total(typed: str) -> "Reading | None":
    """The pieces, if they are a whole list and a total stands before or after them."""
    text = typed.translate(p.PLAIN)
    for total in filter(None, (p.TOTAL_LAST.search(text, max(0, len(text) - 40)), p.TOTAL_FIRST.match(text))):
        rest, pieces = typed[: total.start()] + typed[total.end() :], None
        with suppress(RuleError):
            pieces = Reading(rest, ARMOR) if rest.strip(p.MARKS) else None
        if pieces:
            worn = sum(piece.value or 0 for piece in pieces.entries if not piece.flags)
            if worn == int(total[1]):
                return pieces
            if len(pieces.entries) != 1 or not pieces.notes:  # or else it is "Vest level 3 (AV 4)"
                raise RuleError("armor total disagrees", total=int(total[1]), worn=worn, example=ARMOR.example)
    return None


class Reading:
    """A list's entries, and `notes` on whatever could have been meant in another way."""

    def __init__(self, typed: str, kind: Kind) -> None:
        self.kind = kind
        self.entries: list[Entry] = []
        self.notes: list[Phrase] = []
        if not (is_nothing(typed) or fold(typed).strip(".()") == "unarmed"):
            for quoted, stretch in self._stretches(typed):
                self._add(quoted, stretch)
        for entry in self.entries:
            if entry.value is None and "major" not in entry.flags:
                raise RuleError("entry without value", name=short(entry.name), usual=kind.usual, example=kind.example)
        for entry in self.entries:
            if not entry.name and (not kind.unnamed or len(self.entries) > 1):
                raise RuleError("value without name", value=entry.value or 0, example=kind.example)
            entry.name = entry.name or kind.unnamed

    def _stretches(self, typed: str) -> Iterator[tuple[str, str]]:
        """What stands between separators: the quoted name that it begins with, if any, and the rest."""
        text, start = typed.translate(p.PLAIN), 0
        separator = p.NUMBERED_SEPARATOR if p.NUMBERED.match(text) else p.SEPARATOR
        for _ in range(_MAX_STRETCHES):
            name = ""
            if quoted := p.QUOTED.match(typed, start):
                name, start = tidy(quoted[2] or quoted[1].replace('""', '"')), quoted.end()
            end, following = next(found for found in separator.finditer(text, start) if found[1] is not None).span()
            rest = tidy(p.MARKUP.sub("", text[start:end]))
            yield name, " " + p.SIGN.sub(lambda sign: " -" if sign["minus"] else " +", rest)
            if (start := following) == len(text):
                return
        raise RuleError("too many entries", example=self.kind.example)

    def _add(self, quoted: str, stretch: str) -> None:
        kind = self.kind
        self._shown, self._doubt = short(quoted + stretch), False
        text = _STAND_IN + stretch if quoted else stretch
        if kind is SKILLS and p.LEVEL_AT_AN_END.fullmatch(text):
            text = p.LEVEL.sub(lambda word: f"({p.LEVELS[fold(word[0])]})", text)
        elif kind is ARMOR and p.ARMOR_CLASS.search(text):
            raise RuleError("armor class", typed=self._shown, usual=kind.usual, example=kind.example)
        elif kind is WEAPONS and p.NOT_MAJOR.search(text):
            raise RuleError("flag denied", typed=self._shown, example=kind.example)
        if kind.foreign.search(text):
            raise RuleError("wrong list", typed=self._shown, example=kind.example)
        found = self._entries(*self._cut(kind.label.sub(lambda label: f" :{label[1] or label[2]}", text)))
        if quoted:
            if not found or found[0].name != _name(_STAND_IN):
                raise RuleError("entry without value", name=short(quoted), usual=kind.usual, example=kind.example)
            found[0].name = quoted
        elif kind is ARMOR and any(fold(entry.name) in ("total", "sum") for entry in found):
            raise RuleError("total among pieces", example=kind.example)
        elif found and found[0] == Entry(found[0].name, 0) and is_nothing(found[0].name):
            del found[0]  # "none (WV 0)"
        for entry in found:
            if kind is SKILLS and entry.name != quoted and p.FIRST_AID.fullmatch(entry.name):
                entry.name = FIRST_AID
            if self.entries and not entry.name and entry.value is None:  # "Pistol 3, major"
                self.entries[-1].flags |= entry.flags
            else:
                self.entries.append(entry)
        if self._doubt:
            large = kind is not SKILLS and any((entry.value or 0) > _USUAL_VALUE for entry in found)
            entries = list(map(_described, found))
            self.notes.append(Phrase("list read as", case=large, typed=self._shown, entries=entries, usual=kind.usual))

    def _cut(self, text: str) -> tuple[list[str], list[int]]:
        """The values, and the words around them: one more of those than there are values."""
        bare = p.ASIDE.sub(lambda aside: re.sub(r"\d", "_", aside[0]), text)
        if odd := p.NOT_A_VALUE.search(bare):
            if odd["count"]:
                raise RuleError("count for value", typed=self._shown, usual=self.kind.usual, example=self.kind.example)
            raise RuleError("not a value", typed=short(odd[0]), usual=self.kind.usual, example=self.kind.example)
        numbers = [number for number in p.NUMBER.finditer(bare) if not p.UNIT.match(bare, number.end())]
        if len(numbers) > _MAX_STRETCHES:
            raise RuleError("too many entries", example=self.kind.example)
        words: list[str] = []
        values: list[int] = []
        start = 0
        for index, number in enumerate(numbers):
            before, value = text[start : number.start()], int(number["digits"])
            if self._in_name(number, before, numbers[index + 1 :], first=not values):
                continue
            if self.kind is SKILLS:
                self._doubt |= before.endswith("- ") and not number["sign"] and bool(_name(before))
            elif self.kind is WEAPONS and number["sign"] == "+":
                self.notes.append(Phrase("plus read as value", typed=self._shown, value=value))
            else:
                self._doubt |= not _stated(before) and (value > _USUAL_VALUE or bool(p.GRADE.search(before)))
            self._doubt |= bool(values) and not _stated(before) and p.JOINING.sub("", before) == before.lstrip()
            words.append(before)
            values.append(-value if number["sign"] == "-" and (self.kind is SKILLS or not _joined(before)) else value)
            start = number.end()
        if len(values) > 1 and max(values) > _USUAL_VALUE:
            raise RuleError("one entry or several", typed=self._shown, example=self.kind.example)
        return [*words, text[start:]], values

    def _in_name(self, number: re.Match[str], before: str, later: list[re.Match[str]], *, first: bool) -> bool:
        """Whether this number is part of a name. `before` is the text since the last value."""
        text, sign, value = number.string, number["sign"], int(number["digits"])
        after = text[number.end() : later[0].start() if later else None]
        large, joined, named = value > _USUAL_VALUE, _joined(before) and sign != "+", bool(_name(before))
        major = self.kind is WEAPONS and bool(p.MAJOR.search(before + after if first else after))
        free = [each for each in later if not _joined(text[: each.start()])]
        grade = p.GRADE.search(before) if self.kind is not SKILLS or not _name(p.GRADE.sub("", before)) else None
        if joined and (large or grade or p.MODEL.search(before)):  # AK-47, Mk2, MP5
            return True
        if grade and (later or major) and not (sign or p.AND.match(after)):  # Level 3 vest 4
            doubt = bool(_name(before[: grade.start()]))
        elif joined and (free or major) and p.SHORT_WORD.search(before) and not (sign and self.kind is SKILLS):
            doubt = True  # Tec9 pistol 3
        elif named and later and not after.strip(" :=()[]+-"):  # Colt 45 3, Claw 1: 2, Sword +1 5
            if not (large or ":" in after or sign == "+"):
                raise RuleError("two numbers in a row", typed=self._shown, example=self.kind.example)
            doubt = not large
        elif large and major and not (sign or _stated(before)) and _name(p.MAJOR.sub("", before + after)):
            doubt = value <= MAX_LEVEL  # Glock 17 major
        elif first and not named and _name(after) and free and self.kind.tail.fullmatch(text, free[-1].end()):
            doubt = not (sign or large)  # +1 sword 5
        else:
            return False
        self._doubt |= doubt
        return True

    def _entries(self, words: list[str], values: list[int]) -> list[Entry]:
        """Names stand all before their values, or all after."""
        opening = self._named(words[0], None)
        if values and not opening.name and all(_name(self.kind.flag.sub("", each)) for each in words[1:]):
            entries = list(map(self._named, words[1:], values))
            entries[0].flags |= opening.flags
            if self.kind is not SKILLS and not _stated(words[0]):
                if any(entry.value not in (0, 1) and p.PLURAL.search(entry.name) for entry in entries):
                    kind = self.kind
                    raise RuleError("count for value", typed=self._shown, usual=kind.usual, example=kind.example)
                if "+" not in self._shown:
                    self._doubt |= values[0] in (1, 2) or "major" in entries[0].flags
                elif self.kind is ARMOR and words[0].strip() == "" and "shield" not in fold(entries[0].name):
                    self.notes.append(Phrase("plus read as armor", typed=self._shown, value=values[0]))
            return entries
        entries = [opening]
        for value, following in zip(values, words[1:], strict=True):
            end = self._tail_end(following)
            entries[-1].value = value
            entries[-1].flags |= self._flags(following[:end])
            entries.append(self._named(following[end:], None))
        return entries if entries[-1].name or entries[-1].flags else entries[:-1]

    def _tail_end(self, words: str) -> int:
        """Where the flags and remarks that follow a value end."""
        return next(self.kind.tail.finditer(words)).end()

    def _named(self, words: str, value: int | None) -> Entry:
        """A name with the flags around it."""
        name, flags = p.JOINING.sub("", words), set[str]()
        if self.kind is WEAPONS and (major := p.MAJOR.match(name, len(name) - len(name.lstrip(" ([")))):
            name, flags = name[major.end() :], {"major"}
        for flag in list(self.kind.flag.finditer(name))[-6:]:
            rest = name[flag.start() :]
            if not _name(self.kind.flag.sub("", rest[self._tail_end(rest) :])):
                return Entry(_name(name[: flag.start()]), value, flags | self._flags(rest))
            if flag.lastgroup == "major":
                raise RuleError("major in the middle", typed=short(words), example=self.kind.example)
        return Entry(_name(name), value, flags)

    def _flags(self, tail: str) -> set[str]:
        """The flags among flags and remarks. A remark is left out, with a note if it may have been meant to count."""
        flags: set[str] = set()
        for words in re.split(r"[()\[\],;]", tail):
            found = {flag.lastgroup or "" for flag in self.kind.flag.finditer(words)}
            if not _name(self.kind.flag.sub("", words)):
                flags |= found
            elif found or re.search(r"\d", words) or p.JOINING.sub("", words) != words.lstrip():
                self.notes.append(Phrase("remark left out", remark=short(words)))
        return flags


def _described(entry: Entry) -> Phrase:
    if entry.value is None:
        return Phrase("name with major", name=entry.name)
    return Phrase("name with value", name=entry.name, value=entry.value)


def _joined(before: str) -> bool:
    return bool(before[-1:].strip(p.MARKS))


def _stated(before: str) -> bool:
    """Whether a colon, a bracket or a label such as WV marks the next number as a value."""
    return before.rstrip().endswith((":", "=", "(", "["))


def _name(words: str) -> str:
    """The words without the punctuation around them, but with what is part of a name: `C++`, `.45`, `Bow (long)`."""
    name = p.JOINING.sub("", " ".join(words.split()))
    while name != (shorter := name.rstrip(" :=-([{&.,;/*→").removesuffix("->").removesuffix(" +")):
        name = shorter
    for opening, closing in ("()", "[]", '""', "“”"):
        inner = name.removeprefix(opening).removesuffix(closing)
        if opening not in inner and closing not in inner:
            name = inner.strip()
    return name if name.strip(p.MARKS) else ""


def short(text: str) -> str:
    text = tidy(text)
    return text if len(text) <= 60 else text[:60] + "…"

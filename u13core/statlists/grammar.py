"""One grammar for weapons, armor and skills.

    list  = [heading] entry {separator entry} [total]
    entry = name value {flag | remark} | value name {flag} | name "major" {flag | remark}

`_Parser._in_name` says which numbers belong to a name. The rest are values, and entries are cut at them.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from u13core import vocabulary
from u13core.bounds import MAX_LEVEL
from u13core.combatant import FIRST_AID
from u13core.errors import RuleError
from u13core.names import fold, tidy
from u13core.statlists import patterns as p
from u13core.statlists.entries import ARMOR, SKILLS, WEAPONS, Entry, Kind, Stretch
from u13core.vocabulary import Kind as Words

MAX_LENGTH = 4000
_MAX_STRETCHES = 100
_USUAL_VALUE = 12  # a larger number is more likely part of a name, as in "Colt 45"
_STAND_IN = "name:"  # for a quoted name, while the rest of its entry is read
_MARK = " =:="  # stands for WV, AV or level before a value
_MARKS, _MARKS_OF_SKILLS = ("wv", "av", "value"), ("level", "minus", "plus")
_NOTHING = {"", "none", "no", "nothing", "nil", "n/a", "na", "-", "0", "unarmored", "unarmoured"}
_NOTHING |= {"no armor", "no armour", "no weapon", "no weapons", "no skills"}


class _Value(NamedTuple):
    """A number that is a value, as it was typed. It is `weak` if it might be part of a name after all."""

    number: int
    typed: str
    weak: bool


def is_nothing(text: str) -> bool:
    return vocabulary.english(Words.NOTHING, fold(text).strip(".()")) in _NOTHING


def parse(typed: str, kind: Kind) -> list[Stretch]:
    """The likeliest reading. Whether an entry needs a question is for `doubts` to say."""
    if len(typed) > MAX_LENGTH:
        raise RuleError("stat-list-too-long", most=MAX_LENGTH, example=kind.example)
    if typed.lstrip().startswith("**"):  # a sheet, copied with its markup
        typed = p.ESCAPE.sub(r"\1", typed)
    typed = _list_in_english(typed, kind)
    if heading := p.HEADING.match(typed.translate(p.PLAIN)):
        typed = typed[heading.end() :]
    return ((kind is ARMOR and _less_total(typed)) or _Parser(typed, kind)).stretches


def _less_total(typed: str) -> "_Parser | None":
    """The pieces, if they are a whole list and a total stands before or after them."""
    text = typed.translate(p.PLAIN)
    for total in filter(None, (p.TOTAL_LAST.search(text, max(0, len(text) - 40)), p.TOTAL_FIRST.match(text))):
        if text[: total.start()].rstrip().endswith('"'):  # the number is the value of a quoted name
            continue
        rest, pieces = typed[: total.start()] + typed[total.end() :], None
        with suppress(RuleError):
            pieces = _Parser(rest, ARMOR) if rest.strip(p.MARKS) else None
        if pieces:
            worn = sum(piece.value or 0 for piece in pieces.entries if not piece.flags)
            if worn == int(total[1]):
                for piece in pieces.entries:  # the total bears them out
                    piece.plus = piece.value_first = False
                    piece.marked |= bool(ARMOR.label.search(text))
                return pieces
            if len(pieces.entries) != 1 or not _may_be_one_name(pieces.entries[0]):
                raise RuleError("armor-total-disagrees", total=int(total[1]), worn=worn, example=ARMOR.example)
    return None


def _may_be_one_name(entry: Entry) -> bool:
    """Whether what looks like a piece and its value may be just a name, as in `Vest level 3 (AV 4)`."""
    unusual = entry.plus or entry.value_first or (entry.value or 0) > _USUAL_VALUE
    return unusual or bool(p.GRADE.search(entry.name))


class _Parser:
    """A list's `entries`, and the same entries by the `stretches` that they stand in."""

    def __init__(self, typed: str, kind: Kind) -> None:
        self.kind = kind
        self.entries: list[Entry] = []
        self.stretches: list[Stretch] = []
        if not (is_nothing(typed) or fold(typed).strip(".()") == "unarmed"):
            for as_typed, quoted, rest in self._stretches(typed):
                self._add(as_typed, quoted, rest)
        for entry in self.entries:
            if entry.value is None and "major" not in entry.flags:
                raise RuleError("entry-without-value", name=short(entry.name), usual=kind.usual, example=kind.example)
        for entry in self.entries:
            if not entry.name and (not kind.unnamed or len(self.entries) > 1):
                raise RuleError("value-without-name", value=entry.value or 0, example=kind.example)
            entry.name = entry.name or kind.unnamed

    def _stretches(self, typed: str) -> Iterator[tuple[str, str, str]]:
        """For each stretch between separators: the text as typed, its quoted name if it has one, and the rest."""
        text, start = typed.translate(p.PLAIN), 0
        separator = p.NUMBERED_SEPARATOR if p.NUMBERED.match(text) else p.SEPARATOR
        for _ in range(_MAX_STRETCHES):
            name, opening = "", start
            if quoted := p.QUOTED.match(typed, start):
                name, start = tidy(quoted[2] or quoted[1].replace('""', '"')), quoted.end()
            end, following = next(found for found in separator.finditer(text, start) if found[1] is not None).span()
            rest = tidy(p.MARKUP.sub("", text[start:end]))
            rest = p.SIGN.sub(lambda sign: " -" if sign["minus"] else " +", rest)
            yield typed[opening:end].strip(), name, " " + rest
            if (start := following) == len(text):
                return
        raise RuleError("too-many-entries", example=self.kind.example)

    def _add(self, typed: str, quoted: str, stretch: str) -> None:
        kind = self.kind
        self._shown = short(quoted + stretch)
        stretch = _in_english(stretch, kind)
        text = _STAND_IN + stretch if quoted else stretch
        if kind is SKILLS and p.LEVEL_AT_AN_END.fullmatch(text):
            text = p.LEVEL.sub(lambda word: f"({p.LEVELS[fold(word[0])]})", text)
        elif kind is ARMOR and p.ARMOR_CLASS.search(text):
            raise RuleError("armor-class", typed=self._shown, usual=kind.usual, example=kind.example)
        elif kind is WEAPONS and p.NOT_MAJOR.search(text):
            raise RuleError("flag-denied", typed=self._shown, example=kind.example)
        if kind.foreign.search(text):
            raise RuleError("wrong-list", typed=self._shown, example=kind.example)
        found = self._entries(*self._cut(kind.label.sub(_unlabelled, text)))
        if quoted:
            if not found or found[0].name != _name(_STAND_IN):
                raise RuleError("entry-without-value", name=short(quoted), usual=kind.usual, example=kind.example)
            found[0].name, found[0].quoted = quoted, True
            for entry in found:
                entry.longer_name = ""
        elif kind is ARMOR and any(fold(entry.name) in ("total", "sum") for entry in found):
            raise RuleError("total-among-pieces", example=kind.example)
        elif found and found[0] == Entry(found[0].name, 0) and is_nothing(found[0].name):
            del found[0]  # "none (WV 0)"
        if self.entries and found and not found[0].name and found[0].value is None:  # "Pistol 3, major"
            self.entries[-1].flags |= found[0].flags
            self.stretches[-1].typed += "".join(f" {flag}" for flag in sorted(found.pop(0).flags))
        for entry in found:
            if kind is SKILLS and not entry.quoted and p.FIRST_AID.fullmatch(entry.name):
                entry.name = FIRST_AID
        if found:
            self.entries += found
            self.stretches.append(Stretch(typed, found))

    def _cut(self, text: str) -> tuple[list[str], list[_Value]]:
        """The values, and the words around them: one more of those than there are values."""
        bare = p.ASIDE.sub(lambda aside: re.sub(r"\d", "_", aside[0]), text)
        if odd := p.NOT_A_VALUE.search(bare):
            if odd["count"]:
                raise RuleError("count-for-value", typed=self._shown, usual=self.kind.usual, example=self.kind.example)
            raise RuleError("not-a-value", typed=short(odd[0]), usual=self.kind.usual, example=self.kind.example)
        numbers = [number for number in p.NUMBER.finditer(bare) if not p.UNIT.match(bare, number.end())]
        if len(numbers) > _MAX_STRETCHES:
            raise RuleError("too-many-entries", example=self.kind.example)
        words: list[str] = []
        values: list[_Value] = []
        start = 0
        for index, number in enumerate(numbers):
            before, value = text[start : number.start()], int(number["digits"])
            if in_name := self._in_name(number, before, numbers[index + 1 :], first=not values):
                continue
            if number["sign"] == "-" and (self.kind is SKILLS or not _joined(before)):
                value = -value
            words.append(before)
            values.append(_Value(value, number[0], weak=in_name is None))
            start = number.end()
        if len(values) > 1 and any(
            value.number > _USUAL_VALUE and not before.endswith(_MARK)
            for value, before in zip(values, words, strict=True)
        ):
            raise RuleError("one-entry-or-several", typed=self._shown, example=self.kind.example)
        return [*words, text[start:]], values

    def _in_name(self, number: re.Match[str], before: str, later: list[re.Match[str]], *, first: bool) -> bool | None:
        """Whether this number is part of a name, or None if it could be either. `before` runs from the last value."""
        text, sign, value = number.string, number["sign"], int(number["digits"])
        after = text[number.end() : later[0].start() if later else None]
        large, joined, named = value > _USUAL_VALUE, _joined(before) and sign != "+", bool(_name(before))
        major = self.kind is WEAPONS and bool(p.MAJOR.search(before + after if first else after))
        name_follows = bool(_name(self.kind.flag.sub("", after[self._tail_end(after) :])))
        free = [each for each in later if not _joined(text[: each.start()])]
        grade = p.GRADE.search(before) if self.kind is not SKILLS or not _name(p.GRADE.sub("", before)) else None
        if joined and (large or grade or p.MODEL.search(before)):  # AK-47, Mk2, MP5
            return True
        if grade and (later or major) and not (sign or p.AND.match(after)):  # Level 3 vest 4
            return None if name_follows and _name(before[: grade.start()]) else True  # Hunter's mark 2 Bow 3
        if joined and (free or major) and p.SHORT_WORD.search(before) and not (sign and self.kind is SKILLS):
            return None if name_follows and not p.GUN.search(before) else True  # Axe4 Bow 3, or Tec9 pistol 3
        if named and later and not after.strip(" :=()[]+-"):  # Colt 45 3, Claw 1: 2, Sword +1 5
            if not (large or ":" in after or sign == "+"):
                raise RuleError("two-numbers-in-a-row", typed=self._shown, example=self.kind.example)
            return True
        if large and major and not (sign or _stated(before)) and _name(p.MAJOR.sub("", before + after)):
            return value > MAX_LEVEL or bool(p.GUN.search(before + after)) or None  # Glock 17 major
        if first and not named and _name(after) and free and self.kind.tail.fullmatch(text, free[-1].end()):
            return True  # +1 sword 5
        runs_on = name_follows and not (sign or _stated(before)) and p.JOINING.sub("", after) == after.lstrip()
        return None if runs_on and (p.LITTLE_WORD.search(before) or p.ENDS_A_NAME.match(after)) else False

    def _entries(self, words: list[str], values: list[_Value]) -> list[Entry]:
        """Names stand all before their values, or all after."""
        opening = self._named(words[0])
        if values and not opening.name and all(_name(self.kind.flag.sub("", each)) for each in words[1:]):
            return self._values_first(words, values, opening.flags)
        entries, before = [opening], words[0]
        for value, following in zip(values, words[1:], strict=True):
            end = self._tail_end(following)
            _give(entries[-1], value, before)
            self._read_tail(entries[-1], following[:end])
            entries.append(self._named(following[end:]))
            if value.weak and entries[-1].name:
                entries[-1].longer_name = self._named(before + value.typed + following).name
            before = following[end:] if entries[-1].name else following
        return entries if entries[-1].name or entries[-1].flags else entries[:-1]

    def _values_first(self, words: list[str], values: list[_Value], flags: set[str]) -> list[Entry]:
        entries, kind = list(map(self._named, words[1:])), self.kind
        entries[0].flags |= flags
        for entry, value, before, name in zip(entries, values, words, words[1:], strict=False):
            _give(entry, value, before)
            entry.dash = False  # it is a bullet
            entry.value_first = not (_stated(before) or _stated(name[:2]))
            plural = entry.value not in (0, 1) and p.PLURAL.search(entry.name)
            if plural and kind is not SKILLS and not _stated(words[0]):
                raise RuleError("count-for-value", typed=self._shown, usual=kind.usual, example=kind.example)
        return entries

    def _tail_end(self, words: str) -> int:
        """Where the flags and remarks that follow a value end."""
        return next(self.kind.tail.finditer(words)).end()

    def _named(self, words: str) -> Entry:
        """A name with the flags around it."""
        name, flags = p.JOINING.sub("", words), set[str]()
        if self.kind is WEAPONS and (major := p.MAJOR.match(name, len(name) - len(name.lstrip(" ([")))):
            name, flags = name[major.end() :], {"major"}
        for flag in list(self.kind.flag.finditer(name))[-6:]:
            rest = name[flag.start() :]
            if not _name(self.kind.flag.sub("", rest[self._tail_end(rest) :])):
                entry = Entry(_name(name[: flag.start()]), None, flags)
                self._read_tail(entry, rest)
                return entry
            if flag.lastgroup == "major":
                raise RuleError("major-in-the-middle", typed=short(words), example=self.kind.example)
        return Entry(_name(name), None, flags)

    def _read_tail(self, entry: Entry, tail: str) -> None:
        """Take the flags among flags and remarks. A remark is left out, unless it may have been meant to count."""
        for words in re.split(r"[()\[\],;]", tail):
            found = {flag.lastgroup or "" for flag in self.kind.flag.finditer(words)}
            if not _name(self.kind.flag.sub("", words)):
                entry.flags |= found
            elif p.DESCRIPTION.fullmatch(words):
                continue
            elif found or re.search(r"\d", words) or p.JOINING.sub("", words) != words.lstrip():
                entry.remark = ", ".join(filter(None, (entry.remark, tidy(words.replace(_MARK, " ")))))


def _list_in_english(typed: str, kind: Kind) -> str:
    """Other languages' headings, marks before a value, and "and" after a flag or a level. Quoted names stay."""

    def heading(match: re.Match[str]) -> str:
        is_ours = vocabulary.english(Words.HEADER, match[1]) == kind.title.lower() != fold(match[1])
        return f"{kind.title}:" if is_ours else match[0]

    def mark(match: re.Match[str]) -> str:
        meaning = vocabulary.english(Words.MARK, match[0])
        if meaning == fold(match[0]) or meaning not in (*_MARKS, *_MARKS_OF_SKILLS * (kind is SKILLS)):
            return match[0]
        if meaning == "value":  # only in brackets, or a Sword of Valor would lose its name
            return kind.mark if match.string[: match.start()].endswith("(") else match[0]
        return meaning

    def joined(match: re.Match[str]) -> str:
        last = vocabulary.english(Words.LEVEL if kind is SKILLS else Words.FLAG, match[1])
        is_and = match[2].islower() and vocabulary.english(Words.AND, match[2]) == "and"
        return f"{last} and" if is_and and last in (*p.LEVELS, "major") and last != fold(match[1]) else match[0]

    pieces = p.IN_QUOTES.split(p.OTHER_HEADING.sub(heading, typed))
    for place in range(0, len(pieces), 2):
        pieces[place] = p.BEFORE_A_SHORT_WORD.sub(joined, p.BEFORE_A_VALUE.sub(mark, pieces[place]))
    return "".join(pieces)


def _in_english(stretch: str, kind: Kind) -> str:
    """Other languages' flags and their "and" count only after a value, and their levels only as the last word."""
    if kind is SKILLS:
        stretch = vocabulary.in_english(Words.LEVEL, stretch, before=r"\w\W+", after=r"\W*$")
    for _ in p.FLAGS:
        stretch = vocabulary.in_english(
            Words.FLAG, stretch, before=r"(?:\d|major|area)[ (]+", after=r"\W*$| (?:\w+\W*$|\w{1,3} )"
        )
    stretch = vocabulary.in_english(Words.JOINER, stretch, before=r"[\d)] ", after=r" \D", lower=True)
    return vocabulary.in_english(Words.AND, stretch, before=r"(?:[\d)]|major|area) ", after=" ")


def _unlabelled(label: re.Match[str]) -> str:
    """`WV 4` or `4 damage`, as a value with a sign before it. Damage says nothing of which game's value it is."""
    return f"{' :' if re.search('(?i)damage|dmg', label[0]) else _MARK}{label[1] or label[2]}"


def _give(entry: Entry, value: _Value, before: str) -> None:
    entry.value, entry.marked = value.number, before.endswith(_MARK)
    entry.plus = value.typed.startswith("+") and not entry.marked
    entry.dash = before.endswith("- ") and value.typed[0].isdecimal()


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

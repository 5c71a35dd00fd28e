"""Entries written so that they read back the same, with no question."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from u13core.built_in import skill_name
from u13core.errors import RuleError
from u13core.statlists.doubts import first_doubt
from u13core.statlists.entries import ARMOR, SKILLS, Entry, Kind
from u13core.statlists.grammar import parse

_CLOSED = re.compile(r'(?!["“„*~])(?:[^()\[\]]|\([^()\[\]]*\))*')  # it opens nothing that a later entry could close


def quote(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def written(entries: Iterable[Entry], kind: Kind) -> str:
    return ", ".join(
        _written(kind, entry.name, entry.value, "major" in entry.flags, "area" in entry.flags, _in_quotes(entry, kind))
        + " (dropped)" * ("dropped" in entry.flags)
        for entry in entries
    )


def _in_quotes(entry: Entry, kind: Kind) -> bool:
    """Without them, someone's own skill called Combat would be taken for the French for Fighting."""
    taken_for_another = kind is SKILLS and entry.quoted and skill_name(entry.name) != entry.name
    return taken_for_another or not _CLOSED.fullmatch(entry.name)


@lru_cache(maxsize=2048)
def _written(kind: Kind, name: str, value: int | None, major: bool, area: bool, in_quotes: bool) -> str:
    """The plainest spelling that works: the value is marked, or the name quoted, only where that is needed."""
    flags = ["major"] * major + ["area"] * area
    entry = Entry(name, None if major and not value else value, set(flags))
    values = [[]] if entry.value is None else [[str(value)], [kind.mark, str(value)]]
    for spelled in (quote(name),) if in_quotes else (name, quote(name)):
        for words in values:
            if _reads_as(text := " ".join((spelled, *words, *flags)), entry, kind):
                return text
    # After a name with a number in it, AV 12 could be taken for the total of a list, but 12 AV cannot.
    return " ".join((quote(name), *(reversed(values[-1]) if kind is ARMOR else values[-1]), *flags))


def _reads_as(text: str, entry: Entry, kind: Kind) -> bool:
    """It must read the same alone, twice over and on a sheet."""
    with suppress(RuleError):
        for trial, times in ((text, 1), (f"{text}, {text}", 2), (f"{kind.title}: {text}", 1)):
            entries = [each for stretch in parse(trial, kind) for each in stretch.entries]
            if entries != [entry] * times or first_doubt(entries, kind):
                return False
        return True
    return False

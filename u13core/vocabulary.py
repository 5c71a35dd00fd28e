"""The words of other languages that people may type, and what ready-made things are called in each.

The rules know only English. A program teaches them other languages with `learn`, and all of those are understood at
once, since a table may be mixed.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from enum import StrEnum

ENGLISH = "en"

language: ContextVar[str] = ContextVar("language", default=ENGLISH)
"""The language of whoever is typing, or being told something."""


class Kind(StrEnum):
    NAME = "name"  # of a built-in skill or condition, or of a ready-made foe, kit, power or piece of gear
    AND = "and"
    NUMBER = "number"
    LEVEL = "level"
    FLAG = "flag"
    GROUP = "group"
    NOTHING = "nothing"
    HEADER = "header"
    MARK = "mark"  # before a value
    JOINER = "joiner"  # between two entries, like "and"
    OWN = "own"  # those that count only in the language of whoever is typing


@dataclass(frozen=True)
class Vocabulary:
    """`words` has, for each kind and each English word, its words in this language, the usual one first.

    `plurals` are endings, each with what takes its place in the singular.
    """

    words: Mapping[Kind, Mapping[str, Sequence[str]]]
    plurals: Sequence[tuple[str, str]] = ()


_languages: dict[str, Vocabulary] = {}
_english: dict[Kind, dict[str, str]] = {kind: {} for kind in Kind}


def learn(code: str, vocabulary: Vocabulary) -> None:
    _languages[code] = vocabulary
    for kind, words in vocabulary.words.items():
        _english[kind] |= {_key(word): meaning for meaning, spellings in words.items() for word in spellings}
        _english[kind] |= {_key(meaning): meaning for meaning in words}  # an English word keeps its own meaning


def english(kind: Kind, typed: str) -> str:
    """The English for a whole word or phrase. Any other text comes back as it is."""
    return _english[kind].get(_key(typed), typed) if _english[kind] else typed


def in_english(kind: Kind, text: str, before: str = "", after: str = "", *, lower: bool = False) -> str:
    """The text with each such word put into English, where it stands between those two patterns.

    With `lower`, only one in small letters: a Con Artist is not with an artist.
    """

    def word(match: re.Match[str]) -> str:
        return match[0] if lower and not match["word"].islower() else match["before"] + english(kind, match["word"])

    return re.sub(rf"(?P<before>{before})(?<![^\W\d])(?P<word>[^\W\d]+)(?![^\W\d])(?={after})", word, text)


def named(name: str, code: str | None = None) -> str:
    """What something with this English name is called in a language: by default, that of the person at hand."""
    known = _languages.get(code or language.get())
    return known.words[Kind.NAME].get(name, [name])[0] if known else name


def word(kind: Kind, in_english: str) -> str:
    """The usual word for it in the language of the person at hand."""
    known = _languages.get(language.get())
    return next(iter(known.words[kind].get(in_english.lower(), ())), in_english) if known else in_english


def own_words(meaning: str) -> Sequence[str]:
    """Words that mean something else in other languages, such as German's `die` and `elf`."""
    known = _languages.get(language.get())
    return known.words[Kind.OWN].get(meaning, ()) if known else ()


def plurals() -> Sequence[tuple[str, str]]:
    """Only in the language of whoever is typing: German's would make a cape the plural of a cap."""
    known = _languages.get(language.get())
    return known.plurals if known else ()


def _key(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return " ".join("".join(each for each in letters if not unicodedata.combining(each)).replace("-", " ").split())

"""The sentence for each `Phrase` and `RuleError`, from the TOML files beside this one.

A sentence is plain text with its facts in braces. A fact with a name, such as a combatant, is written as that name,
and one that is itself a phrase as its sentence. After a colon, `and` and `or` join a list (`or8` shows eight at most),
as do `each`, `lines`, `commas`, `semicolons` and `dots`. `#round` and `#entry/entries` count, and anything else is
Python's own format.
 `{fact!c}` starts with a capital. Where a key has a table of sentences, the fact named `case` picks one, and
`other` serves for the rest.
"""

import functools
import string
import tomllib
from collections.abc import Mapping, Sequence
from enum import Enum
from importlib import resources

from bot.render.text import Markup, bold, capital, esc
from u13core.errors import Phrase, RuleError

FILES = {
    file.name: tomllib.loads(file.read_text(encoding="utf-8"))
    for file in resources.files(__name__).iterdir()
    if file.name.endswith(".toml")
}
SENTENCES: dict[str, dict[str, str]] = {}
for _, sentences in sorted(FILES.items()):
    for key, cases in sentences.items():
        SENTENCES.setdefault(key, {}).update({"other": cases} if isinstance(cases, str) else cases)

_BETWEEN = {"each": " ", "lines": "\n", "commas": ", ", "semicolons": "; ", "dots": " · "}


def say(what: Phrase | RuleError | str) -> str:
    """Plain text, which is not escaped. A string is a user's own text, such as a name, and stays as it is."""
    if isinstance(what, str):
        return what
    phrase = what.phrase if isinstance(what, RuleError) else what
    return _filled(phrase.key, phrase.facts, markup=False)


def plain(key: str, /, **facts: object) -> str:
    """For the places where Discord shows no markup, such as footers, buttons and menus."""
    return _filled(key, facts, markup=False)


def marked(key: str, /, **facts: object) -> Markup:
    """A sentence that is written in Discord's markup. Its facts are escaped, and `{who:b}` is in bold."""
    return Markup(_filled(key, facts, markup=True))


def series(words: Sequence[str], most: int, conjunction: str) -> str:
    *others, last = [*words[:most], plain("more", more=len(words) - most)] if words[most + 1 :] else words or [""]
    return plain("series", case=conjunction, others=others, last=last) if others else last


def _filled(key: str, facts: Mapping[str, object], *, markup: bool) -> str:
    cases, case, told = SENTENCES[key], str(facts.get("case")), ""
    if (sentence := cases.get(case, cases.get("other"))) is None:
        raise KeyError(f"bot/render/words has no sentence for the case {case!r} of {key!r}")
    for words, name, spec, conversion in _parsed(sentence):
        fact = _written(facts[name], spec or "", markup) if name else ""
        told += words + (capital(fact) if conversion else fact)
    return told


@functools.cache
def _parsed(sentence: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(string.Formatter().parse(sentence))


def _written(fact: object, spec: str, markup: bool) -> str:
    if type(fact) is int and spec.startswith("#"):
        one, _, many = spec[1:].partition("/")
        return f"{fact:,} {one if fact == 1 else many or one + 's'}"
    if isinstance(fact, list | tuple):
        words = [_written(each, "b" if spec == "b" else "", markup) for each in fact]
        if spec in _BETWEEN:
            return _BETWEEN[spec].join(filter(None, words))
        word = spec.rstrip(string.digits)
        return series(words, int(spec[len(word) :] or (12 if word == "b" else 6)), "or" if word == "or" else "and")
    if isinstance(fact, Phrase | RuleError):
        fact = say(fact)
    fact = fact.value if isinstance(fact, Enum) else getattr(fact, "name", fact)
    if markup and isinstance(fact, str):
        return bold(fact) if spec == "b" else esc(fact)
    return format(fact, spec)

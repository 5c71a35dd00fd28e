"""The sentence for each `Phrase` and `RuleError`, from the TOML files beside this one.

A sentence is plain text with its facts in braces. A fact with a name, such as a combatant, is written as that name,
and one that is itself a phrase as its sentence. After a colon, `and` and `or` join a list (`or8` shows eight at most),
`each` sets sentences side by side, `#round` and `#entry/entries` count, and anything else is Python's own format.
Where a key has a table of sentences, the fact named `case` picks one, and `other` serves for the rest.
"""

import string
import tomllib
from dataclasses import dataclass
from enum import Enum
from importlib import resources

from bot.render.text import bold, count, esc, series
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


@dataclass
class _Formatter(string.Formatter):
    markup: bool

    def format_field(self, value: object, format_spec: str) -> str:
        word = format_spec.rstrip(string.digits)
        if isinstance(value, list | tuple):
            words = [self.format_field(each, "b" if word == "b" else "") for each in value]
            most = int(format_spec[len(word) :] or (12 if word == "b" else 6))
            return " ".join(words) if word == "each" else series(words, most, "or" if word == "or" else "and")
        if isinstance(value, int) and format_spec.startswith("#"):
            return count(value, *format_spec[1:].split("/"))
        if isinstance(value, Phrase | RuleError):
            value = say(value)
        value = value.value if isinstance(value, Enum) else getattr(value, "name", value)
        if self.markup and isinstance(value, str):
            return bold(value) if word == "b" else esc(value)
        return format(value, format_spec)


def say(what: Phrase | RuleError | str) -> str:
    """Plain text, which is not escaped. A string is a user's own text, such as a name, and stays as it is."""
    if isinstance(what, str):
        return what
    phrase = what.phrase if isinstance(what, RuleError) else what
    return _filled(phrase, markup=False)


def marked(key: str, /, **facts: object) -> str:
    """A sentence that is written in Discord's markup. Its facts are escaped, and `{who:b}` is in bold."""
    return _filled(Phrase(key, **facts), markup=True)


def _filled(phrase: Phrase, *, markup: bool) -> str:
    cases, case = SENTENCES[phrase.key], str(phrase.facts.get("case"))
    return _Formatter(markup).vformat(cases[case if case in cases else "other"], (), phrase.facts)

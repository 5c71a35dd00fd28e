"""The sentence for each `Phrase` and `RuleError`, from the TOML files beside this one.

A sentence is plain text with its facts in braces. A fact with a name, such as a combatant, is written as that name,
and one that is itself a phrase as its sentence. After a colon, `and` and `or` join a list (`or8` shows eight at most),
`each` sets sentences side by side, `#round` and `#entry/entries` count, and anything else is Python's own format.
"""

import string
import tomllib
from enum import Enum
from importlib import resources

from bot.render.text import count, series
from u13core.errors import Phrase, RuleError

FILES = {
    file.name: tomllib.loads(file.read_text(encoding="utf-8"))
    for file in resources.files(__name__).iterdir()
    if file.name.endswith(".toml")
}
_SENTENCES: dict[str, str] = {key: sentence for sentences in FILES.values() for key, sentence in sentences.items()}


class _Formatter(string.Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        word = format_spec.rstrip(string.digits)
        if isinstance(value, list | tuple) and word in ("and", "or", "each"):
            words = [self.format_field(each, "") for each in value]
            return " ".join(words) if word == "each" else series(words, int(format_spec[len(word) :] or 6), word)
        if isinstance(value, int) and format_spec.startswith("#"):
            return count(value, *format_spec[1:].split("/"))
        if isinstance(value, Phrase | RuleError):
            return say(value)
        return format(value.value if isinstance(value, Enum) else getattr(value, "name", value), format_spec)


def say(what: Phrase | RuleError | str) -> str:
    """Plain text, which is not escaped. A string is a user's own text, such as a name, and stays as it is."""
    if isinstance(what, str):
        return what
    phrase = what.phrase if isinstance(what, RuleError) else what
    if phrase.key not in _SENTENCES:
        return phrase.key
    return _Formatter().vformat(_SENTENCES[phrase.key], (), phrase.facts)

"""One language's Fluent messages, and the functions that they can call. Babel writes lists, numbers and dates."""

import functools
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import resources
from typing import Any, Literal

from babel import Locale
from babel.lists import format_list
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import FluentType, fluent_number
from fluent.syntax import FluentParser, ast, visitor

from bot.ui.text import Markup, capital
from u13core import vocabulary
from u13core.vocabulary import ENGLISH as ENGLISH

# fluent.runtime gives up on a value of over 2,500 characters, as a guard against hostile catalogs, and has no option
# for that. Ours ship with the bot, and users' text can be longer. tests/test_sentences.py fails if this stops working.
resolver.MAX_PART_LENGTH = 10**7

_BABEL_LOCALES = {ENGLISH: "en-001"}  # international English: no comma before "and", and the day before the month
_NAMES_SHOWN = 6
_BOLD_NAMES_SHOWN = 12


@dataclass(frozen=True)
class Series(FluentType):
    """A list in a sentence: `a, b and c`. Of a long one, the first few are shown, and then how many more there are."""

    items: Sequence[Any]
    most: int = _NAMES_SHOWN
    style: Literal["standard", "or"] = "standard"

    def words(self, locale: Locale) -> list[str]:
        return [item if isinstance(item, str) else _formatted(item, locale) for item in self.items]

    def format(self, locale: Locale) -> str:
        words = self.words(locale)
        if len(words) > self.most + 1:
            words[self.most :] = [having("more").format("more", {"more": len(words) - self.most})]
        return format_list(words, self.style, locale)


@dataclass(frozen=True)
class _Joined(FluentType):
    series: Series
    separator: str

    def format(self, locale: Locale) -> str:
        return self.separator.join(filter(None, self.series.words(locale)))


def _formatted(value: Any, locale: Locale) -> str:
    return str((value if isinstance(value, FluentType) else fluent_number(value)).format(locale))


def _as_series(value: Any) -> Series:
    return value if isinstance(value, Series) else Series([value])


def _and(value: Any, most: int = _NAMES_SHOWN) -> Series:
    return Series(_as_series(value).items, int(most))


def _or(value: Any, most: int = _NAMES_SHOWN) -> Series:
    return Series(_as_series(value).items, int(most), "or")


def _join(value: Any, separator: str = ", ") -> _Joined:
    return _Joined(_as_series(value), separator)


def _bold(value: Any) -> Any:
    """Only text for a place that shows markup is made bold."""
    if isinstance(value, Series):
        return Series([_bold(item) for item in value.items], _BOLD_NAMES_SHOWN)
    return f"**{value}**" if isinstance(value, Markup) else value


def _signed(number: int) -> str:
    return f"{number:+}"


FUNCTIONS: dict[str, Any] = {
    "AND": _and,
    "OR": _or,
    "JOIN": _join,
    "BOLD": _bold,
    "CAPITAL": capital,
    "SIGNED": _signed,
}


class _Selectors(visitor.Visitor):
    """Collects the variant keys of each variable that a message selects by."""

    def __init__(self, message: ast.Message) -> None:
        self.keys: dict[str, set[str]] = {}
        self.visit(message)

    def visit_SelectExpression(self, node: ast.SelectExpression) -> None:
        if isinstance(node.selector, ast.VariableReference):
            keys = (each.key.name if isinstance(each.key, ast.Identifier) else each.key.value for each in node.variants)
            self.keys.setdefault(node.selector.id.name, set()).update(keys)
        self.generic_visit(node)


class Catalog:
    def __init__(self, language: str, files: Collection[str] = ()) -> None:
        """Of all the language's files, or only of some that hold plain words. Those spare Babel's data for it."""
        locale = ENGLISH if files else language
        self._bundle = FluentBundle([_BABEL_LOCALES.get(locale, locale)], FUNCTIONS, use_isolating=False)
        self._selectors: dict[str, dict[str, set[str]]] = {}
        self.locale = Locale.parse(self._bundle.locales[0], sep="-")
        self.messages: dict[str, ast.Message] = {}
        for _, resource in read(language, files):
            self._bundle.add_resource(resource)
            self.messages |= {entry.id.name: entry for entry in resource.body if isinstance(entry, ast.Message)}

    def selectors(self, key: str) -> Mapping[str, set[str]]:
        if key not in self._selectors:
            self._selectors[key] = _Selectors(self.messages[key]).keys
        return self._selectors[key]

    def format(self, key: str, arguments: dict[str, object], attribute: str = "") -> str:
        """Fluent would fall back to a default variant, or write a placeholder. Here either is a bug, and raises."""
        for name, keys in self.selectors(key).items():
            if "other" not in keys and name in arguments and str(arguments[name]) not in keys:
                raise KeyError(f"The message {key} has no variant {arguments[name]} for ${name}")
        message = self._bundle.get_message(key)
        pattern = message.attributes[attribute] if attribute else message.value
        assert pattern is not None
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise ValueError(f"The message {key} cannot be written") from errors[0]
        return text if isinstance(text, str) else _formatted(text, self.locale)


def read(language: str, files: Collection[str] = ()) -> Iterator[tuple[str, ast.Resource]]:
    """Each of a language's files, with its name."""
    parser = FluentParser(with_spans=False)
    for file in sorted(resources.files("bot").joinpath("locales", language).iterdir(), key=lambda file: file.name):
        if file.name in files or (file.name.endswith(".ftl") and not files):
            yield file.name, parser.parse(file.read_text(encoding="utf-8"))


def load(language: str = ENGLISH) -> Catalog:
    """Each is read when it is first needed."""
    return _loaded(language)


_loaded = functools.cache(Catalog)


def having(key: str) -> Catalog:
    """The catalog of the present voice, or the English one if that lacks the message."""
    catalog = load(vocabulary.language.get())
    return catalog if key in catalog.messages else load()

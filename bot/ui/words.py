"""The sentence for each `Phrase` and `RuleError`, from the Fluent catalog in bot/locales.

A fact with a name, such as a combatant, is written as that name, and one that is itself a phrase as its sentence.
The catalog's own README lists the functions that a message can call.
"""

import functools
import logging
import re
from collections.abc import Mapping
from datetime import datetime
from enum import Enum
from fractions import Fraction

from babel.numbers import get_decimal_symbol

from bot.ui import catalog
from bot.ui.catalog import Series
from bot.ui.text import Markup, esc
from u13core import odds, vocabulary
from u13core.belongings import STASH_ID
from u13core.built_in import BuiltInCondition, BuiltInSkill, stored_as
from u13core.combatant import UNARMED, Skill, Status, Weapon
from u13core.condition import Condition
from u13core.damage import DamageKind
from u13core.errors import Phrase, RuleError
from u13core.meter import Look
from u13core.odds.tuning import Difficulty

_log = logging.getLogger(__name__)


def say(what: Phrase | RuleError | str) -> str:
    """Plain text, which is not escaped. A string is a user's own text, such as a name, and stays as it is."""
    if isinstance(what, str):
        return what
    phrase = what.phrase if isinstance(what, RuleError) else what
    return _sentence(phrase.key, phrase.facts, markup=False)


def plain(key: str, /, **facts: object) -> str:
    """For the places where Discord shows no markup, such as footers, buttons and menus."""
    return _sentence(key, facts, markup=False)


def marked(key: str, /, **facts: object) -> Markup:
    """A sentence that is written in Discord's markup. Its facts are escaped."""
    return Markup(_sentence(key, facts, markup=True))


def built_in(name: str) -> str:
    """A skill or a condition: a built-in one by its key, and any other as it is."""
    member = stored_as(name)
    return _named(member) if member else name


def _named(member: Enum) -> str:
    match member:
        case BuiltInSkill():
            return plain("skill-name", key=member.name)
        case BuiltInCondition():
            return plain("condition-name", key=member.name)
        case Status():
            return plain("status-name", key=member)
        case Look():
            return plain("look-name", key=member)
        case DamageKind():
            return plain("damage-kind-name", key=member)
        case Difficulty():
            return plain("difficulty-name", key=member)
    return str(member.value)  # a word of the export format, which is the same in every language


def has_variant(key: str, value: object) -> bool:
    """Whether the message has a sentence of its own for this value of a selector."""
    return any(variant_key(value) in keys for keys in catalog.load().selectors(key).values())


def variant_key(value: object) -> str:
    """A selector's value as the catalog spells it: `yes`, `no`, `none`, or its words with hyphens between."""
    return _hyphenated(str(value.value if isinstance(value, Enum) else value))


@functools.lru_cache(maxsize=1024)
def _hyphenated(text: str) -> str:
    words = re.findall(r"[a-z0-9]+", text.lower().replace("'", ""))
    return "-".join({"true": "yes", "false": "no"}.get(word, word) for word in words) or "none"


def _sentence(key: str, facts: Mapping[str, object], *, markup: bool) -> str:
    words = catalog.having(key)
    try:
        return _written(words, key, facts, markup)
    except (KeyError, ValueError):
        if words is catalog.load():
            raise
        _log.exception("A translation is faulty, and English takes its place")
        return _written(catalog.load(), key, facts, markup)


def _written(words: catalog.Catalog, key: str, facts: Mapping[str, object], markup: bool) -> str:
    selectors = words.selectors(key)
    arguments = {
        name: variant_key(fact) if name in selectors and type(fact) is not int else _argument(fact, markup)
        for name, fact in facts.items()
    }
    return words.format(key, arguments)


def percent(chance: Fraction | float) -> str:
    """With the decimal mark of the present voice."""
    return odds.percent(chance).replace(".", get_decimal_symbol(catalog.having("more").locale))


def _argument(fact: object, markup: bool) -> object:
    if isinstance(fact, list | tuple):
        return Series([_argument(each, markup) for each in fact])
    if isinstance(fact, Phrase | RuleError):
        fact = say(fact)
    if isinstance(fact, Enum):
        fact = _named(fact)
    elif isinstance(fact, Skill | Condition):
        fact = built_in(fact.name)
    elif getattr(fact, "id", None) == STASH_ID:
        fact = plain("stash-name")
    elif isinstance(fact, Weapon) and fact == UNARMED:
        fact = vocabulary.named(fact.name)
    elif isinstance(fact, Fraction):
        fact = percent(fact)
    else:
        fact = getattr(fact, "name", fact)
    if isinstance(fact, str):
        return esc(fact) if markup else str(fact)
    return fact if isinstance(fact, int | float | datetime) else ""

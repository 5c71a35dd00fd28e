"""What the bot needs of every language from the start: the words that people type, and the commands' descriptions."""

import functools

import discord
from discord import app_commands

from bot.locales import LANGUAGES, language_of
from bot.ui import catalog
from bot.ui.words import variant_key
from u13core import ready_made, tree, vocabulary
from u13core.bestiary import BESTIARY
from u13core.built_in import BuiltInCondition, BuiltInSkill
from u13core.combatant import UNARMED, Armor, Item, Weapon
from u13core.names import Named
from u13core.power import Cost, Power
from u13core.vocabulary import ENGLISH, Kind, Vocabulary

_TYPED = {
    Kind.AND: "typed-and",
    Kind.NUMBER: "typed-number",
    Kind.LEVEL: "typed-level",
    Kind.FLAG: "typed-flag",
    Kind.GROUP: "typed-group",
    Kind.NOTHING: "typed-nothing",
    Kind.HEADER: "typed-header",
    Kind.MARK: "typed-mark",
    Kind.JOINER: "typed-joiner",
    Kind.OWN: "typed-own",
}


def ready_made_names() -> set[str]:
    things: tuple[Named, ...] = (*BESTIARY, *ready_made.KITS, *ready_made.POWERS, UNARMED)
    parts = [*tree.found(things, (Weapon, Armor, Item, Power)), *tree.found(things, (Cost,))]
    return {each.name for each in (*things, *parts)}


@functools.cache
def teach_the_rules() -> None:
    for language in LANGUAGES:
        if language != ENGLISH:
            vocabulary.learn(language, _vocabulary(catalog.Catalog(language, ("names.ftl", "typed.ftl"))))


def _vocabulary(words: catalog.Catalog) -> Vocabulary:
    keys = {variant_key(member.name): member.value for member in (*BuiltInSkill, *BuiltInCondition)}
    keys |= {variant_key(name): name for name in ready_made_names()}
    names: dict[str, list[str]] = {}
    for message in ("skill-name", "condition-name", "ready-made-name"):
        names |= {keys[key]: spellings for key, spellings in _variants(words, message).items() if key in keys}
    for key, plurals in _variants(words, "typed-ready-made-plural").items():
        names.setdefault(keys[key], [keys[key]]).extend(plurals)
    typed = {
        kind: {key.replace("-", " "): spellings for key, spellings in _variants(words, message).items()}
        for kind, message in _TYPED.items()
    }
    endings = (each.partition("=") for each in _variants(words, "typed-plural").get("endings", ()))
    return Vocabulary({Kind.NAME: names, **typed}, [(plural, singular) for plural, _, singular in endings])


def _variants(words: catalog.Catalog, key: str) -> dict[str, list[str]]:
    """Each variant of a message that selects by `$key`, as the list of words that it holds."""
    found = words.selectors(key).get("key", ()) if key in words.messages else ()
    return {
        each: [word.strip() for word in words.format(key, {"key": each}).split(",") if word.strip()] for each in found
    }


def description(command: str, option: str = "", language: str = ENGLISH) -> str | None:
    """Of a slash command, such as `foe add`, or of one of its options. None if that language lacks it."""
    texts, key = _descriptions(language), f"command-{command.replace(' ', '-')}"
    if option and (key, option) not in _descriptions(ENGLISH):
        key = "usual-options"
    return texts.get((key, option))


def described(command: str, option: str = "") -> app_commands.locale_str:
    english = description(command, option)
    assert english, f"commands.ftl does not describe /{command} {option}"
    return app_commands.locale_str(english, command=command, option=option)


def every_description() -> list[list[str]]:
    return [list(_descriptions(language).values()) for language in LANGUAGES]


@functools.cache
def _descriptions(language: str) -> dict[tuple[str, str], str]:
    words = catalog.Catalog(language, ("commands.ftl",))
    parts = [(key, "") for key, message in words.messages.items() if message.value]
    parts += [(key, option.id.name) for key, message in words.messages.items() for option in message.attributes]
    return {(key, option): words.format(key, {}, option) for key, option in parts}


class Descriptions(app_commands.Translator):
    """Names of commands, options and choices stay English, so that they can be pasted."""

    async def translate(
        self, string: app_commands.locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        if not string.extras or (language := _language(locale)) == ENGLISH:
            return None
        return description(**string.extras, language=language)


_language = functools.cache(language_of)

"""Each language's catalog against the English one, and against Discord's limits."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, visitor

from bot.features.odds.views import charts
from bot.locales import LANGUAGES
from bot.ui import catalog, languages
from bot.ui.words import variant_key
from u13core.names import fold

ENGLISH = catalog.load()
PLURAL_FORMS = {"zero", "one", "two", "few", "many", "other"}
LIMITS = {"-button": 80, "-menu": 150, "-form": 45, "blank": 45, "-hint": 100, "-example": 100, "help-page": 1500}
COMMAND = re.compile(r"</[a-z ]+>|(?<![\w/<])/[a-z]{3,}\b")

every_language = pytest.mark.parametrize("language", LANGUAGES)
translations = pytest.mark.parametrize("language", [each for each in LANGUAGES if each != "en"])


class Parts(visitor.Visitor):
    """What a message is made of, besides its words."""

    def __init__(self, message):
        self.variables, self.functions, self.variants, self.text = set(), set(), set(), ""
        self.attributes = {attribute.id.name for attribute in message.attributes}
        self.visit(message)

    def visit_VariableReference(self, node):
        self.variables.add(node.id.name)

    def visit_FunctionReference(self, node):
        self.functions.add(node.id.name)
        self.generic_visit(node)

    def visit_TextElement(self, node):
        self.text += f"{node.value}\n"

    def visit_Variant(self, node):
        self.variants.add(getattr(node.key, "name", None) or node.key.value)
        self.generic_visit(node)


def longest(pattern):
    """In characters, with nothing in place of the variables."""
    size = 0
    for element in pattern.elements:
        if isinstance(element, ast.TextElement):
            size += len(element.value)
        elif isinstance(element.expression, ast.SelectExpression):
            size += max(longest(variant.value) for variant in element.expression.variants)
    return size


def report(faults):
    assert not faults, "\n" + "\n".join(faults)


def test_the_five_languages_are_there():
    assert {"en", "es", "de", "fr", "pt-BR"} <= set(LANGUAGES)


@every_language
def test_the_files_parse_and_define_no_message_twice(language):
    entries = [(name, entry) for name, resource in catalog.read(language) for entry in resource.body]
    report([f"{name}: {entry.content}" for name, entry in entries if isinstance(entry, ast.Junk)])
    keys = [entry.id.name for _, entry in entries if isinstance(entry, ast.Message)]
    report([key for key in set(keys) if keys.count(key) > 1])


@translations
def test_no_message_is_missing_or_unused(language):
    theirs = catalog.load(language).messages.keys()
    report([f"missing: {key}" for key in ENGLISH.messages.keys() - theirs])
    report([f"unused: {key}" for key in theirs - ENGLISH.messages.keys()])


@translations
def test_each_message_has_the_placeholders_variants_and_commands_of_the_english(language):
    faults = []
    for key, message in catalog.load(language).messages.items():
        ours, theirs = Parts(ENGLISH.messages.get(key, message)), Parts(message)
        differences = {
            "variables": ours.variables ^ theirs.variables,
            "variants": (ours.variants ^ theirs.variants) - PLURAL_FORMS,
            "options": ours.attributes ^ theirs.attributes,
            "functions": theirs.functions - {*catalog.FUNCTIONS, "NUMBER", "DATETIME"},
            "commands": set(COMMAND.findall(ours.text)) ^ set(COMMAND.findall(theirs.text)),
        }
        faults += [f"{key}: {what} {found}" for what, found in differences.items() if found]
    report(faults)


@every_language
def test_no_text_is_past_one_of_discords_limits(language):
    faults = []
    for key, message in catalog.load(language).messages.items():
        most = next((most for end, most in LIMITS.items() if key.endswith(end)), 2000)
        most = 100 if key.startswith(("command-", "usual-options")) else most
        patterns = filter(None, (message.value, *(attribute.value for attribute in message.attributes)))
        faults += [f"{key}: {size} of {most}" for size in map(longest, patterns) if size > most]
    report(faults)


@every_language
def test_every_built_in_thing_has_a_name_of_its_own(language):
    words = catalog.load(language)
    assert words.selectors("ready-made-name")["key"] == set(map(variant_key, languages.ready_made_names()))
    keyed = [
        (fold(each.format(message, {"key": key})), key)
        for each in map(catalog.load, LANGUAGES)
        for message in ("skill-name", "condition-name", "ready-made-name")
        for key in each.selectors(message)["key"]
    ]
    own = {
        fold(words.format(m, {"key": k}))
        for m in ("skill-name", "condition-name", "ready-made-name")
        for k in words.selectors(m)["key"]
    }
    meanings = {name: {key for other, key in keyed if other == name} for name in own}
    report([f"{name} stands for {keys}" for name, keys in meanings.items() if len(keys) > 1 or "," in name])


@every_language
def test_the_words_in_charts_need_no_letter_that_their_font_lacks(language):
    drawn = re.findall(r'plain\("([a-z-]+)"', Path(charts.__file__).read_text(encoding="utf-8"))
    assert drawn
    report([key for key in drawn if not Parts(catalog.load(language).messages[key]).text.isascii()])

"""Each key in the source against the messages in bot/locales."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from fluent.syntax import visitor

from bot.ui import catalog
from bot.ui.words import marked, plain, variant_key

ROOT = Path(__file__).parents[1]
ENGLISH = catalog.load()
NODES = [
    (path.relative_to(ROOT), node)
    for package in ("bot", "u13core")
    for path in sorted((ROOT / package).rglob("*.py"))
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
]
ERRORS = [node for _, node in NODES if isinstance(node, ast.ClassDef) and "RuleError" in map(ast.unparse, node.bases)]
# A function that takes `**facts` passes a key on, and the calls to it are checked in its place.
RELAYS = [n for _, n in NODES if isinstance(n, ast.FunctionDef) and n.args.kwarg and n.args.kwarg.arg == "facts"]
TAKE_A_KEY = {"RuleError", "Phrase", *(node.name for node in RELAYS)} - {"__init__"}
TAKE_A_KEY |= {error.name for error in ERRORS if any(method in RELAYS for method in error.body)}
RELAYED = {node for relay in RELAYS for node in ast.walk(relay)}
IN_ERRORS = {node for error in ERRORS for node in ast.walk(error)}
UNSAID = {None, "typed", "readings"}  # an unclear text's readings become buttons
FOUND_BY_NAME = re.compile(r"command-.*|usual-options|more|typed-.*|ready-made-name")


class Variables(visitor.Visitor):
    """The variables that a message can come to, given the selectors whose values are known."""

    def __init__(self, message, known=None):
        self.known, self.names = known or {}, set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)

    def visit_SelectExpression(self, node):
        value = self.known.get(getattr(getattr(node.selector, "id", None), "name", None))
        chosen = [each for each in node.variants if value and getattr(each.key, "name", None) == value]
        self.visit([node.selector, *(chosen or node.variants)])


@dataclass
class Use:
    place: str
    key: str | None
    facts: dict

    @property
    def constants(self):
        return {name: variant_key(fact.value) for name, fact in self.facts.items() if isinstance(fact, ast.Constant)}


def literals(node):
    if isinstance(node, ast.IfExp):
        return literals(node.body) + literals(node.orelse)
    return [node.value if isinstance(node, ast.Constant) else None]


def takes_a_key(call):
    name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
    return name in TAKE_A_KEY or (name == "__init__" and call in IN_ERRORS)


USES = [
    Use(f"{path}:{node.lineno}", key, {keyword.arg: keyword.value for keyword in node.keywords})
    for path, node in NODES
    if isinstance(node, ast.Call) and node.args and takes_a_key(node)
    for key in literals(node.args[0])
    if key or node not in RELAYED
]
FOUND = [(use, ENGLISH.messages[use.key]) for use in USES if use.key in ENGLISH.messages]


def report(faults):
    assert not faults, "\n" + "\n".join(faults)


def test_the_walk_finds_each_way_to_use_a_key():
    assert {"no-encounter", "cancel-button", "round-began", "thirteen-first"} <= {use.key for use in USES}


def test_every_key_is_written_out_and_has_a_message():
    report([f"{use.place}: {use.key}" for use in USES if use.key not in ENGLISH.messages])


def test_every_variable_has_its_fact():
    report(
        [
            f"{use.place}: {use.key} lacks {missing}"
            for use, message in FOUND
            if None not in use.facts and (missing := Variables(message, use.constants).names - use.facts.keys())
        ]
    )


def test_every_constant_selector_has_its_variant():
    report(
        [
            f"{use.place}: {use.key} has no variant {use.constants[name]}"
            for use, _ in FOUND
            for name, keys in ENGLISH.selectors(use.key).items()
            if name in use.constants and keys.isdisjoint({use.constants[name], "other"})
        ]
    )


def test_every_fact_is_said():
    """The rules may give a library's user more facts than the bot says."""
    report(
        [
            f"{use.place}: {use.key} never says {spare}"
            for use, message in FOUND
            if use.place.startswith("bot") and (spare := use.facts.keys() - UNSAID - Variables(message).names)
        ]
    )


def test_every_message_is_used():
    used = {use.key for use in USES}
    report([key for key in ENGLISH.messages if key not in used and not FOUND_BY_NAME.fullmatch(key)])


async def test_every_description_is_of_a_command_or_option_that_exists(world):
    options = {
        f"command-{each.qualified_name.replace(' ', '-')}": {option.name for option in getattr(each, "parameters", ())}
        for each in world.bot.tree.walk_commands()
    }
    options["usual-options"] = set().union(*options.values())
    described = {key: message for key, message in ENGLISH.messages.items() if key.startswith(("command-", "usual-opt"))}
    assert described.keys() == options.keys()
    report(
        [
            f"{k}.{a.id.name}"
            for k, message in described.items()
            for a in message.attributes
            if a.id.name not in options[k]
        ]
    )


def test_a_long_text_is_written_whole():
    assert "x" * 5000 in marked("story", narrated=True, text="x" * 5000)


def test_a_value_with_no_variant_is_a_bug_and_not_some_other_sentence():
    with pytest.raises(KeyError, match="no variant"):
        plain("who-acts", verb="sneeze")


def test_lists_are_joined_and_long_ones_cut_short():
    def names(letters):
        return plain("ambiguous-name", typed="", names=list(letters))

    assert "a, b or c" in names("abc")
    assert "a, b, c, d, e, f or 3 more" in names("abcdefghi")


async def test_the_rules_name_no_slash_command(world):
    command = re.compile(rf"(?<![\w/])/({'|'.join(each.name for each in world.bot.tree.get_commands())})\b")
    texts = ((path, node) for path, node in NODES if path.parts[0] == "u13core" and isinstance(node, ast.Constant))
    report([f"{path}:{node.lineno}" for path, node in texts if command.search(str(node.value))])


def test_views_hold_no_words_of_their_own():
    """A string with letters is a key, a selector, a docstring, a name that is looked up or compared, or allowed."""
    allowed = r".*\.(png|md|webp|json)|http.*|meter-|08x|#[0-9a-f]{6}|PNG|RGB|[lmr]m|NFKC|%[-%\w :]+|</\(.*"
    plumbing = {"text", "catalog", "words", "button_ids", "discord_objects", "languages", "voice"}
    drawn = [
        (path, node)
        for path, node in NODES
        if "views" in path.with_suffix("").parts or (path.parent == Path("bot/ui") and path.stem not in plumbing)
    ]
    selecting = set()  # the variables that are passed as selectors
    exempt = set()
    for _, node in drawn:
        if isinstance(node, ast.Call) and node.args and (takes_a_key(node) or ast.unparse(node.func) == "has_variant"):
            keys = [key for key in literals(node.args[0]) if key in ENGLISH.messages]
            selectors = [k.value for k in node.keywords if any(k.arg in ENGLISH.selectors(key) for key in keys)]
            exempt |= {part for each in (node.args[0], *selectors) for part in ast.walk(each)}
            selecting |= {each.id for each in selectors if isinstance(each, ast.Name)}
    for _, node in drawn:
        match node:
            case ast.Call(func=ast.Name("getattr")) | ast.Compare() | ast.Expr(ast.Constant()):
                exempt |= set(ast.walk(node))
            case ast.Assign([ast.Name(name) | ast.Tuple([ast.Name(name), *_])]) if name in {
                *selecting,
                "_LAID_OUT",
                "_COMPARISONS",
                "_MENU_ORDER",
            }:
                exempt |= set(ast.walk(node))
            case ast.comprehension(iter=part) | ast.FunctionDef(returns=part):
                exempt |= set(ast.walk(part)) if part else set()
    texts = ((p, n) for p, n in drawn if isinstance(n, ast.Constant) and isinstance(n.value, str) and n not in exempt)
    words = ((p, n) for p, n in texts if re.search(r"[A-Za-z]{2}", n.value) and not re.fullmatch(allowed, n.value))
    report([f"{path}:{node.lineno}: {node.value}" for path, node in words])

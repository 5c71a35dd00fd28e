"""Each key in the source against the sentences in bot/render/words."""

import ast
import re
import string
from dataclasses import dataclass
from pathlib import Path

from bot.render.words import FILES, SENTENCES
from tests.test_declarations import twice

ROOT = Path(__file__).parents[1]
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
UNSAID = {None, "case", "typed", "readings"}  # an unclear text's readings become buttons
IN_ERRORS = {node for error in ERRORS for node in ast.walk(error)}


@dataclass
class Use:
    place: str
    key: str | None
    facts: dict

    @property
    def sentences(self):
        """Those that it can come to, which are all of the key's where the case is worked out in play."""
        cases, case = SENTENCES.get(self.key, {}), self.facts.get("case", ast.Constant(None))
        if not isinstance(case, ast.Constant):
            return list(cases.values())
        return [cases[name] for name in (str(case.value), "other") if name in cases][:1]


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


def braces(sentence):
    return {re.match(r"\w*", name)[0] for _, name, _, _ in string.Formatter().parse(sentence) if name is not None}


def report(faults):
    assert not faults, "\n" + "\n".join(faults)


def test_the_walk_finds_each_way_to_use_a_key():
    assert {"no encounter", "cancel button", "round began", "thirteen first"} <= {use.key for use in USES}


def test_every_key_is_written_out_and_is_no_sentence():
    report([f"{use.place}: {use.key}" for use in USES if not re.fullmatch(r"[\w',? -]{1,50}", use.key or "")])


def test_every_key_has_a_sentence():
    report([f"{use.place}: {use.key}" for use in USES if use.key and not use.sentences])


def test_every_brace_has_its_fact():
    report(
        [
            f"{use.place}: {use.key} lacks {missing}"
            for use in USES
            if None not in use.facts and (missing := set().union(*map(braces, use.sentences)) - use.facts.keys())
        ]
    )


def test_every_fact_is_said():
    """The rules may give a library's user more facts than the bot says."""
    report(
        [
            f"{use.place}: {use.key} never says {spare}"
            for use in USES
            if use.place.startswith("bot") and use.sentences
            if (spare := use.facts.keys() - UNSAID - set().union(*map(braces, SENTENCES[use.key].values())))
        ]
    )


def test_every_sentence_is_used():
    used = {use.key for use in USES}
    report([f"{name}: {key}" for name, sentences in FILES.items() for key in sentences if key not in used])


def test_no_sentence_is_defined_twice():
    defined = (
        f"{key}: {case}"
        for sentences in FILES.values()
        for key, cases in sentences.items()
        for case in (["other"] if isinstance(cases, str) else cases)
    )
    report(twice(defined))


async def test_the_rules_name_no_slash_command(world):
    command = re.compile(rf"(?<![\w/])/({'|'.join(each.name for each in world.bot.tree.get_commands())})\b")
    texts = ((path, node) for path, node in NODES if path.parts[0] == "u13core" and isinstance(node, ast.Constant))
    report([f"{path}:{node.lineno}" for path, node in texts if command.search(str(node.value))])


def test_renderers_hold_no_words_of_their_own():
    """A string with letters is a key, a case, a docstring, a name that is looked up or compared, or one of these."""
    allowed = r".*\.(png|md)|meter-|08x|#[0-9a-f]{6}|PNG|RGB|[lmr]m|NFKC|%[-%\w :]+|bot\.render|</\(.*"
    drawn = [(p, n) for p, n in NODES if p.parent == Path("bot/render") and p.name != "text.py"]
    exempt = set()
    for _, node in drawn:
        match node:
            case ast.Call(args=[key, *_]) if takes_a_key(node):
                exempt |= set(ast.walk(key))
            case ast.Call(func=ast.Name("getattr")) | ast.Compare() | ast.Expr(ast.Constant()):
                exempt |= set(ast.walk(node))
            case ast.keyword("case") | ast.Assign([ast.Name("case" | "_LAID_OUT") | ast.Tuple([ast.Name("case"), *_])]):
                exempt |= set(ast.walk(node))
            case (
                ast.Subscript(ast.Name("SENTENCES"), part)
                | ast.comprehension(iter=part)
                | ast.FunctionDef(returns=part)
            ):
                exempt |= set(ast.walk(part)) if part else set()
    texts = ((p, n) for p, n in drawn if isinstance(n, ast.Constant) and isinstance(n.value, str) and n not in exempt)
    words = ((p, n) for p, n in texts if re.search(r"[A-Za-z]{2}", n.value) and not re.fullmatch(allowed, n.value))
    report([f"{path}:{node.lineno}: {node.value}" for path, node in words])

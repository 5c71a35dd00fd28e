"""A slash command typed on one line, such as `/foe add name:Minion count:8`, which Discord's own client would read."""

import difflib
import re
from collections.abc import Mapping
from typing import Any

from babel.lists import format_list
from discord import AppCommandOptionType as Kind
from discord import app_commands

_ANSWERS = {"true": True, "yes": True, "false": False, "no": False}


class Mistyped(Exception):
    pass


def read(line: str, tree: app_commands.CommandTree[Any], people: Mapping[str, object]) -> tuple[str, dict[str, object]]:
    """The command's full name and its options. Text before any option's name is the first option's."""
    commands = {c.qualified_name: c for c in tree.walk_commands() if isinstance(c, app_commands.Command)}
    words = line.strip().removeprefix("/").split()
    name = next((name for name in commands if name.split() == [w.lower() for w in words[: name.count(" ") + 1]]), None)
    if name is None:
        typed = " ".join(words[:2]).lower()
        near = [name for name in commands if name.startswith(f"{typed} ")] or difflib.get_close_matches(typed, commands)
        raise Mistyped(f"That is not a command. Try {_either([f'/{name}' for name in near or ['help']])}.")
    options = {option.display_name: option for option in commands[name].parameters}
    texts = _split(" ".join(words[name.count(" ") + 1 :]), name, list(options))
    if missing := [key for key, option in options.items() if option.required and key not in texts]:
        raise Mistyped(f"/{name} needs `{missing[0]}:`. Pick it from the list that / opens to see its options.")
    return name, {key: _value(options[key], text, people) for key, text in texts.items()}


def _split(text: str, command: str, names: list[str]) -> dict[str, str]:
    found: dict[str, str] = {}
    key = names[0] if names else ""
    for word in text.split():
        label, colon, rest = word.partition(":")
        if colon and label.lower() in names:
            key, word = label.lower(), rest
            if key in found:
                raise Mistyped(f"`{key}:` is given twice. Leave one out.")
        elif colon and (near := difflib.get_close_matches(label.lower(), names, 1, 0.75)):
            raise Mistyped(f"/{command} has no such option. Did you mean `{near[0]}:`?")
        elif not names:
            raise Mistyped(f"/{command} has no options. Send it alone.")
        found[key] = f"{found.get(key, '')} {word}".strip()
    return {key: value for key, value in found.items() if value}


def _value(option: app_commands.Parameter, text: str, people: Mapping[str, object]) -> object:
    name, low, high = option.display_name, option.min_value, option.max_value
    if option.type is Kind.attachment:
        raise Mistyped(f"`{name}:` takes a file. Pick the command from the list that / opens.")
    named = {Kind.boolean: _ANSWERS, Kind.user: people}.get(option.type) or {c.name: c.value for c in option.choices}
    if named:
        for label, value in named.items():
            if text.removeprefix("@").casefold() in (label.casefold(), str(value).casefold()):
                return value
        raise Mistyped(f"`{name}:` takes {_either(list(named))}.")
    if option.type is Kind.integer:
        if re.fullmatch(r"[+-]?\d{1,15}", text) and (low is None or high is None or low <= int(text) <= high):
            return int(text)
        raise Mistyped(f"`{name}:` takes a whole number from {low} to {high}.")
    if high and not (low or 0) <= len(text) <= high:
        raise Mistyped(f"`{name}:` takes from {low or 1} to {high} characters.")
    return text


def _either(words: list[str]) -> str:
    return format_list(words, "or", "en_001")

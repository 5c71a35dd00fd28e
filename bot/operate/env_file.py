"""Finding the mistakes in `.env` that would leave a setting at its default in silence."""

import difflib
import io
import os
import re
from collections.abc import Iterator
from enum import StrEnum
from pathlib import Path
from typing import TypeAlias

from dotenv.parser import Binding, parse_stream

from bot.settings import Settings

_NAMES = [*map(str.upper, Settings.model_fields), "COMPOSE_PROFILES", "POSTGRES_PASSWORD"]
_OTHER_WORDS = {"BACKUPS": "BACKUP"} | dict.fromkeys(("DIR", "DIRECTORY", "FOLDER", "PATH", "URL"), "PLACE")


class Level(StrEnum):
    OK = "ok"
    NOTE = "note"
    PROBLEM = "PROBLEM"


Finding: TypeAlias = tuple[Level, str]


def findings() -> Iterator[Finding]:
    text = _text()
    earlier: dict[str, tuple[int, str]] = {}
    for number, binding in _lines(text):
        key, found = (binding.key or "").upper(), _fault(binding, text)
        first, value = earlier.get(key, (0, ""))
        if not found and value and value != binding.value:
            found = Level.PROBLEM, f"{key} has another value on line {first}. Keep only one of the two lines."
        if found:
            yield found[0], f"Line {number} of .env: {found[1]}"
        elif key in _NAMES and binding.value:
            earlier[key] = number, binding.value


def in_environment() -> Iterator[str]:
    """Under Docker, the lines of `.env` arrive here. Elsewhere, so do the variables of other programs."""
    for name in os.environ:
        if name.upper() not in _NAMES and (near := _nearest(name, 0.87)):
            yield f"The environment has {name}, which is not a setting. Did you mean {near}?"


def line_of(name: str) -> int | None:
    """The line that gives a setting its value, unless the environment does."""
    numbers = [number for number, binding in _lines(_text()) if (binding.key or "").upper() == name]
    return numbers[-1] if numbers and not os.environ.get(name) else None


def _text() -> str:
    return Path(".env").read_text(encoding="utf-8-sig") if Path(".env").is_file() else ""


def _lines(text: str) -> Iterator[tuple[int, Binding]]:
    for binding in parse_stream(io.StringIO(text)):
        written, first = binding.original  # which begins with the blank lines above it
        yield first + written.count("\n") - written.lstrip().count("\n"), binding


def _fault(binding: Binding, whole: str) -> Finding | None:
    """Any part of a line may be a secret, so only a name is ever repeated."""
    key, value, line = (binding.key or "").upper(), binding.value, binding.original.string.strip()
    meant = next(filter(None, (_nearest(word, 0.8) for word in re.findall(r"\w+", line)[:2])), None)
    quoted = re.search(r"=\s*['\"](.*\\.*)", line)
    # In quotes, \b, \n and the like become control characters, \\ becomes \, and a last \ swallows the closing quote.
    if quoted and meant and (value is None or not value.isprintable() or re.match(r"\\\\\w", quoted[1])):
        return Level.PROBLEM, f"quotes turn the backslashes of {meant} into other characters. Leave the quotes out."
    if binding.error or (key and value is None):
        if not meant and re.match(r"[\w-]{1,30}:\s", line):
            return Level.NOTE, "it is not NAME=value, and names no setting of the bot's."
        return Level.PROBLEM, f"it is not NAME=value, so it is ignored. Write {meant or 'NAME'}=value, or put # first."
    if not key or key in _NAMES or f"${{{binding.key}" in whole:
        return None
    name = key if re.fullmatch(r"[\w-]{1,30}", key) else "that"
    if near := _nearest(key, 0.8):
        return Level.PROBLEM, f"{name} is not a setting, so it is ignored. Did you mean {near}?"
    return Level.NOTE, f"{name} is not a setting of the bot's. The nearest is {_nearest(key, 0)}."


def _nearest(name: str, likeness: float) -> str | None:
    """By spelling, or by the same words in another order or under their other names."""
    words = {_OTHER_WORDS.get(word, word) for word in name.upper().split("_")}
    by_words = (each for each in _NAMES if {_OTHER_WORDS.get(word, word) for word in each.split("_")} == words)
    return next(by_words, None) or next(iter(difflib.get_close_matches(name.upper(), _NAMES, 1, likeness)), None)

"""The custom_id grammar: `u13:<table>:<mode>:<code>:<field>:<field>…`, and `<code>:<field>…` for a menu's option.

Each request declares its own code and fields, as its `button`. A blank field is the default.
The id holds no authority: whoever presses is checked afresh.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, cast, get_args, get_origin, get_type_hints

from bot.engine.requests import Pressable, Request
from u13core.dice import read_faces
from u13core.discovery import declared
from u13core.errors import RuleError

PREFIX = "u13:"
MENU = "menu"


class Mode(StrEnum):
    """What kind of message the control is on."""

    CARD = "c"
    BOARD = "b"
    PANEL = "p"  # private, and gives way to what comes of it
    ONCE = "o"  # the same, and good for one action only

    @property
    def gives_way(self) -> bool:
        return self in (Mode.PANEL, Mode.ONCE)


_types: Callable[[type], dict[str, type]] = cache(get_type_hints)


@dataclass(frozen=True)
class Pressed:
    mode: Mode
    request: Request


@cache
def codes() -> dict[str, type[Request]]:
    """The kind of request for each button's code."""
    kinds = declared(Request, "bot.features")
    return {vars(kind)["button"].split()[0]: kind for kind in kinds if "button" in vars(kind)}


def write(request: Pressable) -> str:
    if not cast(Request, request).fits_a_button:
        raise TypeError(
            f"This {type(request).__name__} holds a field that is not in its `button`, and a press would lose it"
        )
    return _written(request)


def _written(request: Pressable) -> str:
    values, (code, carried) = vars(request), _layout(cast(Any, type(request)))
    written = ["" if values[name] == default else _text(values[name]) for name, default in carried]
    return ":".join((code, *written)).rstrip(":")


@cache
def _layout(kind: Any) -> tuple[str, list[tuple[str, object]]]:
    """The code, and the fields that the button carries with their defaults."""
    (code, *names), defaults = kind.button.split(), vars(kind())
    return code, [(name, defaults[name]) for name in names]


def prefix(channel: int, mode: Mode) -> str:
    return f"{PREFIX}{channel:x}:{mode}:"


def read(custom_id_: str, channel: int, chosen: str = "") -> Pressed:
    """The request behind a button or a form, or behind the option `chosen` from a menu."""
    try:
        _, table_id, mode, body = custom_id_.split(":", 3)
        if int(table_id, 16) != channel:
            raise RuleError("button-of-another-table")
        code, *texts = (chosen if body.startswith(f"{MENU}:") else body).split(":")
        kind, types = codes()[code], _types(codes()[code])
        given = zip(vars(kind)["button"].split()[1 : len(texts) + 1], texts, strict=True)
        return Pressed(Mode(mode), kind(**{name: _value(types[name], text) for name, text in given if text}))
    except (ValueError, KeyError, TypeError) as error:
        if isinstance(error, RuleError):
            raise
        return Pressed(Mode.CARD, codes()["outdated"]())


def is_on_a_board(custom_id: str) -> bool:
    return custom_id.startswith(PREFIX) and custom_id.split(":")[2:3] == [Mode.BOARD]


def subject(request: Request) -> list[str]:
    """The code and the first field: what the controls for one question have in common."""
    return _written(cast(Pressable, request)).split(":")[:2]


def _text(value: object) -> str:
    if isinstance(value, StrEnum):
        return value.value
    if isinstance(value, int):
        return str(int(value))
    if isinstance(value, tuple):
        return ".".join(map(str, value))
    raise TypeError(f"A button carries ids only, not {value!r}")


def _value(annotation: type, text: str) -> object:
    if get_origin(annotation) is tuple:  # of dice
        return read_faces(text)
    if get_origin(annotation) is Sequence:  # of any numbers
        return tuple(_value(int, each) for each in text.split("."))
    kind = (*get_args(annotation), annotation)[0]  # of a union, the first
    if issubclass(kind, bool):
        return bool(("0", "1").index(text))
    if issubclass(kind, StrEnum):
        return kind(text)
    if abs(number := int(text)) >= 2**53:
        raise ValueError(text)
    return number

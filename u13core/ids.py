"""The kinds of id. A field declares which it holds, and so every one can be found, erased or renumbered."""

from collections.abc import Callable, Mapping
from dataclasses import is_dataclass, replace
from enum import StrEnum, auto
from functools import cache
from itertools import repeat
from typing import Annotated, Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

T = TypeVar("T")


class Id(StrEnum):
    USER = auto()
    COMBATANT = auto()
    SERIAL = auto()


UserId: TypeAlias = Annotated[int, Id.USER]
"""A person."""
CombatantId: TypeAlias = Annotated[int, Id.COMBATANT]
"""Positive for a player's character, negative for the GM's foes and allies, and 0 for nobody."""
Serial: TypeAlias = Annotated[int, Id.SERIAL]
"""A number that a table gives out once, for a button to name: a round, a 13, an attack."""


def ids_in(value: object, kind: Id) -> set[int]:
    """Every id of this kind in a dataclass or a tuple of them, however deep."""
    found: set[int] = set()
    parts: list[tuple[Any, tuple[bool, ...]]] = [(value, ())]
    for part, marks in parts:  # which grows on the way
        if not part:
            continue
        if isinstance(part, int):
            if True in marks:
                found.add(part)
        elif isinstance(part, (tuple, frozenset)):
            parts += zip(part, repeat(marks))
        elif is_dataclass(part):
            for name, marked in _marks(cast(Any, type(part)), kind).items():
                parts.append((getattr(part, name), marked))
        elif isinstance(part, Mapping):
            parts += (*zip(part, repeat(marks[:1])), *zip(part.values(), repeat(marks[1:])))
    return found


def with_ids(value: T, kind: Id, change: Callable[[int], int]) -> T:
    """The same value with every id of this kind changed."""

    def walk(part: Any, marks: tuple[bool, ...]) -> Any:
        if isinstance(part, int):
            return change(part) if any(marks) else part
        if isinstance(part, tuple | frozenset):
            return type(part)([walk(each, marks) for each in part])
        if is_dataclass(part) and not isinstance(part, type):
            holding = _marks(cast(Any, type(part)), kind).items()
            new = {
                name: now
                for name, marked in holding
                if (now := walk(old := getattr(part, name), marked)) is not old and now != old
            }
            return replace(part, **new) if new else part
        if isinstance(part, Mapping):
            return {walk(key, marks[:1]): walk(each, marks[1:]) for key, each in part.items()}
        return part

    return cast(T, walk(value, ()))


@cache
def _marks(holder: type, kind: Id) -> dict[str, tuple[bool, ...]]:
    """For each field that can hold such an id, whether each argument of its type is one."""

    def marked(hint: Any) -> bool:
        return hint is kind or any(map(marked, get_args(hint)))

    def holds(hint: Any) -> bool:
        nested = isinstance(hint, type) and is_dataclass(hint) and bool(hint.__subclasses__() or _marks(hint, kind))
        return hint is kind or nested or any(map(holds, get_args(hint)))

    return {
        name: tuple(map(marked, get_args(hint))) if get_origin(hint) else ()
        for name, hint in get_type_hints(holder, include_extras=True).items()
        if holds(hint)
    }

"""Walking nested values, to find or change all their parts of one kind.

A kind is an `Id`, for the numbers that a field declares as such, or a tuple of classes. The walk goes through
dataclasses, tuples, lists, sets and mappings, and skips the fields whose types cannot hold that kind.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast, get_args, get_origin, get_type_hints

from u13core.ids import Id

T = TypeVar("T")
Kind: TypeAlias = Id | tuple[type, ...]
_IdFlags: TypeAlias = tuple[bool, ...]
"""For each argument of a field's type, such as a mapping's key and value, whether it holds the wanted id."""

DROP: Any = object()
"""What a change returns to take a part out. A dataclass that loses a field is dropped with it."""


def replaced(value: T, kind: Kind, change: Callable[[Any], Any], *, repair: bool = False) -> T:
    """The value with each part of this kind changed.

    If the value itself loses a field, that takes its default. With `repair`, so does any inner field that has one.
    """
    classes = kind if isinstance(kind, tuple) else ()

    def walk(part: Any, flags: _IdFlags) -> Any:
        if isinstance(part, int):
            return change(part) if True in flags else part
        if not part:
            return part
        if isinstance(part, classes):
            return change(part)
        if isinstance(part, (tuple, list, frozenset)):
            items = [walk(each, flags) for each in part]
            return part if all(map(_same, items, part)) else type(part)(each for each in items if each is not DROP)
        if is_dataclass(part):
            holding = _holding_fields(cast(Any, type(part)), kind).items()
            changes = {
                name: new for name, inner in holding if not _same(new := walk(old := getattr(part, name), inner), old)
            }
            return _rebuilt(part, changes, repair=repair or part is value) if changes else part
        if isinstance(part, Mapping):
            pairs = [(walk(key, flags[:1]), walk(each, flags[1:])) for key, each in part.items()]
            unchanged = all(
                _same(new[0], old[0]) and _same(new[1], old[1]) for new, old in zip(pairs, part.items(), strict=True)
            )
            return part if unchanged else {key: each for key, each in pairs if key is not DROP and each is not DROP}
        return part

    return cast(T, walk(value, ()))


def found(value: object, kind: Kind) -> list[Any]:
    """Each part of this kind."""
    parts: list[Any] = []

    def collect(part: object) -> object:
        parts.append(part)
        return part

    replaced(value, kind, collect)
    return parts


def ids_in(value: object, kind: Id) -> set[int]:
    return set(found(value, kind)) - {0}


def _same(new: object, old: object) -> bool:
    return new is old or (isinstance(old, int) and new == old)


def _rebuilt(holder: Any, changes: dict[str, Any], *, repair: bool) -> Any:
    for field in fields(holder):
        if changes.get(field.name) is DROP:
            if not repair or field.default is MISSING:
                return DROP
            changes[field.name] = field.default
    return replace(holder, **changes)


@cache
def _holding_fields(holder: type, kind: Kind) -> dict[str, _IdFlags]:
    def is_id(hint: Any) -> bool:
        return hint is kind or any(map(is_id, get_args(hint)))

    def may_hold(hint: Any) -> bool:
        if not (isinstance(hint, type) and is_dataclass(hint)):
            return hint is kind or any(map(may_hold, get_args(hint)))
        is_wanted = isinstance(kind, tuple) and issubclass(hint, kind)
        return is_wanted or bool(hint.__subclasses__() or _holding_fields(hint, kind))

    hints = get_type_hints(holder, include_extras=True)
    return {
        field.name: tuple(map(is_id, get_args(hint))) if get_origin(hint) else ()
        for field in fields(holder)
        if may_hold(hint := hints[field.name])
    }

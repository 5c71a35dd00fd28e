"""One person's part in a stored value, found by the ids that its fields declare.

Each function compares the value with a copy in which their ids are changed: what differs is theirs.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import MISSING, fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from u13core.ids import Id, ids_in, with_ids

T = TypeVar("T")
_GONE = object()


def without_person(value: T, user: int) -> T:
    """A tuple, or a dataclass whose fields have defaults, without the innermost items that hold this id."""
    return cast(T, _pruned(value, _marked(value, Id.USER, {user}), mend=True, mend_inside=False))


def without_characters(value: T, ids: Collection[int]) -> T:
    """What merely points at one of them, such as a foe's last target, stays and points at nobody."""
    return cast(T, _pruned(value, _marked(value, Id.COMBATANT, ids), mend=True, mend_inside=True))


def of_person(value: Any, user: int) -> dict[str, Any]:
    """The fields of a dataclass that hold this id. Of a collection, only such items are given."""
    found: dict[str, Any] = {}
    for name, part, marked in _differing(value, _marked(value, Id.USER, {user})):
        if isinstance(part, Mapping):
            found[name] = {key: each for key, each in part.items() if marked.get(key, _GONE) != each}
        else:
            found[name] = [each for each in part if each not in marked] if isinstance(part, tuple | frozenset) else part
    return found


def characters_of(value: object, user: int) -> set[int]:
    """The characters that are named together with this owner."""

    def search(part: Any, marked: Any) -> Iterator[int]:
        if getattr(part, "owner", None) == user:
            yield from ids_in(part, Id.COMBATANT)
        elif isinstance(part, tuple):
            for pair in zip(part, marked, strict=True):
                yield from search(*pair)
        elif is_dataclass(part):
            for _, *both in _differing(part, marked):
                yield from search(*both)

    return {id_ for id_ in search(value, _marked(value, Id.USER, {user})) if id_ > 0}


def _marked(value: T, kind: Id, ids: Collection[int]) -> T:
    return with_ids(value, kind, lambda id_: id_ + 2**64 if id_ in ids else id_)


def _differing(part: Any, marked: Any) -> list[tuple[str, Any, Any]]:
    pairs = ((field.name, getattr(part, field.name), getattr(marked, field.name)) for field in fields(part))
    return [(name, one, other) for name, one, other in pairs if one != other]


def _pruned(part: Any, marked: Any, *, mend: bool, mend_inside: bool) -> Any:
    """A dataclass that loses a field goes with it, unless it may be mended with that field's default."""

    def inner(each: Any, its_mark: Any) -> Any:
        return each if each == its_mark else _pruned(each, its_mark, mend=mend_inside, mend_inside=mend_inside)

    if isinstance(part, frozenset):
        return part & marked
    if isinstance(part, tuple):
        return tuple(kept for kept in map(inner, part, marked) if kept is not _GONE)
    if isinstance(part, Mapping):
        return {key: kept for key in part if key in marked and (kept := inner(part[key], marked[key])) is not _GONE}
    if not is_dataclass(part) or isinstance(part, type):
        return _GONE
    changes = {name: inner(each, its_mark) for name, each, its_mark in _differing(part, marked)}
    for field in fields(part):
        if changes.get(field.name) is _GONE:
            if not mend or field.default is MISSING:
                return _GONE
            changes[field.name] = field.default
    return replace(part, **changes)

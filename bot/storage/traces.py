"""One person's part in a stored value, found by the ids that its fields declare."""

from collections.abc import Collection, Mapping
from dataclasses import fields
from typing import Any, TypeVar

from u13core import tree
from u13core.combatant import Combatant
from u13core.ids import Id
from u13core.pending import Who

T = TypeVar("T")


def without_person(value: T, user: int) -> T:
    """A tuple, or a dataclass whose fields have defaults, without the innermost items that hold this id."""
    return tree.replaced(value, Id.USER, lambda id_: tree.DROP if id_ == user else id_)


def without_characters(value: T, ids: Collection[int]) -> T:
    """What merely points at one of them, such as a foe's last target, stays and points at nobody."""
    return tree.replaced(value, Id.COMBATANT, lambda id_: tree.DROP if id_ in ids else id_, repair=True)


def of_person(value: Any, user: int) -> dict[str, Any]:
    """The fields of a dataclass that hold this id. Of a collection, only such items are given."""
    rest, found = without_person(value, user), dict[str, Any]()
    for name in (field.name for field in fields(value)):
        part, left = getattr(value, name), getattr(rest, name)
        if part == left:
            continue
        if isinstance(part, Mapping):
            found[name] = {key: each for key, each in part.items() if key not in left or left[key] != each}
        else:
            found[name] = [each for each in part if each not in left] if isinstance(part, tuple | frozenset) else part
    return found


def characters_of(value: object, user: int) -> set[int]:
    """The characters that are named together with this owner."""
    return {each.id for each in tree.found(value, (Who, Combatant)) if each.owner == user and each.id > 0}

"""Taking back one step's changes, while keeping what has changed since.

Each function is given the `current` value, the one that is `wanted` back, and the one `expected` from the step.
"""

from dataclasses import fields, replace
from typing import Any, TypeVar

from u13core.combatant import Combatant, Sheet
from u13core.house_rules import HouseRules
from u13core.names import fold
from u13core.pending import Loan

S = TypeVar("S", bound=Sheet)

_BELONGINGS = ("items", "weapons", "armor")


class Conflict(Exception):
    """Something that the step changed has changed again."""


def settings(current: HouseRules, wanted: HouseRules, expected: HouseRules) -> HouseRules:
    touched = (each.name for each in fields(HouseRules) if getattr(wanted, each.name) != getattr(expected, each.name))
    return replace(current, **{name: getattr(wanted, name) for name in touched})


def character(current: Combatant | None, wanted: Combatant | None, expected: Combatant | None) -> Combatant | None:
    """None is a character who does not exist. Raises Conflict."""
    if current == expected:
        return wanted
    if not (current and wanted and expected):
        if current == wanted:
            return wanted
        raise Conflict
    if current.wields != expected.wields:  # a later choice of weapon stands, and is in nobody's way
        wanted = replace(wanted, wields=expected.wields)
    restored = sheet(current, wanted, expected)
    if not restored.meter.sound:
        raise Conflict
    return restored


def sheet(current: S, wanted: S, expected: S) -> S:
    """A character's or the stash's, which other tables may have changed since. Raises Conflict."""
    merged = {}
    for stat in fields(current):
        versions = [getattr(each, stat.name) for each in (current, wanted, expected)]
        merged[stat.name] = _merged(*versions, changes_hands=stat.name in _BELONGINGS)
    return replace(current, **merged)


def loans(current: tuple[Loan, ...], wanted: tuple[Loan, ...], expected: tuple[Loan, ...]) -> tuple[Loan, ...]:
    if current == expected:
        return wanted
    touched = {loan.combatant for loan in {*wanted} ^ {*expected}}
    return (
        *(each for each in current if each.combatant not in touched),
        *(e for e in wanted if e.combatant in touched),
    )


def _merged(current: Any, wanted: Any, expected: Any, *, changes_hands: bool) -> Any:
    """A list of things with names, such as items, is taken one name at a time.

    A value that is back as wanted already is no conflict, unless it `changes_hands`: a ruby that has left the stash is
    now someone else's, and to give it back to its first owner would double it.
    """
    if wanted == expected:
        return current
    if current == expected or (current == wanted and not changes_hands):
        return wanted
    lists = current, wanted, expected
    if not all(isinstance(each, tuple) and all(hasattr(entry, "name") for entry in each) for each in lists):
        raise Conflict
    merged: list[Any] = []
    for name in dict.fromkeys(fold(entry.name) for entry in (*current, *wanted, *expected)):
        named = [[entry for entry in each if fold(entry.name) == name] for each in lists]
        merged += _merged(*named, changes_hands=changes_hands)
    return tuple(merged)

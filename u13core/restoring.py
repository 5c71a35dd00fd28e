"""Taking back one step's changes, while keeping what has changed since."""

from dataclasses import fields, replace

from u13core.table import HouseRules


def settings(current: HouseRules, wanted: HouseRules, expected: HouseRules) -> HouseRules:
    """The step left `expected`. Settings that it did not touch stay as they are, since other tables share them."""
    touched = (each.name for each in fields(HouseRules) if getattr(wanted, each.name) != getattr(expected, each.name))
    return replace(current, **{name: getattr(wanted, name) for name in touched})

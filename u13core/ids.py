"""The kinds of id. A field declares which it holds, and so every one can be found, erased or renumbered."""

from enum import StrEnum, auto
from typing import Annotated, TypeAlias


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

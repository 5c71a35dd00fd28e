"""A condition: something that lasts on a combatant, and moves their edge, changes their armor, hurts or stuns them."""

from dataclasses import dataclass, replace
from enum import StrEnum

from u13core.bounds import MAX_LABEL, MAX_LEVEL, MAX_ROUNDS
from u13core.built_in import BuiltInCondition
from u13core.damage import DamageKind, Hit
from u13core.errors import within


class Scope(StrEnum):
    """The checks that a condition touches."""

    ATTACK = "attack"
    DEFENSE = "defense"
    ALL = "all"


@dataclass(frozen=True, slots=True)
class Condition:
    """`step` is -1, 0 or +1 on the edge. `rounds` is how many are left, or None for no end.

    `damage` is rolled at the end of each round that counts. This round does not count for one that `waits`.
    """

    name: str
    step: int = 0
    scope: Scope = Scope.ALL
    rounds: int | None = None
    damage: DamageKind | None = None
    ignore_armor: bool = False
    waits: bool = False
    armor: int = 0  # added to the bearer's armor value
    loses_turn: bool = False
    secret: bool = False  # for its bearer's player and the GM alone

    @property
    def public_name(self) -> str:
        """What a roll that it touches can say of it."""
        return "" if self.secret else self.name

    @property
    def harm(self) -> Hit | None:
        """What it does at the end of this round."""
        return Hit(self.damage, ignore_armor=self.ignore_armor) if self.damage and not self.waits else None

    def after_round(self) -> "Condition | None":
        if self.waits or self.rounds is None:
            return replace(self, waits=False) if self.waits else self
        return replace(self, rounds=self.rounds - 1) if self.rounds > 1 else None

    def given(self, *, turn_is_over: bool) -> "Condition":
        """As it begins in a fight. This round counts for it only if its bearer's turn is still to come."""
        return replace(self, waits=turn_is_over) if self.rounds or self.damage else self

    def validate(self) -> None:
        within("label", len(self.name.strip()), 1, MAX_LABEL, self.name[:MAX_LABEL])
        within("step", self.step, -1, 1, self.name)
        within("armor change", self.armor, -MAX_LEVEL, MAX_LEVEL, self.name)
        if self.rounds is not None:
            within("rounds", self.rounds, 1, MAX_ROUNDS, self.name)


HELP = Condition(BuiltInCondition.HELP.value, 1)

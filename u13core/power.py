"""A power: a spell, a potion, a trick or a monster's gift."""

from dataclasses import dataclass
from enum import StrEnum

from u13core.bounds import MAX_HEALING, MAX_ITEM_COUNT, MAX_LABEL, MAX_LEVEL, MAX_USES
from u13core.condition import Condition
from u13core.errors import RuleError, within


class Targets(StrEnum):
    """As its user sees them: a foe's foes are the party. One's friends include oneself."""

    FOE = "foe"
    ALL_FOES = "all foes"
    FRIEND = "friend"
    ALL_FRIENDS = "all friends"
    SELF = "self"


@dataclass(frozen=True, slots=True)
class Cost:
    """So many of an item."""

    name: str
    count: int = 1


@dataclass(frozen=True, slots=True)
class Power:
    """`value` is a weapon value, or None for no damage. It has `uses` between rests, or with 0 no such limit."""

    name: str
    targets: Targets = Targets.FOE
    skill: str = ""
    value: int | None = None
    major: bool = False
    heal: int = 0
    condition: Condition | None = None
    cost: Cost | None = None
    uses: int = 0
    used: int = 0
    secret: bool = False  # it came with a secret item, which it would give away

    @property
    def hostile(self) -> bool:
        return self.targets in (Targets.FOE, Targets.ALL_FOES)

    @property
    def damages(self) -> bool:
        return self.value is not None or self.major

    @property
    def uses_left(self) -> int | None:
        return self.uses - self.used if self.uses else None

    def validate(self) -> None:
        within("label", len(self.name.strip()), 1, MAX_LABEL, self.name[:MAX_LABEL])
        within("label", len(self.skill), 0, MAX_LABEL, self.skill[:MAX_LABEL])
        within("value", self.value or 0, 0, MAX_LEVEL, self.name)
        within("healing", self.heal, 0, MAX_HEALING)
        within("uses", self.uses, 0, MAX_USES, self.name)
        within("uses", self.used, 0, self.uses, self.name)
        if self.cost:
            within("label", len(self.cost.name.strip()), 1, MAX_LABEL, self.cost.name[:MAX_LABEL])
            within("item count", self.cost.count, 1, MAX_ITEM_COUNT, self.cost.name)
        if self.condition:
            self.condition.validate()
        if not (self.damages or self.heal or self.condition):
            raise RuleError("power-does-nothing", power=self)
        if self.damages and not self.hostile:
            raise RuleError("power-hurts-friends", power=self)
        if self.heal and self.hostile:
            raise RuleError("power-heals-foes", power=self)

"""What a weapon, a power, a hazard or a potion does to one target. Play and the odds both get it from here."""

from dataclasses import dataclass

from u13core.combatant import Combatant, Side, Weapon
from u13core.condition import Condition
from u13core.damage import Hit
from u13core.house_rules import HouseRules


@dataclass(frozen=True, slots=True)
class Effect:
    """A condition that comes with a hit takes hold only if that wounds."""

    hit: Hit | None = None
    heal: int = 0
    condition: Condition | None = None

    @classmethod
    def of(
        cls, weapon: Weapon, user: Combatant, target: Combatant, rules: HouseRules, *, critical: bool = False
    ) -> "Effect":
        kind = weapon.against(target.armor_value)
        hit = Hit.of(kind, rules, by_party=user.side is Side.PARTY, critical=critical) if weapon.damages else None
        return cls(hit, weapon.power.heal, weapon.power.condition) if weapon.power else cls(hit)

    def takes_hold(self, *, wounded: bool, out: bool) -> bool:
        return self.condition is not None and not out and (wounded or self.hit is None)

"""Damage: weapon value against armor value picks the dice, and the dice name one box."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from u13core.dice import Dice, Pool, Roll
from u13core.errors import RuleError
from u13core.house_rules import HouseRules
from u13core.meter import Meter, Wound


class DamageKind(StrEnum):
    MAJOR = "major"
    GREATER = "greater"
    STANDARD = "standard"

    @classmethod
    def of(cls, weapon_value: int, armor_value: int, *, major: bool = False) -> "DamageKind":
        if major:
            return cls.MAJOR
        return cls.GREATER if weapon_value > armor_value else cls.STANDARD

    @property
    def pool(self) -> Pool:
        return _POOLS[self]


_POOLS = {DamageKind.MAJOR: Pool(1, 1), DamageKind.GREATER: Pool(2, 1), DamageKind.STANDARD: Pool(3, 1)}


def matched(roll: Roll) -> bool:
    """Whether the two lowest damage dice match."""
    return roll.faces.count(min(roll.faces)) > 1


@dataclass(frozen=True, slots=True)
class Blow:
    """What a hit did. `roll` is None if no damage was rolled, and `wound` is None if armor stopped it.

    `second` is the other wound of a blow that landed twice.
    """

    roll: Roll | None
    wound: Wound | None
    meter: Meter
    second: Wound | None = None

    @property
    def wounds(self) -> tuple[Wound, ...]:
        return tuple(filter(None, (self.wound, self.second)))


@dataclass(frozen=True, slots=True)
class Hit:
    """How a hit resolves. Play rolls its dice, and the odds put every way that they can fall through it."""

    kind: DamageKind
    critical: bool = False
    ignore_armor: bool = False
    doubles: bool = False

    @classmethod
    def of(cls, kind: DamageKind, rules: HouseRules, *, by_party: bool, critical: bool = False) -> "Hit":
        """A weapon's hit, under a table's house rules. Play and the odds get every such hit from here."""
        return cls(kind, critical, doubles=by_party and rules.doubles_bonus)

    def strike(self, meter: Meter, dice: Dice, entered: Sequence[int] = ()) -> Blow:
        if meter.out or meter.finishing_wound(critical=self.critical):
            return self.land(meter, ())
        roll = self.kind.pool.roll(dice, entered)
        return self.land(meter, self.named(roll), roll)

    def named(self, roll: Roll) -> tuple[int, ...]:
        """The boxes that the dice name. Nothing else about them matters."""
        return (roll.total,) * (2 if self.doubles and matched(roll) else 1)

    def land(self, meter: Meter, named: Sequence[int], roll: Roll | None = None) -> Blow:
        if meter.out:
            raise RuleError("out-of-action")
        if wound := meter.finishing_wound(critical=self.critical):
            return Blow(None, wound, meter.with_wound(wound))
        wounds: list[Wound | None] = [None, None]
        for turn, box in enumerate(named):
            if not meter.out and (wound := meter.landing(box, critical=self.critical, ignore_armor=self.ignore_armor)):
                wounds[turn], meter = wound, meter.with_wound(wound)
        return Blow(roll, wounds[0], meter, wounds[1])


def strike(
    meter: Meter,
    kind: DamageKind,
    dice: Dice,
    *,
    critical: bool = False,
    ignore_armor: bool = False,
    entered: Sequence[int] = (),
    amount: int | None = None,
) -> Blow:
    """Land a hit on a meter. `entered` are real dice; `amount` names the box with no roll at all."""
    hit = Hit(kind, critical, ignore_armor)
    return hit.strike(meter, dice, entered) if amount is None else hit.land(meter, (amount,))

"""What a party holds in common, and what lies about to be taken."""

from dataclasses import dataclass, replace

from u13core import costs
from u13core.bounds import MAX_ITEM_COUNT, MAX_ITEM_NOTE, MAX_LABEL, MAX_LEVEL
from u13core.combatant import Armor, Combatant, Sheet, Side, Weapon
from u13core.errors import RuleError, within
from u13core.ids import CombatantId
from u13core.power import Power

MAX_FINDS = 25

STASH_ID = -(2**40)
"""The stash takes part in moves as a combatant with this id, which no table gives out."""

EMPTY_STASH = Sheet("Stash")


@dataclass(frozen=True, slots=True)
class Find:
    """Loot of one kind: a weapon, armor, or else an item with the powers that cost it.

    `source` is the character who still has it, until it is offered.
    """

    name: str
    count: int = 1
    weapon: Weapon | None = None
    armor: Armor | None = None
    note: str = ""
    powers: tuple[Power, ...] = ()
    source: CombatantId | None = None

    @property
    def gear(self) -> Weapon | Armor | None:
        return self.weapon or self.armor

    def validate(self) -> None:
        within("label", len(self.name.strip()), 1, MAX_LABEL, self.name[:MAX_LABEL])
        within("item count", self.count, 1, MAX_ITEM_COUNT, self.name)
        within("item note", len(self.note), 0, MAX_ITEM_NOTE, self.name)
        if self.gear:
            within("value", self.gear.value, 0, MAX_LEVEL, self.name)
        if self.weapon and self.weapon.power:
            raise RuleError("power-among-weapons")


def carried_by(bearer: Combatant) -> list[Find]:
    """All but the secrets of one of the party."""
    source = bearer.id if bearer.side is Side.PARTY else None
    finds = [Find(each.name, weapon=replace(each, dropped=False), source=source) for each in bearer.weapons]
    finds += [Find(each.name, armor=replace(each, dropped=False), source=source) for each in bearer.armor]
    for item in bearer.items:
        if not (item.secret and source):
            powers = (replace(each, used=0, secret=False) for each in costs.brought_by(bearer, item))
            finds.append(Find(item.name, item.count, note=item.note, powers=tuple(powers), source=source))
    return finds


def piled(*finds: Find) -> tuple[Find, ...]:
    """With those that are alike counted together."""
    counts: dict[Find, int] = {}
    for find in finds:
        kind = replace(find, count=1)
        counts[kind] = min(counts.get(kind, 0) + find.count, MAX_ITEM_COUNT)
    return tuple(replace(kind, count=count) for kind, count in counts.items() if count)

"""An encounter's bookkeeping: the round, who has acted, and the attacks that await a defense."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum

from u13core.combatant import Side, Status, Weapon
from u13core.ids import CombatantId, Serial


class Phase(StrEnum):
    OPENING = "opening"  # nobody has declared an attack, so either side may go first
    ATTACK = "attack"
    DEFENSE = "defense"
    DECIDED = "decided"  # one side has nobody standing


@dataclass(frozen=True, slots=True)
class Tally:
    """What one combatant did, for the recap."""

    hits: int = 0
    felled: int = 0
    dodges: int = 0
    thirteens: int = 0

    def __add__(self, more: "Tally") -> "Tally":
        return Tally(*(getattr(self, deed) + getattr(more, deed) for deed in self.__match_args__))


@dataclass(frozen=True, slots=True)
class Part:
    """What the GM has changed about one attack of a routine. It is `skipped` for this round only."""

    target: CombatantId | None = None
    weapon: str | None = None
    skipped: bool = False


@dataclass(frozen=True, slots=True)
class Role:
    """One combatant in one fight: whether it has had its turn this round, and its last target and weapon."""

    acted: bool = False
    target: CombatantId | None = None
    weapon: str | None = None
    tally: Tally = Tally()
    helped: bool = False  # its next check is a step up
    status: Status = Status.ACTIVE  # retreating in the round that it flees, and fled after that
    parts: tuple[Part, ...] = ()

    def part(self, number: int) -> Part:
        return self.parts[number - 1] if 0 < number <= len(self.parts) else Part()

    @property
    def in_a_new_round(self) -> "Role":
        return replace(self, acted=False, parts=tuple(replace(part, skipped=False) for part in self.parts))


@dataclass(frozen=True, slots=True)
class DeclaredAttack:
    """A foe's declared attack. `weapon` is None only in a view that hides the foe."""

    id: Serial
    attacker: CombatantId
    target: CombatantId
    weapon: Weapon | None
    part: int = 0  # its place in the foe's routine, from 1
    under_way: bool = False  # it is at the whole party, and someone else has defended already


@dataclass(frozen=True, slots=True)
class Encounter:
    """`round_id` names this very round: unlike `round`, it never comes up twice, even after an undo."""

    id: Serial
    round_id: Serial
    name: str = ""
    round: int = 1
    first: Side | None = None
    roles: Mapping[CombatantId, Role] = field(default_factory=dict)
    attacks: tuple[DeclaredAttack, ...] = ()
    numbers: Mapping[str, int] = field(default_factory=dict)  # the highest number given out in each group
    deaths: int = 0  # in the party. The dead leave the table

    def role(self, combatant_id: int) -> Role:
        return self.roles.get(combatant_id, _FRESH)


_FRESH = Role()

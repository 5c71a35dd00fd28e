"""The health meter: separate numbered boxes, not a pool of points."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from operator import attrgetter

from u13core.dice import SIDES
from u13core.errors import RuleError

HUMAN_SAFE_BOXES = 11
LAST_BOX = 20
_IN_ORDER = attrgetter("box", "value", "treated")


class Look(StrEnum):
    """How a hidden foe seems."""

    UNHURT = "unhurt"
    BLEEDING = "bleeding"
    BADLY_HURT = "badly hurt"
    BARELY_STANDING = "barely standing"
    OUT = "out of action"


@dataclass(frozen=True, slots=True, order=True)
class Wound:
    """A wound sits in a box, and keeps its real value even when it was pushed up."""

    box: int
    value: int
    treated: bool = False


_wound = cache(Wound)  # a forecast seats the same few hundred wounds very many times


def takes_out(wounds: Iterable[Wound], safe_boxes: int) -> bool:
    for wound in wounds:  # noqa: SIM110 (a fight asks this very often, and `any` takes twice as long)
        if wound.box > safe_boxes:
            return True
    return False


def most_serious_first(wounds: Iterable[Wound]) -> list[Wound]:
    return sorted(wounds, key=lambda wound: (wound.value, wound.box), reverse=True)


@dataclass(frozen=True, slots=True)
class Box:
    """One box, as it is drawn."""

    number: int
    guarded: bool
    deadly: bool
    wound: Wound | None


@dataclass(frozen=True, slots=True)
class Meter:
    """Boxes above `safe_boxes` take their owner out. Boxes 1 to `doubled` come in pairs. Wounds are in box order."""

    safe_boxes: int = HUMAN_SAFE_BOXES
    doubled: int = 0
    armor_value: int = 0
    wounds: tuple[Wound, ...] = ()

    @property
    def last_box(self) -> int:
        return max(SIDES, self.safe_boxes + 1)

    @property
    def guarded_to(self) -> int:
        """The highest guarded box. Armor never stops a 12."""
        return min(self.armor_value, SIDES - 1)

    @property
    def out(self) -> bool:
        return takes_out(self.wounds, self.safe_boxes)

    @property
    def room(self) -> int:
        """How many boxes are free between the armor and the deadly boxes."""
        guarded, safe = self.guarded_to, self.safe_boxes
        boxes = max(0, safe - guarded) + max(0, min(self.doubled, safe) - guarded)
        return boxes - len([wound for wound in self.wounds if guarded < wound.box <= safe])

    @property
    def look(self) -> Look:
        if self.out or not self.wounds:
            return Look.OUT if self.out else Look.UNHURT
        if self.room <= 1:
            return Look.BARELY_STANDING
        return Look.BADLY_HURT if len(self.wounds) >= 3 else Look.BLEEDING

    @property
    def boxes(self) -> tuple[Box, ...]:
        boxes = []
        for number in range(1, self.last_box + 1):
            held = [wound for wound in self.wounds if wound.box == number]
            for wound in (*held, *[None] * self.free(number)):
                boxes.append(Box(number, self.guards(number), number > self.safe_boxes, wound))
        return tuple(boxes)

    def guards(self, number: int) -> bool:
        return number <= self.guarded_to

    def free(self, number: int) -> int:
        """How many boxes with this number are empty."""
        return (2 if number <= self.doubled else 1) - sum(wound.box == number for wound in self.wounds)

    def first_free(self, lowest: int) -> int:
        return self._first_free(lowest, [wound.box for wound in self.wounds])

    def _first_free(self, lowest: int, filled: list[int]) -> int:
        for number in range(lowest, self.last_box + 1):
            if filled.count(number) < (2 if number <= self.doubled else 1):
                return number
        raise RuleError("no-free-box", lowest=lowest)

    def with_wound(self, wound: Wound) -> "Meter":
        return Meter(
            self.safe_boxes, self.doubled, self.armor_value, tuple(sorted((*self.wounds, wound), key=_IN_ORDER))
        )

    def without(self, wound: Wound) -> "Meter":
        wounds = list(self.wounds)
        wounds.remove(wound)
        return replace(self, wounds=tuple(wounds))

    def landing(self, damage: int, *, critical: bool = False, ignore_armor: bool = False) -> Wound | None:
        """The wound that a damage roll makes: in the named box or the next free one. None if armor stops it."""
        if self.out:
            raise RuleError("out-of-action")
        if not 1 <= damage <= self.last_box:
            raise RuleError("no-such-box", last_box=self.last_box, damage=damage)
        if ignore_armor or not self.guards(damage):
            return Wound(self.first_free(damage), damage)
        return Wound(self.first_free(self.guarded_to + 1), damage) if critical else None

    def take(self, damage: int, *, critical: bool = False, ignore_armor: bool = False) -> "Meter":
        """Mark the named box, or the next free one above it. Armor ignores the blow, unless it is critical."""
        wound = self.landing(damage, critical=critical, ignore_armor=ignore_armor)
        return self if wound is None else self.with_wound(wound)

    def finishing_wound(self, *, critical: bool) -> Wound | None:
        """The wound of a hit that needs no damage roll: there is no meter, or a critical finds no free box."""
        if self.safe_boxes == 0 or (critical and self.room == 0):
            box = self.first_free(self.guarded_to + 1)
            return Wound(box, box)
        return None

    def healed(self, wound: Wound, amount: int, *, treated: bool = False) -> tuple["Meter", Wound | None]:
        """Lower one wound and lift it to the lowest free box that fits. Gives the wound back, or None if gone."""
        rest = self.without(wound)
        value = wound.value - amount
        if value <= 0:
            return rest, None
        lifted = Wound(rest.first_free(value), value, wound.treated or treated)
        return rest.with_wound(lifted), lifted

    def healed_by(self, amount: int) -> "Meter":
        """A potion or a spell lowers the most serious wound, and what is left goes to the next."""
        meter = self
        for wound in most_serious_first(self.wounds):
            if amount > 0:
                meter, _ = meter.healed(wound, amount)
                amount -= wound.value
        return meter.reseated()

    def reseated(self) -> "Meter":
        """Seat every wound afresh, lowest value first, as at the end of a pass of healing."""
        return self._seated((wound.value, wound.treated) for wound in self.wounds)

    def _seated(self, values: Iterable[tuple[int, bool]]) -> "Meter":
        wounds: list[Wound] = []
        filled: list[int] = []
        for value, treated in sorted(values):
            filled.append(self._first_free(max(value, filled[-1]) if filled else value, filled))
            wounds.append(_wound(filled[-1], value, treated))
        return Meter(self.safe_boxes, self.doubled, self.armor_value, tuple(wounds))

    def regenerated(self) -> "Meter":
        """A troll's end of round: each wound drops by 1, but not while it is out."""
        if self.out:
            return self
        return self._seated((wound.value - 1, wound.treated) for wound in self.wounds if wound.value > 1)

    @property
    def sound(self) -> bool:
        """Whether every wound sits in a box that exists, at or above its value, and no box is overfull."""
        return all(1 <= w.value <= w.box <= self.last_box and self.free(w.box) >= 0 for w in self.wounds)

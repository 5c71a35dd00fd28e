"""A group of like dice, and what each modifier does to it.

These classes live for one roll and are not frozen, since a frozen dataclass takes three times as long to build.
"""

from dataclasses import dataclass
from functools import lru_cache
from operator import attrgetter
from typing import Protocol

from u13core.dice import Dice
from u13core.notation.limits import MAX_EXTRA_DICE
from u13core.notation.result import FUDGE, Die

_VALUE = attrgetter("value")
_COUNTED = attrgetter("counted")
_die = lru_cache(maxsize=1024)(Die)  # equal dice share one value


class TooManyDice(Exception):
    """Explosions and rerolls went past their limit."""


@dataclass(slots=True)
class Faces:
    """The values that a modifier looks for, as inclusive spans."""

    spans: tuple[tuple[float, float], ...]

    def __contains__(self, value: int) -> bool:
        for low, high in self.spans:  # noqa: SIM110 - asked for every die, and any() is several times slower
            if low <= value <= high:
                return True
        return False

    def __or__(self, other: "Faces") -> "Faces":
        return Faces(self.spans + other.spans)

    def meet(self, low: float, high: float) -> bool:
        """Whether any value from `low` to `high` is among them."""
        for start, end in self.spans:  # noqa: SIM110
            if start <= high and low <= end:
                return True
        return False

    def cover(self, low: float, high: float) -> bool:
        """Whether every value from `low` to `high` is among them."""
        for start, end in sorted(self.spans):
            if start <= low <= end:
                if end >= high:
                    return True
                low = end + 1
        return False


class Thrown:
    """A die on the table. It has `earlier` faces only if it compounded."""

    __slots__ = ("counted", "earlier", "face", "mark", "value")

    def __init__(self, face: int) -> None:
        self.face = self.value = face
        self.earlier: tuple[int, ...] = ()
        self.counted = True
        self.mark = ""


class Tray:
    """The dice of the group being rolled. One tray serves a whole roll, so its extra dice share one limit."""

    __slots__ = ("_dice", "_extra", "_high", "_low", "thrown")
    thrown: list[Thrown]

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._extra = 0

    def throw(self, count: int, sides: int) -> list[int]:
        self._low, self._high = low, high = face_range(sides)
        randint = self._dice.randint
        return [randint(low, high) for _ in range(count)]

    def extra_face(self) -> int:
        self._extra += 1
        if self._extra > MAX_EXTRA_DICE:
            raise TooManyDice
        return self._dice.randint(self._low, self._high)

    def add(self) -> Thrown:
        self.thrown.append(die := Thrown(self.extra_face()))
        return die

    def counted(self) -> list[Thrown]:
        return list(filter(_COUNTED, self.thrown))


class Modifier(Protocol):
    def apply(self, tray: Tray) -> None: ...


@dataclass(slots=True)
class Rank:
    """Keep or drop the highest or lowest few. Of equal dice, the earlier stays."""

    keep: bool
    highest: bool
    count: int

    def apply(self, tray: Tray) -> None:
        best_first = sorted(tray.counted(), key=_VALUE, reverse=self.highest == self.keep)
        for die in best_first[self.count if self.keep else -self.count :]:
            die.counted = False


@dataclass(slots=True)
class Sift:
    """Keep or drop dice by their value."""

    keep: bool
    faces: Faces

    def apply(self, tray: Tray) -> None:
        for die in tray.counted():
            die.counted = (die.value in self.faces) == self.keep


@dataclass(slots=True)
class Reroll:
    faces: Faces
    once: bool

    def apply(self, tray: Tray) -> None:
        for die in tray.counted():
            while die.value in self.faces:
                die.counted = False
                die = tray.add()
                if self.once:
                    break


@dataclass(slots=True)
class Explode:
    """`style` is `!` (add a die), `!p` (add a die, less 1), `!!` (add to the same die) or `ra` (one die, once)."""

    faces: Faces
    style: str

    def apply(self, tray: Tray) -> None:
        for die in tray.counted():
            value = die.value
            while value in self.faces:
                if self.style == "!!":
                    die.earlier += (die.face,)
                    die.face = value = tray.extra_face()
                    die.value += value
                    continue
                die.mark = "!"
                die = tray.add()
                value = die.value
                if self.style == "ra":
                    return
                if self.style == "!p":
                    die.value -= 1


@dataclass(slots=True)
class Clamp:
    """Raise low dice to a minimum, or lower high dice to a maximum."""

    bound: int
    minimum: bool

    def apply(self, tray: Tray) -> None:
        limit = max if self.minimum else min
        for die in tray.counted():
            die.value = limit(die.value, self.bound)


@dataclass(slots=True)
class Group:
    """Dice and their modifiers. With `successes`, it is worth those less its `failures`; otherwise, its sum."""

    count: int
    sides: int
    modifiers: tuple[Modifier, ...] = ()
    successes: Faces | None = None
    failures: Faces | None = None

    def roll(self, tray: Tray) -> tuple[int, tuple[Die, ...]]:
        faces = tray.throw(self.count, self.sides)
        if not self.modifiers and self.successes is None:
            return sum(faces), tuple(map(_die, faces))
        tray.thrown = list(map(Thrown, faces))
        for modifier in self.modifiers:
            modifier.apply(tray)
        total = 0
        record: list[Die] = []
        for die in tray.thrown:
            if die.value != die.face:
                die.mark += f"→{die.value}"
            if die.counted:
                total += die.value if self.successes is None else self._score(die, self.successes)
            for face in die.earlier:
                record.append(_die(face, die.counted, "!"))
            record.append(_die(die.face, die.counted, die.mark))
        return total, tuple(record)

    def _score(self, die: Thrown, successes: Faces) -> int:
        success = die.value in successes
        failure = self.failures is not None and die.value in self.failures
        die.mark += "✓" * success + "✗" * failure
        return success - failure


@dataclass(slots=True)
class Pick:
    """Keep some of the rolls in braces, by their totals. Roll `n` has the parts from `bounds[n]` to `bounds[n + 1]`."""

    bounds: tuple[int, ...]
    highest: bool
    count: int


def face_range(sides: int) -> tuple[int, int]:
    return (-1, 1) if sides == FUDGE else (1, sides)

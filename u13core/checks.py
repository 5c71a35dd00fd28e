"""Checks: a skill against a difficulty gives an edge, the edge gives the dice, the total gives the outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from u13core.dice import Dice, Pool, Roll

UNLUCKY = 13
FAVORED = 20
CRITICAL = 24


class Edge(StrEnum):
    PENALTY = "penalty"
    NORMAL = "normal"
    BONUS = "bonus"

    @classmethod
    def of(cls, level: int, difficulty: int = 0) -> "Edge":
        """Only the sign of the gap matters."""
        return cls.NORMAL.stepped(level - difficulty)

    def stepped(self, steps: int) -> "Edge":
        """Move up or down, never past bonus or penalty."""
        return _LADDER[max(0, min(2, _LADDER.index(self) + steps))]

    @property
    def pool(self) -> Pool:
        return _POOLS[self]


_LADDER = tuple(Edge)
_POOLS = {Edge.PENALTY: Pool(3, 2), Edge.NORMAL: Pool(2, 2), Edge.BONUS: Pool(3, 2, highest=True)}


class Outcome(StrEnum):
    FAILURE = "failure"
    THIRTEEN = "thirteen"
    SUCCESS = "success"
    CRITICAL = "critical"

    @classmethod
    def of(cls, total: int) -> "Outcome":
        if total == UNLUCKY:
            return cls.THIRTEEN
        if total == CRITICAL:
            return cls.CRITICAL
        return cls.SUCCESS if total > UNLUCKY else cls.FAILURE


@dataclass(frozen=True, slots=True)
class Step:
    """A circumstance that moves the edge: a condition of the roller's, or of their `opponent`."""

    cause: str
    steps: int
    opponent: bool = False


@dataclass(frozen=True, slots=True)
class Terms:
    """What a check is rolled at, and why. The numbers are None where they are someone's secret."""

    skill: str
    edge: Edge
    level: int | None = None
    difficulty: int | None = None
    steps: tuple[Step, ...] = ()
    chosen: bool = False
    called_shot: bool = False
    against: str = ""  # in an opposed check, the other's skill

    @classmethod
    def of(
        cls,
        skill: str,
        level: int,
        difficulty: int = 0,
        steps: Sequence[Step] = (),
        *,
        chosen: Edge | None = None,
        called_shot: bool = False,
    ) -> "Terms":
        """Conditions cancel out and move the edge, unless one is `chosen`. A called shot then costs one step."""
        edge = chosen or Edge.of(level, difficulty).stepped(sum(step.steps for step in steps))
        if called_shot:
            edge = edge.stepped(-1)
        return cls(skill, edge, level, difficulty, () if chosen else tuple(steps), bool(chosen), called_shot)

    def roll(self, dice: Dice, entered: Sequence[int] = ()) -> "Check":
        return Check(self, self.edge.pool.roll(dice, entered))


@dataclass(frozen=True, slots=True)
class Check:
    """A rolled check. `accepted` is the answer to a 13, and None until there is one."""

    terms: Terms
    roll: Roll
    accepted: bool | None = None

    @property
    def total(self) -> int:
        return self.roll.total

    @property
    def outcome(self) -> Outcome:
        return Outcome.of(self.total)

    @property
    def open(self) -> bool:
        """A 13 that nobody has answered."""
        return self.total == UNLUCKY and self.accepted is None

    @property
    def succeeded(self) -> bool:
        return self.total > UNLUCKY or (self.total == UNLUCKY and self.accepted is True)

    @property
    def favored(self) -> bool:
        """An ordinary hit of 20 or more: the GM may grant the favored spot for free."""
        return FAVORED <= self.total < CRITICAL and not self.terms.called_shot

    @property
    def doubles(self) -> bool:
        return len(set(self.roll.kept)) == 1

    def veiled(self) -> "Check":
        """Without a hidden foe's skill, and its level, which is the difficulty."""
        return replace(self, terms=replace(self.terms, difficulty=None, against=""))


def check(dice: Dice, level: int = 0, difficulty: int = 0) -> Check:
    """Roll a plain check."""
    return Terms.of("", level, difficulty).roll(dice)

"""Twelve-sided dice, and which of them count."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from u13core import vocabulary
from u13core.errors import RuleError
from u13core.names import SEPARATORS
from u13core.vocabulary import Kind

SIDES = 12


class Dice(Protocol):
    """A source of dice, such as `random.Random`. It is called once for each die and for nothing else."""

    def randint(self, low: int, high: int, /) -> int: ...


@dataclass(frozen=True, slots=True)
class Pool:
    """Roll `size` d12 and keep the highest or lowest `keep`."""

    size: int
    keep: int
    highest: bool = False

    def read(self, faces: Sequence[int], *, by_hand: bool = False) -> "Roll":
        """Say which of these faces count."""
        if len(faces) != self.size or not all(1 <= face <= SIDES for face in faces):
            raise RuleError("wrong-dice", size=self.size, most=SIDES)
        best_first = sorted(range(self.size), key=faces.__getitem__, reverse=self.highest)
        return Roll(tuple(faces), tuple(sorted(best_first[self.keep :])), by_hand)

    def roll(self, dice: Dice, entered: Sequence[int] = ()) -> "Roll":
        """Roll the pool, unless enough real dice were `entered`: then the first of those stand."""
        if len(entered) >= self.size:
            return self.read(entered[: self.size], by_hand=True)
        return self.read([dice.randint(1, SIDES) for _ in range(self.size)])


@dataclass(frozen=True, slots=True)
class Roll:
    """Every die in the order rolled, with the positions of those that do not count."""

    faces: tuple[int, ...]
    dropped: tuple[int, ...] = ()
    by_hand: bool = False

    @property
    def kept(self) -> tuple[int, ...]:
        return tuple(face for position, face in enumerate(self.faces) if position not in self.dropped)

    @property
    def total(self) -> int:
        return sum(self.kept)


def read_faces(text: str) -> tuple[int, ...]:
    """Read real dice as people type them: `5 7 11`, `5,7,11`, `[5 + 7 + 11]`."""
    words = re.findall(
        rf"[^\s{SEPARATORS}+/&.()\[\]]+", vocabulary.in_english(Kind.AND, text).casefold().replace("and", " ")
    )
    if not 1 <= len(words) <= 3 or not all(w.isdecimal() and len(w) < 3 and 1 <= int(w) <= SIDES for w in words):
        raise RuleError("unreadable-dice", most=SIDES)
    return tuple(map(int, words))

"""What a roll leaves behind. These values are stored as JSON, where a named tuple is a short array."""

import operator
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from u13core.dice import SIDES

FUDGE = 0
"""The `sides` of a Fudge die, whose faces are -1, 0 and 1."""

_STORED_BYTES = 5_200  # for the parts and dice of one roll: as many as a card has room for
_COMPARISONS = {"≥": operator.ge, "≤": operator.le, ">": operator.gt, "<": operator.lt, "=": operator.eq}


class Die(NamedTuple):
    """One face, as it fell. `mark` may hold `!` (exploded), `→n` (counts as n), `✓` (success) and `✗` (failure)."""

    face: int
    counted: bool = True
    mark: str = ""


class Part(NamedTuple):
    """A stretch of the expression, then the dice it ends on, if any, how many `more` are not listed, and its label."""

    text: str
    sides: int = 0
    dice: tuple[Die, ...] = ()
    more: int = 0
    label: str = ""


class Target(NamedTuple):
    sign: str
    number: int

    def met_by(self, total: int) -> bool:
        return bool(_COMPARISONS[self.sign](total, self.number))


class Line(NamedTuple):
    """One result. The texts of its parts, joined, are the expression. It has a comment only in a list of rolls."""

    total: int
    parts: tuple[Part, ...]
    target: Target | None = None
    comment: str = ""


@dataclass(slots=True, unsafe_hash=True)  # a frozen one takes three times as long to build
class Rolled:
    """`reading` is the roll as it was understood, in the usual spelling. Each result has a line.

    `unlisted` tallies the d12s that were left out of the lines, by face.
    """

    reading: str
    lines: tuple[Line, ...]
    comment: str = ""
    is_list: bool = False
    unlisted: tuple[int, ...] = ()

    def faces(self, sides: int) -> tuple[int, ...]:
        """Every face rolled on dice with this many sides, whether or not it counted."""
        listed = [die.face for line in self.lines for part in line.parts if part.sides == sides for die in part.dice]
        tally = enumerate(self.unlisted if sides == SIDES else (), 1)
        return (*listed, *(face for face, count in tally for _ in range(count)))

    def for_the_log(self) -> "Rolled":
        """The same, without the dice that no card could show."""
        kept = replace(self, lines=tuple(fitted(self.lines, _STORED_BYTES, _stored_size)))
        lost = Counter(self.faces(SIDES)) - Counter(kept.faces(SIDES))
        return replace(kept, unlisted=tuple(lost[face] for face in range(1, SIDES + 1))) if lost else kept


def fitted(lines: Sequence[Line], room: int, size: Callable[[Line], int]) -> Sequence[Line]:
    """The lines, with those that are over their share of the room shortened if they do not all fit."""
    sizes = list(map(size, lines))
    if sum(sizes) <= room:
        return lines
    share = room // len(lines)
    return [line if each <= share else _shortened(line, share, size) for line, each in zip(lines, sizes, strict=True)]


def _shortened(line: Line, room: int, size: Callable[[Line], int]) -> Line:
    """List as many dice of each group as fit. Failing that, cut the expression itself."""
    expression = "".join(part.text for part in line.parts)

    def listing(most: int) -> Line:
        parts = (
            Part(*part[:2], part.dice[:most], part.more + len(part.dice[most:]), part.label) for part in line.parts
        )
        return line._replace(parts=tuple(parts))

    def cut(length: int) -> Line:
        return line._replace(parts=(Part(expression[:length] + "…" * (length < len(expression))),))

    for shorter, choices in (
        (listing, max((len(part.dice) for part in line.parts), default=0)),
        (cut, len(expression)),
    ):
        if fitting := bisect(range(choices + 1), room, key=lambda choice: size(shorter(choice))):
            return shorter(fitting - 1)
    return line._replace(parts=())


def _stored_size(line: Line) -> int:
    parts = sum(24 + len(part.text.encode()) + 4 * len(part.label) for part in line.parts)
    return parts + sum(12 + len(f"{die.face}{die.mark}".encode()) for part in line.parts for die in part.dice)

"""The meters that a fight passes through, numbered, so that the rules are asked about each step only once."""

from collections.abc import Callable
from typing import TypeAlias

from u13core.combatant import Combatant
from u13core.meter import Meter

Step: TypeAlias = Callable[[Meter], Meter]
"""One thing that the rules can do to a meter."""

OUT = -1


class States:
    """`rows[state][step]` is the state that follows, or OUT, once `after` has worked it out.

    Meters are one state if the same boxes are filled and, where they regenerate, the wounds have the same values.
    """

    def __init__(self) -> None:
        self.rows: list[dict[Step, int]] = []
        self._meters: list[tuple[Meter, bool]] = []
        self._numbers: dict[tuple[int, ...], int] = {}

    def clear(self) -> None:
        for table in (self.rows, self._meters, self._numbers):
            table.clear()

    def start(self, who: Combatant) -> int:
        return self._number(who.meter, who.regenerates)

    def after(self, state: int, step: Step) -> int:
        row = self.rows[state]
        if step not in row:
            meter, regenerates = self._meters[state]
            row[step] = state if (changed := step(meter)) is meter else self._number(changed, regenerates)
        return row[step]

    def _number(self, meter: Meter, regenerates: bool) -> int:
        values = sorted([wound.value for wound in meter.wounds]) if regenerates else ()
        key = (meter.safe_boxes, meter.doubled, meter.armor_value, regenerates, *[w.box for w in meter.wounds], *values)
        if key not in self._numbers:
            if meter.out:
                return OUT
            self._numbers[key] = len(self.rows)
            self.rows.append({})
            self._meters.append((meter, regenerates))
        return self._numbers[key]

"""The meters that a fight passes through, each kept once, so that the rules are asked about each step only once."""

from collections.abc import Callable
from typing import TypeAlias

from u13core.meter import Meter

Step: TypeAlias = Callable[[Meter], Meter]
"""One thing that the rules can do to a meter."""


class State:
    """`following` has the state after each step that has been worked out so far."""

    __slots__ = ("exact", "following", "meter", "out")

    def __init__(self, meter: Meter, exact: bool) -> None:
        self.meter, self.exact, self.out = meter, exact, meter.out
        self.following: dict[Step, State] = {}


class States:
    """Meters are one state if the same boxes are filled. For one that may heal, the wounds' values must match too."""

    def __init__(self) -> None:
        self._known: dict[tuple[int, ...], State] = {}

    def __len__(self) -> int:
        return len(self._known)

    def clear(self) -> None:
        for state in self._known.values():
            state.following.clear()  # or they would wait for the garbage collector
        self._known.clear()

    def of(self, meter: Meter, *, may_heal: bool) -> State:
        values = sorted([wound.value for wound in meter.wounds]) if may_heal else ()
        key = (meter.safe_boxes, meter.doubled, meter.armor_value, may_heal, *[w.box for w in meter.wounds], *values)
        if not may_heal and meter.out:
            key = ()
        if key not in self._known:
            self._known[key] = State(meter, may_heal)
        return self._known[key]

    def after(self, state: State, step: Step) -> State:
        if (following := state.following.get(step)) is None:
            changed = step(state.meter)
            following = state if changed is state.meter else self.of(changed, may_heal=state.exact)
            state.following[step] = following
        return following

"""A power from the options of a command, the blanks of a form or the cells of a spreadsheet. It has no grammar."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from u13core import item_names
from u13core.built_in import skill_name
from u13core.combatant import Sheet
from u13core.condition import Condition, Scope
from u13core.damage import DamageKind
from u13core.errors import RuleError, option
from u13core.names import find, fold, listed, same_thing, tidy
from u13core.power import Cost, Power, Targets
from u13core.ready_made import CONDITIONS, POWERS
from u13core.statlists.grammar import is_nothing


@dataclass(frozen=True)
class PowerOptions:
    """None is an option that was left out."""

    name: str | None = None
    skill: str | None = None
    targets: Targets | None = None
    value: int | None = None
    major: bool | None = None
    heal: int | None = None
    condition: str | None = None
    step: int | None = None
    on: Scope | None = None
    armor: int | None = None
    loses_turn: bool | None = None
    poison: DamageKind | None = None
    rounds: int | None = None
    cost: str | None = None
    uses: int | None = None
    like: str | None = None

    def read(self, sheet: Sheet, ready_made: Sequence[Power] = POWERS) -> Power:
        """What is left out comes from the power that it is `like`, or else from the sheet's power of that name."""
        name = tidy(self.name or "")
        base = sheet.power(name) if self.like is None else find(self.like, ready_made, "ready-made power")
        if not (name or base):
            raise RuleError("power-needs-a-name")
        power = replace(base or Power(name), **_given(name=name or None, targets=self.targets, value=self.value))
        power = replace(power, **_given(major=self.major, heal=self.heal, uses=self.uses), used=0)
        power = replace(power, condition=self._condition(power))
        if self.skill is not None:
            known = sheet.skill(self.skill)
            power = replace(
                power, skill="" if is_nothing(self.skill) else known.name if known else skill_name(tidy(self.skill))
            )
        if self.cost is not None:
            with option("cost"):
                power = replace(power, cost=_cost(self.cost, sheet))
        if base is None and self.targets is None and _is_helpful(power):
            power = replace(power, targets=Targets.FRIEND)
        power.validate()
        return power

    def _condition(self, power: Power) -> Condition | None:
        parts = _given(step=self.step, scope=self.on, armor=self.armor, loses_turn=self.loses_turn)
        parts |= _given(damage=self.poison, rounds=self.rounds)
        if self.condition is not None and is_nothing(self.condition):
            return None
        base = power.condition or Condition(power.name)
        if self.condition is not None and not (power.condition and same_thing(base.name, self.condition)):
            ready_made = (each for each in CONDITIONS if same_thing(each.name, self.condition))
            base = next(ready_made, replace(base, name=tidy(self.condition)))
        return replace(base, **parts) if parts or self.condition is not None else power.condition


def read_powers(text: str, known: Sequence[Power] = POWERS) -> tuple[Power, ...]:
    """A list of powers by name: `Venomous bite, Stun`, or `none`."""
    if is_nothing(text):
        return ()
    pool = {fold(power.name): power for power in reversed(known)}
    names = listed(text, lambda stretch: fold(stretch) in pool)
    return tuple(dict.fromkeys(find(name, pool.values(), "ready-made power") for name in names))


def _cost(typed: str, sheet: Sheet) -> Cost | None:
    if is_nothing(typed):
        return None
    item, *more = item_names.read_beside(typed, sheet.items)
    if more:
        raise RuleError("power-costs-one-item")
    return Cost((item_names.held(sheet.items, item.name) or item).name, item.count)


def _is_helpful(power: Power) -> bool:
    boon = power.condition and (power.condition.armor > 0 or power.condition.step > 0)
    return not power.damages and bool(power.heal or boon)


def _given(**values: object) -> dict[str, Any]:
    return {name: value for name, value in values.items() if value is not None}

"""The three forms for a power: what it does, what it costs, and its condition."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import StrEnum

from bot.engine.results import FormField
from bot.features.sheets.actions.stats import read_name, read_number
from u13core import item_names
from u13core.bounds import MAX_HEALING, MAX_LABEL, MAX_LEVEL, MAX_ROUNDS, MAX_USES
from u13core.built_in import BuiltInSkill
from u13core.combatant import Item, Sheet, Skill
from u13core.condition import Condition, Scope
from u13core.damage import DamageKind
from u13core.errors import Phrase, RuleError
from u13core.names import fold, tidy
from u13core.power import Power, Targets
from u13core.ready_made import CONDITIONS
from u13core.statlists.powers import PowerOptions

_NONE, _KEEP = "none", "keep"
_MOST_SKILLS = 24
_STEPS = {f"{step} {scope}": (step, scope) for step in (-1, 1) for scope in Scope}


class Part(StrEnum):
    MAIN = "main"
    COST = "cost"
    CONDITION = "condition"


def blanks(part: Part, power: Power, sheet: Sheet) -> tuple[FormField, ...]:
    if part is Part.COST:
        cost = item_names.write([Item(power.cost.name, power.cost.count)]) if power.cost else ""
        return _text("cost", cost, MAX_LABEL + 12), _text("uses", power.uses or "")
    if part is Part.CONDITION:
        return _condition_blanks(power.condition or Condition(""))
    skills = [Skill(power.skill, 0)] * bool(power.skill) + [*sheet.all_skills, *(Skill(s, 0) for s in BuiltInSkill)]
    skills = list({fold(skill.name): skill for skill in reversed(skills)}.values())[::-1]
    skills.sort(key=lambda skill: (skill.name != power.skill, not sheet.skill(skill.name)))
    conditions: dict[str, object] = {_KEEP: power.condition} if power.condition else {}
    conditions |= {_NONE: None} | {str(place): condition for place, condition in enumerate(CONDITIONS)}
    return (
        replace(_text("name", power.name, MAX_LABEL), required=True),
        _menu("targets", power.targets, ((each, Phrase("targets-choice", targets=each)) for each in Targets)),
        _menu(
            "skill",
            power.skill or _NONE,
            [
                (_NONE, Phrase("no-skill-choice")),
                *((skill.name, Phrase("as-it-is", text=skill)) for skill in skills[:_MOST_SKILLS]),
            ],
        ),
        _text("amount", power.heal or ("" if power.value is None else power.value)),
        _menu(
            "condition",
            _KEEP if power.condition else _NONE,
            (
                (value, Phrase("as-it-is", text=each) if each else Phrase("no-condition-choice"))
                for value, each in conditions.items()
            ),
        ),
    )


def read(part: Part, answers: Mapping[str, str], power: Power, sheet: Sheet) -> Power:
    """The power, changed as the form says. A blank that is empty takes that part away."""
    if part is Part.COST:
        uses = _number(answers, "uses", 0, MAX_USES) or 0
        return PowerOptions(power.name, cost=tidy(answers["cost"]) or _NONE, uses=uses).read(sheet)
    if part is Part.CONDITION:
        return replace(power, condition=_read_condition(answers, power))
    targets, chosen = Targets(answers["targets"]), answers["condition"]
    hostile = replace(power, targets=targets).hostile
    amount = _number(answers, "amount", 0, MAX_LEVEL if hostile else MAX_HEALING)
    return replace(
        power,
        name=read_name(answers["name"], MAX_LABEL),
        targets=targets,
        skill="" if answers["skill"] == _NONE else answers["skill"],
        value=amount if hostile else None,
        major=power.major and hostile,
        heal=0 if hostile else amount or 0,
        condition=power.condition if chosen == _KEEP else None if chosen == _NONE else CONDITIONS[int(chosen)],
    )


def _condition_blanks(condition: Condition) -> tuple[FormField, ...]:
    steps = [(value, Phrase("step", scope=scope, sign="+" if by > 0 else "−")) for value, (by, scope) in _STEPS.items()]
    harms = [(kind, Phrase("damage-each-round", ignores_armor=False, damage=kind)) for kind in DamageKind]
    held = [condition.damage, condition.step and f"{condition.step} {condition.scope}", condition.loses_turn and "stun"]
    effects = _menu("effects", "", [("stun", Phrase("loses-turns")), *steps, *harms])
    return (
        _text("condition name", condition.name, MAX_LABEL),
        replace(effects, default="\n".join(str(each) for each in held if each), required=False, most_chosen=3),
        _text("armor", condition.armor or ""),
        _text("rounds", condition.rounds or ""),
    )


def _read_condition(answers: Mapping[str, str], power: Power) -> Condition | None:
    chosen, name = answers.get("effects", "").splitlines(), tidy(answers["condition name"])
    armor = _number(answers, "armor", -MAX_LEVEL, MAX_LEVEL) or 0
    if not (chosen or name or armor):
        return None
    steps, harms = [_STEPS[each] for each in chosen if each in _STEPS], [k for k in DamageKind if k in chosen]
    if steps[1:] or harms[1:]:
        raise RuleError("one-step-and-one-damage")
    step, scope = steps[0] if steps else (0, Scope.ALL)
    return Condition(
        name or power.name,
        step,
        scope,
        _number(answers, "rounds", 1, MAX_ROUNDS),
        harms[0] if harms else None,
        ignore_armor=bool(harms and power.condition and power.condition.ignore_armor),
        armor=armor,
        loses_turn="stun" in chosen,
    )


def _number(answers: Mapping[str, str], name: str, low: int, high: int) -> int | None:
    return read_number(answers[name], Phrase("power-blank", field=name), low, high)


def _text(name: str, default: object, longest: int = 12) -> FormField:
    label, hint = Phrase("power-blank", field=name), Phrase("power-hint", field=name)
    return FormField(name, label, str(default), longest=longest, hint=hint)


def _menu(name: str, default: str, options: Iterable[tuple[str, Phrase | str]]) -> FormField:
    return replace(_text(name, default), required=True, options=tuple(options))

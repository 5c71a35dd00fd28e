"""The words for a roll: its dice, its outcome, and why it was rolled that way. A newcomer learns the rules here."""

from bot.render import meters
from bot.render.text import bold, esc
from u13core.checks import Check, Edge, Outcome, Terms
from u13core.combatant import Weapon
from u13core.damage import DamageKind, matched
from u13core.dice import Roll
from u13core.events import Checked, Hurt, Seemed
from u13core.meter import Look
from u13core.table import Purpose

_EDGE_DICE = {Edge.BONUS: "highest two of 3d12", Edge.NORMAL: "2d12", Edge.PENALTY: "lowest two of 3d12"}
_KIND_DICE = {DamageKind.MAJOR: "1d12", DamageKind.GREATER: "lowest of 2d12", DamageKind.STANDARD: "lowest of 3d12"}
_OUTCOMES = {Purpose.ATTACK: ("Miss", "Hit"), Purpose.DEFENSE: ("Hit", "Dodged")}


def faces(roll: Roll) -> str:
    return ", ".join(f"~~{face}~~" if i in roll.dropped else str(face) for i, face in enumerate(roll.faces))


def dice(roll: Roll) -> str:
    return f"🎲 {faces(roll)} = **{roll.total}**{' (real dice)' if roll.by_hand else ''}"


def outcome(check: Check, purpose: Purpose) -> str:
    if check.open:
        return "Unlucky 13"
    if check.outcome is Outcome.CRITICAL and purpose is not Purpose.DEFENSE:
        return "Critical hit" if purpose is Purpose.ATTACK else "Critical success"
    return _OUTCOMES.get(purpose, ("Failure", "Success"))[check.succeeded]


def check_line(event: Checked) -> str:
    check = event.check
    answer = "" if check.accepted is None else ", Bad Thing accepted" if check.accepted else ", no Bad Thing"
    return f"{dice(check.roll)} · **{outcome(check, event.purpose)}**{answer}"


def why_edge(terms: Terms, purpose: Purpose) -> str:
    against = {Purpose.ATTACK: "Agility", Purpose.DEFENSE: "Fighting"}.get(
        purpose, f"their {esc(terms.against)}" if terms.against else "difficulty"
    )
    skill = f"{esc(terms.skill) or 'level'} {terms.level}"
    if terms.chosen:
        reasons = ["chosen by hand"]
    elif terms.level is None or terms.difficulty is None:
        reasons = [f"{skill} against a hidden foe"]
    else:
        relation = ("equals", "is above", "is below")[
            (terms.level > terms.difficulty) - (terms.level < terms.difficulty)
        ]
        reasons = [f"{skill} {relation} {against} {terms.difficulty}"]
    reasons += [
        f"{'opponent ' * step.opponent}{esc(step.cause)} is a step {'up' if step.steps > 0 else 'down'}"
        for step in terms.steps
    ]
    if terms.called_shot:
        reasons.append("a called shot is a step down")
    return f"{terms.edge.capitalize()} ({_EDGE_DICE[terms.edge]}): {'; '.join(reasons)}."


def why_kind(kind: DamageKind, weapon: Weapon | None = None, armor_value: int = 0) -> str:
    opening = f"{kind.capitalize()} damage ({_KIND_DICE[kind]})"
    if weapon is None:
        return f"{opening}."
    if weapon.major:
        return f"{opening}: {esc(weapon.name)} is a major weapon, whatever the armor."
    relation = "is above" if kind is DamageKind.GREATER else "is not above"
    return f"{opening}: {esc(weapon.name)} {weapon.value} {relation} armor {armor_value}."


def damage_lines(event: Hurt | Seemed) -> list[str]:
    if isinstance(event, Seemed):
        return [f"Damage {dice(event.roll)}" if event.roll else "No damage is rolled.", harm(event)]
    if event.blow.roll or event.amount:
        return [f"Damage {dice(event.blow.roll) if event.blow.roll else f'**{event.amount}**'} · **{landing(event)}**"]
    if event.blow.meter.safe_boxes:
        return ["A critical with no free box left: no damage is rolled."]
    return ["There is no meter, so any hit drops it: no damage is rolled."]


def damage_reasons(event: Hurt | Seemed) -> list[str]:
    if isinstance(event, Seemed) or not (value := event.blow.roll.total if event.blow.roll else event.amount):
        return []
    blow, meter = event.blow, event.blow.meter
    why = [why_kind(event.kind, event.weapon, meter.armor_value)] if blow.roll else []
    if blow.wound is None:
        why.append(f"Armor guards the boxes up to {meter.guarded_to}.")
    elif meter.safe_boxes == 0:
        why.append("There is no meter, so any hit drops it.")
    elif meter.guards(value):
        why.append("It ignores armor." if event.ignore_armor else "A critical gets past armor, to the lowest free box.")
    elif blow.wound.box > value:
        why.append(f"Box {value} is full, so it moves up, but its value stays {value}.")
    if blow.second:
        why.append("The two lowest dice match, so by the house rule the blow lands twice.")
    return [" ".join(why)] if why else []


def damage_roll(event: Hurt | Seemed) -> Roll | None:
    return event.blow.roll if isinstance(event, Hurt) else event.roll


def doubles(event: Hurt | Seemed) -> bool:
    roll = damage_roll(event)
    return bool(roll and matched(roll))


def landing(event: Hurt) -> str:
    wound, second = event.blow.wound, event.blow.second
    if wound and second:
        return f"Wounds in boxes {wound.box} and {second.box}"
    return f"Wound in box {wound.box}" if wound else "Armor stops it"


def effect(event: Hurt | Seemed) -> str:
    if isinstance(event, Seemed):
        return f"{bold(event.who.name)} is out of action" if event.look is Look.OUT else f"it is {event.look}"
    return f"{bold(event.who.name)} is out of action" if event.blow.meter.out else landing(event).lower()


def harm(event: Hurt | Seemed) -> str:
    """What became of whoever was hit, as a sentence."""
    name = bold(event.who.name)
    if isinstance(event, Seemed):
        return f"{name} is {event.look}."
    if event.blow.meter.out:
        return f"{name} is out of action."
    if event.blow.wound is None:
        return f"{name}'s armor stops it."
    if second := event.blow.second:
        return f"{name} takes wounds in boxes {meters.wound(event.blow.wound)} and {meters.wound(second)}."
    return f"{name} takes a wound in box {meters.wound(event.blow.wound)}."

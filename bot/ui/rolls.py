"""The words for a roll: its dice, its outcome, and why it was rolled that way. A newcomer learns the rules here."""

from collections.abc import Sequence

from bot.ui import meters
from bot.ui.message import Color
from bot.ui.text import Markup
from bot.ui.voice import words_only
from bot.ui.words import built_in, marked
from u13core.checks import Check, Outcome, Terms
from u13core.combatant import AGILITY, FIGHTING, Weapon
from u13core.damage import DamageKind, matched
from u13core.dice import Roll
from u13core.errors import Phrase
from u13core.events import Checked, HiddenHurt, Hurt
from u13core.meter import Look
from u13core.pending import Purpose


def faces(roll: Roll) -> Markup:
    return set_apart(list(map(str, roll.kept)), [str(roll.faces[position]) for position in sorted(roll.dropped)])


def set_apart(counted: Sequence[str], dropped: Sequence[str]) -> Markup:
    """The dice that count, then the rest. A line through a digit is easily missed, and screen readers skip it."""
    if not dropped:
        return Markup(", ".join(counted))
    struck = Markup(", ".join(die if words_only() else f"~~{die}~~" for die in dropped))
    return marked("some-dice-dropped", any_counted=bool(counted), counted=Markup(", ".join(counted)), dropped=struck)


def dice(roll: Roll) -> Markup:
    return marked("dice-rolled", real_dice=roll.by_hand, faces=faces(roll), total=roll.total)


def result(check: Check) -> Outcome:
    """A 13 that has been answered is a success or a failure."""
    if check.open or check.outcome is Outcome.CRITICAL:
        return check.outcome
    return Outcome.SUCCESS if check.succeeded else Outcome.FAILURE


def outcome(check: Check, purpose: Purpose) -> Markup:
    return marked("outcome", purpose_and_outcome=f"{purpose if purpose.in_combat else Purpose.SKILL} {result(check)}")


def check_line(event: Checked) -> Markup:
    check = event.check
    return marked("check", accepted=check.accepted, dice=dice(check.roll), outcome=outcome(check, event.purpose))


def why_edge(terms: Terms, purpose: Purpose) -> Markup:
    level, difficulty = terms.level, terms.difficulty
    if terms.chosen or level is None or difficulty is None:
        case = "chosen" if terms.chosen else "hidden"
    else:
        case = "equal" if level == difficulty else "above" if level > difficulty else "below"
    against = built_in({Purpose.ATTACK: AGILITY, Purpose.DEFENSE: FIGHTING}.get(purpose, terms.against))
    if case not in ("chosen", "hidden") and not purpose.in_combat:
        case = f"{case} {'theirs' if terms.against else 'difficulty'}"
    skill = built_in(terms.skill) or marked("unnamed-skill")
    reasons = [marked("edge", comparison=case, skill=skill, level=level, against=against, difficulty=difficulty)]
    reasons += [
        marked(
            "opponents-edge-step" if step.opponent else "edge-step",
            up=step.steps > 0,
            cause=built_in(step.cause) or Phrase("a-secret-cause"),
        )
        for step in terms.steps
    ]
    return marked("why-this-edge", edge=terms.edge, reasons=reasons + [marked("called-shot-step")] * terms.called_shot)


def why_kind(kind: DamageKind, weapon: Weapon | None = None, armor_value: int = 0) -> Markup:
    """The weapon is given as the reason only where it is one: a house rule may have changed the kind."""
    case = kind if weapon and weapon.against(armor_value) is kind else "unknown"
    named, value = marked("kind-of-damage", kind=kind), weapon and weapon.value
    return marked("why-this-damage", reason=case, kind=named, weapon=weapon, value=value, armor=armor_value)


def damage_lines(event: Hurt | HiddenHurt) -> list[str]:
    if isinstance(event, HiddenHurt):
        return [marked("unseen-damage", dice=dice(event.roll)) if event.roll else marked("no-damage"), harm(event)]
    if event.roll or event.amount:
        amount = dice(event.roll) if event.roll else Markup(f"**{event.amount}**")
        return [marked("damage", amount=amount, landing=landing(event))]
    return [marked("why-no-damage", has_meter=bool(event.blow.meter.safe_boxes))]


def damage_reasons(event: Hurt | HiddenHurt) -> list[str]:
    if isinstance(event, HiddenHurt) or not (value := event.roll.total if event.roll else event.amount):
        return []
    blow, meter = event.blow, event.blow.meter
    why = [why_kind(event.kind, event.weapon, meter.armor_value)] if blow.roll else []
    belies_the_armor = meter.guards(value) == bool(blow.wound)  # a secret condition has changed it
    if meter.safe_boxes and belies_the_armor and not (event.critical or event.ignore_armor):
        why.append(marked("armor-is-changed-unseen"))
    elif blow.wound is None:
        why.append(marked("armor-guards", box=meter.guarded_to))
    elif meter.safe_boxes == 0:
        why.append(marked("any-hit-drops-it"))
    elif meter.guards(value):
        why.append(marked("past-armor", ignores_armor=event.ignore_armor))
    elif blow.wound.box > value:
        why.append(marked("wound-moves-up", value=value))
    if blow.second:
        why.append(marked("lands-twice"))
    return [" ".join(why)] if why else []


def doubles(event: Hurt | HiddenHurt) -> bool:
    return bool(event.roll and matched(event.roll))


def fells(event: Hurt | HiddenHurt) -> bool:
    return event.look is Look.OUT


def landing(event: Hurt) -> Markup:
    return marked("landing", count=len(event.blow.wounds), boxes=[wound.box for wound in event.blow.wounds])


def with_effect(headline: Markup, event: Hurt | HiddenHurt | None) -> Markup:
    if event is None:
        return headline
    if fells(event):
        effect = fate(event)
    else:
        effect = landing(event) if isinstance(event, Hurt) else marked("it-looks", look=event.look)
    return marked("with-its-effect", headline=headline, effect=effect)


def fate(event: Hurt | HiddenHurt) -> Markup:
    """What became of whoever was hit."""
    if isinstance(event, HiddenHurt):
        return marked("they-look", healed=event.healed, who=event.who, look=event.look)
    boxes = list(map(meters.wound, event.blow.wounds))
    return marked("befell", wounds="out" if fells(event) else len(boxes), who=event.who, boxes=boxes)


def caused(event: Hurt | HiddenHurt) -> Markup:
    return (
        marked("with-its-effect", headline=built_in(event.reason), effect=fate(event)) if event.reason else fate(event)
    )


def harm(event: Hurt | HiddenHurt) -> Markup:
    return marked("full-stop", clause=fate(event))


def color_of(checks: Sequence[Checked]) -> Color:
    last = checks[-1]
    if last.check.open:
        return Color.THIRTEEN
    if all(event.check.succeeded for event in checks):
        return Color.CRITICAL if last.check.outcome is Outcome.CRITICAL else Color.GOOD
    return Color.BAD if last.purpose is Purpose.DEFENSE else Color.PLAIN

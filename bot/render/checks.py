"""The full panel for a check, an attack or a string of defenses, with the damage and the meter."""

from collections.abc import Sequence

from bot.render import meters, narration, prompts, rolls
from bot.render.message import Color, Panel
from bot.render.text import bold, count, esc
from u13core.checks import Outcome
from u13core.combatant import Combatant
from u13core.events import Checked, Event, Hurt, Seemed
from u13core.table import Purpose
from u13core.visibility import View

_ICONS = {Purpose.ATTACK: "⚔️", Purpose.DEFENSE: "🛡️"}


def panel(run: Sequence[Event], view: View, *, later: bool = False) -> tuple[list[str], Panel]:
    """Gives the headlines too. A reason is given once, and the meter once, at the end."""
    checks = [event for event in run if isinstance(event, Checked)]
    first = checks[0]
    headlines: list[tuple[Checked, Hurt | Seemed | None]] = []
    lines: list[str] = []
    explained: set[str] = set()
    for event in run:
        if isinstance(event, Checked):
            headlines.append((event, None))
            said = [f"**{narration.attacker(event)}**"] * (len(checks) > 1) + [rolls.check_line(event)]
            reasons, remarks = _reasons(event), _remarks(event, view)
        elif isinstance(event, Hurt | Seemed):
            headlines[-1] = (headlines[-1][0], event)
            said, reasons, remarks = rolls.damage_lines(event), rolls.damage_reasons(event), []
            if event.favored:
                spot = esc(first.favoring)
                remarks.append(
                    f"⭐ **20+**: the blow finds {spot}."
                    if spot
                    else "⭐ **20+**: the GM may grant the favored spot for free."
                )
            if view.rules.doubles and rolls.doubles(event):
                remarks.append("**Doubles** on the damage dice.")
        lines += ["", *said, *(f"*{reason}*" for reason in reasons if reason not in explained), *remarks]
        explained.update(reasons)

    told = [f"{_headline(check)}{f': {rolls.effect(harm)}' if harm else ''}." for check, harm in headlines]
    deed = narration.deed(first, esc) if len(checks) == 1 else f"{esc(first.who.name)}: {count(len(checks), 'defense')}"
    title, color = f"{_ICONS.get(first.purpose, '🎲')} {deed}", color_of(checks)

    whose = first.other if first.purpose is Purpose.ATTACK and first.other else first.who
    if blows := [event.blow for event in run if isinstance(event, Hurt)]:
        new = next((blow.wound for blow in reversed(blows) if blow.wound), None)
        return told, meters.panel(title, [*lines[1:], ""], color, blows[-1].meter, view.rules, new, whose.name)
    spared = view.by_id.get(whose.id)
    if first.purpose.in_combat and not later and isinstance(spared, Combatant):
        lines += ["", f"{bold(spared.name)}: {meters.wounds(spared.meter)}", meters.row(spared.meter)]
    return told, Panel(title, lines[1:], color)


def _reasons(event: Checked) -> list[str]:
    failed = event.check.outcome is Outcome.FAILURE
    return [rolls.why_edge(event.check.terms, event.purpose), *["It takes 14 or more."] * failed]


def _remarks(event: Checked, view: View) -> list[str]:
    check, attack, lines = event.check, event.purpose is Purpose.ATTACK, []
    if attack and check.terms.called_shot and check.succeeded:
        lines.append("🎯 The called shot lands: the GM says how.")
    if view.rules.doubles and check.doubles:
        lines.append("**Doubles**, should the GM want to make something of them.")
    if event.extra or event.away:
        lines.append("*An extra attack, given by the GM.*" if event.extra else "*Done for a player who is away.*")
    for question in view.questions:
        lines += prompts.offer(question, view) if question.id == event.question else []
    return lines


def color_of(checks: Sequence[Checked]) -> Color:
    last = checks[-1]
    if last.check.open:
        return Color.THIRTEEN
    if all(event.check.succeeded for event in checks):
        return Color.CRITICAL if last.check.outcome is Outcome.CRITICAL else Color.GOOD
    return Color.BAD if last.purpose is Purpose.DEFENSE else Color.PLAIN


def _headline(event: Checked) -> str:
    """The roll in a few words, for notifications, screen readers and those with embeds off."""
    check, who, other = event.check, bold(event.who.name), bold(event.other.name) if event.other else ""
    total = f"{'an' if check.total in (8, 11, 18) else 'a'} {check.total}"
    if check.open:
        return f"{who} rolls an **Unlucky 13**"
    if event.purpose is Purpose.ATTACK:
        verb = "critically hits" if check.outcome is Outcome.CRITICAL else "hits" if check.succeeded else "misses"
        return f"{who} {verb} {other} with {total}"
    if event.purpose is Purpose.DEFENSE:
        return f"{who} {'dodges' if check.succeeded else 'is hit by'} {other} on {total}"
    return f"{narration.deed(event)}: {check.total}, {rolls.outcome(check, event.purpose).lower()}"

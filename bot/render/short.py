"""The short form of a roll: what happened, the dice and the meter, each once. Why? has the reasons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.render import checks, meters, narration, prompts, rolls
from bot.render.message import Color, Panel
from bot.render.text import bold, esc
from u13core.checks import Outcome
from u13core.combatant import HELP, Combatant
from u13core.events import Checked, Event, Hurt, Seemed
from u13core.meter import Look
from u13core.table import Purpose, Who
from u13core.visibility import View


def roll(run: Sequence[Event], view: View) -> tuple[list[str], Panel | None]:
    """A check or an attack with its damage, or a string of defenses."""
    rolled = [event for event in run if isinstance(event, Checked)]
    harms = [event for event in run if isinstance(event, Hurt | Seemed)]
    following = zip(run, (*run[1:], None), strict=True)
    pairs = [
        (e, after if isinstance(after, Hurt | Seemed) else None) for e, after in following if isinstance(e, Checked)
    ]
    first, harm = pairs[0]
    if len(pairs) == 1:
        lines = [_headline(first, harm), f"🎲 {_dice(first, harm, view)}"]
        if harm and harm.favored and first.favoring:
            lines.append(f"⭐ The blow finds {esc(first.favoring)}.")
    else:
        hits = sum(harm is not None for _, harm in pairs)
        what = (
            ("is hit" if hits == 1 else f"takes {hits} hits")
            if hits
            else "defends"
            if rolled[-1].check.open
            else "dodges them all"
        )
        effect = f": {rolls.effect(harms[-1])}" if hits == 1 or (harms and _out(harms[-1])) else ""
        lines = [f"🛡️ {bold(first.who.name)} {what}{effect}"]
        for event, blow in pairs:
            foe, dodged = event.other.name if event.other else "", event.check.succeeded
            lines.append(f"{esc(foe)}: {_dice(event, blow, view)}{' · dodged' * dodged}")
    lines += [line for q in view.questions if q.id == rolled[-1].question for line in prompts.offer(q, view)]
    if not first.purpose.in_combat:
        return lines, None
    whose = first.other if first.purpose is Purpose.ATTACK and first.other else first.who
    return lines, _meter(whose, harms, view, checks.color_of(rolled))


def hazard(event: Hurt | Seemed, view: View) -> tuple[list[str], Panel | None]:
    dice = f" · 🎲 {rolls.faces(rolled)}" if (rolled := rolls.damage_roll(event)) else ""
    line = f"💥 {esc(event.reason)}{': ' * bool(event.reason)}{rolls.harm(event).removesuffix('.')}{dice}"
    return [line], _meter(event.who, [event], view, Color.BAD)


def _headline(event: Checked, harm: Hurt | Seemed | None) -> str:
    check, who, other = event.check, bold(event.who.name), bold(event.other.name) if event.other else ""
    effect = f": {rolls.effect(harm)}" if harm else ""
    if event.purpose is Purpose.ATTACK:
        verb = "critically hits" if check.outcome is Outcome.CRITICAL else "hits" if check.succeeded else "misses"
        if check.open:
            return f"⚔️ {who} attacks {other}"
        return f"⚔️ {who} {verb}{effect}" if harm and _out(harm) else f"⚔️ {who} {verb} {other}{effect}"
    if event.purpose is Purpose.DEFENSE:
        if check.open:
            return f"🛡️ {other} attacks {who}"
        return f"🛡️ {who} dodges {other}" if check.succeeded else f"🛡️ {other} hits {who}{effect}"
    return narration.deed(event) + ("" if check.open else f": **{rolls.outcome(check, event.purpose)}**")


def _dice(event: Checked, harm: Hurt | Seemed | None, view: View) -> str:
    check = event.check
    parts = [
        f"{rolls.faces(check.roll)} = **{'Unlucky ' * check.open}{check.total}**{' ⭐' * bool(harm and harm.favored)}"
    ]
    if harm and (damage := rolls.damage_roll(harm)):
        parts.append(f"damage {rolls.faces(damage)}")
    marks = {
        "Bad Thing": check.accepted,
        "no Bad Thing": check.accepted is False,
        "real dice": check.roll.by_hand,
        "called shot": check.terms.called_shot,
        "helped": any(step.cause == HELP.name for step in check.terms.steps),
        "doubles": (view.rules.doubles and (check.doubles or (harm and rolls.doubles(harm))))
        or (isinstance(harm, Hurt) and harm.blow.second),
        "extra attack": event.extra,
        "player away": event.away,
    }
    return " · ".join([*parts, *(mark for mark, holds in marks.items() if holds)])


def _meter(whose: Who, harms: Sequence[Hurt | Seemed], view: View, color: Color) -> Panel | None:
    """A picture if it has changed."""
    figure, name = view.by_id.get(whose.id), bold(whose.name)
    blows = [harm.blow for harm in harms if isinstance(harm, Hurt)]
    if wounded := [blow for blow in blows if blow.wound]:
        panel = meters.panel("", [], color, blows[-1].meter, view.rules, wounded[-1].wounds[-1])
        panel = replace(panel, lines=[f"{name} · {meters.wounds(blows[-1].meter)}", *panel.lines[1:]])
    elif isinstance(figure, Combatant):
        meter = blows[-1].meter if blows else figure.meter
        beside = not meter.wounds and len(meters.shown_boxes(meter)) <= meters.BESIDE
        lines = [f"{name} · {meters.wounds(meter)}", meters.row(meter)]
        panel = Panel(lines=[" ".join(lines)] if beside else lines, color=color)
    elif figure:
        panel = Panel(lines=[f"{name} · {figure.look}"], color=color)
    else:
        return None
    return replace(panel, thumbnail=figure.portrait if figure else "")


def _out(harm: Hurt | Seemed) -> bool:
    return harm.blow.meter.out if isinstance(harm, Hurt) else harm.look is Look.OUT

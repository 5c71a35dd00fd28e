"""The full panel for a check, an attack or a string of defenses, with the damage and the meter."""

from collections.abc import Sequence

from bot.features.cards.views import narration, prompts
from bot.ui import meters, rolls
from bot.ui.message import Embed
from bot.ui.text import Markup, esc
from bot.ui.words import marked
from u13core.checks import Outcome
from u13core.combatant import Combatant
from u13core.events import Checked, Event, HiddenHurt, Hurt
from u13core.pending import Purpose
from u13core.visibility import View

_ICONS = {Purpose.ATTACK: "⚔️", Purpose.DEFENSE: "🛡️"}


def embed(run: Sequence[Event], view: View, *, later: bool = False) -> tuple[list[str], Embed]:
    """Gives the headlines too. A reason is given once, and the meter once, at the end."""
    checks = [event for event in run if isinstance(event, Checked)]
    first = checks[0]
    headlines: list[tuple[Checked, Hurt | HiddenHurt | None]] = []
    lines: list[str] = []
    explained: set[str] = set()
    for event in run:
        if isinstance(event, Checked):
            headlines.append((event, None))
            said = [f"**{narration.attacker(event)}**"] * (len(checks) > 1) + [rolls.check_line(event)]
            reasons, remarks = _reasons(event), _remarks(event, view)
        elif isinstance(event, Hurt | HiddenHurt):
            headlines[-1] = (headlines[-1][0], event)
            said, reasons, remarks = rolls.damage_lines(event), rolls.damage_reasons(event), []
            if event.favored:
                remarks.append(marked("favored", spot_named=bool(first.favoring), spot=first.favoring))
            if view.rules.doubles and rolls.doubles(event):
                remarks.append(marked("doubles-on-damage"))
        else:
            said, reasons, remarks = [narration.line(event)], [], []
        lines += ["", *said, *(f"*{reason}*" for reason in reasons if reason not in explained), *remarks]
        explained.update(reasons)

    told: list[str] = [marked("full-stop", clause=rolls.with_effect(_headline(c), harm)) for c, harm in headlines]
    deed = marked("several-defenses", who=first.who, count=len(checks)) if checks[1:] else narration.deed(first, esc)
    title, color = f"{_ICONS.get(first.purpose, '🎲')} {deed}", rolls.color_of(checks)

    whose = first.other if first.purpose is Purpose.ATTACK and first.other else first.who
    if blows := [event.blow for event in run if isinstance(event, Hurt)]:
        new = next((blow.wound for blow in reversed(blows) if blow.wound), None)
        return told, meters.embed(title, [*lines[1:], ""], color, blows[-1].meter, view.rules, new, whose.name)
    spared = view.by_id.get(whose.id)
    if first.purpose.in_combat and first.other and not later and isinstance(spared, Combatant):
        state = marked("whose-meter", out=False, who=spared, wounds=meters.wounds(spared.meter))
        lines += ["", state, meters.row(spared.meter)]
    return told, Embed(title, lines[1:], color)


def _reasons(event: Checked) -> list[str]:
    failed = event.check.outcome is Outcome.FAILURE
    return [rolls.why_edge(event.check.terms, event.purpose), *[marked("what-succeeds")] * failed]


def _remarks(event: Checked, view: View) -> list[str]:
    check, attack = event.check, event.purpose is Purpose.ATTACK
    lines: list[str] = []
    if attack and check.terms.called_shot and check.succeeded:
        lines.append(marked("called-shot-lands"))
    if view.rules.doubles and check.doubles:
        lines.append(marked("doubles-on-a-check"))
    if event.extra or event.away:
        lines.append(marked("an-extra-attack" if event.extra else "done-for-someone-away"))
    for thirteen in view.open_thirteens:
        lines += prompts.offer(thirteen, view) if thirteen.id == event.thirteen else []
    return lines


def _headline(event: Checked) -> Markup:
    """The roll in a few words, for notifications, screen readers and those with embeds off."""
    check, purpose = event.check, event.purpose
    if check.open:
        return marked("rolls-a-13", who=event.who)
    if purpose.in_combat:
        return marked(
            "headline",
            purpose_and_outcome=f"{purpose} {rolls.result(check)}",
            who=event.who,
            other=narration.opponent(event),
            total=check.total,
        )
    return marked(
        "check-headline", deed=narration.deed(event), total=check.total, outcome=rolls.outcome(check, purpose)
    )

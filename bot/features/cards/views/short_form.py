"""The short form of a roll: what happened, the dice and the meter, each once. Why? has the reasons."""

from collections.abc import Sequence
from dataclasses import replace

from bot.features.cards.views import narration, prompts
from bot.ui import meters, rolls
from bot.ui.message import Color, Embed
from bot.ui.text import Markup, bold
from bot.ui.voice import words_only
from bot.ui.words import marked
from u13core.combatant import UNARMED, Combatant
from u13core.condition import HELP
from u13core.events import Afflicted, Checked, Event, HiddenHurt, Hurt
from u13core.pending import Purpose, Who
from u13core.visibility import View


def roll(run: Sequence[Event], view: View) -> tuple[list[str], Embed | None]:
    """A check or an attack with its damage, or a string of defenses."""
    rolled = [event for event in run if isinstance(event, Checked)]
    harms = [event for event in run if isinstance(event, Hurt | HiddenHurt)]
    following = zip(run, (*run[1:], None), strict=True)
    pairs = [
        (e, after if isinstance(after, Hurt | HiddenHurt) else None) for e, after in following if isinstance(e, Checked)
    ]
    first, harm = pairs[0]
    if len(pairs) == 1:
        lines: list[str] = [_headline(first, harm), f"🎲 {_dice(first, harm, view)}"]
        if harm and harm.favored and first.favoring:
            lines.append(marked("favored-briefly", spot=first.favoring))
    else:
        lines = [_defenses_headline(rolled, harms)]
        for event, blow in pairs:
            varies = any(each.other == event.other and each.weapon != event.weapon for each in rolled)
            foe, dice = narration.attacker(event) if varies else event.other or "", _dice(event, blow, view)
            # The headline already says what a lone hit did.
            effect = rolls.landing(blow) if isinstance(blow, Hurt) and len(harms) > 1 else ""
            case = "dodged" if event.check.succeeded else "with its effect" if effect else "dice only"
            lines.append(marked("one-of-the-defenses", result=case, foe=foe, dice=dice, effect=effect))
    lines += [line for q in view.open_thirteens if q.id == rolled[-1].thirteen for line in prompts.offer(q, view)]
    lines += [narration.line(event) for event in run if isinstance(event, Afflicted)]
    if not (first.purpose.in_combat and first.other):
        return lines, None
    whose = first.other if first.purpose is Purpose.ATTACK and first.other else first.who
    return lines, _meter(whose, harms, view, rolls.color_of(rolled))


def hazard(event: Hurt | HiddenHurt, view: View) -> tuple[list[str], Embed | None]:
    dice = f" · 🎲 {rolls.faces(event.roll)}" if event.roll else ""
    return [f"💥 {rolls.caused(event)}{dice}"], _meter(event.who, [event], view, Color.BAD)


def _headline(event: Checked, harm: Hurt | HiddenHurt | None) -> Markup:
    check, purpose = event.check, event.purpose
    if not purpose.in_combat:
        deed = narration.deed(event)
        return deed if check.open else marked("short-check", deed=deed, outcome=rolls.outcome(check, purpose))
    fells = harm is not None and rolls.fells(harm)
    case = f"{purpose} {rolls.result(check)}{', fells' * fells}"
    return rolls.with_effect(
        marked("short-headline", purpose_and_outcome=case, who=event.who, other=narration.opponent(event)), harm
    )


def _defenses_headline(rolled: Sequence[Checked], harms: Sequence[Hurt | HiddenHurt]) -> Markup:
    """What several defenses came to, taken together."""
    who, hits = rolled[0].who, sum(not (event.check.succeeded or event.check.open) for event in rolled)
    if not hits:
        return marked("defenses-with-no-hit", open_thirteen=rolled[-1].check.open, who=who, attacks=len(rolled))
    if not harms:
        return marked("defenses", result=hits, who=who, hits=hits)
    blows = [harm.blow for harm in harms if isinstance(harm, Hurt)]
    if (fells := rolls.fells(harms[-1])) or len(blows) < 2:
        return rolls.with_effect(marked("defenses", result="fells" if fells else hits, who=who, hits=hits), harms[-1])
    stopped = sum(not blow.wounds for blow in blows)
    boxes = [wound.box for blow in blows for wound in blow.wounds]
    case = "all stopped" if not boxes and stopped == hits else "some stopped" if stopped else "none stopped"
    wounds = marked("landing", count=len(boxes), boxes=boxes)
    return marked("several-hits", armor_stopped=case, who=who, hits=hits, stopped=stopped, wounds=wounds)


def _dice(event: Checked, harm: Hurt | HiddenHurt | None, view: View) -> Markup:
    check, damage = event.check, harm and harm.roll
    twice = isinstance(harm, Hurt) and harm.blow.second
    doubles = twice or (view.rules.doubles and (check.doubles or (harm and rolls.doubles(harm))))
    total = marked("short-total", open_thirteen=check.open, faces=rolls.faces(check.roll), total=check.total)
    parts = (
        total + " ⭐" * bool(harm and harm.favored),
        harm and harm.favored and words_only() and marked("favored-mark"),
        damage and marked("short-damage", faces=rolls.faces(damage)),
        _weapon(event, view),
        check.accepted is not None and marked("bad-thing-mark", accepted=check.accepted),
        check.roll.by_hand and marked("real-dice-mark"),
        check.terms.called_shot and marked("called-shot-mark"),
        any(step.cause == HELP.name for step in check.terms.steps) and marked("helped-mark"),
        doubles and marked("doubles-mark"),
        event.extra and marked("extra-attack-mark"),
        event.away and marked("player-away-mark"),
    )
    return Markup(" · ".join(part for part in parts if isinstance(part, str)))


def _weapon(event: Checked, view: View) -> Markup | None:
    """An attacker's one weapon goes without saying."""
    weapon, carried = event.weapon, getattr(view.by_id.get(event.who.id), "carried", ())
    if event.purpose is not Purpose.ATTACK or not weapon or carried == (weapon,) or (weapon.power and not event.answer):
        return None
    return marked("weapon-mark", bare_hands=weapon == UNARMED, weapon=weapon)


def _meter(whose: Who, harms: Sequence[Hurt | HiddenHurt], view: View, color: Color) -> Embed | None:
    """A picture if it has changed."""
    figure, name = view.by_id.get(whose.id), bold(whose.name)
    blows = [harm.blow for harm in harms if isinstance(harm, Hurt)]
    if wounded := [blow for blow in blows if blow.wound]:
        embed = meters.embed("", [], color, blows[-1].meter, view.rules, wounded[-1].wounds[-1])
        below = [] if embed.picture else [meters.row(blows[-1].meter)]
        embed = replace(embed, lines=[f"{name} · {meters.wounds(blows[-1].meter)}", *below])
    elif isinstance(figure, Combatant):
        meter = blows[-1].meter if blows else figure.meter
        beside = not meter.wounds and len(meters.shown_boxes(meter)) <= meters.BESIDE and not words_only()
        lines = [f"{name} · {meters.wounds(meter)}", meters.row(meter)]
        embed = Embed(lines=[" ".join(lines)] if beside else lines, color=color)
    elif figure:
        embed = Embed(lines=[f"{name} · {marked('look-name', key=figure.look)}"], color=color)
    else:
        return None
    return embed.with_portrait(figure.portrait if figure else "", whose)

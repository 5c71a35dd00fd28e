"""Plans, their forecasts and their tuning."""

from discord import ButtonStyle

from bot.game.actions.plans import ChangePlan, ListPlans, PlanShown, PlansListed, PlanTuned
from bot.render import chances, meters
from bot.render.bestiary import paged
from bot.render.drawing import draw
from bot.render.message import Button, Color, Message, Panel
from bot.render.text import bold, count, esc
from bot.render.words import say
from u13core.errors import RuleError
from u13core.odds import Forecast
from u13core.plans import Change, Group, Plan, Stat

_STATS = {Stat.ARMOR: "armor", Stat.FIGHTING: "Fighting", Stat.AGILITY: "Agility", Stat.SAFE_BOXES: "safe boxes"}
_HIDDEN = {True: "Its foes arrive hidden", False: "Its foes arrive in the open", None: ""}


@draw.register
def plan(result: PlanShown) -> Message:
    plan, seen, content = result.plan, result.odds, esc(say(result.text))
    lines = [line for group in plan.foes for line in _group(group)]
    if plan.notes:
        lines.append(f"**Notes:** {esc(plan.notes)}")
    panels = [Panel(esc(plan.name), lines, Color.BOARD, footer=_HIDDEN[plan.hidden])]
    if isinstance(seen, RuleError):
        content += f"\n{esc(say(seen))}"
    elif seen:
        forecast = chances.forecast(seen)
        content, panels = forecast.content, [*panels, *forecast.panels]
    return Message(content, panels, [list(map(Button.of, result.buttons))], private=True)


@draw.register
def plans(result: PlansListed) -> Message:
    lines = [
        f"{bold(plan.name)}{mark}\n{esc(plan.listed)}"
        for plans, mark in ((result.own, ""), (result.shared, " (shared with you)"))
        for plan in plans
    ]
    content = f"You have {count(len(result.own), 'plan')} on this server. /plan save adds one."
    return paged(content, "Plans", lines, result.page, ListPlans)


@draw.register
def tuned(result: PlanTuned) -> Message:
    goal, offers, name = result.goal, result.offers, bold(result.plan.name)
    if goal.met(result.forecast):
        verdict = f"{name} is {goal} already."
    elif not offers:
        verdict = f"No small change makes {name} {goal}. Try other foes."
    elif goal.met(offers[0].forecast):
        verdict = f"To make {name} {goal}:"
    else:
        verdict = f"No small change was found that makes {name} {goal}. This comes nearest:"
    lines = []
    for number, offer in enumerate(offers, 1):
        changes = "; ".join(_change(result.plan, change) for change in offer.changes)
        lines += [f"**{number} · {changes}**", _brief(offer.forecast), ""]
    lines += ["**As it stands**", _brief(result.forecast)]
    footer = (
        f"{goal.capitalize()}: the party wins {goal.win:.0%} of the time, give or take {goal.leeway * 100:g} points"
    )
    buttons = [
        Button(f"Apply {number}", ChangePlan.of(result.plan, offer.changes), ButtonStyle.primary)
        for number, offer in enumerate(offers, 1)
    ]
    return Message(verdict, [Panel("", lines, Color.BOARD, footer=footer)], [buttons], private=True)


def _group(group: Group) -> list[str]:
    sheet = group.sheet
    if not group.count:
        return [f"{bold(sheet.name)} is left out"]
    marks = [f"{word} {by:+}" for stat, word in _STATS.items() if (by := getattr(group, stat))]
    marks += ["ally"] * sheet.ally + ["hidden"] * bool(sheet.hidden)
    title = f"**{group.count} × {esc(sheet.name)}**" + (f" ({', '.join(marks)})" if marks else "")
    routine = f" · attacks: {esc(', '.join(sheet.attacks))}" if sheet.attacks else ""
    return [title, f"*{meters.stats_line(sheet)}{routine}*", *filter(None, [esc(sheet.notes)])]


def _change(plan: Plan, change: Change) -> str:
    old, new = plan.foes[change.group], plan.changed([change]).foes[change.group]
    name, was, now = esc(old.beast.name), old.value(change.stat), new.value(change.stat)
    if change.stat is not Stat.COUNT:
        return f"{name}: {_STATS[change.stat]} {was} → {now}"
    return f"{name}: {abs(change.by)} {'more' if change.by > 0 else 'fewer'} ({was} → {now})" if now else f"No {name}"


def _brief(seen: Forecast) -> str:
    margin = "exact" if seen.exact else f"±{max(seen.margin * 100, 0.1):.1f}"
    length = "may never end" if seen.endless else count(seen.median_rounds, "round")
    return (
        f"The party wins **{chances.chance(seen, seen.win)}** ({margin})\n"
        f"Someone drops {chances.chance(seen, seen.casualty)} · {length}"
    )

"""Plans, their forecasts and their tuning."""

from discord import ButtonStyle

from bot.features.odds.views import chances
from bot.features.prep.actions.plans import ChangePlan, ListPlans, PlanShown, PlansListed, PlanTuned
from bot.features.prep.views.bestiary import paged
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Message
from bot.ui.text import Markup, chunks, esc, noted
from bot.ui.words import marked, plain, say
from u13core.combatant import Beast
from u13core.errors import Phrase, RuleError
from u13core.odds import Forecast
from u13core.plans import Change, Group, Plan, Stat

_PAGE = 2500


@draw.register
def plan(result: PlanShown) -> Message:
    plan, seen = result.plan, result.odds
    content: str = esc(say(result.text))
    lines = [line for group, arrival in zip(plan.foes, result.arrivals, strict=True) for line in _group(group, arrival)]
    if plan.notes:
        lines.append(marked("stat", label=Phrase("stat-label", field="notes"), value=plan.notes))
    embeds = [Embed(esc(plan.name), lines, Color.BOARD, footer=plain("plan-hides-foes", hidden=plan.hidden))]
    if isinstance(seen, RuleError):
        content += f"\n{esc(say(seen))}"
    elif seen:
        forecast = chances.forecast(seen)
        content, embeds = forecast.content, [*embeds, *forecast.embeds]
    return Message(content, embeds, [list(map(Button.of, result.buttons))])


@draw.register
def plans(result: PlansListed) -> Message:
    lines = [
        f"{marked('listed', source=case, name=plan)}\n{esc(plan.listed)}"
        for case, plans in {"own": result.own, "shared": result.shared}.items()
        for plan in plans
    ]
    pages = [[page] for page in chunks(lines, _PAGE)]
    return paged(marked("your-plans", count=len(result.own)), marked("plans-title"), pages, result.page, ListPlans)


@draw.register
def tuned(result: PlanTuned) -> Message:
    goal, offers = result.goal, result.offers
    case = "met" if goal.met(result.forecast) else goal.met(offers[0].forecast) if offers else "no offers"
    verdict = marked("tuned", reached=case, name=result.plan, goal=goal)
    lines = []
    for number, offer in enumerate(offers, 1):
        changes = "; ".join(_change(result.plan, change) for change in offer.changes)
        lines += [f"**{number} · {changes}**", _brief(offer.forecast), ""]
    lines += [marked("as-it-stands"), _brief(result.forecast), chances.weapons(result.arms)]
    footer = plain("goal", goal=goal, win=goal.win, leeway=goal.leeway * 100)
    buttons = [
        Button.saying("apply-button", ChangePlan.of(result.plan, offer.changes), ButtonStyle.primary, number=number)
        for number, offer in enumerate(offers, 1)
    ]
    return Message(verdict, [Embed("", lines, Color.BOARD, footer=footer)], [buttons])


def _group(group: Group, arrival: Beast) -> list[str]:
    sheet = group.sheet
    if not group.count:
        return [marked("left-out", name=sheet)]
    changed = [(Phrase("tuned-stat", stat=stat), getattr(group, stat)) for stat in Stat if stat is not Stat.COUNT]
    marks = [marked("tuned-by", stat=stat, by=by) for stat, by in changed if by]
    marks += [marked("ally-mark")] * sheet.ally + [marked("hidden-mark")] * bool(arrival.hidden)
    if here := group.count - arrival.count:
        marks.append(marked("here-already", count=here))
    stats = marked(
        "planned-stats", has_routine=bool(sheet.attacks), stats=meters.stats_line(sheet), attacks=sheet.attacks
    )
    return [noted(Markup(f"**{group.count} × {esc(sheet.name)}**"), marks), stats, *filter(None, [esc(sheet.notes)])]


def _change(plan: Plan, change: Change) -> str:
    old, new = plan.foes[change.group], plan.changed([change]).foes[change.group]
    was, now = old.value(change.stat), new.value(change.stat)
    stat = "" if change.stat is Stat.COUNT else Phrase("tuned-stat", stat=change.stat)
    case = "stat" if change.stat is not Stat.COUNT else "none" if not now else "more" if change.by > 0 else "fewer"
    return marked("tuning-change", change=case, name=old.beast, stat=stat, was=was, now=now, by=abs(change.by))


def _brief(seen: Forecast) -> str:
    margin = marked("exact") if seen.exact else f"±{max(seen.margin * 100, 0.1):.1f}"
    win, drop = chances.chance(seen, seen.win), chances.chance(seen, seen.casualty)
    return marked("brief-forecast", endless=seen.endless, win=win, margin=margin, drop=drop, rounds=seen.median_rounds)

"""Plans: encounters that a GM prepares in private, forecasts against the party and tunes."""

import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Self

from bot.engine import lookup, put_back
from bot.engine.context import Context
from bot.engine.request_types import CANCEL, Action, Job, Query
from bot.engine.requests import Caller, key
from bot.engine.results import Choice, NeedsInput, Notice, Response, Result, Results
from bot.engine.services import Services
from bot.features.odds.actions import odds
from bot.features.prep.actions import bestiary
from bot.storage.bestiaries import PLANS
from u13core import plans
from u13core.combatant import Beast
from u13core.errors import Phrase, RuleError
from u13core.names import fold, tidy
from u13core.odds import Forecast, tuning
from u13core.odds.tuning import Difficulty, Offer
from u13core.plans import Change, Plan, Stat
from u13core.statlists import is_nothing

LONGEST_CHOICE = 100


@dataclass(frozen=True)
class PlanShown(Result):
    """`arrivals` are its groups as they come to this table. `odds` is the forecast, or why there is none."""

    plan: Plan
    arrivals: Sequence[Beast]
    text: Phrase
    buttons: tuple[Choice, ...] = ()
    odds: "odds.ForecastShown | RuleError | None" = None
    private = True


@dataclass(frozen=True)
class PlansListed(Result):
    own: tuple[Plan, ...]
    shared: tuple[Plan, ...]
    page: int
    private = True


@dataclass(frozen=True)
class PlanTuned(Result):
    plan: Plan
    goal: Difficulty
    forecast: Forecast
    offers: tuple[Offer, ...]
    arms: "odds.Arms"
    private = True


@dataclass(frozen=True)
class SavePlan(Action):
    name: str
    foes: str | None = None
    hidden: bool | None = None
    notes: str | None = None

    private = True

    async def run(self, ctx: Context) -> Results:
        """What is left out stays as it was, and so does the tuning of each kind of foe that stays."""
        old = next((plan for plan in await bestiary.own_plans(ctx) if fold(plan.name) == fold(self.name)), None)
        if old is None and self.foes is None:
            raise RuleError("new-plan-needs-foes", name=tidy(self.name))
        plan = replace(old or Plan("", ()), name=tidy(self.name))
        if self.foes is not None:
            beasts = {fold(group.beast.name): group.beast for group in plan.foes}
            beasts |= {fold(beast.name): beast for beast in await bestiary.available(ctx)}
            tuned = {fold(group.beast.name): group for group in plan.foes}
            foes = (
                replace(tuned.get(fold(group.beast.name), group), beast=group.beast, count=group.count)
                for group in plans.read_foes(self.foes, list(beasts.values()))
            )
            plan = replace(plan, foes=tuple(foes))
        text = Phrase("plan-updated", name=plan.name) if old else Phrase("plan-saved", name=plan.name)
        if self.hidden is not None:
            plan = replace(plan, hidden=self.hidden)
        if self.notes is not None:
            plan = replace(plan, notes="" if is_nothing(self.notes) else tidy(self.notes))
        return _saved(ctx, plan, text, await _store(ctx, plan))


@dataclass(frozen=True)
class ShowPlan(Job):
    name: int | str = 0
    button = "plan name"

    async def run(self, services: Services, caller: Caller) -> Response:
        async with services.look(caller) as ctx:
            plan = await _find(ctx, self.name)
        text, arrivals = Phrase("plan-shown", name=plan.name), plans.arrivals(plan, ctx.table)
        try:
            seen = await odds.forecast(services, tuning.staged(ctx.table, plan), 1)
        except RuleError as error:
            return Response.of(PlanShown(plan, arrivals, text, odds=error))
        buttons = tuple(Choice(Phrase("tune-to", goal=goal), TunePlan(key(plan), goal)) for goal in Difficulty)
        return Response.of(PlanShown(plan, arrivals, text, buttons, seen))


@dataclass(frozen=True)
class TunePlan(Job):
    name: int | str = 0
    goal: Difficulty = Difficulty.FAIR
    button = "tune name goal"

    async def run(self, services: Services, caller: Caller) -> Response:
        async with services.look(caller) as ctx:
            plan = await _find(ctx, self.name)

        def report(done: float) -> None:
            caller.progress(Phrase("tuning", name=plan.name, done=done))

        work = partial(tuning.tune, ctx.table, plan, self.goal, report=report)
        seen, offers = await services.compute(work)
        return Response.of(PlanTuned(plan, self.goal, seen, tuple(offers), odds.arms(tuning.staged(ctx.table, plan))))


@dataclass(frozen=True)
class ChangePlan(Action):
    """Apply an offer to the `version` of the plan that it was made for. Each change is packed into a number."""

    name: int = 0
    version: int = 0
    first: int = 0
    second: int = 0
    third: int = 0
    back: bool = field(default=False, kw_only=True)

    private = True
    button = "retune name version first second third back"

    @classmethod
    def of(cls, plan: Plan, changes: tuple[Change, ...]) -> Self:
        packed = (by * 100 + group * 10 + list(Stat).index(stat) for group, stat, by in changes)
        return cls(key(plan), _version(plan), *packed)

    async def run(self, ctx: Context) -> Results:
        plan = await _find(ctx, self.name)
        packed = [number for number in (self.first, self.second, self.third) if number]
        changes = [Change(n // 10 % 10, list(Stat)[n % 10 % len(Stat)], n // 100) for n in packed]
        if _version(plan) != self.version or any(change.group >= len(plan.foes) for change in changes):
            raise RuleError("plan-has-changed", name=plan.name)
        mine = plan in await bestiary.own_plans(ctx)
        plan = plan.changed(changes)
        back = ChangePlan.of(plan, tuple(change._replace(by=-change.by) for change in changes))
        text = Phrase("plan-changed", back=self.back, name=plan.name) if mine else Phrase("plan-copied", name=plan.name)
        offered = () if self.back else (Choice(Phrase("change-it-back"), replace(back, back=True)),)
        await _store(ctx, plan)
        return _saved(ctx, plan, text, offered)


@dataclass(frozen=True)
class DeletePlan(Action):
    name: int | str = 0

    private = True
    button = "unplan name"

    async def run(self, ctx: Context) -> Results:
        plan = await _find(ctx, self.name)
        if plan not in await bestiary.own_plans(ctx):
            raise RuleError("plan-is-not-yours", name=plan.name)
        if isinstance(self.name, str) and fold(self.name) != fold(plan.name):
            confirm = Choice(Phrase("delete-button"), DeletePlan(key(plan)), grave=True)
            raise NeedsInput(Notice(Phrase("delete-plan", name=plan.name), (confirm, CANCEL)))
        buttons = await put_back.store(ctx, {}, {fold(plan.name): None})
        return PlanShown(plan, plans.arrivals(plan, ctx.table), Phrase("plan-deleted", name=plan.name), buttons)


@dataclass(frozen=True)
class ListPlans(Query):
    page: int = 0
    button = "plans page"

    async def run(self, ctx: Context) -> Results:
        mine = await bestiary.own_plans(ctx)
        return PlansListed(tuple(mine), tuple(await bestiary.shared(ctx, PLANS, mine)), self.page)


@dataclass(frozen=True)
class Share(Action):
    on: bool = True

    private = True

    async def run(self, ctx: Context) -> Results:
        if self.on or ctx.is_gm:  # in a thread, this also stops it following its channel
            ctx.require_gm("share plans")
        me = {ctx.caller.user}
        ctx.campaign = replace(
            ctx.campaign, sharing=ctx.campaign.sharing | me if self.on else ctx.campaign.sharing - me
        )
        return Notice(Phrase("sharing") if self.on else Phrase("not-sharing"))


async def bring_in(ctx: Context, name: str, hidden: bool | None = None) -> tuple[Result, ...]:
    """Put a plan on the table, within the caller's action. Its notes and stats go to the caller alone."""
    plan = await _find(ctx, name)
    plan = plan if hidden is None else replace(plan, hidden=hidden)
    arrivals = plans.arrivals(plan, ctx.table)
    ctx.play(plans.bring_in, plan)
    return PlanShown(plan, arrivals, Phrase("plan-begun", name=plan.name)), *ctx.acted()


async def names_available(ctx: Context, given: Mapping[str, str] | None = None) -> list[Plan]:
    mine = await bestiary.own_plans(ctx)
    return [*mine, *await bestiary.shared(ctx, PLANS, mine)]


async def foe_lists(ctx: Context, given: Mapping[str, str]) -> list[Beast]:
    """The named plan's foes as they stand, and the list so far with each entry at its end."""
    named = [plan for plan in await bestiary.own_plans(ctx) if fold(plan.name) == fold(given.get("name", ""))]
    so_far = re.sub(r"[^\d\s,;][^,;]*$", "", given.get("foes", ""))
    lists = [*(plan.listed for plan in named), *(so_far + beast.name for beast in await bestiary.available(ctx))]
    return [Beast(text) for text in lists if len(text) <= LONGEST_CHOICE]


async def _find(ctx: Context, ref: int | str) -> Plan:
    if not (available := await names_available(ctx)):
        raise RuleError("no-plans")
    return lookup.keyed(ref, available, "plan")


async def _store(ctx: Context, plan: Plan) -> tuple[Choice, ...]:
    plan.validate()
    return await put_back.store(ctx, {}, PLANS.written([plan]))


def _saved(ctx: Context, plan: Plan, text: Phrase, buttons: tuple[Choice, ...]) -> PlanShown:
    return PlanShown(
        plan, plans.arrivals(plan, ctx.table), text, (Choice(Phrase("forecast-it"), ShowPlan(key(plan))), *buttons)
    )


def _version(plan: Plan) -> int:
    return zlib.crc32(PLANS.codec.dump(replace(plan, hidden=None, notes="")).encode())

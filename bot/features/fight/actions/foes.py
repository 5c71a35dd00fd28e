"""Foes and allies: bringing them in, changing them and taking them away."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.results import Choice, Clarify, NeedsInput, Notice, Result, Results
from bot.features.prep.actions import bestiary, plans
from bot.features.sheets.actions import list_edits
from bot.features.sheets.actions.stats import Stats
from u13core.combatant import Beast, Combatant, Side, Status
from u13core.errors import Phrase
from u13core.item_names import quote
from u13core.moves import seating, sheets
from u13core.moves.play import Play
from u13core.names import closest, fold, kind_of, singulars, stem
from u13core.plans import counted


@dataclass(frozen=True)
class AddFoe(Action):
    """`unarmed` says that a name with no stats is meant as it is, though it looks like a plan's or a known foe's."""

    stats: Stats
    like: str | None = None
    as_typed: bool = False  # the name is no plan, no slip and no count

    @property
    def private(self) -> bool:
        return self.like is not None or self.stats != Stats(self.stats.name, count=self.stats.count)

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("add a foe")
        beast = await bestiary.compose(ctx, self.stats, self.like, reinforcing=True)
        known = {kind_of(npc): stem(npc.name) for npc in ctx.table.npcs}
        known |= {fold(entry.name): entry.name for entry in await bestiary.available(ctx)}
        stats, is_new = self.stats, self.like is None and fold(beast.name) not in known
        unknown = is_new and replace(stats, notes=None, portrait=None) == Stats(
            stats.name, count=stats.count, hidden=stats.hidden, ally=stats.ally
        )
        name, count = counted(beast.name) if is_new and stats.count is None else (beast.name, None)
        meant = replace(self, stats=replace(stats, name=name, count=count or stats.count))
        readings = await meant._other_readings(ctx, name, known) if unknown else []
        if count and not readings:
            readings = [Choice(Phrase("counted-item", count=count, name=name), meant)]
        if readings and not self.as_typed:
            label = Phrase("add-unarmed-button", name=beast.name) if unknown else quote(beast.name)
            as_typed = Choice(label, replace(self, as_typed=True))
            raise NeedsInput(Clarify(Phrase("which-foe", name=beast.name), (*readings, as_typed)))
        told = [Notice(Phrase("foe-has-no-stats", name=beast.name))] if unknown and not self.as_typed else []
        return *bring_in(ctx, beast), *told

    async def _other_readings(self, ctx: Context, typed: str, known: Mapping[str, str]) -> list[Choice]:
        """The plans and the foes that a name may have been meant for."""
        planned = {fold(plan.name): plan.name for plan in await plans.names_available(ctx)}
        return [
            *(
                Choice(Phrase("add-plan-button", name=name), AddPlan(name, self.stats.hidden))
                for name in _near(typed, planned)
            ),
            *(Choice(name, replace(self, stats=replace(self.stats, name=name))) for name in _near(typed, known)),
        ]


@dataclass(frozen=True)
class AddPlan(Action):
    """Bring a plan into the running fight."""

    name: str
    hidden: bool | None = None

    private = True

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("add a foe")
        return await plans.bring_in(ctx, self.name, self.hidden)


def _near(typed: str, names: Mapping[str, str]) -> list[str]:
    """Up to three of the names, which are keyed by their folded forms."""
    key = fold(typed)
    alike = [other for other in names if other.startswith(key) or other in singulars(key)]
    return [names[other] for other in (alike or closest(key, names, 0.8))[:3]]


def bring_in(ctx: Context, beast: Beast) -> tuple[Result, ...]:
    arrived: list[Combatant] = []
    ctx.play(lambda play: arrived.extend(seating.add(play, beast)))
    sample = arrived[-1] if beast.count == 1 else replace(arrived[-1], name=beast.name)
    return *ctx.acted(sample, private_copy=sample.hidden or bool(sample.notes)), *bestiary.warnings(beast)


@dataclass(frozen=True)
class EditFoe(Action):
    foe: str
    stats: Stats
    adding: bool | None = None  # whether typed lists join those on the sheet

    private = True

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("edit a foe")
        foe = lookup.npc(ctx, self.foe)
        stats, turning = replace(self.stats, ally=None), self.stats.ally is (foe.side is Side.FOES)
        edited = list_edits.edited(foe, stats, self.adding, lambda answer: replace(self, adding=answer))

        def edit(play: Play) -> None:
            if turning:
                seating.change_sides(play, foe.id)
            turned = play.table.get(foe.id)
            hidden = turned.hidden if stats.hidden is None else stats.hidden
            after = replace(edited, side=turned.side, status=turned.status, hidden=hidden)
            if not turning or after != turned:
                sheets.edit(play, after)

        ctx.play(edit)
        foe = ctx.table.by_id.get(foe.id, edited)  # on autopilot, that may have ended the fight
        warnings = bestiary.warnings(foe) if self.stats.safe_boxes is not None else ()
        return (
            *ctx.acted(foe, private_copy=foe.hidden or bool(self.stats.notes)),
            *warnings,
        )


@dataclass(frozen=True)
class SetStatus(Action):
    foes: str
    status: Status

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("change a foe's status")
        foes = _npc_ids(ctx, self.foes, self._suits)
        foes = [id_ for id_ in foes if ctx.table.in_this_fight(ctx.table.get(id_)).status is not self.status] or foes
        ctx.play_each(seating.set_status, ((id_, self.status) for id_ in foes))
        return ctx.acted()

    def _suits(self, npc: Combatant) -> bool:
        """Whether a group's name takes this one in."""
        if self.status is Status.CAPTURED:
            return npc.status is not Status.FLED
        return not npc.out if self.status is Status.ACTIVE else npc.standing


@dataclass(frozen=True)
class RemoveFoe(Action):
    foes: str

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("remove a foe")
        foes = _npc_ids(ctx, self.foes, lambda _: True)
        ctx.play(seating.remove, *foes)
        return ctx.acted()


def _npc_ids(ctx: Context, typed: str, fits: Callable[[Combatant], bool]) -> list[int]:
    return [lookup.npc(ctx, found.id).id for found in lookup.several(ctx, typed, ctx.table.npcs, fits)]

"""Foes and allies: bringing them in, changing them and taking them away."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.game import lookup
from bot.game.actions import bestiary
from bot.game.context import Context
from bot.game.request_types import Action, Reads
from bot.game.results import Notice, Result, Results
from bot.game.stats import Stats
from u13core.combatant import Beast, Combatant, Status
from u13core.moves import seating, sheets


@dataclass(frozen=True)
class AddFoe(Action):
    stats: Stats
    like: str | None = None

    @property
    def private(self) -> bool:
        return self.like is not None or self.stats != Stats(self.stats.name, count=self.stats.count)

    def reads(self) -> Reads:
        return (bestiary.available,)

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("add a foe")
        beast, hints = await bestiary.compose(ctx, self.stats, self.like)
        return *bring_in(ctx, beast), *hints, *map(Notice, self.stats.remarks())


def bring_in(ctx: Context, beast: Beast) -> tuple[Result, ...]:
    arrived: list[Combatant] = []
    ctx.play(lambda play: arrived.extend(seating.add(play, beast)))
    sample = arrived[-1] if beast.count == 1 else replace(arrived[-1], name=beast.name)
    return *ctx.acted(sample, confide=sample.hidden or bool(sample.notes)), *bestiary.warnings(beast)


@dataclass(frozen=True)
class EditFoe(Action):
    foe: str
    stats: Stats

    private = True

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("edit a foe")
        foe = lookup.npc(ctx, self.foe)
        edited = replace(foe, **self.stats.read(weapons=foe.weapons))
        ctx.play(sheets.edit, edited)
        foe = ctx.table.by_id.get(foe.id, edited)  # on autopilot, that may have ended the fight
        warnings = bestiary.warnings(foe) if self.stats.safe_boxes is not None else ()
        return (
            *ctx.acted(foe, confide=foe.hidden or bool(self.stats.notes)),
            *warnings,
            *map(Notice, self.stats.remarks()),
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

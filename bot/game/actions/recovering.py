"""First aid and rest."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.game import lookup
from bot.game.context import Context
from bot.game.request_types import Action
from bot.game.requests import Ref
from bot.game.results import Results
from bot.storage import records
from u13core.combatant import Combatant, Side
from u13core.errors import Phrase, RuleError
from u13core.moves import recovering


@dataclass(frozen=True)
class FirstAid(Action):
    """The recap's button is `pressed`: for someone with no wound to treat, it offers the rest of the party."""

    patient: Ref = None
    medic: Ref = None
    limit: int | None = None
    pressed: bool = False
    button = "aid patient medic limit pressed"

    async def run(self, ctx: Context) -> Results:
        table = ctx.table
        if table.encounter and not ctx.is_gm:
            raise RuleError("first aid in a fight")
        own = lookup.active(ctx) if lookup.seated(ctx) or not ctx.is_gm else None
        medic = own if self.medic is None else lookup.controlled(ctx, self.medic)
        if medic is None and not ctx.is_gm:
            medic = lookup.character(ctx, None, "medic")
        patient = own or medic if self.patient is None else lookup.among(self.patient, lookup.known(ctx))

        wounded = [member for member in table.side(Side.PARTY) if member.untreated]
        if patient is None or (self.pressed and self.patient is None and not patient.untreated and wounded):
            if not wounded:
                raise RuleError("nobody to treat")
            again = replace(self, medic=medic.id if medic else None)
            raise lookup.ask(Phrase("whose wounds"), wounded, lambda member: replace(again, patient=member.id))
        if medic is None and patient.out and (able := table.standing(Side.PARTY)):
            again = replace(self, patient=patient.id)
            raise lookup.ask(
                Phrase("who treats", patient=patient), able, lambda member: replace(again, medic=member.id)
            )
        medic = medic or patient
        if not ctx.controls(patient) and not table.is_present(medic.id):
            raise RuleError("medic not seated", medic=medic)
        await _require_peace(ctx, [patient])
        ctx.play(recovering.first_aid, medic.id, patient.id, self.limit)
        return ctx.acted()


@dataclass(frozen=True)
class Rest(Action):
    """`days` None rests until healed."""

    days: int | None = 1
    who: Ref = None

    async def run(self, ctx: Context) -> Results:
        party = ctx.table.side(Side.PARTY) if ctx.is_gm and self.who is None else []
        sleepers = party or [lookup.character(ctx, self.who)]
        await _require_peace(ctx, sleepers)
        ctx.play(recovering.rest, [sleeper.id for sleeper in sleepers], self.days)
        return ctx.acted()


async def _require_peace(ctx: Context, patients: Sequence[Combatant]) -> None:
    """A player cannot slip out of a fight to heal in another channel."""
    for patient in patients:
        if ctx.is_gm and ctx.table.is_present(patient.id):
            continue
        if any((await records.other_tables(ctx.connection, ctx.caller.channel, [patient.id])).values()):
            raise RuleError("fighting elsewhere", patient=patient)

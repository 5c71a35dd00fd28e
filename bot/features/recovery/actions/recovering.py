"""First aid, other healing and rest."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.engine import elsewhere, lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref
from bot.engine.results import Acted, Choice, NeedsInput, Refusal, Result, Results, Waiting
from bot.features.table.actions.travel import Leave
from bot.storage import whereabouts
from u13core.checks import Edge
from u13core.combatant import FIRST_AID, Combatant, Side
from u13core.errors import Phrase, RuleError
from u13core.moves import recovering
from u13core.pending import Purpose
from u13core.terms import skill_terms
from u13core.visibility import View

FEW = 4  # more sleepers than this get one summary, and more 13s are shown this many at a time


@dataclass(frozen=True)
class Treatment:
    """A medic who could treat a patient. One that is not `yours` must be asked."""

    medic: Combatant
    patient: Combatant
    best: bool
    yours: bool


@dataclass(frozen=True)
class Treatments(Result):
    offered: tuple[Treatment, ...]
    limit: int | None
    private = True


@dataclass(frozen=True)
class AidWanted(Result):
    medic: Combatant
    patient: Combatant
    view: View
    asked: frozenset[int]  # the medic's player, or for an ally the GMs


@dataclass(frozen=True)
class ManyRested(Result):
    acted: Acted


@dataclass(frozen=True)
class FirstAid(Action):
    """A button that names no medic shows who could treat whom, unless the party is one alone."""

    patient: Ref = None
    medic: Ref = None
    limit: int | None = None
    pressed: bool = False
    healer_level: int | None = None
    button = "aid patient medic limit pressed healer_level"

    async def run(self, ctx: Context) -> Results:
        if ctx.table.encounter and not ctx.is_gm:
            raise RuleError("first-aid-in-a-fight")
        if self.healer_level is not None:
            return self._by_a_healer(ctx, self.healer_level)
        own = lookup.active(ctx) if lookup.seated(ctx) or not ctx.is_gm else None
        medic = own if self.medic is None else _medic(ctx, self.medic)
        patient = None if self.patient is None else lookup.among(self.patient, lookup.known(ctx))
        if self.medic is None and (self.pressed or isinstance(self.patient, int)):
            medic, patient = self._chosen(ctx, patient, at_once=True)
        elif medic is None and not ctx.is_gm:
            medic = lookup.character(ctx, None, "medic")
        if (patient := patient or own or medic) is None or (medic is None and patient.out):
            medic, patient = self._chosen(ctx, patient)
        medic = medic or patient
        if not ctx.controls(patient) and not ctx.table.is_present(medic.id):
            raise RuleError("medic-not-seated", medic=medic)
        await require_peace(ctx, [patient])
        ctx.play(recovering.first_aid, medic.id, patient.id, self.limit)
        return ctx.acted()

    def _chosen(self, ctx: Context, patient: Combatant | None, *, at_once: bool = False) -> tuple[Combatant, Combatant]:
        """The only medic and patient there can be. Short of that, this stops to offer the choice."""
        party = ctx.table.side(Side.PARTY)
        if patient and patient.hidden:
            raise RuleError("hidden-patient", patient=patient)
        if patient and not patient.untreated:
            raise RuleError("no-untreated-wounds", has_wounds=bool(patient.wounds), patient=patient)
        if not (patients := [patient] if patient else [member for member in party if member.untreated]):
            raise RuleError("nobody-to-treat")
        if not (able := medics(party)):
            raise RuleError("no-medic-standing")
        offered: list[Treatment] = []
        for each in sorted(patients, key=lambda member: member.owner != ctx.caller.user):
            yours = [medic for medic in able if ctx.controls(medic) or medic in _allies_on_autopilot(ctx)]
            best = [medic for medic in able if edge_of(medic) is edge_of(able[0])]
            first = next((m for m in best if m in yours), best[0])
            others = yours if patient or not ctx.is_gm else [medic for medic in yours if medic == each]
            askable = [first] if first in yours or ctx.controls(each) else []
            offered += [Treatment(m, each, m in best, m in yours) for m in dict.fromkeys([*askable, *others])]
        if not offered:
            raise RuleError("no-part-in-first-aid")
        if at_once and party == patients == able and len(party) == 1 and offered[0].yours:
            return offered[0].medic, offered[0].patient
        raise NeedsInput(Treatments(tuple(offered), self.limit))

    def _by_a_healer(self, ctx: Context, level: int) -> Results:
        ctx.require_gm("bring in a healer")
        if self.medic is not None:
            raise RuleError("medic-or-healer")
        wounded = [member for member in ctx.table.side(Side.PARTY) if member.untreated]
        if self.patient is None and len(wounded) != 1:
            raise RuleError("name-the-patient", names=wounded) if wounded else RuleError("nobody-to-treat")
        patient = wounded[0] if self.patient is None else lookup.among(self.patient, ctx.table.present)
        ctx.play(recovering.visit_healer, ctx.me, level, patient.id, self.limit)
        return ctx.acted()


@dataclass(frozen=True)
class AskForAid(Query):
    """Nobody rolls for another player's character, so that player is asked in the channel."""

    patient: int = 0
    medic: int = 0

    private = False
    button = "medic patient medic"

    async def run(self, ctx: Context) -> Results:
        party = ctx.table.side(Side.PARTY)
        patient = ctx.require_control(lookup.among(self.patient, party))
        if not patient.untreated:
            raise RuleError("no-untreated-wounds", has_wounds=bool(patient.wounds), patient=patient)
        medic = lookup.among(self.medic, party)
        asked = (player,) if (player := ctx.table.player_of(medic)) else ctx.campaign.gms
        return AidWanted(medic, patient, ctx.view, frozenset(asked))


@dataclass(frozen=True)
class Heal(Action):
    targets: str
    amount: int

    private = True

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("heal")
        named = lookup.several(ctx, self.targets, fits=lambda each: each.status.in_the_fight)
        patients = [ctx.require_control(each) for each in named if each.wounds] or named
        await require_peace(ctx, patients)
        ctx.play_each(recovering.heal, ((patient.id, self.amount) for patient in patients))
        return ctx.acted(private_copy=any(patient.hidden for patient in patients))


@dataclass(frozen=True)
class Rest(Action):
    """With nobody named, the GM rests the party, and a player all of their own characters here.

    On autopilot, the allies rest with any player.
    """

    days: int = 1
    who: Ref = None
    until_healed: bool = False
    button = "rest until_healed who"

    async def run(self, ctx: Context) -> Results:
        group = ctx.table.side(Side.PARTY) if ctx.is_gm else [*lookup.seated(ctx), *_allies_on_autopilot(ctx)]
        named = group if group and self.who is None else [lookup.character(ctx, self.who)]
        sleepers = list(filter(recovering.needs_rest, named))
        await require_peace(ctx, sleepers)
        ctx.play(recovering.rest, [each.id for each in sleepers or named], None if self.until_healed else self.days)
        return ManyRested(ctx.card()) if sum(bool(each.wounds) for each in sleepers) > FEW else ctx.acted()


@dataclass(frozen=True)
class RestThirteens(Query):
    """The next few 13s of a rest that the caller may answer, their own first."""

    button = "restless"

    async def run(self, ctx: Context) -> Results:
        open_thirteens = [q for q in ctx.table.open_thirteens if q.purpose is Purpose.REST and ctx.may_answer(q)]
        if not open_thirteens:
            raise RuleError("nothing-to-answer")
        open_thirteens.sort(key=lambda thirteen: thirteen.who.owner not in (None, ctx.caller.user))
        return Waiting(ctx.view, [thirteen.id for thirteen in open_thirteens[:FEW]], private=True)


def _allies_on_autopilot(ctx: Context) -> list[Combatant]:
    """With no GM to press for them, those who play at this table may ask the allies for first aid, and rest them."""
    if not (ctx.table.rules.autopilot and lookup.seated(ctx)):
        return []
    return [member for member in ctx.table.side(Side.PARTY) if member.owner is None]


def _medic(ctx: Context, ref: int | str) -> Combatant:
    if allies := _allies_on_autopilot(ctx):
        named = lookup.preferring(ref, [*ctx.mine, *allies], lookup.known(ctx), "character here")
        return named if named in allies else ctx.require_control(named)
    return lookup.controlled(ctx, ref)


def edge_of(medic: Combatant) -> Edge:
    return skill_terms(medic, FIRST_AID).edge


def medics(party: Sequence[Combatant]) -> list[Combatant]:
    """Those who can give first aid, the best first."""
    return sorted((member for member in party if not member.out), key=lambda each: -list(Edge).index(edge_of(each)))


async def require_peace(ctx: Context, patients: Sequence[Combatant]) -> None:
    """A player cannot slip out of a fight to heal in another channel."""
    absent = [patient for patient in patients if ctx.elsewhere(patient.id)]
    fighting = await whereabouts.in_a_fight(ctx.connection, [patient.id for patient in absent]) if absent else set()
    for patient in absent:
        if patient.id in fighting and patient.id not in ctx.reach:
            leave = Choice(Phrase("leave-button"), Leave(patient.id))
            raise Refusal("fighting-elsewhere", leave, patient=patient)
    elsewhere.confirm_if_private(ctx, absent)  # before any die is rolled

"""First aid and rest."""

from collections.abc import Sequence
from dataclasses import replace

from u13core.checks import Check
from u13core.combatant import FIRST_AID, HEALTH, Combatant, Side, skill_terms
from u13core.errors import RuleError
from u13core.events import Cause, Checked, Healed, MeterChanged
from u13core.meter import Meter, Wound
from u13core.moves import conditions
from u13core.moves.play import Play
from u13core.table import Blocked, Purpose, Who

MINUTES_A_WOUND = 10
MAX_DAYS = 365


def first_aid(play: Play, medic_id: int, patient_id: int, limit: int | None = None) -> None:
    """Treat the untreated wounds from the lowest box up or, with a `limit`, that many of the most serious."""
    if (medic := play.table.get(medic_id)).out:
        raise RuleError("medic out of action", medic=medic)
    play.unblocked(medic)
    if medic.side is Side.FOES:
        raise RuleError("foe as medic", medic=medic)
    if limit is not None and limit < 1:
        raise RuleError("limit below one")
    patient = _patient(play, patient_id)
    wounds = patient.untreated
    if not wounds:
        raise RuleError("no untreated wounds", case=bool(patient.wounds), patient=patient)
    if limit is not None:
        wounds = sorted(wounds, key=lambda wound: (wound.value, wound.box), reverse=True)[:limit]
    heal(play, Purpose.FIRST_AID, medic_id, patient_id, wounds)


def rest(play: Play, sleeper_ids: Sequence[int], days: int | None) -> None:
    """Rest for some days, or with None until healed. Only a single day stops to ask about a 13."""
    if play.table.encounter:
        raise RuleError("rest in a fight")
    if days is not None and not 1 <= days <= MAX_DAYS:
        raise RuleError("days out of range", most=MAX_DAYS, days=days)
    wounded = [_patient(play, id_) for id_ in dict.fromkeys(sleeper_ids) if play.table.get(id_).wounds]
    if not wounded:
        raise RuleError("no wounds to heal")
    for sleeper in wounded:
        play.unblocked(sleeper)
    for sleeper_id in sleeper_ids:
        conditions.end_timed(play, sleeper_id)
    for sleeper in map(play.table.get, [sleeper.id for sleeper in wounded]):
        if days == 1:
            heal(play, Purpose.REST, sleeper.id, sleeper.id, sleeper.wounds)
        else:
            _rest_long(play, sleeper, days or MAX_DAYS)


def heal(
    play: Play,
    purpose: Purpose,
    roller_id: int,
    patient_id: int,
    wounds: Sequence[Wound],
    answered: Check | None = None,
) -> None:
    """One check for each wound in turn, pausing at a 13. `answered` settles the first wound without a roll."""
    roller, patient = play.table.get(roller_id), play.table.get(patient_id)
    aid = purpose is Purpose.FIRST_AID
    meter, who, done, paused = patient.meter, Who.of(patient), 0, False
    for position, listed in enumerate(wounds):
        if (wound := same_wound(meter, listed)) is None:
            continue
        terms = skill_terms(play.table.helped(roller), FIRST_AID if aid else HEALTH)
        check = answered if answered and position == 0 else terms.roll(play.dice)
        checked = Checked(Who.of(roller), purpose, check, who, wound=wound, answer=check is answered, follows=done > 0)
        if not play.rolled(checked, wounds=wounds[position:]):
            paused = True
            break
        after: Wound | None = wound
        if amount := _amount(check, aid=aid):
            meter, after = meter.healed(wound, amount, treated=aid)
        play.tell(Healed(who, wound, after, follows=True))
        done += 1
    if not paused and (not aid or all(wound.treated for wound in meter.wounds)):
        meter = meter.reseated()
    play.put(replace(patient, wounds=meter.wounds))
    if done:
        spent = done * MINUTES_A_WOUND if aid else 1
        play.tell(MeterChanged(who, Cause.FIRST_AID if aid else Cause.REST, patient.meter, meter, spent, follows=True))


def same_wound(meter: Meter, wound: Wound) -> Wound | None:
    """Find a wound again, though it may have moved since. Wounds of one value and treatment are interchangeable."""
    alike = [other for other in meter.wounds if (other.value, other.treated) == (wound.value, wound.treated)]
    return wound if wound in alike else next(iter(alike), None)


def _amount(check: Check, *, aid: bool) -> int:
    if aid:
        return min(check.roll.kept) if check.succeeded else 1
    return 1 if check.succeeded else 0


def _rest_long(play: Play, sleeper: Combatant, days: int) -> None:
    terms, meter, spent = skill_terms(sleeper, HEALTH), sleeper.meter, 0
    while meter.wounds and spent < days:
        for wound in meter.wounds:
            if amount := _amount(terms.roll(play.dice), aid=False):
                meter, _ = meter.healed(wound, amount)
        meter = meter.reseated()
        spent += 1
    play.put(replace(sleeper, wounds=meter.wounds))
    play.tell(MeterChanged(Who.of(sleeper), Cause.REST, sleeper.meter, meter, spent))


def _patient(play: Play, patient_id: int) -> Combatant:
    patient = play.table.get(patient_id)
    if patient.hidden:
        raise RuleError("hidden patient", patient=patient)
    for question in play.table.questions:
        if question.wounds and question.other == patient_id:
            raise Blocked(question)
    return patient

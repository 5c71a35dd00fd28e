"""First aid and rest."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from itertools import product

from u13core.bounds import MAX_HEALING
from u13core.checks import Check, Edge, Terms
from u13core.combatant import FIRST_AID, HEALTH, Combatant, Side
from u13core.dice import SIDES
from u13core.effect import Effect
from u13core.errors import RuleError, within
from u13core.events import Cause, Checked, Healed, MeterChanged, Note
from u13core.meter import Meter, Wound, most_serious_first
from u13core.moves import conditions, effects
from u13core.moves.play import Play, living
from u13core.pending import Blocked, OpenThirteen, Purpose, Who
from u13core.terms import skill_terms

MINUTES_A_WOUND = 10
MAX_DAYS = 365


def first_aid(play: Play, medic_id: int, patient_id: int, limit: int | None = None) -> None:
    """Treat the untreated wounds from the lowest box up or, with a `limit`, that many of the most serious."""
    if (medic := living(play.table.get(medic_id))).out:
        raise RuleError("medic-out-of-action", medic=medic)
    play.unblocked(medic)
    if medic.side is Side.FOES:
        raise RuleError("foe-as-medic", medic=medic)
    _treat(play, Purpose.FIRST_AID, Who.of(medic), patient_id, _untreated(play, patient_id, limit))


def visit_healer(play: Play, gm: Who, level: int, patient_id: int, limit: int | None = None) -> None:
    """First aid from someone who has no sheet. The GM rolls for them, and answers their 13s."""
    play.unblocked(gm)
    _treat(play, Purpose.FIRST_AID, gm, patient_id, _untreated(play, patient_id, limit), Terms.of(FIRST_AID, level))


def heal(play: Play, patient_id: int, amount: int) -> None:
    """A potion or a spell: it lowers the most serious wound, and what is left goes to the next."""
    within("healing", amount, 1, MAX_HEALING)
    patient = awaiting_no_treatment(play, patient_id)
    if not patient.wounds:
        raise RuleError("unhurt", patient=patient)
    effects.resolve(play, patient_id, Effect(heal=amount))


def rest(play: Play, sleeper_ids: Sequence[int], days: int | None) -> None:
    """Rest for some days, or with None until healed. Only a single day stops to ask about a 13."""
    if play.table.encounter:
        raise RuleError("rest-in-a-fight")
    if days is not None and not 1 <= days <= MAX_DAYS:
        raise RuleError("days-out-of-range", most=MAX_DAYS, days=days)
    named = [living(play.table.get(id_)) for id_ in dict.fromkeys(sleeper_ids)]
    sleepers = [_patient(play, each.id) for each in named if needs_rest(each)]
    if not sleepers:
        raise RuleError("no-wounds-to-heal")
    for sleeper in sleepers:
        play.unblocked(sleeper)
        conditions.end_timed(play, sleeper.id)
        if any(power.used for power in sleeper.powers):
            fresh = tuple(replace(power, used=0) for power in sleeper.powers)
            play.note(Note.POWERS_RESTORED, play.put(replace(play.table.get(sleeper.id), powers=fresh)))
    for sleeper in [play.table.get(sleeper.id) for sleeper in sleepers if sleeper.wounds]:
        if days == 1:
            _treat(play, Purpose.REST, Who.of(sleeper), sleeper.id, sleeper.wounds)
        else:
            _rest_long(play, sleeper, days or MAX_DAYS)


def needs_rest(sleeper: Combatant) -> bool:
    timed = any(condition.rounds for condition in sleeper.conditions)
    return bool(sleeper.wounds) or timed or any(power.used for power in sleeper.powers)


def resume(play: Play, thirteen: OpenThirteen, answered: Check) -> None:
    """Go on from the wound whose 13 has been answered."""
    terms = None if thirteen.who.id else answered.terms
    _treat(play, thirteen.purpose, thirteen.who, thirteen.other or 0, thirteen.wounds, terms, (thirteen, answered))


def _treat(
    play: Play,
    purpose: Purpose,
    roller: Who,
    patient_id: int,
    wounds: Sequence[Wound],
    healer: Terms | None = None,
    resumed: tuple[OpenThirteen, Check] | None = None,
) -> None:
    """One check for each wound in turn, pausing at a 13. When `resumed`, the answered 13 settles the first wound."""
    patient, aid = play.table.get(patient_id), purpose is Purpose.FIRST_AID
    meter, who, done, paused = patient.meter, Who.of(patient), 0, False
    thirteen, answered = resumed or (None, None)
    earlier = thirteen.wounds_done if thirteen else 0
    before = replace(meter, wounds=thirteen.wounds_before) if thirteen and earlier else meter
    for position, listed in enumerate(wounds):
        if (wound := same_wound(meter, listed)) is None:
            continue
        terms = healer or skill_terms(play.table.helped(play.table.get(roller.id)), FIRST_AID if aid else HEALTH)
        check = answered if answered and position == 0 else terms.roll(play.dice)
        if check.open and roller.id < 0 and play.table.rules.autopilot:  # an ally then refuses every 13
            check = replace(check, accepted=False)
        checked = Checked(roller, purpose, check, who, wound=wound, answer=check is answered, follows=done > 0)
        if not play.rolled(checked, wounds=wounds[position:]):
            _keep_progress(play, earlier + done, before)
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
        cause, spent = (Cause.FIRST_AID, (earlier + done) * MINUTES_A_WOUND) if aid else (Cause.REST, 1)
        play.tell(MeterChanged(who, cause, before, meter, spent, unfinished=paused, follows=True))


def _keep_progress(play: Play, done: int, before: Meter) -> None:
    """Store it on the 13 that was just rolled, so that its answer can tell of the whole treatment."""
    if done:
        *others, thirteen = play.table.open_thirteens
        thirteen = replace(thirteen, wounds_done=done, wounds_before=before.wounds)
        play.table = replace(play.table, open_thirteens=(*others, thirteen))


def same_wound(meter: Meter, wound: Wound) -> Wound | None:
    """Find a wound again, though it may have moved since. Wounds of one value and treatment are interchangeable."""
    alike = [other for other in meter.wounds if (other.value, other.treated) == (wound.value, wound.treated)]
    return wound if wound in alike else next(iter(alike), None)


def _amount(check: Check, *, aid: bool) -> int:
    if aid:
        return min(check.roll.kept) if check.succeeded else 1
    return 1 if check.succeeded else 0


def _rest_long(play: Play, sleeper: Combatant, days: int) -> None:
    """This may roll thousands of dice, so it keeps only the wounds' values, in box order, and seats them once."""
    edge, roll = skill_terms(sleeper, HEALTH).edge, play.dice.randint
    eased, size = _eased_by_faces(edge), edge.pool.size
    wounds, spent = [(wound.value, wound.treated) for wound in sleeper.wounds], 0
    while wounds and spent < days:
        faces = [roll(1, SIDES) for _ in range(size * len(wounds))]
        handfuls = zip(*(faces[die::size] for die in range(size)), strict=True)
        lowered = [(value - eased[dice], treated) for (value, treated), dice in zip(wounds, handfuls, strict=True)]
        wounds = sorted(wound for wound in lowered if wound[0] > 0)
        spent += 1
    meter = replace(sleeper.meter, wounds=tuple(Wound(value, value, treated) for value, treated in wounds)).reseated()
    play.put(replace(sleeper, wounds=meter.wounds))
    play.tell(MeterChanged(Who.of(sleeper), Cause.REST, sleeper.meter, meter, spent))


@cache
def _eased_by_faces(edge: Edge) -> dict[tuple[int, ...], int]:
    terms, falls = Terms(HEALTH, edge), product(range(1, SIDES + 1), repeat=edge.pool.size)
    return {faces: _amount(Check(terms, edge.pool.read(faces)), aid=False) for faces in falls}


def _untreated(play: Play, patient_id: int, limit: int | None) -> list[Wound]:
    if limit is not None and limit < 1:
        raise RuleError("limit-below-one")
    patient = _patient(play, patient_id)
    if not patient.untreated:
        raise RuleError("no-untreated-wounds", has_wounds=bool(patient.wounds), patient=patient)
    return most_serious_first(patient.untreated)[:limit] if limit else patient.untreated


def _patient(play: Play, patient_id: int) -> Combatant:
    if (patient := play.table.get(patient_id)).hidden:
        raise RuleError("hidden-patient", patient=patient)
    return awaiting_no_treatment(play, patient_id)


def awaiting_no_treatment(play: Play, patient_id: int) -> Combatant:
    for thirteen in play.table.open_thirteens:
        if thirteen.wounds and thirteen.other == patient_id:
            raise Blocked(thirteen)
    return living(play.table.get(patient_id))

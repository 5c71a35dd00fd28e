"""Attacks, defenses and hazards."""

from collections.abc import Sequence
from dataclasses import replace

from u13core.checks import Check, Edge, Outcome
from u13core.combatant import Combatant, Side, Status, Weapon, attack_terms, defense_terms
from u13core.damage import DamageKind, Hit, strike
from u13core.encounter import DeclaredAttack, Tally, spread
from u13core.errors import RuleError
from u13core.events import Checked, Declared, Hurt, Note
from u13core.moves.play import Play
from u13core.table import Fate, Purpose, Table, Who

MAX_ATTACKS = 100


def attack(
    play: Play,
    attacker_id: int,
    target_id: int,
    weapon: Weapon | None = None,
    *,
    edge: Edge | None = None,
    called_shot: bool = False,
    dice: Sequence[int] = (),
    damage_dice: Sequence[int] = (),
    extra: bool = False,
) -> None:
    """Roll an attack and its damage. Only with `extra`, the GM's gift, may it be a second one this round."""
    fight = play.fight
    attacker = may_attack(play, attacker_id, extra=extra)
    target = _attackable(play.table, attacker, target_id)
    weapon = weapon or play.table.weapon_of(attacker)
    _in_hand(attacker, weapon)
    terms = attack_terms(attacker, target, edge, called_shot)
    play.vet_check(dice, terms, hidden=target.hidden)
    _vet_damage(play, damage_dice, weapon.against(target.armor_value), hidden=target.hidden)

    play.fight = replace(play.fight, first=fight.first or Side.PARTY)
    play.put_role(
        attacker_id, replace(play.fight.role(attacker_id), target=target_id, weapon=_remembered(attacker, weapon))
    )
    check = terms.roll(play.dice, dice)
    checked = Checked(
        Who.of(attacker), Purpose.ATTACK, check, Who.of(target), weapon, extra=fight.role(attacker_id).acted
    )
    if play.rolled(checked, damage_dice=damage_dice):
        finish_attack(play, attacker_id, target_id, weapon, check, damage_dice, fight.round)


def may_attack(play: Play, attacker_id: int, *, extra: bool = False) -> Combatant:
    attacker = _advancing(_fighter(play, attacker_id))
    if play.fight.role(attacker_id).acted and not extra:
        raise RuleError("already attacked", attacker=attacker)
    return attacker


def finish_attack(
    play: Play, attacker_id: int, target_id: int, weapon: Weapon, check: Check, damage_dice: Sequence[int], round_: int
) -> None:
    if round_ == play.fight.round:  # a 13 left over from an earlier round does not use up this one
        play.set_acted(attacker_id)
    if check.succeeded:
        _hit(play, attacker_id, target_id, weapon, damage_dice, critical=check.outcome is Outcome.CRITICAL)


def declare(play: Play, foe_id: int, target_id: int, weapon: Weapon | None = None) -> None:
    """A foe attacks. Nothing is rolled until its target defends."""
    foe, target = _foe(play.table, foe_id), play.table.get(target_id)
    _foe_may_attack(play.table, foe, target)
    weapon = weapon or play.table.weapon_of(foe)
    if len(play.table.attacks) >= MAX_ATTACKS:
        raise RuleError("too many attacks", most=MAX_ATTACKS)
    _commit_foe(play, foe_id, target_id, weapon)
    attack_id = play.new_id()
    play.fight = replace(
        play.fight, attacks=(*play.table.attacks, DeclaredAttack(attack_id, foe_id, target_id, weapon))
    )
    play.tell(Declared(attack_id, Who.of(foe), Who.of(target), weapon))


def pairings(table: Table) -> list[tuple[Combatant, Combatant]]:
    """Whom each foe that has yet to attack would go for: its last target, or else whoever faces the fewest."""
    foes = table.yet_to_attack(Side.FOES)
    if not foes or not (targets := table.targets_for(foes[0])):
        return []
    last = {foe.id: table.fight.role(foe.id).target or 0 for foe in table.standing(Side.FOES)}
    ids = [foe.id for foe in foes]
    faced = [target for foe, target in last.items() if foe not in ids]
    chosen = spread(ids, [target.id for target in targets], last, faced)
    return [(foe, table.get(chosen[foe.id])) for foe in foes]


def foes_attack(play: Play) -> None:
    if not play.table.yet_to_attack(Side.FOES):
        raise RuleError("no foe attack left")
    if not (pairs := pairings(play.table)):
        raise nobody_to_attack(play.table)
    for foe, target in pairs:
        declare(play, foe.id, target.id)


def nobody_to_attack(table: Table) -> RuleError:
    if table.standing(Side.PARTY):
        return RuleError("party away")
    if table.side(Side.PARTY):
        return RuleError("party out of action")
    return RuleError("nobody to attack")


def pair(play: Play, foe_id: int, target_id: int | None = None, weapon: Weapon | None = None) -> None:
    """Change a foe's target or weapon from now on, and in any attack of its own that still awaits a defense."""
    foe = _foe(play.table, foe_id)
    if target_id is not None:
        _foe_may_attack(play.table, foe, play.table.get(target_id))
        play.put_role(foe_id, replace(play.fight.role(foe_id), target=target_id))
    if weapon is not None:
        play.put_role(foe_id, replace(play.fight.role(foe_id), weapon=weapon.name))
    waiting = [attack for attack in play.table.attacks if attack.attacker == foe_id]
    play.close((attack.id for attack in waiting), Fate.GONE)
    for attack in waiting:
        declare(play, foe_id, target_id or attack.target, weapon or attack.weapon)
    if not waiting:
        play.note(Note.PAIRED, foe, weapon.name if weapon else "")


def hold(play: Play, foe_id: int) -> None:
    """A foe lets this round's attack go."""
    foe = _foe(play.table, foe_id)
    play.close((attack.id for attack in play.table.attacks if attack.attacker == foe_id), Fate.GONE)
    play.set_acted(foe_id)
    play.note(Note.HELD, foe)


def defend_all(play: Play, defender_id: int, *, edge: Edge | None = None, away: bool = False) -> None:
    """Answer every attack on the defender, pausing at a 13 and stopping if they drop."""
    defender, told = _fighter(play, defender_id), len(play.events)
    while (
        defender.standing and not play.table.question_for(defender) and (waiting := play.table.attacks_on(defender_id))
    ):
        defend(
            play, defender_id, waiting[0].attacker, edge=edge, resume=True, away=away, follows=len(play.events) > told
        )
        defender = play.table.get(defender_id)


def defend(
    play: Play,
    defender_id: int,
    attacker_id: int,
    weapon: Weapon | None = None,
    *,
    edge: Edge | None = None,
    dice: Sequence[int] = (),
    damage_dice: Sequence[int] = (),
    resume: bool = False,
    away: bool = False,
    follows: bool = False,
) -> None:
    """Roll one defense, against that foe's declared attack if there is one."""
    defender, foe = _fighter(play, defender_id), _foe(play.table, attacker_id)
    declared = play.table.declared(attacker_id, defender_id)
    weapon = weapon or (declared and declared.weapon) or play.table.weapon_of(foe)
    terms = defense_terms(defender, foe, edge)
    play.vet_check(dice, terms, hidden=foe.hidden)
    _vet_damage(play, damage_dice, weapon.against(defender.armor_value), hidden=foe.hidden)

    if declared:
        play.close([declared.id], Fate.ANSWERED)
    else:
        _commit_foe(play, attacker_id, defender_id, weapon)
    check = terms.roll(play.dice, dice)
    checked = Checked(Who.of(defender), Purpose.DEFENSE, check, Who.of(foe), weapon, away=away, follows=follows)
    if play.rolled(checked, damage_dice=damage_dice, resume=resume):
        finish_defense(play, defender_id, attacker_id, weapon, check, damage_dice)


def finish_defense(
    play: Play, defender_id: int, attacker_id: int, weapon: Weapon, check: Check, damage_dice: Sequence[int]
) -> None:
    if check.succeeded:
        play.count(defender_id, Tally(dodges=1))
    else:
        _hit(play, attacker_id, defender_id, weapon, damage_dice)


def hazard(
    play: Play,
    target_ids: Sequence[int],
    kind: DamageKind,
    *,
    amount: int | None = None,
    ignore_armor: bool = False,
    reason: str = "",
) -> None:
    """Damage from a fall, poison or the like, rolled for each target in turn."""
    targets = [play.table.get(id_) for id_ in dict.fromkeys(target_ids)]
    for target in targets:
        if target.out:
            raise RuleError("target out of action", target=target)
    for target in targets:
        blow = strike(target.meter, kind, play.dice, ignore_armor=ignore_armor, amount=amount)
        play.put(replace(target, wounds=blow.meter.wounds))
        play.tell(Hurt(Who.of(target), kind, blow, ignore_armor=ignore_armor, amount=amount, reason=reason))


def _hit(
    play: Play, attacker_id: int, target_id: int, weapon: Weapon, entered: Sequence[int], *, critical: bool = False
) -> None:
    target = play.table.get(target_id)
    kind = weapon.against(target.armor_value)
    hit = Hit.of(kind, play.table.rules, by_party=play.table.get(attacker_id).side is Side.PARTY, critical=critical)
    blow = hit.strike(target.meter, play.dice, entered)
    play.put(replace(target, wounds=blow.meter.wounds))
    play.count(attacker_id, Tally(hits=1, felled=int(blow.meter.out)))
    play.tell(Hurt(Who.of(target), kind, blow, Who.of(play.table.get(attacker_id)), weapon, critical, follows=True))


def _commit_foe(play: Play, foe_id: int, target_id: int, weapon: Weapon) -> None:
    foe = _advancing(play.table.get(foe_id))
    _in_hand(foe, weapon)
    play.fight = replace(play.fight, first=play.fight.first or Side.FOES)
    play.put_role(
        foe_id, replace(play.fight.role(foe_id), acted=True, target=target_id, weapon=_remembered(foe, weapon))
    )


def _advancing(attacker: Combatant) -> Combatant:
    if attacker.status is Status.RETREATING:
        raise RuleError("retreating", attacker=attacker)
    return attacker


def _in_hand(attacker: Combatant, weapon: Weapon) -> None:
    if weapon.dropped:
        raise RuleError("weapon dropped", attacker=attacker)


def _remembered(attacker: Combatant, weapon: Weapon) -> str | None:
    """Bare hands for want of a weapon are no choice to keep: the next weapon picked up takes over."""
    return weapon.name if attacker.carried else None


def _vet_damage(play: Play, entered: Sequence[int], kind: DamageKind, *, hidden: bool) -> None:
    play.vet(entered, kind.pool, kind, hidden=hidden)


def _fighter(play: Play, combatant_id: int) -> Combatant:
    fighter = play.ready(combatant_id)
    if fighter.side is Side.FOES:
        raise RuleError("foes do not attack by rolling", fighter=fighter)
    _in_the_fight(play.table, fighter)
    return fighter


def _foe(table: Table, foe_id: int) -> Combatant:
    foe = table.get(foe_id)
    if foe.side is not Side.FOES:
        raise RuleError("not a foe", foe=foe)
    _in_the_fight(table, foe)
    return foe


def _foe_may_attack(table: Table, foe: Combatant, target: Combatant) -> None:
    if target.side is Side.FOES:
        raise RuleError("foe against foe", target=target)
    _attackable(table, foe, target.id)


def _attackable(table: Table, attacker: Combatant, target_id: int) -> Combatant:
    target = table.get(target_id)
    if target.id == attacker.id:
        raise RuleError("attacks self", attacker=attacker)
    _in_the_fight(table, target)
    if table.skipped(target):
        raise RuleError("target away", target=target)
    return target


def _in_the_fight(table: Table, combatant: Combatant) -> None:
    if not table.is_present(combatant.id):
        raise RuleError("not seated", combatant=combatant)
    if combatant.out:
        raise RuleError("not standing", combatant=combatant)
    if not combatant.standing:
        raise RuleError("out of the fight", case=combatant.status, combatant=combatant)

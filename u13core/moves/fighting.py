"""Attacks, defenses and hazards."""

from collections.abc import Sequence

from u13core.checks import Check, Edge, Outcome
from u13core.combatant import Combatant, Side, Status, Weapon, attack_terms, defense_terms
from u13core.damage import DamageKind, strike
from u13core.encounter import DeclaredAttack, spread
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
    fight = play.table.fight
    attacker = may_attack(play, attacker_id, extra=extra)
    target = _attackable(play.table, attacker, target_id)
    weapon = weapon or play.table.weapon_of(attacker)
    _in_hand(attacker, weapon)
    terms = attack_terms(attacker, target, edge, called_shot)
    play.vet_check(dice, terms, hidden=target.hidden)
    _vet_damage(play, damage_dice, weapon.against(target.armor_value), hidden=target.hidden)

    play.change_fight(first=fight.first or Side.PARTY)
    play.change_role(attacker_id, target=target_id, weapon=_remembered(attacker, weapon))
    check = terms.roll(play.dice, dice)
    checked = Checked(
        Who.of(attacker), Purpose.ATTACK, check, Who.of(target), weapon, extra=fight.role(attacker_id).acted
    )
    if play.rolled(checked, damage_dice=tuple(damage_dice), round=fight.round):
        finish_attack(play, attacker_id, target_id, weapon, check, damage_dice, fight.round)


def may_attack(play: Play, attacker_id: int, *, extra: bool = False) -> Combatant:
    attacker = _fighter(play, attacker_id)
    if play.table.fight.role(attacker_id).acted and not extra:
        raise RuleError(
            f"{attacker.name} has already attacked this round. "
            "The GM can give another attack with /encounter extra, or end the round with Next round."
        )
    return attacker


def finish_attack(
    play: Play, attacker_id: int, target_id: int, weapon: Weapon, check: Check, damage_dice: Sequence[int], round_: int
) -> None:
    if round_ == play.table.fight.round:  # a 13 left over from an earlier round does not use up this one
        play.change_role(attacker_id, acted=True)
    if check.succeeded:
        _hit(play, attacker_id, target_id, weapon, damage_dice, critical=check.outcome is Outcome.CRITICAL)


def declare(play: Play, foe_id: int, target_id: int, weapon: Weapon | None = None) -> None:
    """A foe attacks. Nothing is rolled until its target defends."""
    foe, target = _foe(play.table, foe_id), play.table.get(target_id)
    _foe_may_attack(play.table, foe, target)
    weapon = weapon or play.table.weapon_of(foe)
    if len(play.table.attacks) >= MAX_ATTACKS:
        raise RuleError(f"{MAX_ATTACKS} attacks are waiting. Have them defended, or end the round, to declare more.")
    _commit_foe(play, foe_id, target_id, weapon)
    attack_id = play.new_id()
    play.change_fight(attacks=(*play.table.attacks, DeclaredAttack(attack_id, foe_id, target_id, weapon)))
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
        raise RuleError("No foe has an attack left this round. /foe attack gives one an extra attack.")
    if not (pairs := pairings(play.table)):
        raise nobody_to_attack(play.table)
    for foe, target in pairs:
        declare(play, foe.id, target.id)


def nobody_to_attack(table: Table) -> RuleError:
    if table.standing(Side.PARTY):
        return RuleError("Everyone who is standing is away. /table away can have their defenses rolled.")
    if table.side(Side.PARTY):
        return RuleError("The whole party is out of action. Finish with /encounter end.")
    return RuleError("There is nobody to attack. Players take part by pressing Join.")


def pair(play: Play, foe_id: int, target_id: int | None = None, weapon: Weapon | None = None) -> None:
    """Change a foe's target or weapon from now on, and in any attack of its own that still awaits a defense."""
    foe = _foe(play.table, foe_id)
    if target_id is not None:
        _foe_may_attack(play.table, foe, play.table.get(target_id))
        play.change_role(foe_id, target=target_id)
    if weapon is not None:
        play.change_role(foe_id, weapon=weapon.name)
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
    play.change_role(foe_id, acted=True)
    play.note(Note.HELD, foe)


def defend_all(play: Play, defender_id: int, *, edge: Edge | None = None, away: bool = False) -> None:
    """Answer every attack on the defender, pausing at a 13 and stopping if they drop."""
    defender = _fighter(play, defender_id)
    while (
        defender.standing and not play.table.question_for(defender) and (waiting := play.table.attacks_on(defender_id))
    ):
        defend(play, defender_id, waiting[0].attacker, edge=edge, resume=True, away=away)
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
    checked = Checked(Who.of(defender), Purpose.DEFENSE, check, Who.of(foe), weapon, away=away)
    if play.rolled(checked, damage_dice=tuple(damage_dice), round=play.table.fight.round, resume=resume):
        finish_defense(play, defender_id, attacker_id, weapon, check, damage_dice)


def finish_defense(
    play: Play, defender_id: int, attacker_id: int, weapon: Weapon, check: Check, damage_dice: Sequence[int]
) -> None:
    if check.succeeded:
        play.count(defender_id, "dodges")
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
            raise RuleError(f"{target.name} is out of action and takes no damage. Leave them out.")
    for target in targets:
        blow = strike(target.meter, kind, play.dice, ignore_armor=ignore_armor, amount=amount)
        play.update(target.id, wounds=blow.meter.wounds)
        play.tell(Hurt(Who.of(target), kind, blow, ignore_armor=ignore_armor, amount=amount, reason=reason))


def _hit(
    play: Play, attacker_id: int, target_id: int, weapon: Weapon, entered: Sequence[int], *, critical: bool = False
) -> None:
    target = play.table.get(target_id)
    kind = weapon.against(target.armor_value)
    blow = strike(target.meter, kind, play.dice, critical=critical, entered=entered)
    play.update(target_id, wounds=blow.meter.wounds)
    play.count(attacker_id, "hits")
    if blow.meter.out:
        play.count(attacker_id, "felled")
    play.tell(Hurt(Who.of(target), kind, blow, Who.of(play.table.get(attacker_id)), weapon, critical))


def _commit_foe(play: Play, foe_id: int, target_id: int, weapon: Weapon) -> None:
    foe = play.table.get(foe_id)
    if foe.status is Status.RETREATING:
        raise RuleError(f"{foe.name} is retreating and does not attack. The GM can change that with /foe status.")
    _in_hand(foe, weapon)
    play.change_fight(first=play.table.fight.first or Side.FOES)
    play.change_role(foe_id, acted=True, target=target_id, weapon=_remembered(foe, weapon))


def _in_hand(attacker: Combatant, weapon: Weapon) -> None:
    if weapon.dropped:
        raise RuleError(f"{attacker.name} has dropped that weapon. Choose another, or pick it up with /gear take.")


def _remembered(attacker: Combatant, weapon: Weapon) -> str | None:
    """Bare hands for want of a weapon are no choice to keep: the next weapon picked up takes over."""
    return weapon.name if attacker.carried else None


def _vet_damage(play: Play, entered: Sequence[int], kind: DamageKind, *, hidden: bool) -> None:
    play.vet(entered, kind.pool, f"{kind.capitalize()} damage", hidden=hidden)


def _fighter(play: Play, combatant_id: int) -> Combatant:
    fighter = play.ready(combatant_id)
    if fighter.side is Side.FOES:
        raise RuleError(f"Foes do not roll. Use /foe attack for {fighter.name}, and its target defends.")
    _in_the_fight(play.table, fighter)
    return fighter


def _foe(table: Table, foe_id: int) -> Combatant:
    foe = table.get(foe_id)
    if foe.side is not Side.FOES:
        raise RuleError(f"{foe.name} is on the party's side, and rolls its own attacks: use /attack.")
    _in_the_fight(table, foe)
    return foe


def _foe_may_attack(table: Table, foe: Combatant, target: Combatant) -> None:
    if target.side is Side.FOES:
        raise RuleError(f"{target.name} is a foe too, and foes do not roll. Use /damage to hurt it.")
    _attackable(table, foe, target.id)


def _attackable(table: Table, attacker: Combatant, target_id: int) -> Combatant:
    target = table.get(target_id)
    if target.id == attacker.id:
        raise RuleError(f"{attacker.name} cannot attack themselves. Choose another target, or use /damage.")
    _in_the_fight(table, target)
    if table.skipped(target):
        raise RuleError(f"{target.name}'s player is away and skipped. /table away can have their defenses rolled.")
    return target


def _in_the_fight(table: Table, combatant: Combatant) -> None:
    if not table.is_present(combatant.id):
        raise RuleError(f"{combatant.name} has not joined this table. Their player can use /encounter join.")
    if combatant.out:
        raise RuleError(f"{combatant.name} is out of action. Choose someone who is standing.")
    if not combatant.standing:
        been = "been " if combatant.status is Status.CAPTURED else ""
        raise RuleError(f"{combatant.name} has {been}{combatant.status}. The GM can change that with /foe status.")

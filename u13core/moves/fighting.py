"""Attacks, defenses and hazards."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from u13core.checks import Check, Edge, Outcome
from u13core.combatant import UNARMED, Combatant, Side, Status, Weapon, attack_terms, defense_terms
from u13core.damage import DamageKind, Hit, strike
from u13core.encounter import DeclaredAttack, Part, Tally, spread
from u13core.errors import RuleError
from u13core.events import Checked, Declared, Hurt, Note
from u13core.moves.play import Play
from u13core.table import Fate, Purpose, Table, Who

MAX_ATTACKS = 200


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
    favoring: str = "",
) -> None:
    """Roll an attack and its damage. Only with `extra`, the GM's gift, may it be a second one this round."""
    fight = play.fight
    attacker = may_attack(play, attacker_id, extra=extra)
    target = attackable(play.table, attacker, target_id)
    weapon = weapon or play.table.weapon_of(attacker)
    _in_hand(attacker, weapon)
    if favoring and called_shot:
        raise RuleError("called and favored")
    terms = attack_terms(play.table.helped(attacker), target, edge, called_shot)
    play.vet_check(dice, terms, hidden=target.hidden)
    _vet_damage(play, damage_dice, weapon.against(target.armor_value), hidden=target.hidden)

    play.fight = replace(play.fight, first=fight.first or Side.PARTY)
    play.put_role(
        attacker_id, replace(play.fight.role(attacker_id), target=target_id, weapon=_remembered(attacker, weapon))
    )
    check = terms.roll(play.dice, dice)
    checked = Checked(
        Who.of(attacker),
        Purpose.ATTACK,
        check,
        Who.of(target),
        weapon,
        extra=fight.role(attacker_id).acted,
        favoring=favoring,
    )
    if play.rolled(checked, damage_dice=damage_dice):
        finish_attack(play, attacker_id, target_id, weapon, check, damage_dice, fight.round, favoring)


def may_attack(play: Play, attacker_id: int, *, extra: bool = False) -> Combatant:
    attacker = _advancing(play.table, fighter(play, attacker_id))
    if play.fight.role(attacker_id).acted and not extra:
        raise RuleError("already attacked", attacker=attacker)
    return attacker


def finish_attack(
    play: Play,
    attacker_id: int,
    target_id: int,
    weapon: Weapon,
    check: Check,
    damage_dice: Sequence[int],
    round_: int,
    favoring: str = "",
) -> None:
    if round_ == play.fight.round:  # a 13 left over from an earlier round does not use up this one
        play.set_acted(attacker_id)
    if check.succeeded:
        critical = check.outcome is Outcome.CRITICAL
        favored = check.favored or (critical and bool(favoring))
        _hit(play, attacker_id, target_id, weapon, damage_dice, critical=critical, favored=favored)


def declare(play: Play, foe_id: int, target_id: int, weapon: Weapon | None = None, part: int = 0) -> None:
    """A foe attacks once: its target or, with an area weapon, everyone. Nothing is rolled until they defend."""
    foe, target = _foe(play.table, foe_id), play.table.get(target_id)
    _foe_may_attack(play.table, foe, target)
    weapon = weapon or play.table.weapon_of(foe)
    targets = play.table.targets_for(foe) if weapon.area else [target]
    if len(play.table.attacks) + len(targets) > MAX_ATTACKS:
        raise RuleError("too many attacks", most=MAX_ATTACKS)
    role = play.fight.role(foe_id)
    _commit_foe(play, foe_id, target_id, weapon)
    if part:  # a part does not change whom the foe goes for, or what it holds
        play.put_role(foe_id, replace(role, acted=True, target=role.target or target_id))
    for each in targets:
        attack = DeclaredAttack(play.new_id(), foe_id, each.id, weapon, part)
        play.fight = replace(play.fight, attacks=(*play.table.attacks, attack))
        play.tell(Declared(attack.id, Who.of(foe), Who.of(each), weapon))


def routine(table: Table, foe: Combatant, target: Combatant) -> list[tuple[int, Combatant, Weapon]]:
    """The number, target and weapon of each attack in a foe's turn. An ordinary foe has one, numbered 0."""
    role, targets = table.fight.role(foe.id), {each.id: each for each in table.targets_for(foe)}
    weapons = {weapon.name: weapon for weapon in (UNARMED, *foe.carried)}
    return [
        (number, targets.get(role.part(number).target or 0, target), weapons.get(role.part(number).weapon or "", usual))
        for number, usual in enumerate(foe.routine, 1)
    ] or [(0, target, table.weapon_of(foe))]


def declare_turn(play: Play, foe_id: int, target_ids: Sequence[int]) -> None:
    """All of a foe's routine. Given several targets, it takes them in turn, and none is left out."""
    foe, targets = _foe(play.table, foe_id), [play.table.get(id_) for id_ in target_ids]
    _foe_may_attack(play.table, foe, targets[0])
    role, turns = play.fight.role(foe_id), cycle(targets)
    play.put_role(foe_id, replace(role, target=targets[0].id))
    parts = [each for each in routine(play.table, foe, targets[0]) if not role.part(each[0]).skipped]
    if not parts:
        hold(play, foe_id)
    elif not any(weapon.area for _, _, weapon in parts):
        parts = list(islice(cycle(parts), max(len(parts), len(targets))))
    for number, target, weapon in parts:
        declare(play, foe_id, (next(turns) if targets[1:] and not weapon.area else target).id, weapon, number)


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
        declare_turn(play, foe.id, [target.id])


def nobody_to_attack(table: Table) -> RuleError:
    if table.standing(Side.PARTY):
        return RuleError("party away")
    if table.side(Side.PARTY):
        return RuleError("party out of action")
    return RuleError("nobody to attack")


def pair(play: Play, foe_id: int, target_id: int | None = None, weapon: Weapon | None = None, part: int = 0) -> None:
    """Change a foe's target or weapon, or those of one part of its routine: from now on, and where a defense waits."""
    foe = _foe(play.table, foe_id)
    if target_id is not None:
        _foe_may_attack(play.table, foe, play.table.get(target_id))
    for other, target in pairings(play.table):  # or the others would be spread afresh around this one
        play.put_role(other.id, replace(play.fight.role(other.id), target=target.id))
    role = play.fight.role(foe_id)
    if part:
        old = role.part(part)
        _put_part(play, foe, part, Part(target_id or old.target, weapon.name if weapon else old.weapon))
    else:
        parts = tuple(replace(each, target=None) for each in role.parts) if target_id else role.parts
        name = weapon.name if weapon else role.weapon
        play.put_role(foe_id, replace(role, target=target_id or role.target, weapon=name, parts=parts))

    def moves(attack: DeclaredAttack) -> bool:
        return bool(weapon or not (attack.weapon and attack.weapon.area))

    waiting = [attack for attack in _waiting(play, foe_id, part) if moves(attack)]
    play.close((attack.id for attack in waiting), Fate.GONE)
    # The attacks of an area weapon are one attack.
    for attack in {(a.part, a.weapon) if a.weapon and a.weapon.area else a.id: a for a in waiting}.values():
        declare(play, foe_id, target_id or attack.target, weapon or attack.weapon, attack.part)
    if role.acted and role.part(part).skipped:  # it is put back after the rest was declared
        _, target, used = routine(play.table, foe, play.table.target_of(foe) or play.table.targets_for(foe)[0])[
            part - 1
        ]
        declare(play, foe_id, target.id, used, part)
    elif not waiting:
        play.note(Note.PAIRED, foe, weapon.name if weapon else "")


def hold(play: Play, foe_id: int, part: int = 0) -> None:
    """A foe lets this round's attack go, or one part of its routine."""
    foe = _foe(play.table, foe_id)
    play.close((attack.id for attack in _waiting(play, foe_id, part)), Fate.GONE)
    if part:
        _put_part(play, foe, part, replace(play.fight.role(foe_id).part(part), skipped=True))
        play.note(Note.SKIPPED, foe, foe.routine[part - 1].name)
    else:
        play.set_acted(foe_id)
        play.note(Note.HELD, foe)


def _waiting(play: Play, foe_id: int, part: int) -> list[DeclaredAttack]:
    return [attack for attack in play.table.attacks if attack.attacker == foe_id and part in (0, attack.part)]


def _put_part(play: Play, foe: Combatant, number: int, part: Part) -> None:
    if not 0 < number <= len(foe.routine):
        raise RuleError("no such part", foe=foe)
    role = play.fight.role(foe.id)
    parts = tuple(part if each == number else role.part(each) for each in range(1, len(foe.routine) + 1))
    play.put_role(foe.id, replace(role, parts=parts))


def defend_all(
    play: Play, defender_id: int, *, edge: Edge | None = None, away: bool = False, follows: bool = False
) -> None:
    """Answer every attack on the defender, pausing at a 13 and stopping if they drop."""
    defender = fighter(play, defender_id)
    while (
        defender.standing and not play.table.question_for(defender) and (waiting := play.table.attacks_on(defender_id))
    ):
        defend(play, defender_id, waiting[0].attacker, edge=edge, resume=True, away=away, follows=follows)
        defender, follows = play.table.get(defender_id), True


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
    defender, foe = fighter(play, defender_id), _foe(play.table, attacker_id)
    if not play.table.declared(attacker_id, defender_id):  # the GM has only told of it, and the rest is still due
        if foe.routine and weapon in (None, *foe.routine) and not play.fight.role(foe.id).acted:
            declare_turn(play, foe.id, [defender_id])
        elif (weapon or play.table.weapon_of(foe)).area:
            declare(play, foe.id, defender_id, weapon)
    declared = play.table.declared(attacker_id, defender_id, weapon)
    weapon = weapon or (declared and declared.weapon) or play.table.weapon_of(foe)
    terms = defense_terms(play.table.helped(defender), foe, edge)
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
    play: Play,
    attacker_id: int,
    target_id: int,
    weapon: Weapon,
    entered: Sequence[int],
    *,
    critical: bool = False,
    favored: bool = False,
) -> None:
    target = play.table.get(target_id)
    kind = weapon.against(target.armor_value)
    hit = Hit.of(kind, play.table.rules, by_party=play.table.get(attacker_id).side is Side.PARTY, critical=critical)
    blow = hit.strike(target.meter, play.dice, entered)
    play.put(replace(target, wounds=blow.meter.wounds))
    play.count(attacker_id, Tally(hits=1, felled=int(blow.meter.out)))
    play.tell(
        Hurt(
            Who.of(target),
            kind,
            blow,
            Who.of(play.table.get(attacker_id)),
            weapon,
            critical,
            favored=favored and bool(blow.wound),
            follows=True,
        )
    )


def _commit_foe(play: Play, foe_id: int, target_id: int, weapon: Weapon) -> None:
    foe = _advancing(play.table, play.table.get(foe_id))
    _in_hand(foe, weapon)
    play.fight = replace(play.fight, first=play.fight.first or Side.FOES)
    play.put_role(
        foe_id, replace(play.fight.role(foe_id), acted=True, target=target_id, weapon=_remembered(foe, weapon))
    )


def _advancing(table: Table, attacker: Combatant) -> Combatant:
    if table.in_this_fight(attacker).status is Status.RETREATING:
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


def fighter(play: Play, combatant_id: int) -> Combatant:
    ready = play.ready(combatant_id)
    if ready.side is Side.FOES:
        raise RuleError("foes do not attack by rolling", fighter=ready)
    require_in_the_fight(play.table, ready)
    return ready


def _foe(table: Table, foe_id: int) -> Combatant:
    foe = table.get(foe_id)
    if foe.side is not Side.FOES:
        raise RuleError("not a foe", foe=foe)
    require_in_the_fight(table, foe)
    return foe


def _foe_may_attack(table: Table, foe: Combatant, target: Combatant) -> None:
    if target.side is Side.FOES:
        raise RuleError("foe against foe", target=target)
    attackable(table, foe, target.id)


def attackable(table: Table, attacker: Combatant, target_id: int) -> Combatant:
    target = table.get(target_id)
    if target.id == attacker.id:
        raise RuleError("attacks self", attacker=attacker)
    require_in_the_fight(table, target)
    if table.skipped(target):
        raise RuleError("target away", target=target)
    return target


def require_in_the_fight(table: Table, combatant: Combatant) -> None:
    if not table.is_present(combatant.id):
        raise RuleError("not seated", combatant=combatant)
    if combatant.out:
        raise RuleError("not standing", combatant=combatant)
    if not (here := table.in_this_fight(combatant)).standing:
        raise RuleError("out of the fight", case="gone" if combatant.owner else here.status, combatant=combatant)

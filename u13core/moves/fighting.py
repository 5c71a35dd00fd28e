"""Attacks, defenses and hazards."""

from collections.abc import Sequence
from dataclasses import replace

from u13core.checks import Check, Edge, Outcome
from u13core.combatant import Combatant, Side, Weapon
from u13core.damage import DamageKind, Hit
from u13core.effect import Effect
from u13core.encounter import Tally
from u13core.errors import RuleError
from u13core.events import Checked
from u13core.moves import effects, powers
from u13core.moves.foe_turns import answered, commit, declare, declare_turn, standing_foe
from u13core.moves.play import Play, advancing, attackable, fighter, in_hand, require_a_turn
from u13core.pending import OpenThirteen, Purpose, Who
from u13core.table import Table
from u13core.terms import attack_terms, defense_terms, sweep_terms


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
    """Roll an attack, with a weapon or a power, and its damage.

    Only with `extra`, the GM's gift, may it be a second one this round.
    """
    fight = play.fight
    attacker = may_attack(play, attacker_id, extra=extra)
    target = attackable(play.table, attacker, target_id)
    chosen, weapon = weapon, weapon or play.table.weapon_of(attacker)
    in_hand(attacker, weapon)
    if not weapon.hostile:
        raise RuleError("power-is-no-attack", power=weapon)
    if favoring and called_shot:
        raise RuleError("called-and-favored")
    targets = _struck(play.table, attacker, target_id, weapon)
    if targets[1:]:
        terms = sweep_terms(play.table.helped(attacker), targets, weapon, edge)
    else:
        terms = attack_terms(play.table.helped(attacker), target, edge, called_shot, weapon)
    if damage_dice and targets[1:]:
        raise RuleError("damage-dice-for-several")
    play.check_real_dice_for(dice, terms, hidden=any(each.hidden for each in targets))
    _check_damage_dice(play, damage_dice, attacker, target, weapon)

    play.goes_first(Side.PARTY)
    play.put_role(attacker_id, replace(play.fight.role(attacker_id), target=target_id))
    if weapon.power:
        powers.pay(play, attacker_id, weapon.power)
    elif chosen:
        _wield(play, attacker, chosen)
    check = terms.roll(play.dice, dice)
    checked = Checked(
        Who.of(attacker),
        Purpose.ATTACK,
        check,
        None if targets[1:] else Who.of(target),
        weapon,
        extra=fight.role(attacker_id).acted,
        favoring=favoring,
    )
    if play.rolled(checked, damage_dice=damage_dice):
        finish_attack(play, attacker_id, target_id, weapon, check, damage_dice, fight.round, favoring)


def _wield(play: Play, attacker: Combatant, weapon: Weapon) -> None:
    """The choice outlasts the encounter. An only weapon is no choice, so a better one that is found takes over."""
    others = [each for each in attacker.carried if each != weapon]
    play.put(replace(attacker, wields=weapon.name if others else ""))
    play.put_role(attacker.id, replace(play.fight.role(attacker.id), weapon=None))


def may_attack(play: Play, attacker_id: int, *, extra: bool = False) -> Combatant:
    attacker = advancing(play.table, fighter(play, attacker_id))
    if play.fight.role(attacker_id).acted and not extra:
        raise RuleError("already-attacked", attacker=attacker)
    require_a_turn(attacker)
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
    late_for: OpenThirteen | None = None,
) -> None:
    """`late_for` is the 13 that held the attack up."""
    if round_ == play.fight.round:  # a 13 left over from an earlier round does not use up this one
        play.set_acted(attacker_id)
    if check.succeeded:
        critical = check.outcome is Outcome.CRITICAL
        favored = check.favored or (critical and bool(favoring))
        attacker = play.table.get(attacker_id)
        targets = still_struck(play.table, late_for) if late_for else _struck(play.table, attacker, target_id, weapon)
        for target in targets:
            alone = not targets[1:]
            _hit(
                play,
                attacker_id,
                target.id,
                weapon,
                damage_dice,
                critical=critical,
                favored=favored and alone,
                follows=alone,
            )


def still_struck(table: Table, thirteen: OpenThirteen) -> list[Combatant]:
    """Whom the attack of an open 13 would hit: nobody who has arrived since. Ids are given out in order."""
    if thirteen.other:
        return [table.get(thirteen.other)]
    return [each for each in table.targets_for(table.get(thirteen.who.id)) if -each.id < thirteen.id]


def _struck(table: Table, attacker: Combatant, target_id: int, weapon: Weapon) -> list[Combatant]:
    """Only a power lets a member of the party strike every foe."""
    return table.targets_for(attacker) if weapon.power and weapon.area else [table.get(target_id)]


def defend_all(
    play: Play, defender_id: int, *, edge: Edge | None = None, away: bool = False, follows: bool = False
) -> None:
    """Answer every attack on the defender, pausing at a 13 and stopping if they drop."""
    defender = fighter(play, defender_id)
    while (
        defender.standing and not play.table.thirteen_for(defender) and (waiting := play.table.attacks_on(defender_id))
    ):
        if away and not play.defenses_left:
            break
        play.defenses_left -= away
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
    defender, foe = fighter(play, defender_id), standing_foe(play.table, attacker_id)
    if weapon and not weapon.hostile:
        raise RuleError("power-is-no-attack", power=weapon)
    if not play.table.declared(attacker_id, defender_id):  # the GM has only told of it, and the rest is still due
        has_its_turn = not play.fight.role(foe.id).acted
        usual = play.table.turn_against(foe, defender).attacks[0].weapon
        if foe.routine and weapon in (None, *foe.routine) and has_its_turn:
            declare_turn(play, foe.id, [defender_id])
        elif usual.power and usual.hostile and weapon is None and has_its_turn:
            declare(play, foe.id, defender_id, usual)
        elif (weapon or play.table.weapon_of(foe)).area or (weapon and weapon.power):
            declare(play, foe.id, defender_id, weapon)
    declared = play.table.declared(attacker_id, defender_id, weapon)
    weapon = weapon or (declared and declared.weapon) or play.table.weapon_of(foe)
    terms = defense_terms(play.table.helped(defender), foe, edge)
    play.check_real_dice_for(dice, terms, hidden=foe.hidden)
    _check_damage_dice(play, damage_dice, foe, defender, weapon)

    if declared:
        answered(play, declared)
    else:
        commit(play, attacker_id, defender_id, weapon)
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
            raise RuleError("target-out-of-action", target=target)
    for target in targets:
        effects.resolve(play, target.id, Effect(Hit(kind, ignore_armor=ignore_armor)), amount=amount, reason=reason)


def _hit(
    play: Play,
    attacker_id: int,
    target_id: int,
    weapon: Weapon,
    entered: Sequence[int],
    *,
    critical: bool = False,
    favored: bool = False,
    follows: bool = True,
) -> None:
    attacker = play.table.get(attacker_id)
    effect = Effect.of(weapon, attacker, play.table.get(target_id), play.table.rules, critical=critical)
    effects.resolve(
        play, target_id, effect, by=attacker, weapon=weapon, damage_dice=entered, favored=favored, follows=follows
    )


def _check_damage_dice(
    play: Play, entered: Sequence[int], attacker: Combatant, target: Combatant, weapon: Weapon
) -> None:
    if hit := Effect.of(weapon, attacker, target, play.table.rules).hit:
        play.check_real_dice(entered, hit.kind.pool, hit.kind, hidden=attacker.hidden or target.hidden)
    elif entered and not attacker.hidden:
        raise RuleError("power-does-no-damage", power=weapon)

"""The foes' turn: whom they go for, and the attacks that they declare."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle, islice

from u13core import costs, tactics
from u13core.combatant import Combatant, Side, Weapon
from u13core.encounter import DeclaredAttack, Part
from u13core.errors import RuleError
from u13core.events import Declared, Note
from u13core.moves import powers
from u13core.moves.play import Play, advancing, attackable, in_hand, remembered, require_a_turn, require_in_the_fight
from u13core.pending import Fate, Who
from u13core.power import Power
from u13core.table import Table

MAX_ATTACKS = 200


def declare(play: Play, foe_id: int, target_id: int, weapon: Weapon | None = None, part: int = 0) -> None:
    """A foe attacks once: its target or, with an area weapon, everyone. Nothing is rolled until they defend."""
    foe, target = standing_foe(play.table, foe_id), play.table.get(target_id)
    weapon = weapon or play.table.weapon_of(foe)
    if weapon.power and not weapon.hostile:
        _support(play, foe, weapon.power, target if target.side is Side.FOES else None)
        return
    _foe_may_attack(play.table, foe, target)
    targets = play.table.targets_for(foe) if weapon.area else [target]
    if len(play.table.attacks) + len(targets) > MAX_ATTACKS:
        raise RuleError("too-many-attacks", most=MAX_ATTACKS)
    commit(play, foe_id, target_id, weapon, part)
    if weapon.power:
        powers.pay(play, foe_id, weapon.power)
    table, fight = play.table, play.fight
    new = [DeclaredAttack(id_, foe_id, each.id, weapon, part) for id_, each in enumerate(targets, table.next_id)]
    fight = replace(fight, attacks=(*fight.attacks, *new))
    play.table = replace(table, encounter=fight, next_id=table.next_id + len(new))
    for attack, each in zip(new, targets, strict=True):
        play.tell(Declared(attack.id, Who.of(foe), Who.of(each), weapon))


def _support(play: Play, foe: Combatant, power: Power, friend: Combatant | None) -> None:
    """A foe's power on its own side simply happens. Unless a friend is named, it is for whoever needs it most."""
    if not (friends := powers.beneficiaries(play.table, foe, power)):
        raise RuleError("power-helps-nobody", power=power, heals=bool(power.heal))
    if friend and friend not in friends:
        raise RuleError("power-helps-nobody", power=power, heals=bool(power.heal))
    require_a_turn(advancing(play.table, foe))
    play.goes_first(Side.FOES)
    play.set_acted(foe.id)
    powers.pay(play, foe.id, power)
    powers.take_effect(play, foe.id, power, (friend or tactics.neediest(power, friends)).id)


def declare_turn(play: Play, foe_id: int, target_ids: Sequence[int]) -> None:
    """All of a foe's routine. Given several targets, it takes them in turn, and none is left out."""
    foe, targets = standing_foe(play.table, foe_id), [play.table.get(id_) for id_ in target_ids]
    _foe_may_attack(play.table, foe, targets[0])
    role, turns = play.fight.role(foe_id), cycle(targets)
    play.put_role(foe_id, replace(role, target=targets[0].id))
    parts = [each for each in play.table.turn_against(foe, targets[0]).attacks if not each.skipped]
    if not parts:
        hold(play, foe_id)
    elif not any(part.weapon.area or part.weapon.power for part in parts):
        parts = list(islice(cycle(parts), max(len(parts), len(targets))))
    for number, target, weapon, _ in parts:
        declare(
            play,
            foe_id,
            (next(turns) if targets[1:] and weapon.hostile and not weapon.area else target).id,
            weapon,
            number,
        )


def pairings(table: Table) -> list[tuple[Combatant, Combatant]]:
    """Whom each foe that has yet to attack would go for."""
    return [(turn.attacker, turn.target) for turn in table.turns(table.yet_to_attack(Side.FOES))]


def foes_attack(play: Play) -> None:
    if not play.table.yet_to_attack(Side.FOES):
        raise RuleError("no-foe-attack-left")
    if not (pairs := pairings(play.table)):
        raise nobody_to_attack(play.table)
    for foe, target in pairs:
        declare_turn(play, foe.id, [target.id])


def nobody_to_attack(table: Table) -> RuleError:
    if table.standing(Side.PARTY):
        return RuleError("party-away")
    if table.side(Side.PARTY):
        return RuleError("party-out-of-action")
    return RuleError("nobody-to-attack")


def pair(play: Play, foe_id: int, target_id: int | None = None, weapon: Weapon | None = None, part: int = 0) -> None:
    """Change a foe's target or weapon, or those of one part of its routine: from now on, and where a defense waits."""
    foe = standing_foe(play.table, foe_id)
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
        return not attack.under_way and bool(weapon or not (attack.weapon and attack.weapon.area))

    waiting = [attack for attack in _waiting(play, foe_id, part) if moves(attack)]
    for attack in _take_back(play, waiting):
        declare(play, foe_id, target_id or attack.target, weapon or attack.weapon, attack.part)
    if role.acted and role.part(part).skipped:  # it is put back after the rest was declared
        for restored in play.table.turns([play.table.get(foe_id)])[0].attacks:
            if restored.part == part and not restored.skipped:
                declare(play, foe_id, restored.target.id, restored.weapon, part)
    elif not waiting:
        play.note(Note.PAIRED, foe, weapon.name if weapon else "")


def let_choose(play: Play, foe_id: int) -> None:
    """From its next turn on, a foe picks among its powers and weapons by the usual tactics again."""
    foe = standing_foe(play.table, foe_id)
    play.put_role(foe_id, replace(play.fight.role(foe_id), weapon=None))
    play.note(Note.PAIRED, foe)


def hold(play: Play, foe_id: int, part: int = 0) -> None:
    """A foe lets this round's attack go, or one part of its routine."""
    foe = standing_foe(play.table, foe_id)
    _take_back(play, _waiting(play, foe_id, part))
    if part:
        _put_part(play, foe, part, replace(play.fight.role(foe_id).part(part), skipped=True))
        play.note(Note.SKIPPED, foe, foe.routine[part - 1].name)
    else:
        play.set_acted(foe_id)
        play.note(Note.HELD, foe)


def _take_back(play: Play, waiting: Sequence[DeclaredAttack]) -> list[DeclaredAttack]:
    """Close these attacks, and give back what they cost. Those of an area weapon count as one in the result."""
    play.close((attack.id for attack in waiting), Fate.GONE)
    attacks = list({(a.part, a.weapon) if a.weapon and a.weapon.area else a.id: a for a in waiting}.values())
    for attack in attacks:
        if not attack.under_way:
            refund(play, attack.attacker, attack.weapon)
    return attacks


def refund(play: Play, foe_id: int, weapon: Weapon | None) -> None:
    if weapon and weapon.power:
        play.put(costs.paid(play.table.get(foe_id), weapon.power, times=-1))


def answered(play: Play, attack: DeclaredAttack) -> None:
    """The rest of an area attack can no longer be changed, nor its cost given back."""
    play.close([attack.id], Fate.ANSWERED)
    if attack.weapon and attack.weapon.area:
        whole = attack.attacker, attack.part, attack.weapon
        attacks = (
            replace(a, under_way=True) if (a.attacker, a.part, a.weapon) == whole else a for a in play.table.attacks
        )
        play.fight = replace(play.fight, attacks=tuple(attacks))


def _waiting(play: Play, foe_id: int, part: int) -> list[DeclaredAttack]:
    return [attack for attack in play.table.attacks if attack.attacker == foe_id and part in (0, attack.part)]


def _put_part(play: Play, foe: Combatant, number: int, part: Part) -> None:
    if not 0 < number <= len(foe.routine):
        raise RuleError("no-such-part", foe=foe)
    role = play.fight.role(foe.id)
    parts = tuple(part if each == number else role.part(each) for each in range(1, len(foe.routine) + 1))
    play.put_role(foe.id, replace(role, parts=parts))


def commit(play: Play, foe_id: int, target_id: int, weapon: Weapon, part: int = 0) -> None:
    """A `part` of a routine does not change whom the foe goes for, or what it holds."""
    foe, role = advancing(play.table, play.table.get(foe_id)), play.fight.role(foe_id)
    in_hand(foe, weapon)
    require_a_turn(foe)
    play.goes_first(Side.FOES)
    target = (role.target or target_id) if part else target_id
    held = role.weapon if part or foe.powers else remembered(foe, weapon)  # or it would never use a power again
    play.put_role(foe_id, replace(role, acted=True, target=target, weapon=held))


def standing_foe(table: Table, foe_id: int) -> Combatant:
    foe = table.get(foe_id)
    if foe.side is not Side.FOES:
        raise RuleError("not-a-foe", foe=foe)
    require_in_the_fight(table, foe)
    return foe


def _foe_may_attack(table: Table, foe: Combatant, target: Combatant) -> None:
    if target.side is Side.FOES:
        raise RuleError("foe-against-foe", target=target)
    attackable(table, foe, target.id)

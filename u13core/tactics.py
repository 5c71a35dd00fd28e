"""Whom everyone attacks, and with what, unless somebody says otherwise.

The buttons, the autopilot, the odds and forecasts all go by `aims` and `Turn`, so a forecast is of the fight that will
be played. The party's choices never depend on a hidden foe's stats, which they would give away.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias, TypeVar

from u13core import costs
from u13core.combatant import UNARMED, Combatant, Side, Status, Weapon
from u13core.encounter import Role
from u13core.meter import HUMAN_SAFE_BOXES, Look, Meter
from u13core.power import Power, Targets

T = TypeVar("T")
Priority: TypeAlias = tuple[bool, int, bool]

_FRESH = Role()
_LOOKS = list(Look)
_IN_NEED = (Look.BADLY_HURT, Look.BARELY_STANDING, Look.OUT)


class Attack(NamedTuple):
    """One attack of a turn, or one power used on friends. `part` is its place in a foe's routine, or 0.

    Only a part can be `skipped`: by the GM, or because its power cannot be paid for or would do no good.
    """

    part: int
    target: Combatant
    weapon: Weapon
    skipped: bool = False


class Turn(NamedTuple):
    """`target` is whom the attacker goes for, of all the `targets`. `friends` are on its own side: see `may_help`."""

    attacker: Combatant
    target: Combatant
    targets: Sequence[Combatant]
    role: Role
    friends: Sequence[Combatant]

    @property
    def attacks(self) -> list[Attack]:
        """A power if one is called for. Otherwise a foe's routine as the GM has arranged it, or else one attack."""
        if self.attacker.powers and (use := self._power()):
            return [use]
        return self._routine() or [Attack(0, self.target, weapon(self.attacker, self.role))]

    @property
    def strikes(self) -> list[tuple[Combatant, Weapon]]:
        """Each roll that the turn's attacks call for. In a foe's hands, an area weapon calls for one from everybody."""
        return [
            (target, attack.weapon)
            for attack in self.attacks
            if attack.weapon.hostile and not attack.skipped
            for target in (self.targets if attack.weapon.area and self.attacker.side is Side.FOES else [attack.target])
        ]

    def _routine(self) -> list[Attack]:
        attacker, attacks = self.attacker, []
        healed: list[Combatant] = []  # the first heal may leave nothing for a second
        for number, usual in enumerate(attacker.routine if attacker.side is Side.FOES else (), 1):
            part = self.role.part(number)
            used = next((each for each in attacker.repertoire if each.name == part.weapon), usual)
            target = next((each for each in self.targets if each.id == part.target), self.target)
            skipped = part.skipped
            if (power := used.power) and not skipped:
                friend = None if power.hostile else self._friend_for(power, healed)
                skipped = bool(costs.obstacle(attacker, power)) or not (power.hostile or friend)
                target, attacker = friend or target, attacker if skipped else costs.paid(attacker, power)
                if friend and power.heal and not skipped:
                    healed += [attacker, *self.friends] if power.targets is Targets.ALL_FRIENDS else [friend]
            attacks.append(Attack(number, target, used, skipped))
        return attacks

    def _power(self) -> Attack | None:
        """Healing comes first, and then the sheet's order. Where the GM has chosen for a foe, only that counts."""
        attacker, chosen = self.attacker, self.role.weapon
        in_routine = {each.name for each in attacker.routine} if attacker.side is Side.FOES else set()
        for power in sorted(attacker.powers, key=lambda power: not power.heal):
            if power.name in in_routine or chosen not in (None, power.name) or costs.obstacle(attacker, power):
                continue
            if power.hostile and (chosen or self._beats_a_weapon(power, has_routine=bool(in_routine))):
                return Attack(0, self.target, Weapon.of(power))
            if not power.hostile and (friend := self._friend_for(power)):
                return Attack(0, friend, Weapon.of(power))
        return None

    def _beats_a_weapon(self, power: Power, *, has_routine: bool) -> bool:
        """It strikes several, or brings a condition that the target lacks, or else hits at least as hard."""
        struck = self.targets if power.targets is Targets.ALL_FOES else [self.target]
        if power.condition and not all(each.has(power.condition) for each in struck):
            return True
        if not power.damages:
            return False
        usual = weapon(self.attacker, self.role)
        return len(struck) > 1 or (not has_routine and (power.major, power.value or 0) >= (usual.major, usual.value))

    def _friend_for(self, power: Power, healed: Sequence[Combatant] = ()) -> Combatant | None:
        """Healing is for the badly hurt and the fallen. Any other help is given when nobody on that side has it."""
        friends = [self.attacker] if power.targets is Targets.SELF else self.friends or [self.attacker]
        if power.heal:
            done = {each.id for each in healed}
            in_need = [each for each in friends if each.meter.look in _IN_NEED and each.id not in done]
            return neediest(power, in_need) if in_need else None
        standing = [each for each in friends if not each.out]
        return None if any(power.condition and each.has(power.condition) for each in standing) else standing[0]


def may_help(side: Side, *, standing: bool, out: bool) -> bool:
    """Whether one of that side is among the friends of a turn. The party heals its fallen, and foes leave theirs."""
    return standing or (out and side is Side.PARTY)


def neediest(power: Power, friends: Sequence[Combatant]) -> Combatant:
    """For healing, whoever looks worst. For anything else, the first."""
    return max(friends, key=lambda friend: _LOOKS.index(friend.meter.look)) if power.heal else friends[0]


def choose(
    attackers: Sequence[Combatant], side: Sequence[Combatant], targets: Sequence[Combatant], roles: Mapping[int, Role]
) -> list[Turn]:
    """The turns of the `attackers`, who are some of the friends on one `side`. Each keeps its last target."""
    if not (attackers and targets):
        return []
    by_id = {target.id: target for target in targets}
    last = {each.id: id_ for each in side if not each.out and (id_ := roles.get(each.id, _FRESH).target) in by_id}
    if newcomers := [each.id for each in attackers if each.id not in last]:
        aimed = aims(
            attackers[0].side, len(newcomers), list(by_id), list(last.values()), lambda id_: priority(by_id[id_])
        )
        last |= zip(newcomers, aimed, strict=True)
    return [Turn(each, by_id[last[each.id]], targets, roles.get(each.id, _FRESH), side) for each in attackers]


def aims(
    side: Side, count: int, targets: Sequence[T], engaged: Sequence[T], priority_of: Callable[[T], Priority]
) -> list[T]:
    """New targets for `count` attackers of one side, whose friends are `engaged` with some of the targets already.

    A foe takes whoever faces the fewest foes. The party joins in against a foe that a friend is fighting, or else
    takes the frailest.
    """
    if side is Side.PARTY:
        best = min([each for each in targets if each in engaged] or targets, key=priority_of)
        if priority_of(best)[0]:  # it is retreating, so any foe who is not comes first
            best = min(targets, key=lambda foe: _rank(priority_of(foe), engaged=foe in engaged))
        return [best] * count
    facing = {member: engaged.count(member) for member in targets}
    chosen = []
    for _ in range(count):
        chosen.append(member := min(facing, key=facing.__getitem__))
        facing[member] += 1
    return chosen


def in_order(foes: Sequence[Combatant], engaged: Iterable[int | None] = ()) -> list[Combatant]:
    """As the party takes them on."""
    fought = set(engaged)
    return sorted(foes, key=lambda foe: _rank(priority(foe), engaged=foe.id in fought))


def priority(foe: Combatant, meter: Meter | None = None) -> Priority:
    """Whether it is retreating, how many boxes it has below the deadly ones, and whether it regenerates."""
    retreating, meter = foe.status is not Status.ACTIVE, meter or foe.meter
    if foe.hidden:
        return retreating, HUMAN_SAFE_BOXES, False
    return retreating, meter.guarded_to + meter.room if meter.safe_boxes else 0, foe.regenerates


def _rank(of_the_foe: Priority, *, engaged: bool) -> tuple[bool, bool, Priority]:
    return of_the_foe[0], not engaged, of_the_foe


def weapon(attacker: Combatant, role: Role) -> Weapon:
    """The one last chosen, if it is still carried. Otherwise a foe takes its first, and the party its best.

    The best is the best against any armor: a major weapon, or else the highest value.
    """
    if chosen := _held(attacker, role.weapon) or _held(attacker, attacker.wields):
        return chosen
    carried = attacker.carried or (UNARMED,)
    return carried[0] if attacker.side is Side.FOES else max(carried, key=lambda each: (each.major, each.value))


def _held(attacker: Combatant, name: str | None) -> Weapon | None:
    return next((each for each in (*attacker.carried, UNARMED) if each.name == name), None) if name else None

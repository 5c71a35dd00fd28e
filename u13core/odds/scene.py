"""A table's fight as a forecast reads it: who takes part, in what form, and what each roll can do."""

from dataclasses import replace
from functools import cache, cached_property
from typing import NamedTuple

from u13core import costs, tactics
from u13core.bounds import MAX_CONDITIONS
from u13core.combatant import UNARMED, Combatant, Side, Status, Weapon
from u13core.condition import HELP
from u13core.effect import Effect
from u13core.encounter import Role, Tally
from u13core.errors import RuleError
from u13core.odds import policy
from u13core.odds.policy import Chances
from u13core.pending import Purpose
from u13core.table import Table


class Means:
    """A weapon or a power. A scene has one of these for each, since that is far quicker to look up."""

    def __init__(self, weapon: Weapon) -> None:
        self.weapon = weapon


class Form:
    """A fighter at one moment, apart from its wounds and its target. A scene has one of each."""

    def __init__(self, scene: "Scene", who: Combatant, role: Role) -> None:
        self._scene = scene
        self.who, self.role = who, role
        self.roller = who.given(HELP) if role.helped else who
        self.armor = who.armor_value
        self.fleeing = role.status is Status.RETREATING
        withdrawn = self.fleeing or who.status is not Status.ACTIVE or scene.table.absence_of(who)
        self.able = not (withdrawn or role.acted or who.loses_turn)
        self.round_end = [Strike(0, chances, Effect()) for chances in policy.round_end(who)]
        self._next = replace(who, conditions=tuple(filter(None, (each.after_round() for each in who.conditions))))
        self.steady = not (self.round_end or self.fleeing) and (self._next, role.in_a_new_round) == (who, role)

        # Most fighters make one attack with one weapon, whatever the others do.
        usual = tactics.weapon(who, role)
        varies = who.powers or (who.side is Side.FOES and (who.routine or usual.area))
        self.only_attack = None if varies else scene.means(usual)
        self.strikes: dict[Form, Strike] = {}  # of that attack, by its target
        self.supports = any(not power.hostile for power in who.powers)

    def strike_on(self, target: "Form") -> "Strike":
        assert self.only_attack
        return self.strikes.setdefault(target, self._scene.strike(self, target, self.only_attack))

    @cached_property
    def in_the_next_round(self) -> "Form":
        return self._scene.form(self._next, self.role.in_a_new_round)

    @cached_property
    def after_a_check(self) -> "Form":
        return self._scene.form(self.who, replace(self.role, helped=False))


class Strike(NamedTuple):
    """What may befall a target. Nothing at all happens on a draw below `quiet`."""

    quiet: float
    chances: Chances
    effect: Effect
    helped: bool = False  # the check uses up its roller's help


class Scene:
    """Fighters go by their ids, in the order of the board.

    A player who is away and skipped takes no part. One whose defenses are rolled for them only defends.
    The party's fallen take part if someone could heal them.
    """

    def __init__(self, table: Table) -> None:
        self.table = table
        has_healer = any(power.heal for each in table.standing(Side.PARTY) for power in each.powers)
        taking_part = {*table.standing_by_id, *(each.id for each in table.friends(Side.PARTY) if has_healer)}
        self.fighters = {each.id: each for each in table.present if each.id in taking_part and not table.skipped(each)}
        self.party = tuple(id_ for id_, each in self.fighters.items() if each.side is Side.PARTY)
        self.foes = tuple(id_ for id_, each in self.fighters.items() if each.side is Side.FOES)
        self._require_both_sides()
        surprised = table.fight.first is None and all(
            self.fighters[id_].loses_turn or self.fighters[id_].out for id_ in self.party
        )
        self.party_first = not (table.fight.first is Side.FOES or surprised)

        self.means = cache(Means)
        self.form = cache(lambda who, role: Form(self, who, role))
        self.strike = cache(self._strike)
        self.sure_strike = cache(self._sure_strike)
        self.paid = cache(self._paid)
        self.afflicted = cache(self._afflicted)

        rolled = {
            q.who.id for q in table.open_thirteens if q.purpose is Purpose.ATTACK and q.round == table.fight.round
        }
        self.forms: dict[int, Form] = {}
        for id_, each in self.fighters.items():
            role = table.fight.role(id_)
            role = replace(role, acted=role.acted or id_ in rolled, target=None, tally=Tally())
            self.forms[id_] = self.form(replace(each, wounds=()), role)

    def may_heal(self, id_: int) -> bool:
        who = self.fighters[id_]
        friends = (each for each in self.fighters.values() if each.side is who.side)
        return who.regenerates or any(power.heal for friend in friends for power in friend.powers)

    def refused(self) -> list[tuple[int, Strike]]:
        """The hits of the open 13s on defenses, which a forecast takes to be refused. They come before all else."""
        strikes = []
        for thirteen in self.table.open_thirteens:
            foe = self.table.by_id.get(thirteen.other or 0)
            if thirteen.purpose is Purpose.DEFENSE and foe and (defender := self.fighters.get(thirteen.who.id)):
                effect = Effect.of(thirteen.weapon or UNARMED, foe, defender, self.table.rules)
                strikes.append((defender.id, Strike(0, policy.certain(effect), effect)))
        return strikes

    def declared(self) -> list[tuple[int, int, Means]]:
        """The attacker, target and weapon of each attack that awaits its defense."""
        attacks = (each for each in self.table.attacks if {each.attacker, each.target} <= self.fighters.keys())
        return [(each.attacker, each.target, self.means(each.weapon or UNARMED)) for each in attacks]

    def _strike(self, attacker: Form, target: Form, means: Means) -> Strike:
        defending, rules = attacker.who.side is Side.FOES, self.table.rules
        helped = (target if defending else attacker).role.helped
        chances = policy.attack(attacker.roller, target.roller, means.weapon, rules)
        if means.weapon.damages:
            chances = policy.past_armor(chances, target.who.meter)
        return Strike(
            0 if helped else chances.miss, chances, Effect.of(means.weapon, attacker.who, target.who, rules), helped
        )

    def _sure_strike(self, user: Form, target: Form, means: Means, critical: bool) -> Strike:
        effect = Effect.of(means.weapon, user.who, target.who, self.table.rules, critical=critical)
        return Strike(0, policy.certain(effect), effect)

    def _paid(self, user: Form, means: Means) -> Form:
        return self.form(costs.paid(user.who, means.weapon.power), user.role) if means.weapon.power else user

    def _afflicted(self, bearer: Form, effect: Effect, acted: bool) -> Form:
        assert effect.condition
        who = bearer.who.given(effect.condition.given(turn_is_over=acted or bearer.role.acted or bearer.who.loses_turn))
        return self.form(who, bearer.role) if len(who.conditions) <= MAX_CONDITIONS else bearer

    def _require_both_sides(self) -> None:
        if not self.table.side(Side.PARTY):
            raise RuleError("nobody-seated-to-forecast")
        if not self.table.standing(Side.PARTY):
            raise RuleError("no-party-to-forecast")
        if all(self.fighters[id_].out for id_ in self.party):
            raise RuleError("all-away-to-forecast")
        if not self.foes:
            raise RuleError("no-foe-to-forecast")

"""A table's fight as a forecast reads it: who takes part, what is left of this round, and what each roll can do."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from u13core.combatant import HELP, UNARMED, Combatant, Side, Status, Weapon
from u13core.encounter import Role
from u13core.errors import RuleError
from u13core.odds import policy
from u13core.odds.policy import Chances
from u13core.table import Purpose, Table
from u13core.tactics import Turn


class Blow(NamedTuple):
    """What may befall a target. `helped` takes the place of `chances` if the `roller` has help waiting."""

    target: int
    chances: Chances
    roller: int = 0
    helped: Chances | None = None


class Scene:
    """Fighters go by their ids, in the order of the board. `place` tells this table from others, as in `Play`.

    A player who is away and skipped takes no part. One whose defenses are rolled for them only defends.
    """

    def __init__(self, table: Table, place: int = 1) -> None:
        fighters = [each for each in table.standing_by_id.values() if not table.skipped(each)]
        self.table = table
        self.party = tuple(each.id for each in fighters if each.side is Side.PARTY)
        self.foes = tuple(each.id for each in fighters if each.side is Side.FOES)
        self._require_both_sides()
        roles = {each.id: table.fight.role(each.id) for each in fighters}
        self.order = (Side.FOES, Side.PARTY) if table.fight.first is Side.FOES else (Side.PARTY, Side.FOES)
        self.helped = frozenset(id_ for id_ in self.party if roles[id_].helped)
        self.fleeing = frozenset(id_ for id_ in self.party if roles[id_].status is Status.RETREATING)

        active = [each for each in fighters if table.in_this_fight(each).status is Status.ACTIVE]
        able = {each.id for each in active if not table.absence(each.owner)}
        spent = {id_ for id_ in able if roles[id_].acted}
        spent |= {
            q.who.id for q in table.open_thirteens if q.purpose is Purpose.ATTACK and q.round == table.fight.round
        }
        fresh = {id_: role.in_a_new_round for id_, role in roles.items()}
        points = policy.turning_points(fighters)
        self.stages = {number: Stage(self, then, able, fresh) for number, then in points.items()}
        self.stages.setdefault(2, self.stages[1])
        if spent or fresh != roles:
            self.stages[1] = Stage(self, fighters, able - spent, roles)

    @property
    def fighters(self) -> dict[int, Combatant]:
        return self.stages[1].fighters

    def waiting(self) -> list[Blow]:
        """What comes before anything else: the hits of 13s that will be refused, and the attacks already declared."""
        table, fighters = self.table, self.fighters
        refused = [
            Blow(q.who.id, policy.sure_hit(fighters[q.who.id], q.weapon or UNARMED, table.rules))
            for q in table.open_thirteens
            if q.purpose is Purpose.DEFENSE and q.who.id in fighters
        ]
        declared = [each for each in table.attacks if each.attacker in fighters and each.target in fighters]
        return refused + [self.stages[1].blow(each.attacker, each.target, each.weapon or UNARMED) for each in declared]

    def _require_both_sides(self) -> None:
        if not self.table.side(Side.PARTY):
            raise RuleError("nobody-seated-to-forecast")
        if not self.table.standing(Side.PARTY):
            raise RuleError("no-party-to-forecast")
        if not self.party:
            raise RuleError("all-away-to-forecast")
        if not self.foes:
            raise RuleError("no-foe-to-forecast")


class Stage:
    """The rounds in which the same fighters are `able` to attack, with the same conditions at work."""

    def __init__(self, scene: Scene, fighters: Sequence[Combatant], able: set[int], roles: dict[int, Role]) -> None:
        self.fighters = {each.id: each for each in fighters}
        self.able, self.roles = able, roles
        self.ends = [Blow(each.id, chances) for each in fighters for chances in policy.round_end(each)]
        self._rules, self._helped = scene.table.rules, scene.helped
        self._blows: dict[tuple[int, int, Weapon], Blow] = {}

    def blows(self, turn: Turn) -> list[Blow]:
        return [self.blow(turn.attacker.id, target.id, weapon) for target, weapon in turn.strikes]

    def blow(self, attacker_id: int, target_id: int, weapon: Weapon) -> Blow:
        if (key := (attacker_id, target_id, weapon)) not in self._blows:
            attacker, target = self.fighters[attacker_id], self.fighters[target_id]
            roller = target_id if attacker.side is Side.FOES else attacker_id

            def chances(attacker: Combatant, target: Combatant) -> Chances:
                return policy.attack(attacker, target, weapon, self._rules, defending=roller == target_id)

            helped = None
            if roller in self._helped:
                helped = chances(*(_with_help(each) if each.id == roller else each for each in (attacker, target)))
            self._blows[key] = Blow(target_id, chances(attacker, target), roller, helped)
        return self._blows[key]


def _with_help(who: Combatant) -> Combatant:
    return replace(who, conditions=(*who.conditions, HELP))

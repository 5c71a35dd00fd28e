"""A table: its party, the GM's foes and allies, the fight in progress and whatever awaits an answer."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from u13core import tactics
from u13core.belongings import EMPTY_STASH, STASH_ID, Find
from u13core.combatant import Combatant, Sheet, Side, Status, Weapon
from u13core.condition import HELP
from u13core.encounter import DeclaredAttack, Encounter, Phase, Role
from u13core.errors import RuleError
from u13core.house_rules import HouseRules
from u13core.ids import CombatantId, UserId
from u13core.pending import Absentee, Ask, Away, BadThing, Fate, Loan, OpenThirteen, Purpose, Visit, Who, concerned


@dataclass(frozen=True)
class Table:
    """`characters` are all that a move may touch, and `party` are the ids of those who are here.

    Every id that the table gives out comes from `next_id`, which an undo must not turn back.
    """

    characters: tuple[Combatant, ...] = ()
    party: tuple[CombatantId, ...] = ()
    npcs: tuple[Combatant, ...] = ()
    encounter: Encounter | None = None
    open_thirteens: tuple[OpenThirteen, ...] = ()
    bad_things: tuple[BadThing, ...] = ()
    away: tuple[Away, ...] = ()
    rules: HouseRules = HouseRules()  # noqa: RUF009
    closed: tuple[tuple[int, Fate], ...] = ()
    next_id: int = 1
    asks: tuple[Ask, ...] = ()
    drawn: tuple[BadThing, ...] = ()  # the last few, which the GM can still change
    elsewhere: tuple[Absentee, ...] = ()
    reserve: tuple[Combatant, ...] = ()  # allies who have left, and may join again
    stash: Sheet = EMPTY_STASH  # like the rules and the loans, it is the whole campaign's
    loans: tuple[Loan, ...] = ()
    spoils: tuple[Find, ...] = ()  # what beaten foes carried, for the GM to choose from
    loot: tuple[Find, ...] = ()  # what players may take
    visits: tuple[Visit, ...] = ()  # of characters who have owed a Bad Thing in this campaign

    @cached_property
    def by_id(self) -> dict[int, Combatant]:
        return {combatant.id: combatant for combatant in (*self.characters, *self.npcs)}

    @cached_property
    def present(self) -> tuple[Combatant, ...]:
        """The party in the order it joined, then allies and foes in the order they arrived."""
        return (*(self.by_id[id_] for id_ in self.party if id_ in self.by_id), *self.npcs)

    @property
    def attacks(self) -> tuple[DeclaredAttack, ...]:
        return self.encounter.attacks if self.encounter else ()

    @property
    def fight(self) -> Encounter:
        if self.encounter is None:
            raise RuleError("no-encounter")
        return self.encounter

    @property
    def all_bad_things(self) -> tuple[BadThing, ...]:
        """With those of characters who have gone on to another table."""
        return (*self.bad_things, *(thing for absentee in self.elsewhere for thing in absentee.bad_things))

    @property
    def character_ids(self) -> frozenset[int]:
        """Every character that this table refers to."""
        return concerned(self.open_thirteens, self.bad_things).union(self.party, (each.id for each in self.elsewhere))

    def get(self, combatant_id: int) -> Combatant:
        if combatant_id == STASH_ID:
            return Combatant(**self.stash.stats(), id=STASH_ID)
        if combatant_id not in self.by_id:
            raise RuleError("no-longer-here")
        return self.by_id[combatant_id]

    def is_present(self, combatant_id: int) -> bool:
        return combatant_id in self.by_id and (combatant_id < 0 or combatant_id in self.party)

    def side(self, side: Side) -> list[Combatant]:
        return [combatant for combatant in self.present if combatant.side is side]

    def standing(self, side: Side) -> list[Combatant]:
        return [combatant for combatant in self.standing_by_id.values() if combatant.side is side]

    def friends(self, side: Side) -> list[Combatant]:
        """Those whom that side's powers are used on, unless somebody says otherwise."""
        here = (each for each in self.side(side) if self.in_this_fight(each).status.in_the_fight)
        return [each for each in here if tactics.may_help(side, standing=not each.out, out=each.out)]

    @cached_property
    def standing_by_id(self) -> dict[int, Combatant]:
        return {combatant.id: combatant for combatant in self.present if self.in_this_fight(combatant).standing}

    def in_this_fight(self, combatant: Combatant) -> Combatant:
        """With the status that it has here. A character's own never changes, since it goes on to other tables."""
        status = self.encounter.role(combatant.id).status if self.encounter else Status.ACTIVE
        return combatant if status is Status.ACTIVE else replace(combatant, status=status)

    def helped(self, combatant: Combatant) -> Combatant:
        """As it would roll its next check."""
        if self.encounter and self.encounter.role(combatant.id).helped:
            return replace(combatant, conditions=(*combatant.conditions, HELP))
        return combatant

    def player_of(self, who: Combatant | Who) -> UserId | None:
        """Whoever has borrowed them, or else their own player."""
        return next((loan.user for loan in self.loans if loan.combatant == who.id), who.owner)

    def without_loans_of(self, *combatant_ids: int) -> "Table":
        return replace(self, loans=tuple(loan for loan in self.loans if loan.combatant not in combatant_ids))

    def absence(self, user: int | None) -> Away | None:
        return self._away_by_user.get(user) if self.away else None

    def absence_of(self, who: Combatant | Who) -> Away | None:
        return self.absence(self.player_of(who)) if self.away else None

    @cached_property
    def _away_by_user(self) -> dict[int | None, Away]:
        return {away.user: away for away in self.away}

    def skipped(self, combatant: Combatant) -> bool:
        away = self.absence_of(combatant)
        return away is not None and not away.defend

    def thirteen_for(self, who: Who | Combatant) -> OpenThirteen | None:
        return next((q for q in self.open_thirteens if (q.who.id, q.who.owner) == (who.id, who.owner)), None)

    def attacks_on(self, combatant_id: int) -> list[DeclaredAttack]:
        return [attack for attack in self.attacks if attack.target == combatant_id]

    def declared(self, attacker_id: int, target_id: int, weapon: Weapon | None = None) -> DeclaredAttack | None:
        """Of several, the one with that weapon or else the first."""
        attacks = [attack for attack in self.attacks_on(target_id) if attack.attacker == attacker_id]
        return min(attacks, key=lambda attack: attack.weapon != weapon, default=None)

    def yet_to_attack(self, side: Side) -> list[Combatant]:
        """Those whose turn the round is waiting for."""
        return [combatant for combatant in self._yet_to_attack if combatant.side is side]

    @cached_property
    def _yet_to_attack(self) -> list[Combatant]:
        active = (c for c in self.standing_by_id.values() if self.in_this_fight(c).status is Status.ACTIVE)
        return [c for c in active if not (self.fight.role(c.id).acted or c.loses_turn or self.absence_of(c))]

    def weapon_of(self, combatant: Combatant) -> Weapon:
        return tactics.weapon(combatant, self.encounter.role(combatant.id) if self.encounter else Role())

    def turns(self, attackers: Sequence[Combatant]) -> list[tactics.Turn]:
        """What these, who are all of one side, will do unless they are told otherwise."""
        if not attackers:
            return []
        side, targets = self.friends(attackers[0].side), self.targets_for(attackers[0])
        return tactics.choose(attackers, side, targets, self.fight.roles)

    def turn_against(self, attacker: Combatant, target: Combatant) -> tactics.Turn:
        role = self.encounter.role(attacker.id) if self.encounter else Role()
        return tactics.Turn(attacker, target, self.targets_for(attacker), role, self.friends(attacker.side))

    def target_of(self, combatant: Combatant) -> Combatant | None:
        """The last target if it still stands, or else the only candidate. None if that is unclear.

        A blow at a teammate is not repeated unasked while a foe is standing.
        """
        last = self.by_id.get(self.fight.role(combatant.id).target or 0)
        candidates = self.targets_for(combatant)
        if last and (
            last in candidates or (not candidates and last in self.standing(Side.PARTY) and not self.skipped(last))
        ):
            return last
        return candidates[0] if len(candidates) == 1 else None

    def targets_for(self, combatant: Combatant) -> list[Combatant]:
        opposite = Side.FOES if combatant.side is Side.PARTY and not self.duel else Side.PARTY
        return [other for other in self.standing(opposite) if other.id != combatant.id and not self.skipped(other)]

    @cached_property
    def duel(self) -> bool:
        """There are no foes, and the party has come to blows."""
        if self.encounter is None or self.side(Side.FOES):
            return False
        party = {member.id for member in self.side(Side.PARTY)}
        return any(self.encounter.role(member).target in party for member in party)

    @cached_property
    def contested(self) -> bool:
        """Whether those who are standing have someone to fight."""
        return len(self.standing(Side.PARTY)) > 1 if self.duel else all(self.standing(side) for side in Side)

    @cached_property
    def decided(self) -> bool:
        """There was someone to fight, and now there is not."""
        return (self.duel or all(self.side(side) for side in Side)) and not self.contested

    @cached_property
    def phase(self) -> Phase:
        if self.decided:
            return Phase.DECIDED
        if self.fight.first is None:
            return Phase.OPENING
        if self.attacks or any(
            q.purpose is Purpose.DEFENSE and q.round == self.fight.round for q in self.open_thirteens
        ):
            return Phase.DEFENSE
        if self.fight.first is Side.PARTY:
            return Phase.ATTACK if self.yet_to_attack(Side.PARTY) else Phase.DEFENSE
        return Phase.DEFENSE if self.yet_to_attack(Side.FOES) else Phase.ATTACK

    @property
    def round_complete(self) -> bool:
        """Whether the round ends by itself. A secret 13 does not hold it up, or the wait would give it away."""
        return (
            self.encounter is not None
            and not self.attacks
            and not any(self.is_present(q.who.id) and not q.secret for q in self.open_thirteens)
            and (
                any(role.acted for role in self.encounter.roles.values())
                or any(each.loses_turn for each in self.standing_by_id.values())
            )
            and self.contested
            and not any(self.yet_to_attack(side) for side in Side)
        )

"""The scratch pad of one move, and the small steps that all moves share."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from u13core import tree
from u13core.belongings import STASH_ID
from u13core.checks import Edge, Terms
from u13core.combatant import Combatant, Sheet, Side, Status, Weapon
from u13core.damage import DamageKind
from u13core.dice import SIDES, Dice, Pool
from u13core.encounter import Encounter, Role, Tally
from u13core.errors import RuleError
from u13core.events import Checked, Event, Hurt, MeterChanged, Note, Noted
from u13core.meter import Meter, Wound
from u13core.pending import Blocked, Fate, OpenThirteen, Who
from u13core.table import Table

REMEMBERED_FATES = 30
MOST_DEFENSES_FOR_THE_ABSENT = 50  # in one move; any more wait for the next


class Play:
    def __init__(self, table: Table, dice: Dice, place: int = 1, *, private: bool = False) -> None:
        """`place` tells this table from others, so that what the autopilot draws differs between them.

        What lasts from a `private` one is a secret at the others.
        """
        self.table = table
        self.dice = dice
        self.place = place
        self.private = private
        self.events: list[Event] = []
        self.defenses_left = MOST_DEFENSES_FOR_THE_ABSENT

    def tell(self, event: Event) -> None:
        """A meter is told of without the armor that a secret condition adds or takes."""
        if isinstance(event, Hurt | MeterChanged) and (whose := self.table.by_id.get(event.who.id)) and whose.secrets:
            unseen = whose.armor_value - whose.seen_by(None).armor_value
            event = tree.replaced(event, (Meter,), lambda m: replace(m, armor_value=max(0, m.armor_value - unseen)))
        self.events.append(event)

    def note(self, note: Note, who: Combatant | Who | None = None, detail: str = "") -> None:
        self.tell(Noted(note, Who.of(who) if isinstance(who, Combatant) else who, detail))

    @property
    def fight(self) -> Encounter:
        return self.table.fight

    @fight.setter
    def fight(self, encounter: Encounter) -> None:
        self.table = replace(self.table, encounter=encounter)

    def goes_first(self, side: Side) -> None:
        """Unless a side has already."""
        if not self.fight.first:
            self.fight = replace(self.fight, first=side)

    def put_role(self, combatant_id: int, role: Role) -> None:
        if (fight := self.fight).roles.get(combatant_id) != role:
            self.fight = replace(fight, roles={**fight.roles, combatant_id: role})

    def set_acted(self, combatant_id: int, acted: bool = True) -> None:
        self.put_role(combatant_id, replace(self.fight.role(combatant_id), acted=acted))

    def count(self, combatant_id: int, deeds: Tally) -> None:
        """Add to a line of the recap."""
        if self.table.encounter and self.table.is_present(combatant_id):
            role = self.fight.role(combatant_id)
            self.put_role(combatant_id, replace(role, tally=role.tally + deeds))

    def put(self, changed: Combatant) -> Combatant:
        """Put a combatant in the place of the one with the same id."""

        def swapped(group: tuple[Combatant, ...]) -> tuple[Combatant, ...]:
            return tuple([changed if each.id == changed.id else each for each in group])

        if changed.id == STASH_ID:
            self.table = replace(self.table, stash=Sheet(**changed.stats()))
        self.table = replace(self.table, characters=swapped(self.table.characters), npcs=swapped(self.table.npcs))
        return changed

    def new_id(self) -> int:
        self.table = replace(self.table, next_id=self.table.next_id + 1)
        return self.table.next_id - 1

    def close(self, ids: Iterable[int], fate: Fate) -> None:
        """Take 13s, attacks or Bad Things off the table, and remember why for whoever presses an old button."""
        if not (ids := set(ids)):
            return
        table, attacks = self.table, tuple([attack for attack in self.table.attacks if attack.id not in ids])
        self.table = replace(
            table,
            encounter=table.encounter and replace(table.encounter, attacks=attacks),
            open_thirteens=tuple(thirteen for thirteen in table.open_thirteens if thirteen.id not in ids),
            bad_things=tuple(bad_thing for bad_thing in table.bad_things if bad_thing.id not in ids),
            drawn=tuple(bad_thing for bad_thing in table.drawn if bad_thing.id not in ids),
            closed=(*table.closed, *((id_, fate) for id_ in sorted(ids)))[-REMEMBERED_FATES:],
        )

    def ready(self, combatant_id: int) -> Combatant:
        """The combatant, if they are able to act."""
        combatant = living(self.table.get(combatant_id))
        if combatant.out:
            raise RuleError("cannot-act", combatant=combatant)
        self.unblocked(combatant)
        return combatant

    def unblocked(self, who: Combatant | Who) -> None:
        if thirteen := self.table.thirteen_for(who):
            raise Blocked(thirteen)

    def check_real_dice(
        self, entered: Sequence[int], pool: Pool, what: Edge | DamageKind, *, hidden: bool = False
    ) -> None:
        """Refuse real dice that the table forbids or the roll cannot use, before anything is rolled."""
        if not entered:
            return
        if not self.table.rules.real_dice:
            raise RuleError("no-real-dice")
        if hidden and len(entered) < pool.size:
            raise RuleError("three-dice-needed")
        if not hidden and len(entered) != pool.size:
            raise RuleError("wrong-number-of-dice", roll=what, size=pool.size, given=len(entered))
        if not all(1 <= face <= SIDES for face in entered):
            raise RuleError("not-a-face", most=SIDES)

    def check_real_dice_for(self, entered: Sequence[int], terms: Terms, *, hidden: bool = False) -> None:
        self.check_real_dice(entered, terms.edge.pool, terms.edge, hidden=hidden)

    def rolled(
        self,
        checked: Checked,
        *,
        damage_dice: Sequence[int] = (),
        wounds: Sequence[Wound] = (),
        resume: bool = False,
        secret: bool = False,
        ask: int | None = None,
    ) -> bool:
        """Tell of a check. A 13 becomes a question that keeps what it takes to finish, and the answer here is False."""
        if self.table.encounter and not checked.answer and (role := self.fight.role(checked.who.id)).helped:
            self.put_role(checked.who.id, replace(role, helped=False))
        if checked.check.open:
            other = checked.other.id if checked.other else None
            round_ = self.fight.round if checked.purpose.in_combat else 0
            about = (self.new_id(), checked.purpose, checked.who, checked.check, other, checked.weapon)
            thirteen = OpenThirteen(*about, tuple(damage_dice), round_, tuple(wounds), resume, secret, ask)
            self.table = replace(self.table, open_thirteens=(*self.table.open_thirteens, thirteen))
            checked = replace(checked, thirteen=thirteen.id)
        self.tell(checked)
        return not checked.check.open


def living(combatant: Combatant) -> Combatant:
    """The dead and the retired do not heal, rest or roll."""
    if combatant.retirement:
        raise RuleError("no-longer-plays", how=combatant.retirement, who=combatant)
    return combatant


def advancing(table: Table, attacker: Combatant) -> Combatant:
    if table.in_this_fight(attacker).status is Status.RETREATING:
        raise RuleError("fleeing" if attacker.owner else "retreating", attacker=attacker)
    return attacker


def require_a_turn(actor: Combatant) -> None:
    if stuns := [condition for condition in actor.conditions if condition.loses_turn]:
        raise RuleError("turn-is-lost", secret=stuns[0].secret, actor=actor, condition=stuns[0])


def in_hand(attacker: Combatant, weapon: Weapon) -> None:
    if weapon.dropped:
        raise RuleError("weapon-dropped", attacker=attacker)


def remembered(attacker: Combatant, weapon: Weapon) -> str | None:
    """Bare hands for want of a weapon are no choice to keep: the next weapon picked up takes over."""
    return weapon.name if attacker.carried else None


def fighter(play: Play, combatant_id: int) -> Combatant:
    ready = play.ready(combatant_id)
    if ready.side is Side.FOES:
        raise RuleError("foes-do-not-attack-by-rolling", fighter=ready)
    require_in_the_fight(play.table, ready)
    return ready


def attackable(table: Table, attacker: Combatant, target_id: int) -> Combatant:
    target = table.get(target_id)
    if target.id == attacker.id:
        raise RuleError("attacks-self", attacker=attacker)
    require_in_the_fight(table, target)
    if table.skipped(target):
        raise RuleError("target-away", target=target)
    return target


def require_in_the_fight(table: Table, combatant: Combatant) -> None:
    if not table.is_present(combatant.id):
        raise RuleError("not-seated", combatant=combatant)
    if combatant.out:
        raise RuleError("not-standing", combatant=combatant)
    if not (here := table.in_this_fight(combatant)).standing:
        raise RuleError("out-of-the-fight", status="gone" if combatant.owner else here.status, combatant=combatant)

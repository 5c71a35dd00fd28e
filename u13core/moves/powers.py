"""Keeping powers on a sheet, paying for them, and using those that help. `fighting` has those that attack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from u13core import costs
from u13core.belongings import STASH_ID
from u13core.bounds import MAX_POWERS
from u13core.checks import Edge
from u13core.combatant import Combatant, Item, Side, Weapon
from u13core.effect import Effect
from u13core.errors import RuleError
from u13core.events import Checked, Event, SheetChanged
from u13core.moves import effects, recovering, sheets, turns
from u13core.moves.play import Play
from u13core.names import fold
from u13core.pending import Purpose, Who
from u13core.power import Cost, Power, Targets
from u13core.table import Table
from u13core.terms import skill_terms


@dataclass(frozen=True)
class PowerUsed(Event):
    """`in_stock` is what is left of the item that it cost. Of a hidden foe's power, players learn only the name."""

    who: Who
    name: str
    cost: Cost | None = None
    in_stock: int = 0
    uses_left: int | None = None
    type: Literal["power used"] = "power used"

    def public(self) -> Event:
        return PowerUsed(self.who, self.name) if self.who.hidden else self


@dataclass(frozen=True)
class PowerChanged(Event):
    """`before` is None for a new power, and `after` for one that is gone. Both are where it is a secret."""

    who: Who
    before: Power | None = None
    after: Power | None = None
    type: Literal["power changed"] = "power changed"

    @property
    def in_on_it(self) -> tuple[int | None, ...]:
        return (self.who.owner,)

    def public(self) -> Event | None:
        if (power := self.after or self.before) and power.secret:
            return None
        return PowerChanged(self.who) if self.who.hidden else self


def save(play: Play, owner_id: int, power: Power, instead_of: Power | None = None) -> None:
    owner = play.table.get(owner_id)
    after = costs.discreet(owner.with_power(power, instead_of), owner)
    if after == owner:
        raise RuleError("power-unchanged", power=power)
    sheets.equip(play, after)
    play.tell(PowerChanged(Who.of(owner), owner.power((instead_of or power).name), after.power(power.name)))


def delete(play: Play, owner_id: int, power: Power) -> None:
    owner = play.table.get(owner_id)
    sheets.equip(play, owner.without_power(power))
    play.tell(PowerChanged(Who.of(owner), before=power))


def take_back(play: Play, events: Sequence[Event]) -> None:
    """Reverse what these did to powers, as far as each is still as they left it."""
    for who, before, after in (change for event in events for change in _changes(event)):
        owner, changed = play.table.get(who.id), after or before
        now = owner.power(changed.name) if changed else None
        if (now and replace(now, used=0)) != (after and replace(after, used=0)):
            continue
        if before:
            save(play, who.id, before, instead_of=now)
        elif now:
            delete(play, who.id, now)
    if not play.events:
        raise RuleError("power-has-changed-since")


def _changes(event: Event) -> list[tuple[Who, Power | None, Power | None]]:
    if isinstance(event, PowerChanged):
        return [(event.who, event.before, event.after)]
    if isinstance(event, SheetChanged) and (old := event.before) and (new := event.after):
        pairs = ((old.power(each.name), new.power(each.name)) for each in (*new.powers, *old.powers))
        return [(event.who, before, after) for before, after in dict.fromkeys(pairs) if before != after]
    return []


def go_along(play: Play, giver_id: int, taker_id: int, item: Item) -> None:
    """A power that is the item leaves with the last of them, unless the taker has kept another of that name."""
    giver = play.table.get(giver_id)
    for power in costs.brought_by(giver, item):
        learn(play, taker_id, replace(power, secret=item.secret))
        theirs = play.table.get(taker_id).power(power.name)
        handed_over = theirs and replace(theirs, used=power.used, secret=power.secret) == power
        would_tell = item.secret and not power.secret
        if costs.is_the_item(power) and handed_over and not (would_tell or costs.in_stock(giver, power)):
            delete(play, giver_id, power)


def come_with(play: Play, taker_id: int, item: Item) -> None:
    """A potion that one of the party finds or buys does what the party's other potions of that name do."""
    taker = play.table.get(taker_id)
    others = (each.seen_by(None) for each in (*play.table.side(Side.PARTY), play.table.get(STASH_ID)))
    for sheet in (taker, *others) if taker.side is Side.PARTY else ():
        for power in filter(costs.is_the_item, costs.costing(sheet, item)):
            learn(play, taker_id, replace(power, secret=item.secret))


def reveal(play: Play, owner_id: int, item: Item) -> None:
    """The powers that came with an item, once that is no secret."""
    owner = play.table.get(owner_id)
    known = costs.costing(owner, item)
    play.put(replace(owner, powers=tuple(replace(p, secret=False) if p in known else p for p in owner.powers)))


def learn(play: Play, taker_id: int, power: Power) -> None:
    """Unless they have a power or a weapon of that name. On a full sheet, one for a potion that is gone makes room."""
    taker = play.table.get(taker_id)
    if (known := taker.power(power.name)) and known.secret and not power.secret and power.cost:
        reveal(play, taker_id, Item(power.cost.name))
    if any(fold(each.name) == fold(power.name) for each in (*taker.repertoire, *taker.weapons)):
        return
    if len(taker.powers) >= MAX_POWERS:
        if not (
            spent := [each for each in taker.powers if costs.is_the_item(each) and not costs.in_stock(taker, each)]
        ):
            return
        delete(play, taker_id, spent[0])
    save(play, taker_id, power)


def pay(play: Play, user_id: int, power: Power) -> None:
    user = play.table.get(user_id)
    if obstacle := costs.obstacle(user, power):
        raise obstacle
    supply, user = costs.supply(user, power), play.put(costs.paid(user, power))
    used = PowerUsed(Who.of(user), power.name, uses_left=(user.power(power.name) or power).uses_left)
    if power.cost and supply and not supply.secret:
        used = replace(used, cost=power.cost, in_stock=supply.count - power.cost.count)
    play.tell(used)


def beneficiaries(table: Table, user: Combatant, power: Power) -> list[Combatant]:
    """Those whom a helpful power can do some good, the fallen included if it heals."""
    friends = [each for each in table.side(user.side) if table.in_this_fight(each).status.in_the_fight]
    if power.targets is Targets.SELF or not table.is_present(user.id):
        friends = [user]
    return [each for each in friends if (power.heal and each.wounds) or (power.condition and not each.out)]


def support(
    play: Play, user_id: int, power: Power, target_id: int = 0, *, edge: Edge | None = None, dice: Sequence[int] = ()
) -> None:
    """A member of the party uses a power on friends. `target_id` matters only if it is for one friend."""
    in_a_fight = play.table.encounter is not None and play.table.is_present(user_id)
    user = turns.ready(play, user_id) if in_a_fight else play.ready(user_id)
    targets = helped_by(play.table, user, power, target_id)
    if not targets:
        raise RuleError("power-helps-nobody", power=power, heals=bool(power.heal))
    for target in targets if power.heal else ():
        recovering.awaiting_no_treatment(play, target.id)
    terms = skill_terms(play.table.helped(user), power.skill, edge=edge)
    if not power.skill and (dice or edge):
        raise RuleError("power-needs-no-check", power=power)
    play.check_real_dice_for(dice, terms)

    pay(play, user_id, power)
    if in_a_fight:
        play.goes_first(Side.PARTY)
        play.set_acted(user_id)
    if power.skill:
        friend = Who.of(targets[0]) if power.targets is Targets.FRIEND else None
        checked = Checked(Who.of(user), Purpose.SKILL, terms.roll(play.dice, dice), friend, Weapon.of(power))
        if not (play.rolled(checked) and checked.check.succeeded):
            return
    take_effect(play, user_id, power, target_id)


def take_effect(play: Play, user_id: int, power: Power, target_id: int) -> None:
    """A helpful power, once any check has succeeded."""
    user = play.table.get(user_id)
    for target in helped_by(play.table, user, power, target_id):
        effects.resolve(play, target.id, Effect.of(Weapon.of(power), user, target, play.table.rules))


def helped_by(table: Table, user: Combatant, power: Power, target_id: int) -> list[Combatant]:
    everyone = beneficiaries(table, user, power)
    return [each for each in everyone if each.id == target_id] if power.targets is Targets.FRIEND else everyone

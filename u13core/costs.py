"""What a power costs its user."""

from dataclasses import replace
from typing import TypeVar

from u13core.bounds import MAX_COUNTED
from u13core.combatant import Combatant, Item, Sheet
from u13core.errors import RuleError
from u13core.item_names import held, to_draw_on
from u13core.power import Power

S = TypeVar("S", bound=Sheet)


def in_stock(user: Sheet, power: Power) -> int:
    """How many the user has of the item that it costs."""
    item = supply(user, power)
    return item.count if item else 0


def supply(user: Sheet, power: Power) -> Item | None:
    return to_draw_on(user.items, power.cost.name, power.cost.count) if power.cost else None


def obstacle(user: Sheet, power: Power) -> RuleError | None:
    """Why the user cannot pay for it now, if so."""
    if (user.power(power.name) or power).uses_left == 0:
        return RuleError("no-uses-left", user=user, power=power)
    if power.cost and (count := in_stock(user, power)) < power.cost.count:
        return RuleError("cannot-pay", user=user, power=power, item=power.cost, cost=power.cost.count, count=count)
    return None


def is_the_item(power: Power) -> bool:
    """Whether it is named for what it costs, as a potion or a scroll is."""
    return bool(power.cost and held([Item(power.cost.name)], power.name))


def costing(owner: Combatant, item: Item) -> list[Power]:
    return [power for power in owner.powers if power.cost and held([item], power.cost.name)]


def brought_by(owner: Combatant, item: Item) -> list[Power]:
    """The powers that go along with an item: one that is the item, or else the only one that takes just one of it.

    So a potion brings its healing, and a mage's Mana brings no spells. A hidden foe's other powers stay its secret.
    """
    powers = costing(owner, item)
    only = [power for power in powers if power.cost and power.cost.count == 1 and not (powers[1:] or owner.hidden)]
    return list(filter(is_the_item, powers)) or only


def discreet(after: Combatant, before: Combatant) -> Combatant:
    """With each new power that goes with a secret item made a secret too."""
    going_along = [power for item in after.items if item.secret for power in brought_by(after, item)]
    new = [power for power in going_along if not before.power(power.name) and (supply(after, power) or Item("")).secret]
    return replace(after, powers=tuple(replace(each, secret=True) if each in new else each for each in after.powers))


def supplied(sheet: S) -> S:
    """With enough for one use of each power whose item it lacks."""
    for power in sheet.powers:
        if power.cost and not supply(sheet, power) and len(sheet.items) < MAX_COUNTED:
            sheet = replace(sheet, items=(*sheet.items, Item(power.cost.name, power.cost.count)))
    return sheet


def paid(user: Combatant, power: Power, times: int = 1) -> Combatant:
    """The user, once it has been paid for. With `times` -1, the cost is given back."""
    if (own := user.power(power.name)) and own.uses:
        spent = replace(own, used=max(0, own.used + times))
        user = replace(user, powers=tuple(spent if each is own else each for each in user.powers))
    if power.cost:
        item, price = supply(user, power) or Item(power.cost.name, 0), power.cost.count * times
        stock = user.items if item.count else (*user.items, item)
        left = (replace(each, count=each.count - price) if each is item else each for each in stock)
        user = replace(user, items=tuple(each for each in left if each.count > 0))
    return user

"""Tables for the tests, each reached by playing real moves."""

import random
import re
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import pytest

from bot.ui.words import say
from u13core.bestiary import BESTIARY
from u13core.checks import Edge
from u13core.combatant import Armor, Beast, Combatant, Item, Side, Skill, Status, Weapon
from u13core.condition import Condition, Scope
from u13core.damage import DamageKind
from u13core.errors import RuleError
from u13core.house_rules import Cards, HouseRules
from u13core.moves import (
    apply,
    asking,
    conditions,
    fighting,
    foe_turns,
    recovering,
    rounds,
    seating,
    sheets,
    thirteens,
    turns,
)
from u13core.pending import Ask, Asked, Away, Who
from u13core.table import Table

FIXTURES = Path(__file__).parent.parent / "fixtures" / "exports"

HERO = Combatant("Hero", 1, 0, (Weapon("Sword", 4),), (Armor("Leather", 2), Armor("Shield", 1)), id=31, owner=2**62 + 1)
JALICE = Combatant(
    "Jalice", 0, 0, (Weapon("Dagger", 1),), (Armor("Light armor", 2),), (Skill("First Aid", 1),), id=17, owner=202
)
KENJI = Combatant("健二", 0, 1, (Weapon('Colt "45", old', 3, major=True),), id=5, owner=303)
SCORPION = Beast("Scorpion", 1, 0, (Weapon("Claw", 2), Weapon("Stinger", 5)), (Armor("Shell", 3),), safe_boxes=6)
WYRM = Beast(
    "Wyrm",
    weapons=(Weapon("Bite", 5), Weapon("Breath", 2, major=True, area=True)),
    attacks=("Bite", "Bite", "Breath"),
    notes="Fears bells.",
    portrait="https://example.org/wyrm.png",
)
GUEST = Who(0, "Passer-by", 404)


class UnluckyDice(random.Random):
    """Sixes and sevens come up often, and so do 13s."""

    def randint(self, low, high):
        return self.choice((6, 7, 6, 7, super().randint(low, high)))


@contextmanager
def refused(pattern):
    with pytest.raises(RuleError) as caught:
        yield
    assert re.search(pattern, say(caught.value))


class Thirteens:
    """Three of these dice at a bonus make 13."""

    def __init__(self):
        self.faces = cycle((1, 6, 7))

    def randint(self, low, high):
        return next(self.faces)


def played(table, *moves, dice=None):
    for move in moves:
        table, _ = apply(table, move, dice or random.Random(0))
    return table


def ambush(foe=SCORPION):
    """A fight in round 2, with wounds, dropped gear, a declared attack, an open 13 and an unnamed Bad Thing."""

    def named(play, name):
        return next(npc.id for npc in play.table.npcs if npc.name == name)

    return played(
        Table((KENJI, JALICE, HERO), party=(HERO.id, JALICE.id), rules=HouseRules(doubles=True)),
        lambda play: rounds.start(play, "Ambush at the café"),
        lambda play: seating.add(play, foe),
        lambda play: seating.add(play, Beast("Goblin", safe_boxes=4, count=2)),
        lambda play: fighting.attack(play, HERO.id, named(play, "Goblin 1"), dice=(5, 7, 11), damage_dice=(4, 7)),
        lambda play: seating.set_status(play, named(play, "Goblin 1"), Status.RETREATING),
        lambda play: sheets.add_wound(play, JALICE.id, 5, 6),
        lambda play: sheets.set_dropped(play, HERO.id, HERO.armor[1], dropped=True),
        lambda play: thirteens.check(play, Who.of(KENJI), "Stealth", dice=(6, 7)),
        lambda play: thirteens.answer(play, play.table.open_thirteens[0], accept=True),
        rounds.next_round,
        lambda play: conditions.add(play, JALICE.id, Condition("Numb arm", -1, Scope.ATTACK, 2)),
        lambda play: foe_turns.declare(play, named(play, foe.name), JALICE.id),
        lambda play: fighting.defend(play, HERO.id, named(play, foe.name), dice=(6, 7, 9)),
        lambda play: seating.set_away(play, Who.of(KENJI), Away(KENJI.owner, defend=True, accept=None)),
    )


def evening():
    """The ambush, later: a hidden boss, help, a flight, poison, items, and an ask with a result and an open 13."""
    table = played(ambush(), lambda play: seating.add(play, replace(WYRM, hidden=True)))
    wyrm, dog = table.npcs[-1], Beast("Dog", ally=True)
    table = played(table, lambda play: seating.add(play, dog), lambda play: seating.join(play, KENJI.id))
    asked = tuple(Asked(Who.of(each)) for each in (JALICE, KENJI, table.npcs[-1]))
    ask = Ask(0, "First Aid", asked, 0, Who.of(wyrm), "Observation", DamageKind.MAJOR, say="The roof falls")
    poison = Condition("Poison", rounds=3, damage=DamageKind.STANDARD, ignore_armor=True)
    table = played(
        table,
        lambda play: thirteens.draw(play, play.table.bad_things[0]),
        lambda play: sheets.edit(play, replace(play.table.get(JALICE.id), items=(Item("Torch", 3),))),
        lambda play: conditions.add(play, wyrm.id, poison),
        lambda play: foe_turns.pair(play, wyrm.id, HERO.id, part=2),
        lambda play: foe_turns.hold(play, wyrm.id, 1),
        lambda play: foe_turns.declare_turn(play, wyrm.id, [JALICE.id]),
        lambda play: turns.take(play, play.table.npcs[-1].id, turns.Deed.HELP, friend_id=HERO.id),
        lambda play: turns.take(play, JALICE.id, turns.Deed.FLEE),
        lambda play: seating.set_rules(play, HouseRules(cards=Cards.FULL, remind_hours=24, doubles_bonus=True)),
        lambda play: asking.begin(play, ask),
        lambda play: asking.roll(play, play.table.npcs[-1].id, play.table.asks[0]),
    )
    return played(table, lambda play: asking.roll(play, JALICE.id, play.table.asks[0]), dice=Thirteens())


def random_move(table, rng):
    """Any move at all, which the rules may well refuse."""
    one, other = (rng.choice([*table.characters, *table.npcs] or [HERO]) for _ in range(2))
    foe = rng.choice(table.npcs or [replace(HERO, id=-1)])
    coin, edge = rng.random() < 0.5, rng.choice([None, None, *Edge])
    beast = replace(rng.choice(BESTIARY), count=rng.choice([1, 2]), hidden=coin, ally=not coin and rng.random() < 0.3)
    asked = tuple(Asked(Who.of(member)) for member in table.standing(Side.PARTY))
    ask = Ask(0, "Climb", asked, 1, Who.of(foe) if coin and table.npcs else None, secret=edge is None)
    moves = [
        *[lambda play: fighting.attack(play, one.id, foe.id, edge=edge, called_shot=coin)] * 4,
        *[lambda play: fighting.defend_all(play, one.id), foe_turns.foes_attack, rounds.start] * 2,
        *[lambda play: recovering.first_aid(play, one.id, other.id)] * 2,
        *[lambda play: sheets.add_wound(play, one.id, rng.randint(1, 9), treated=coin)] * 2,
        *[lambda play: seating.add(play, beast)] * 2,
        lambda play: fighting.attack(play, one.id, other.id, damage_dice=(3, 8)),
        lambda play: fighting.defend(play, one.id, foe.id, edge=edge),
        lambda play: fighting.hazard(play, [one.id], DamageKind.MAJOR),
        lambda play: recovering.rest(play, [one.id], 1),
        lambda play: thirteens.check(play, GUEST if coin else Who.of(one), "Climb", secret=edge is None),
        lambda play: conditions.add(play, one.id, Condition("Shaken", -1, Scope.ALL, 2 if coin else None)),
        lambda play: sheets.edit(play, replace(one, name=one.name[:40] + "é")),
        lambda play: seating.set_status(play, foe.id, rng.choice(list(Status))),
        lambda play: seating.remove(play, foe.id),
        lambda play: seating.set_rules(play, HouseRules(hide_foes=coin, pictures=not coin)),
        lambda play: turns.take(play, one.id, rng.choice(list(turns.Deed)), friend_id=other.id),
        lambda play: foe_turns.pair(play, foe.id, one.id, part=rng.choice([0, 1])),
        lambda play: foe_turns.hold(play, foe.id, 2),
        lambda play: seating.add(play, replace(WYRM, hidden=coin)),
        lambda play: thirteens.check(play, Who.of(one), "Sneak", against=foe, against_skill="Observation"),
        lambda play: asking.begin(play, ask),
        rounds.end if coin else rounds.next_round,
    ]
    if one.owner:
        away = Away(one.owner, coin, rng.choice([None, True, False]))
        moves.append(lambda play: (seating.leave if one.id in table.party else seating.join)(play, one.id))
        moves.append(lambda play: seating.set_away(play, Who.of(one), None if table.absence(one.owner) else away))
    if gear := (*one.weapons, *one.armor):
        moves.append(lambda play: sheets.set_dropped(play, one.id, rng.choice(gear), dropped=coin))
    if table.open_thirteens:
        moves += [lambda play: thirteens.answer(play, rng.choice(table.open_thirteens), accept=coin)] * 4
    if waiting := [(each, who) for each in table.asks for who in each.pending]:
        request, roller = rng.choice(waiting)
        moves += [lambda play: asking.roll(play, roller.id, request)] * 3
    if table.bad_things:
        moves.append(lambda play: thirteens.draw(play, rng.choice(table.bad_things)))
        moves.append(lambda play: thirteens.owe(play, rng.choice(table.bad_things)))
    return rng.choice(moves)


def played_at_random(seed, moves, table=None):
    table = table or Table((KENJI, JALICE, HERO), party=(HERO.id, JALICE.id, KENJI.id))
    rng, dice = random.Random(seed), UnluckyDice(seed)
    for _ in range(moves):
        with suppress(RuleError):
            table, _ = apply(table, random_move(table, rng), dice)
    return table

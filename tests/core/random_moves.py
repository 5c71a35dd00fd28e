"""Any move that a table might be asked for, sensible or not."""

from dataclasses import replace

from tests.core.tabletop import HERO, JALICE, ORC, edit
from u13core import DamageKind, Edge
from u13core.bestiary import BESTIARY
from u13core.combatant import Side, Status
from u13core.condition import Condition, Scope
from u13core.house_rules import HouseRules
from u13core.moves import conditions, fighting, foe_turns, recovering, rounds, seating, sheets, thirteens
from u13core.pending import Away, Who

CHARACTERS = (HERO, JALICE, replace(JALICE, name="Twin", id=3))


class Unlucky:
    """Dice that come up 13 far more often than fair ones."""

    def __init__(self, rng):
        self.rng = rng

    def randint(self, low, high):
        return self.rng.choice((6, 7, 6, 7, 12, self.rng.randint(low, high), self.rng.randint(low, high)))


def random_move(table, rng):
    """A move as (function, arguments, options)."""
    pick = rng.choice

    def id_among(combatants):
        return pick([c.id for c in combatants] or [99]) if rng.random() < 0.9 else pick([*table.by_id, 99])

    def maybe(value):
        return value if rng.random() < 0.2 else None

    def faces():
        return maybe(tuple(rng.randint(1, 13) for _ in range(rng.randint(1, 3)))) or ()

    friend, foe = id_among(table.side(Side.PARTY)), id_among(table.side(Side.FOES))
    anyone, character, npc = id_among(table.present), pick(CHARACTERS), pick([c.id for c in table.npcs] or [-99])
    sheet = table.by_id.get(anyone, HERO)
    who = pick([Who.of(sheet), Who(0, "Visitor", character.owner)])
    item = pick([*sheet.weapons, *sheet.armor, HERO.armor[0]])
    condition = Condition(pick("ABC"), pick((-1, 0, 1)), pick(list(Scope)), pick((None, 1, 2)))
    edge, weapon = maybe(pick(list(Edge))), maybe(pick(ORC.weapons))
    away = pick([None, None, Away(character.owner, rng.random() < 0.7, pick((None, True, False)))])
    beast = replace(pick(BESTIARY), count=pick((1, 1, 2)), ally=rng.random() < 0.2, hidden=maybe(True))
    stat = pick([{"safe_boxes": rng.randint(0, 20)}, {"doubled": pick((0, 3))}, {"hidden": not sheet.hidden}])
    moves = [
        *[(fighting.attack, (friend, foe), {"edge": edge, "damage_dice": faces(), "extra": bool(maybe(1))})] * 5,
        *[(fighting.defend_all, (friend,), {"edge": edge})] * 3,
        *[(foe_turns.foes_attack, (), {})] * 3,
        *[(recovering.first_aid, (friend, anyone, maybe(rng.randint(0, 2))), {})] * 2,
        (fighting.attack, (friend, anyone, weapon), {"dice": faces(), "called_shot": True}),
        (fighting.defend, (friend, foe, weapon), {"dice": faces(), "damage_dice": faces()}),
        (foe_turns.declare, (foe, friend, weapon), {}),
        (foe_turns.pair, (foe, maybe(friend), weapon), {}),
        (foe_turns.hold, (foe,), {}),
        (fighting.hazard, ([anyone, friend], pick(list(DamageKind))), {"amount": maybe(rng.randint(0, 14))}),
        (thirteens.check, (who, "Stealth"), {"secret": rng.random() < 0.5}),
        (recovering.rest, ([friend, anyone], pick((1, 1, 1, 3))), {}),
        (rounds.start, (), {}),
        (rounds.next_round, (), {}),
        (rounds.grant_attack, (anyone,), {}),
        (pick([seating.join] * 8 + [seating.leave] * 3 + [seating.delete]), (character.id,), {}),
        (seating.add, (beast,), {}),
        pick([(seating.remove, (npc,), {}), (rounds.end, (), {})]),
        (seating.set_status, (npc, pick([*Status, Status.ACTIVE, Status.RETREATING])), {}),
        (seating.set_away, (Who.of(character), away), {}),
        (seating.set_rules, (HouseRules(real_dice=rng.random() < 0.8),), {}),
        (edit, (anyone,), stat),
        (sheets.set_dropped, (anyone, item), {"dropped": not item.dropped}),
        (conditions.add, (anyone, condition), {}),
        (sheets.add_wound, (anyone, rng.randint(0, 13), maybe(rng.randint(1, 21))), {}),
        pick([(sheets.remove_wound, (anyone, rng.randint(1, 12)), {}), (sheets.clear_wounds, (anyone,), {})]),
    ]
    for thirteen in table.open_thirteens:
        moves += [(thirteens.answer, (thirteen,), {"accept": rng.random() < 0.5})] * 3
    for bad_thing in table.bad_things[:1]:
        moves += [(pick([thirteens.owe, thirteens.waive]), (bad_thing,), {})]
        moves += [(thirteens.name_condition, (bad_thing, condition), {})]
    return pick(moves)

"""Forecasts against fights played through the real moves."""

import random
from collections import Counter
from dataclasses import fields, replace
from fractions import Fraction
from functools import cache, partial
from itertools import product

import pytest

from benchmarks.odds import fight, prepared
from tests.core.test_notation import Script
from tests.core.test_notation_distributions import chances_of
from tests.core.test_odds import CHECKS
from tests.core.test_odds_encounter import HERO, POISON, assert_agree, duel, foe, seated, simulated
from u13core.checks import Edge
from u13core.combatant import Item, Side, Weapon
from u13core.condition import Condition, Scope
from u13core.damage import DamageKind
from u13core.house_rules import HouseRules
from u13core.meter import Wound
from u13core.moves import apply, fighting, foe_turns, rounds, thirteens, turns
from u13core.odds import forecast, policy
from u13core.odds.clock import Clock
from u13core.odds.encounter import at_its_worst
from u13core.odds.rolls import USUAL, check_odds
from u13core.odds.scene import Scene
from u13core.odds.simulation import simulate
from u13core.odds.tuning import Difficulty, staged, tune
from u13core.pending import Away
from u13core.power import Power, Targets
from u13core.ready_made import POWERS
from u13core.terms import attack_terms, defense_terms


def played(table, move, dice, **options):
    """Make a move, and refuse every 13 that comes of it."""
    table, _ = apply(table, partial(move, **options), dice)
    while table.open_thirteens:
        table, _ = apply(table, partial(thirteens.answer, thirteen=table.open_thirteens[0], accept=False), dice)
    return table


def assert_forecast_holds(expected, party, foes, fights, rules=USUAL):
    assert_play_agrees(expected, seated(party, foes, rules), fights)


def assert_play_agrees(expected, start, fights):
    dice, party = random.Random(13), Scene(start).party
    ends = [fight(start, dice) for _ in range(fights)]
    win = sum(bool(end.standing(Side.PARTY)) for end in ends) / fights
    drops = [sum(end.get(id_).out for end in ends) / fights for id_ in party]
    rounds_ = sum(end.fight.round - start.fight.round + 1 for end in ends) / fights
    assert_agree(expected, win, rounds_, drops, fights)


def frail(heroes, foes, **rules):
    """Short fights, so that many can be played."""
    table, plan = prepared(heroes, foes)
    party = tuple(replace(hero, safe_boxes=5) for hero in table.characters)
    groups = tuple(replace(group, beast=replace(group.beast, safe_boxes=4, armor=())) for group in plan.foes)
    return staged(replace(table, characters=party, rules=HouseRules(**rules)), replace(plan, foes=groups))


def expected_of(table):
    return simulate(Scene(table), 0, Clock(600), 4000)


@pytest.mark.parametrize("armed", [lambda table: table, at_its_worst], ids=["plain", "at its worst"])
def test_a_plan_with_several_weapons_and_an_ally_goes_as_forecast(armed):
    table = armed(frail(1, "Wyrm, 2 scorpions, Squire"))
    assert_play_agrees(expected_of(table), table, 200)


def test_a_plan_goes_as_forecast_on_autopilot():
    table, dice = frail(1, "Wyrm, 2 scorpions, Squire", autopilot=True), random.Random(13)
    won = sum(bool(fight(table, dice).standing(Side.PARTY)) for _ in range(200)) / 200
    assert won == pytest.approx(expected_of(table).win, abs=0.1)


def test_a_hero_who_is_healed_has_their_turn_in_the_forecast_too():
    """With one round of help and a foe that any hit drops, that turn decides much of the fight."""
    mend = Power("Mend", Targets.FRIEND, heal=12, uses=1)
    fallen = replace(HERO, safe_boxes=0, fighting=3, wounds=(Wound(4, 4),))
    table = seated([fallen, replace(HERO, safe_boxes=0, powers=(mend,))], [replace(foe("Minion"), safe_boxes=0)])
    assert_play_agrees(expected_of(table), table, 600)


def test_a_forecast_goes_on_from_the_middle_of_a_round():
    table = frail(3, "Wyrm, 2 scorpions")
    wyrm = table.npcs[0]
    for move in (
        partial(foe_turns.declare, foe_id=wyrm.id, target_id=1, weapon=wyrm.weapons[1]),
        partial(turns.take, actor_id=1, deed=turns.Deed.HELP, friend_id=2),
        partial(turns.take, actor_id=3, deed=turns.Deed.FLEE),
    ):
        table, _ = apply(table, move, Script())
    assert_play_agrees(expected_of(table), table, 250)


def test_an_exact_duel_counts_who_goes_first_what_is_waiting_and_an_open_13():
    """Any hit drops either, and each lands one as often as a normal check fails or succeeds."""
    table = seated([replace(HERO, fighting=0, safe_boxes=0)], [foe("Rat", fighting=0)])
    hit = dodge = 11 / 24
    going_first = hit / (1 - (1 - hit) * dodge)
    declared, _ = apply(table, foe_turns.foes_attack, Script())
    unlucky, _ = apply(declared, partial(fighting.defend_all, defender_id=1), Script(6, 7))
    missed, _ = apply(table, partial(fighting.attack, attacker_id=1, target_id=-1), Script(1, 1))
    wins = [forecast(each, seconds=600).win for each in (table, declared, missed, unlucky)]
    assert wins == pytest.approx([going_first, dodge * going_first, dodge * going_first, 0])


def test_one_who_is_away_and_defends_makes_no_attack():
    table = replace(seated([replace(HERO, safe_boxes=4)], [foe("Rat")]), away=(Away(1, defend=True),))
    assert forecast(table, seconds=600).win == 0


def test_an_exact_duel_agrees_with_whole_fights():
    hero, minion = replace(HERO, safe_boxes=4, fighting=0), foe("Minion")
    assert_forecast_holds(duel(hero, minion), [hero], [minion], 200)


def test_a_simulated_battle_agrees_with_whole_fights():
    party = [replace(HERO, safe_boxes=0), replace(HERO, safe_boxes=4)]
    foes = [foe("Troll", safe_boxes=4), foe("Minion"), foe("Rat")]
    assert_forecast_holds(simulated(party, foes, 3000), party, foes, 150)


BREATH = Weapon("Breath", 4, area=True)
BOSSES = {
    "routine": [foe("Minion", weapons=(Weapon("Bite", 2), BREATH), attacks=("Bite", "Bite", "Breath"), safe_boxes=7)],
    "area": [foe("Minion", weapons=(Weapon("Bite", 5), BREATH)), foe("Minion", weapons=(BREATH,)), foe("Rat")],
}


@pytest.mark.parametrize("foes", BOSSES.values(), ids=BOSSES)
def test_routines_and_area_weapons_agree_with_whole_fights(foes):
    party = [replace(HERO, safe_boxes=4)] * 3
    assert_forecast_holds(simulated(party, foes, 4000), party, foes, 250)


@pytest.mark.parametrize("heroes", [1, 2])
def test_poison_and_doubles_agree_with_whole_fights(heroes):
    rules, party = HouseRules(doubles_bonus=True), [replace(HERO, safe_boxes=8, conditions=(POISON,))] * heroes
    burning = Condition("Burning", damage=DamageKind.GREATER, waits=True)
    foes = [foe("Troll", safe_boxes=7, attacks=("Claws", "Claws"), conditions=(burning,))]
    expected = forecast(seated(party, foes, rules), seconds=600)
    assert expected.exact == (heroes == 1)
    assert_forecast_holds(expected, party, foes, 400, rules)


def test_a_tuned_plan_is_as_hard_in_play_as_was_asked():
    table, plan = prepared(2, "2 minions")
    table = replace(table, characters=tuple(replace(hero, safe_boxes=4) for hero in table.characters))
    now, (offer, *_) = tune(table, plan, Difficulty.DEADLY, seconds=600)
    assert now.win > 0.8
    assert offer.forecast.win == pytest.approx(0.5, abs=0.07)
    start = staged(table, plan.changed(offer.changes))
    assert_forecast_holds(offer.forecast, start.characters, start.npcs, 300)


def test_foes_spread_out_and_keep_their_targets():
    table = seated([HERO] * 3, [foe("Minion")] * 7)
    targets = {npc.id: member.id for npc, member in foe_turns.pairings(table)}
    assert targets == {-1: 1, -2: 2, -3: 3, -4: 1, -5: 2, -6: 3, -7: 1}

    table = played(table, foe_turns.foes_attack, Script())
    table = played(
        table,
        lambda play: (play.put(replace(table.get(2), wounds=(Wound(12, 12),))), rounds.next_round(play)),
        Script(),
    )
    targets = {npc.id: member.id for npc, member in foe_turns.pairings(table)}
    assert targets == {-1: 1, -2: 3, -3: 3, -4: 1, -5: 1, -6: 3, -7: 1}


def branches(table, move, edge, kind, **options):
    """Every table that a roll can lead to, with its chance by icepool's dice."""
    chances = chances_of(CHECKS[edge])
    for faces, totals in {(1, 1): range(13), (6, 7): [13], (7, 7): range(14, 24), (12, 12): [24]}.items():
        chance = float(sum(chances.get(total, 0) for total in totals))
        lands = (sum(faces) > 13) == (move is fighting.attack)
        unused = {Edge.PENALTY: [12], Edge.NORMAL: [], Edge.BONUS: [1]}[edge]
        for lowest, share in lowest_dice(kind).items() if lands else [((), 1)]:
            yield played(table, move, Script(*faces, *unused, *lowest), **options), chance * float(share)


@cache
def lowest_dice(kind):
    """The lowest damage die and whether the next matches it, as dice that show as much."""
    ways = Counter(tuple(sorted(faces)[:2]) for faces in product(range(1, 13), repeat=kind.pool.size))
    chances = Counter()
    for (low, *rest), count in ways.items():
        chances[low, low if rest == [low] else 12, 12] += count / 12**kind.pool.size
    return chances


@pytest.mark.parametrize("rules", [USUAL, HouseRules(doubles_bonus=True)], ids=["usual", "doubles"])
def test_an_exact_duel_matches_every_way_that_its_first_rounds_can_be_played(rules):
    shaken = Condition("Shaken", -1, Scope.ATTACK, 1)
    hero = replace(HERO, safe_boxes=4, conditions=(shaken,))
    troll = foe("Troll", safe_boxes=4, wounds=(Wound(3, 3),))
    tables, lengths = [(replace(seated([hero], [troll]), rules=rules), 1.0)], Counter()

    def step(tables, defending):
        reached, chances = {}, Counter()
        for table, chance in tables:
            player, other = table.get(1), table.get(-1)
            if defending:
                edge, kind = defense_terms(player, other).edge, other.weapons[0].against(player.armor_value)
                ways = branches(table, fighting.defend, edge, kind, defender_id=1, attacker_id=-1)
            else:
                edge, kind = attack_terms(player, other).edge, player.weapons[0].against(other.armor_value)
                ways = branches(table, fighting.attack, edge, kind, attacker_id=1, target_id=-1)
            for after, share in ways:
                if after.decided:
                    lengths[table.fight.round] += chance * share
                else:
                    reached[after.present] = after
                    chances[after.present] += chance * share
        return [(table, chances[key]) for key, table in reached.items()]

    for _ in range(3):
        tables = step(step(tables, defending=False), defending=True)
    assert duel(hero, troll, rules).lengths[:3] == pytest.approx([lengths[1], lengths[2], lengths[3]], abs=1e-12)


def every_fall(table, move, faces, **options):
    """Each table that a move can lead to after these dice, with its chance, however many more it rolls."""
    try:
        yield played(table, move, Script(*faces), **options), Fraction(1)
    except IndexError:
        for face in range(1, 13):
            yield from ((end, chance / 12) for end, chance in every_fall(table, move, (*faces, face), **options))


@pytest.mark.parametrize("switch", [field for field in fields(HouseRules) if field.type is bool], ids=lambda f: f.name)
@pytest.mark.parametrize("defending", [False, True], ids=["attack", "defense"])
def test_every_house_rule_holds_alike_in_play_and_in_the_odds(switch, defending):
    hero, minion = replace(HERO, fighting=0, safe_boxes=6, armor=HERO.armor[1:]), foe("Minion", armor=HERO.armor[1:])
    rules = HouseRules(**{switch.name: not switch.default})
    foes = [minion, foe("Rat")]  # with the rat left, the autopilot does not end the fight
    table, odds = replace(seated([hero], foes), rules=rules), check_odds(Edge.NORMAL)
    attacker, target = (table.get(-1), table.get(1)) if defending else (table.get(1), table.get(-1))
    move = partial(fighting.defend, defender_id=1) if defending else partial(fighting.attack, target_id=-1)
    in_play, in_the_odds = Counter(), Counter()
    checks = {(1, 1): odds.failure, (6, 7): odds.thirteen, (7, 7): odds.success, (12, 12): odds.critical}
    for faces, share in checks.items():
        for end, chance in every_fall(table, move, faces, attacker_id=attacker.id):
            in_play[end.get(target.id).wounds] += float(share * chance)
    blow = policy.attack(attacker, target, attacker.weapons[0], rules)
    for step, share in zip(blow.steps, blow.shares, strict=True):
        in_the_odds[step(target.meter).wounds] += share
    assert len(in_play) > 5
    assert dict(in_the_odds) == pytest.approx(dict(in_play))


def gifted(who, *names, **changes):
    powers = tuple(power for power in POWERS if power.name in names)
    return replace(who, powers=powers, items=(Item("Arrow", 2), Item("Healing potion")), **changes)


MASS_HEALING = Power("Prayer", Targets.ALL_FRIENDS, heal=5, uses=2)
WITH_POWERS = {
    "a mage, a healer and an archer": (
        [
            gifted(HERO, "Fireball", "Ward", safe_boxes=5, weapons=()),
            gifted(HERO, "Healing touch", "Healing potion", safe_boxes=6),
            gifted(HERO, "Bow shot", "Stun", safe_boxes=5),
        ],
        [foe("Minion"), foe("Scorpion"), foe("Scorpion", agility=2)],
    ),
    "foes with gifts": (
        [replace(HERO, safe_boxes=7)] * 2,
        [
            gifted(foe("Minion"), "Venomous bite", "Stun", attacks=("Club", "Venomous bite")),
            gifted(foe("Scorpion"), "Fireball", "Ward", "Healing touch"),
        ],
    ),
    "healing for all": (
        [replace(HERO, safe_boxes=5, powers=(MASS_HEALING,)), replace(HERO, safe_boxes=4)],
        [foe("Scorpion", powers=(MASS_HEALING,)), foe("Minion")],
    ),
}


@pytest.mark.parametrize(("party", "foes"), WITH_POWERS.values(), ids=WITH_POWERS)
def test_powers_on_either_side_go_as_forecast(party, foes):
    table = seated(party, foes)
    assert_play_agrees(expected_of(table), table, 250)

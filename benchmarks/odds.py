"""Time forecasts and tuning, and check them against play: `python -m benchmarks.odds [fights]`."""

import math
import random
import statistics
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from u13core.bestiary import BESTIARY
from u13core.combatant import Armor, Beast, Combatant, Side, Weapon
from u13core.dice import Dice
from u13core.encounter import Phase
from u13core.house_rules import HouseRules
from u13core.moves import apply, autopilot, fighting, foe_turns, rounds, thirteens
from u13core.moves.play import Play
from u13core.odds import Forecast, forecast, policy, rolls
from u13core.odds.tuning import Difficulty, staged, tune
from u13core.plans import Plan, read_foes
from u13core.table import Table

HERO = Combatant("Hero", 1, 0, (Weapon("Sword", 4),), (Armor("Leather", 2), Armor("Shield", 1)))
BEASTS = (
    *BESTIARY,
    Beast("Wyrm", 2, 1, (Weapon("Bite", 3), Weapon("Breath", 2, major=True, area=True)), (Armor("Scales", 4),)),
    Beast("Squire", 0, 0, (Weapon("Knife", 1), Weapon("Spear", 4)), (Armor("Leather", 2),), safe_boxes=7, ally=True),
)
BATTLE = (4, "8 minions, Troll")
PLANS = ((1, "3 scorpions, Squire"), (2, "Wyrm, 2 scorpions, Squire"), (2, "Dragon, Squire"))


def main(fights: int) -> None:
    runs = [_cold(1, "Scorpion") for _ in range(5)]
    times = [seconds * 1000 for _, seconds in runs]
    print(f"Scorpion duel: {_win(runs[0][0])}, median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms")
    battle, seconds = _cold(*BATTLE)
    print(f"Four against 8 minions and a troll: {_win(battle)}, {battle.trials:,} fights, {seconds:.2f} s")

    for heroes, foes in PLANS:
        table, plan = prepared(heroes, foes)
        print(f"\n{heroes} against {foes}")
        _check("as it stands", staged(table, plan), fights)
        _check("on autopilot", staged(replace(table, rules=HouseRules(autopilot=True)), plan), fights)
        started = time.perf_counter()
        _, offers = tune(table, plan, Difficulty.DEADLY)
        print(f"  tuning to deadly took {time.perf_counter() - started:.1f} s")
        for offer in offers[:1]:
            changes = ", ".join(f"{plan.foes[group].beast.name} {stat} {by:+}" for group, stat, by in offer.changes)
            _check(changes, staged(table, plan.changed(offer.changes)), fights)


def _check(title: str, table: Table, fights: int) -> None:
    line = f"  {title}: forecast {_win(forecast(table))}"
    if fights:
        dice = random.Random(title)
        won = sum(bool(fight(table, dice).standing(Side.PARTY)) for _ in range(fights)) / fights
        line += f", won {won:.1%} ±{196 * math.sqrt(won * (1 - won) / fights):.1f} of {fights} in play"
    print(line, flush=True)


def prepared(heroes: int, foes: str) -> tuple[Table, Plan]:
    party = tuple(replace(HERO, name=f"Hero {id_}", id=id_, owner=id_) for id_ in range(1, heroes + 1))
    return Table(party, tuple(hero.id for hero in party)), Plan(foes, read_foes(foes, BEASTS))


def fight(table: Table, dice: Dice) -> Table:
    """Play to the end with the moves of the plain buttons: Attack, Foes attack, Defend, and a 13 refused."""
    move: Callable[[Play], object]
    while table.encounter and not table.decided:
        if table.open_thirteens:
            move = partial(thirteens.answer, thirteen=table.open_thirteens[0], accept=False)
        elif table.attacks:
            move = partial(fighting.defend_all, defender_id=table.attacks[0].target)
        elif table.round_complete:
            move = rounds.next_round
        elif table.phase is Phase.DEFENSE:
            move = foe_turns.foes_attack
        else:
            move = partial(autopilot.take_the_usual_turn, member=table.yet_to_attack(Side.PARTY)[0])
        table, _ = apply(table, move, dice)
    return table


def _win(seen: Forecast) -> str:
    return f"{seen.win:.1%} " + ("exact" if seen.exact else f"±{seen.margin * 100:.1f}")


def _cold(heroes: int, foes: str) -> tuple[Forecast, float]:
    table = staged(*prepared(heroes, foes))
    for value in (*vars(rolls).values(), *vars(policy).values()):
        if hasattr(value, "cache_clear"):
            value.cache_clear()
    started = time.perf_counter()
    return forecast(table), time.perf_counter() - started


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 0)

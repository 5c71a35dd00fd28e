"""One against one, exactly.

Wounds do not change how well anyone fights, so each meter wears down by itself, whatever happens to the other. The
duel is then a race between two chains of states, which costs their sum to follow and not their product.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import count, islice

from u13core.combatant import Combatant
from u13core.odds.clock import Clock
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.policy import Chances, attack, attacks, foes_weapons, most_dangerous, round_end, turning_points
from u13core.odds.states import OUT, States
from u13core.table import HouseRules

MAX_STATES = 2048
MAX_REGENERATING_BOXES = 7
_NEGLIGIBLE = 1e-12


def solvable(who: Combatant) -> bool:
    """Whether the meter has few enough states. One that regenerates has many more, since real values matter."""
    meter = who.meter
    if who.regenerates:
        return meter.safe_boxes + meter.doubled <= MAX_REGENERATING_BOXES
    exposed = range(meter.guarded_to + 1, meter.safe_boxes + 1)
    return math.prod(meter.free(number) + 1 for number in exposed) <= MAX_STATES


def solve(hero: Combatant, foe: Combatant, clock: Clock, rules: HouseRules) -> Forecast:
    """Follow the duel until the chance that both still stand is negligible."""
    states = States()
    foe_falls = _falls(hero, foe, states, clock, rules, defending=False)
    hero_falls = _falls(foe, hero, states, clock, rules, defending=True)
    win = loss = 0.0
    hero_up = foe_up = 1.0
    lengths: list[float] = []
    while hero_up * foe_up > _NEGLIGIBLE and len(lengths) < HORIZON:
        # The hero attacks, the foe attacks, and the round ends for each in turn. If both drop then, that is a loss.
        (struck, foe_left), (worn, foe_up) = islice(foe_falls, 2)
        (beaten, _), (spent, hero_left) = islice(hero_falls, 2)
        won, lost = struck * hero_up + worn * hero_left, (beaten + spent) * foe_left
        hero_up = hero_left
        win += won
        loss += lost
        lengths.append(won + lost)
    unfinished = hero_up * foe_up
    if unfinished <= _NEGLIGIBLE:
        win, loss, unfinished = win / (win + loss), loss / (win + loss), 0.0
    return Forecast.of(win, loss, unfinished, lengths, [(hero.name, loss)], casualty=loss)


def _falls(
    attacker: Combatant, target: Combatant, states: States, clock: Clock, rules: HouseRules, *, defending: bool
) -> Iterator[tuple[float, float]]:
    """After each attack phase and each round's end, the chance that the target went out in it, and that it stands."""
    points = turning_points((attacker, target))
    chances = {states.start(target): 1.0}
    known: defaultdict[Chances, dict[int, list[tuple[int, float]]]] = defaultdict(dict)
    for number in count(1):
        if number in points:
            attacker, target = points[number]
            weapons = foes_weapons(attacker, target, [target]) if defending else [most_dangerous(attacker, target)]
            blows = [attack(attacker, target, weapon, rules, defending=defending) for weapon in weapons]
            phases = blows * attacks(attacker), round_end(target)
        for phase in phases:
            fell = 0.0
            for blow in phase:
                chances = _after(blow, chances, known[blow], states, clock)
                fell += chances.pop(OUT, 0.0)
            yield fell, sum(chances.values())


def _after(
    blow: Chances, chances: dict[int, float], moves: dict[int, list[tuple[int, float]]], states: States, clock: Clock
) -> dict[int, float]:
    """The chance of each state after one blow. `moves` remembers where it leads from each."""
    following: defaultdict[int, float] = defaultdict(float)
    clock.tick()
    for state, chance in chances.items():
        if state not in moves:
            clock.tick()
            ends: defaultdict[int, float] = defaultdict(float)
            for step, share in zip(blow.steps, blow.shares, strict=True):
                ends[states.after(state, step)] += share
            moves[state] = list(ends.items())
        for reached, share in moves[state]:
            following[reached] += chance * share
    return following

"""One against one, exactly.

Wounds do not change how well anyone fights, so each meter wears down by itself, whatever happens to the other. The
duel is then a race between two chains of states, which costs their sum to follow and not their product.
"""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

from u13core.combatant import Combatant
from u13core.meter import Meter
from u13core.odds.clock import Clock
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.policy import Chances, attack, attacks, in_round, turning_points
from u13core.odds.states import OUT, States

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


def solve(hero: Combatant, foe: Combatant, clock: Clock) -> Forecast:
    """Follow the duel until the chance that both still stand is negligible."""
    states = States()
    foe_falls = _falls(hero, foe, states, clock, defending=False)
    hero_falls = _falls(foe, hero, states, clock, defending=True)
    win = loss = 0.0
    hero_up = foe_up = 1.0
    lengths: list[float] = []
    while hero_up * foe_up > _NEGLIGIBLE and len(lengths) < HORIZON:
        fell, foe_up = next(foe_falls)
        won = fell * hero_up
        fell, hero_up = next(hero_falls)
        lost = fell * foe_up
        win += won
        loss += lost
        lengths.append(won + lost)
    unfinished = hero_up * foe_up
    if unfinished <= _NEGLIGIBLE:
        win, loss, unfinished = win / (win + loss), loss / (win + loss), 0.0
    return Forecast.of(win, loss, unfinished, lengths, [(hero.name, loss)])


def _falls(
    attacker: Combatant, target: Combatant, states: States, clock: Clock, *, defending: bool
) -> Iterator[tuple[float, float]]:
    """Round by round, the chance that the target goes out in it, and the chance that it stands at its end."""
    while not attacks(attacker):
        yield 0.0, 1.0
    changes = turning_points((attacker, target))
    chances = {states.start(target): 1.0}
    for number in count(1):
        if number == 1 or number in changes:
            blow = attack(in_round(attacker, number), in_round(target, number), defending=defending)
            moves: dict[int, tuple[tuple[int, float], ...]] = {}
        following: defaultdict[int, float] = defaultdict(float)
        for state, chance in chances.items():
            if state not in moves:
                clock.tick()
                moves[state] = _moves(states, state, blow, target.regenerates)
            for reached, step in moves[state]:
                following[reached] += chance * step
        clock.tick()
        fell = following.pop(OUT, 0.0)
        chances = following
        yield fell, sum(chances.values())


def _moves(states: States, state: int, blow: Chances, heals: bool) -> tuple[tuple[int, float], ...]:
    """Where one attack and the end of the round can leave a meter, with the chance of each."""
    moves: defaultdict[int, float] = defaultdict(float)
    for step, chance in zip(blow.steps, blow.shares, strict=True):
        struck = states.after(state, step)
        moves[states.after(struck, Meter.regenerated) if heals and struck != OUT else struck] += chance
    return tuple(moves.items())

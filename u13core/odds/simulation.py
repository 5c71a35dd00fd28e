"""Any fight, by playing it many times with dice of its own."""

import random
from bisect import bisect
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from itertools import chain

from u13core.combatant import Combatant, Weapon
from u13core.encounter import spread
from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.policy import (
    Chances,
    attack,
    attacks,
    foes_weapons,
    most_dangerous,
    round_end,
    target_order,
    turning_points,
)
from u13core.odds.rolls import USUAL
from u13core.odds.states import OUT, States
from u13core.table import HouseRules

MAX_TRIALS = 10_000
_MAX_STATES = 25_000
_MAX_VOLLEYS = 2_000
_Blow = tuple[int, Chances]


def simulate(
    party: Sequence[Combatant],
    foes: Sequence[Combatant],
    seed: int,
    clock: Clock,
    trials: int = MAX_TRIALS,
    rules: HouseRules = USUAL,
    states: States | None = None,
) -> Forecast:
    """Play up to `trials` fights, and count only those played out.

    The one that the clock interrupts is thrown away, and the first is never interrupted. Long fights are the
    likelier to be interrupted, yet the average stays unbiased: given how many fit in the time, any of them could as
    well have come first, and the first is a fair sample.
    """
    fight = _Fight(party, foes, rules, random.Random(seed), clock, states or States())
    played = wins = losses = casualties = 0
    lengths = [0] * HORIZON
    drops = [0] * len(party)
    with suppress(OutOfTime):
        while played < trials:
            rounds, won, meters = fight.play(may_stop=played > 0)
            played += 1
            if won is not None:
                lengths[rounds - 1] += 1
                wins += won
                losses += not won
            casualties += OUT in meters[: len(party)]
            for member in range(len(party)):
                drops[member] += meters[member] == OUT
    return Forecast.of(
        wins / played,
        losses / played,
        (played - wins - losses) / played,
        [ended / played for ended in lengths],
        [(member.name, dropped / played) for member, dropped in zip(party, drops, strict=True)],
        played,
        casualties / played,
    )


class _Stage:
    """The rounds in which the same conditions are at work, and what each attack can do in them."""

    def __init__(self, fighters: Sequence[Combatant], rules: HouseRules) -> None:
        self._fighters, self._rules = fighters, rules
        self._sweeping = {index for index, who in enumerate(fighters) if any(weapon.area for weapon in who.carried)}
        self.ends = [(index, blow) for index, who in enumerate(fighters) for blow in round_end(who)]
        self.attack = cache(self._attack)
        self._defense = cache(self._one_defense)
        self._volley = lru_cache(_MAX_VOLLEYS)(self._one_volley)

    def declared(self, targets: Mapping[int, int], party: tuple[int, ...]) -> list[_Blow]:
        volleys = (self._volley(foe, member, party * (foe in self._sweeping)) for foe, member in targets.items())
        return list(chain.from_iterable(volleys))

    def _attack(self, member: int, foe: int) -> Chances:
        pair = self._fighters[member], self._fighters[foe]
        return attack(*pair, most_dangerous(*pair), self._rules, defending=False)

    def _one_defense(self, foe: int, member: int, weapon: Weapon) -> _Blow:
        return member, attack(self._fighters[foe], self._fighters[member], weapon, self._rules, defending=True)

    def _one_volley(self, foe: int, member: int, party: tuple[int, ...]) -> list[_Blow]:
        weapons = foes_weapons(self._fighters[foe], self._fighters[member], [self._fighters[each] for each in party])
        return [self._defense(foe, each, weapon) for weapon in weapons for each in (party if weapon.area else [member])]


class _Fight:
    """Fighters go by their index: the party first, then the foes in the order the party takes them on."""

    def __init__(
        self,
        party: Sequence[Combatant],
        foes: Sequence[Combatant],
        rules: HouseRules,
        rng: random.Random,
        clock: Clock,
        states: States,
    ) -> None:
        order = target_order(foes)
        self._fighters = fighters = [*party, *(foes[index] for index in order)]
        self._party_size, self._rng, self._clock, self._states = len(party), rng, clock, states
        self._attackers = [index for index, member in enumerate(party) if attacks(member)]
        self._foes = [len(party) + order.index(index) for index, foe in enumerate(foes) if attacks(foe)]
        self._stages = {number: _Stage(then, rules) for number, then in turning_points(fighters).items()}
        self._start = list(map(states.start, fighters))

    def play(self, *, may_stop: bool) -> tuple[int, bool | None, list[int]]:
        """One fight: its rounds, whether the party won (None if it is unfinished), and everyone's last state."""
        if len(self._states.rows) > _MAX_STATES:  # this bounds the memory, and changes no result
            self._states.clear()
            self._start = list(map(self._states.start, self._fighters))
        rows, after, draw, tick = self._states.rows, self._states.after, self._rng.random, self._clock.tick
        meters, attackers = self._start.copy(), self._attackers
        party, foes = tuple(range(self._party_size)), list(range(self._party_size, len(meters)))
        targets: dict[int, int] = {}

        def drops(target: int, blow: Chances) -> bool:
            step = blow.steps[bisect(blow.thresholds, draw())]
            state = rows[meters[target]].get(step)
            meters[target] = state = after(meters[target], step) if state is None else state
            return state == OUT

        for number in range(1, HORIZON + 1):
            tick(may_stop=may_stop)
            if number in self._stages:
                stage, changed = self._stages[number], True
            for member in attackers:
                if drops(foes[0], stage.attack(member, foes[0])):
                    changed, foes = True, foes[1:]
                    if not foes:
                        return number, True, meters
            if changed:
                targets = spread([foe for foe in self._foes if meters[foe] != OUT], party, targets)
                blows, changed = stage.declared(targets, party) + stage.ends, False
            for target, blow in blows:
                if meters[target] != OUT and drops(target, blow):
                    changed = True
            if changed:
                party = tuple(member for member in party if meters[member] != OUT)
                attackers = [member for member in attackers if meters[member] != OUT]
                foes = [foe for foe in foes if meters[foe] != OUT]
                if not (party and foes):
                    return number, bool(party), meters
        return HORIZON, None, meters

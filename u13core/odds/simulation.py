"""Any fight, by playing it many times with dice of its own."""

import random
from bisect import bisect
from collections.abc import Sequence
from contextlib import suppress

from u13core.combatant import Combatant
from u13core.encounter import spread
from u13core.meter import Meter
from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.policy import Chances, attack, attacks, in_round, target_order, turning_points
from u13core.odds.states import OUT, States

MAX_TRIALS = 10_000
_MAX_STATES = 25_000
_MAX_PAIRINGS = 50_000


def simulate(
    party: Sequence[Combatant], foes: Sequence[Combatant], seed: int, clock: Clock, trials: int = MAX_TRIALS
) -> Forecast:
    """Play up to `trials` fights, and count only those played out.

    The one that the clock interrupts is thrown away, and the first is never interrupted. Long fights are the
    likelier to be interrupted, yet the average stays unbiased: given how many fit in the time, any of them could as
    well have come first, and the first is a fair sample.
    """
    fight = _Fight(party, foes, random.Random(seed), clock)
    played = wins = losses = 0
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
            for member in range(len(party)):
                drops[member] += meters[member] == OUT
    return Forecast.of(
        wins / played,
        losses / played,
        (played - wins - losses) / played,
        [ended / played for ended in lengths],
        [(member.name, dropped / played) for member, dropped in zip(party, drops, strict=True)],
        played,
    )


class _Fight:
    """Fighters go by their index: the party first, then the foes in the order the party takes them on."""

    def __init__(self, party: Sequence[Combatant], foes: Sequence[Combatant], rng: random.Random, clock: Clock) -> None:
        order = target_order(foes)
        self._fighters = fighters = [*party, *(foes[index] for index in order)]
        self._party_size = len(party)
        self._rng = rng
        self._clock = clock
        self._party = [index for index, member in enumerate(party) if attacks(member)]
        self._foes = [len(party) + order.index(index) for index, foe in enumerate(foes) if attacks(foe)]
        self._regenerating = [index for index, who in enumerate(fighters) if who.regenerates]
        self._turning_points = {1} | turning_points(fighters)
        self._forget()

    def _forget(self) -> None:
        """Start the tables afresh. This bounds their memory, and changes no result."""
        self._states = States()
        self._start = [self._states.start(who) for who in self._fighters]
        self._pairings: dict[int, dict[int, Chances]] = {number: {} for number in self._turning_points}
        self._paired = 0

    def play(self, *, may_stop: bool) -> tuple[int, bool | None, list[int]]:
        """One fight: its rounds, whether the party won (None if it is unfinished), and everyone's last state."""
        if len(self._states.rows) > _MAX_STATES or self._paired > _MAX_PAIRINGS:
            self._forget()
        rows, after, draw, tick = self._states.rows, self._states.after, self._rng.random, self._clock.tick
        size, party_size = len(self._fighters), self._party_size
        meters = self._start.copy()
        standing = list(range(party_size))
        party, foes = self._party, self._foes
        focus = party_size
        targets: dict[int, int] = {}
        someone_fell = True

        def drops(attacker: int, target: int) -> bool:
            blow = pairings.get(attacker * size + target)
            if blow is None:
                blow = pairings[attacker * size + target] = self._pair(attacker, target, number)
            step = blow.steps[bisect(blow.thresholds, draw())]
            state = rows[meters[target]].get(step)
            if state is None:
                state = after(meters[target], step)
            meters[target] = state
            return state == OUT

        for number in range(1, HORIZON + 1):
            tick(may_stop=may_stop)
            if number in self._pairings:
                pairings = self._pairings[number]
            for member in party:
                if drops(member, focus):
                    someone_fell = True
                    focus += 1
                    if focus == size:
                        return number, True, meters
            if someone_fell:
                foes = [foe for foe in foes if foe >= focus]
                targets = spread(foes, standing, targets)
                someone_fell = False
            for foe, member in targets.items():
                if meters[member] != OUT and drops(foe, member):
                    someone_fell = True
                    party = [other for other in party if other != member]
                    standing.remove(member)
                    if not standing:
                        return number, False, meters
            for fighter in self._regenerating:
                if meters[fighter] != OUT:
                    meters[fighter] = after(meters[fighter], Meter.regenerated)
        return HORIZON, None, meters

    def _pair(self, attacker: int, target: int, number: int) -> Chances:
        self._paired += 1
        striking, struck = in_round(self._fighters[attacker], number), in_round(self._fighters[target], number)
        return attack(striking, struck, defending=target < self._party_size)

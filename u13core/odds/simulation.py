"""Any fight, by playing it many times with dice of its own."""

import random
from bisect import bisect
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from typing import TypeAlias

from u13core import tactics
from u13core.combatant import Side
from u13core.encounter import Role
from u13core.odds.clock import Clock, OutOfTime
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.scene import Blow, Scene, Stage
from u13core.odds.states import OUT, States

MAX_TRIALS = 10_000
MAX_STATES = 25_000
_MAX_CHOICES = 2_000

_Ids: TypeAlias = tuple[int, ...]
_Aims: TypeAlias = tuple[tuple[int, int | None], ...]
"""Each who stands on one side, with its last target."""


def simulate(scene: Scene, seed: int, clock: Clock, trials: int = MAX_TRIALS, states: States | None = None) -> Forecast:
    """Play up to `trials` fights, and count only those played out.

    The one that the clock interrupts is thrown away, and the first is never interrupted. Long fights are the
    likelier to be interrupted, yet the average stays unbiased: given how many fit in the time, any of them could as
    well have come first, and the first is a fair sample.
    """
    fight = _Fight(scene, random.Random(seed), clock, states or States())
    played = wins = losses = casualties = 0
    lengths = [0] * HORIZON
    drops = dict.fromkeys(scene.party, 0)
    with suppress(OutOfTime):
        while played < trials:
            rounds, won, meters = fight.play(may_stop=played > 0)
            played += 1
            if won is not None:
                lengths[rounds - 1] += 1
                wins += won
                losses += not won
            fallen = [member for member in drops if meters[member] == OUT]
            casualties += bool(fallen)
            for member in fallen:
                drops[member] += 1
    return Forecast.of(
        wins / played,
        losses / played,
        (played - wins - losses) / played,
        [ended / played for ended in lengths],
        [(scene.fighters[member].name, dropped / played) for member, dropped in drops.items()],
        played,
        casualties / played,
    )


class _Choices:
    """Asks `tactics` what a side does, and remembers the answer, since the same line-ups come up in many fights."""

    def __init__(self, stage: Stage) -> None:
        self.ends = stage.ends
        self.of = lru_cache(_MAX_CHOICES)(self._of)
        self._stage = stage
        self._role = cache(self._aimed_at)
        self._blows: dict[tuple[int, int, _Ids], list[Blow]] = {}
        # Only with an area weapon or a split routine does a turn depend on who else is standing.
        self._sweeping = {id_ for id_, who in stage.fighters.items() if any(weapon.area for weapon in who.carried)}
        self._sweeping |= {id_ for id_, role in stage.roles.items() if role.parts}

    def _of(self, aims: _Aims, targets: _Ids) -> tuple[_Aims, list[tuple[int, list[Blow]]]]:
        """The side's new aims, and each attacker with its blows."""
        stage, fighters = self._stage, self._stage.fighters
        side = [fighters[id_] for id_, _ in aims]
        roles = {id_: self._role(id_, target) for id_, target in aims}
        attackers = [each for each in side if each.id in stage.able]
        chosen, volleys = dict(aims), []
        for turn in tactics.choose(attackers, side, [fighters[id_] for id_ in targets], roles):
            id_ = turn.attacker.id
            chosen[id_] = turn.target.id
            if (key := (id_, turn.target.id, targets * (id_ in self._sweeping))) not in self._blows:
                self._blows[key] = stage.blows(turn)
            volleys.append((id_, self._blows[key]))
        return tuple(chosen.items()), volleys

    def _aimed_at(self, id_: int, target: int | None) -> Role:
        return replace(self._stage.roles[id_], target=target)


class _Fight:
    def __init__(self, scene: Scene, rng: random.Random, clock: Clock, states: States) -> None:
        self._scene, self._rng, self._clock, self._states = scene, rng, clock, states
        self._waiting = scene.waiting()
        choices = {stage: _Choices(stage) for stage in scene.stages.values()}
        self._stages = {number: choices[stage] for number, stage in scene.stages.items()}
        roles = scene.stages[1].roles
        self._aims = [tuple((id_, roles[id_].target) for id_ in side) for side in (scene.party, scene.foes)]
        self._start = self._first_states()

    def _first_states(self) -> dict[int, int]:
        return {id_: self._states.start(who) for id_, who in self._scene.fighters.items()}

    def play(self, *, may_stop: bool) -> tuple[int, bool | None, dict[int, int]]:
        """One fight: its rounds, whether the party won (None if it is unfinished), and everyone's last state."""
        if len(self._states.rows) > MAX_STATES:  # this bounds the memory, and changes no result
            self._states.clear()
            self._start = self._first_states()
        rows, after, draw, tick = self._states.rows, self._states.after, self._rng.random, self._clock.tick
        meters, helped = self._start.copy(), set(self._scene.helped)
        party, foes = _Side(self._aims[0]), _Side(self._aims[1])
        party_first = self._scene.order[0] is Side.PARTY

        def drops(blow: Blow) -> bool:
            """Roll it, unless its target is out already."""
            target, chances, roller, with_help = blow
            if (before := meters[target]) == OUT:
                return False
            if with_help and roller in helped:
                helped.remove(roller)
                chances = with_help
            step = chances.steps[bisect(chances.thresholds, draw())]
            state = rows[before].get(step)
            meters[target] = state = after(before, step) if state is None else state
            return state == OUT

        def party_attacks() -> None:
            """One after another, so that the rest choose afresh when a foe drops."""
            for place in range(len(party.volleys(stage, foes))):
                _, (blow,) = party.chosen[place]
                if drops(blow):
                    foes.lose({blow.target}, party)
                    if not foes.ids:
                        return
                    party.volleys(stage, foes)

        def foes_attack() -> None:
            """They declare together, so an attack on someone who has just dropped is lost."""
            volleys = foes.volleys(stage, party)
            if fallen := {blow.target for _, blows in volleys for blow in blows if drops(blow)}:
                party.lose(fallen, foes)

        party.lose({blow.target for blow in self._waiting if drops(blow)}, foes)
        for number in range(1, HORIZON + 1):
            tick(may_stop=may_stop)
            if number in self._stages:
                stage = self._stages[number]
                party.stale = foes.stale = True
            for phase in (party_attacks, foes_attack) if party_first else (foes_attack, party_attacks):
                if party.ids and foes.ids:
                    phase()
            if party.ids and foes.ids:
                gone = {blow.target for blow in stage.ends if drops(blow)}
                if number == 1:
                    gone |= self._scene.fleeing
                if gone:
                    party.lose(gone, foes)
                    foes.lose(gone, party)
            if not (party.ids and foes.ids):
                return number, bool(party.ids), meters
        return HORIZON, None, meters


class _Side:
    """Who still stands on one side in one fight, and their choices, which hold until they are `stale`."""

    def __init__(self, aims: _Aims) -> None:
        self._aims = aims
        self.ids = tuple([id_ for id_, _ in aims])
        self.chosen: list[tuple[int, list[Blow]]] = []
        self.stale = True

    def volleys(self, choices: _Choices, other: "_Side") -> list[tuple[int, list[Blow]]]:
        if self.stale:
            self._aims, self.chosen = choices.of(self._aims, other.ids)
            self.stale = False
        return self.chosen

    def lose(self, gone: set[int], other: "_Side") -> None:
        if not gone.isdisjoint(self.ids):
            self.ids = tuple([id_ for id_ in self.ids if id_ not in gone])
            self._aims = tuple([aim for aim in self._aims if aim[0] not in gone])
            self.chosen = [volley for volley in self.chosen if volley[0] not in gone]
            other.stale = True

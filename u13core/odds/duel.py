"""One against one, exactly.

Wounds do not change how well anyone fights, so each meter wears down by itself, whatever happens to the other. The
duel is then a race between two chains of states, which costs their sum to follow and not their product.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from u13core import tactics
from u13core.combatant import Combatant, Side
from u13core.odds.clock import Clock
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.policy import Chances
from u13core.odds.rolls import HarmOdds
from u13core.odds.scene import Blow, Scene, Stage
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


def is_exact(scene: Scene) -> bool:
    one_on_one = len(scene.party) == len(scene.foes) == 1
    return one_on_one and not (scene.helped or scene.fleeing) and all(map(solvable, scene.fighters.values()))


def solve(scene: Scene, clock: Clock) -> Forecast:
    """Follow the duel until the chance that both still stand is negligible."""
    hero, foe = (_Chain(scene.fighters[id_], clock) for id_ in (*scene.party, *scene.foes))
    win = loss = 0.0
    lengths: list[float] = []
    waiting = scene.waiting()
    while hero.standing * foe.standing > _NEGLIGIBLE and len(lengths) < HORIZON:
        if stage := scene.stages.get(len(lengths) + 1):
            blows = _round(scene, stage)
        won = lost = 0.0
        for blow in waiting + blows:  # the round ends for the hero first, so if both drop then, that is a loss
            if blow.target in scene.party:
                lost += hero.take(blow.chances) * foe.standing
            else:
                won += foe.take(blow.chances) * hero.standing
        win, loss, waiting = win + won, loss + lost, []
        lengths.append(won + lost)
    unfinished = hero.standing * foe.standing
    if unfinished <= _NEGLIGIBLE:
        win, loss, unfinished = win / (win + loss), loss / (win + loss), 0.0
    return Forecast.of(win, loss, unfinished, lengths, [(scene.fighters[scene.party[0]].name, loss)], casualty=loss)


def harm_of_all(target: Combatant, attacks: Sequence[Chances], clock: Clock) -> HarmOdds:
    """What several attacks in a row leave on one meter."""
    chain = _Chain(replace(target, regenerates=False), clock)
    out = sum(map(chain.take, attacks))
    return HarmOdds(chain.untouched, max(0.0, chain.standing - chain.untouched), out)


def _round(scene: Scene, stage: Stage) -> list[Blow]:
    hero, foe = (stage.fighters[id_] for id_ in (*scene.party, *scene.foes))
    pairs = [(hero, foe) if side is Side.PARTY else (foe, hero) for side in scene.order]
    turns = [turn for by, on in pairs if by.id in stage.able for turn in tactics.choose([by], [by], [on], stage.roles)]
    return [blow for turn in turns for blow in stage.blows(turn)] + stage.ends


class _Chain:
    """The chance of each state of one meter, as blows fall on it. `standing` is the chance that it is not out."""

    def __init__(self, who: Combatant, clock: Clock) -> None:
        self._states, self._clock = States(), clock
        self._start = self._states.start(who)
        self._chances = {self._start: 1.0}
        self._moves: defaultdict[Chances, dict[int, list[tuple[int, float]]]] = defaultdict(dict)
        self.standing = 1.0

    @property
    def untouched(self) -> float:
        return self._chances.get(self._start, 0.0)

    def take(self, blow: Chances) -> float:
        """Gives the chance that this very blow takes its owner out."""
        moves = self._moves[blow]
        following: defaultdict[int, float] = defaultdict(float)
        self._clock.tick()
        for state, chance in self._chances.items():
            if state not in moves:
                moves[state] = self._ends(state, blow)
            for reached, share in moves[state]:
                following[reached] += chance * share
        fell = following.pop(OUT, 0.0)
        self._chances, self.standing = following, sum(following.values())
        return fell

    def _ends(self, state: int, blow: Chances) -> list[tuple[int, float]]:
        self._clock.tick()
        ends: defaultdict[int, float] = defaultdict(float)
        for step, share in zip(blow.steps, blow.shares, strict=True):
            ends[self._states.after(state, step)] += share
        return list(ends.items())

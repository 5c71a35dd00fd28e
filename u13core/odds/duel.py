"""One against one, exactly.

Wounds do not change how well anyone fights, so each meter wears down by itself, whatever happens to the other. The
duel is then a race between two chains of states, which costs their sum to follow and not their product.
"""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from u13core import tactics
from u13core.combatant import Combatant
from u13core.odds.clock import Clock
from u13core.odds.outlook import HORIZON, Forecast
from u13core.odds.policy import Chances
from u13core.odds.rolls import HarmOdds
from u13core.odds.scene import Form, Scene
from u13core.odds.states import State, States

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
    """Powers, help, flight and armor that changes all tie one meter's course to something else."""
    fighters = scene.fighters.values()
    plain = not any(who.powers or any(condition.armor for condition in who.conditions) for who in fighters)
    undisturbed = not any(form.role.helped or form.fleeing for form in scene.forms.values())
    return len(fighters) == 2 and plain and undisturbed and all(map(solvable, fighters))


def solve(scene: Scene, clock: Clock) -> Forecast:
    """Follow the duel until the chance that both still stand is negligible."""
    hero, foe = (_Chain(scene.fighters[id_], clock) for id_ in (*scene.party, *scene.foes))
    win = loss = 0.0
    lengths: list[float] = []
    forms = scene.forms
    waiting = [(id_, strike.chances) for id_, strike in scene.refused()]
    waiting += [(on, scene.strike(forms[by], forms[on], means).chances) for by, on, means in scene.declared()]
    blows = _round(scene, forms)
    while hero.standing * foe.standing > _NEGLIGIBLE and len(lengths) < HORIZON:
        won = lost = 0.0
        for target, chances in (
            waiting + blows
        ):  # the round ends for the hero first, so if both drop then, that is a loss
            if target in scene.party:
                lost += hero.take(chances) * foe.standing
            else:
                won += foe.take(chances) * hero.standing
        if (following := {id_: form.in_the_next_round for id_, form in forms.items()}) != forms:
            forms, blows = following, _round(scene, following)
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


def _round(scene: Scene, forms: dict[int, Form]) -> list[tuple[int, Chances]]:
    """Each roll of a round, with whom it may befall."""
    hero, foe = (forms[id_] for id_ in (*scene.party, *scene.foes))
    blows = [
        (on.who.id, scene.strike(by, on, scene.means(weapon)).chances)
        for by, on in ([(hero, foe), (foe, hero)] if scene.party_first else [(foe, hero), (hero, foe)])
        if by.able
        for _, weapon in tactics.Turn(by.who, on.who, [on.who], by.role, [by.who]).strikes
    ]
    return blows + [(form.who.id, strike.chances) for form in (hero, foe) for strike in form.round_end]


class _Chain:
    """The chance of each state of one meter, as blows fall on it. `standing` is the chance that it is not out."""

    def __init__(self, who: Combatant, clock: Clock) -> None:
        self._states, self._clock = States(), clock
        self._start = self._states.of(who.meter, may_heal=who.regenerates)
        self._chances = {self._start: 1.0}
        self._moves: defaultdict[Chances, dict[State, list[tuple[State | None, float]]]] = defaultdict(dict)
        self.standing = 1.0

    @property
    def untouched(self) -> float:
        return self._chances.get(self._start, 0.0)

    def take(self, blow: Chances) -> float:
        """Gives the chance that this very blow takes its owner out."""
        moves = self._moves[blow]
        following: defaultdict[State | None, float] = defaultdict(float)
        self._clock.tick()
        for state, chance in self._chances.items():
            if state not in moves:
                moves[state] = self._ends(state, blow)
            for reached, share in moves[state]:
                following[reached] += chance * share
        fell = following.pop(None, 0.0)
        self._chances = {state: chance for state, chance in following.items() if state}
        self.standing = sum(following.values())
        return fell

    def _ends(self, state: State, blow: Chances) -> list[tuple[State | None, float]]:
        """None is out of action."""
        self._clock.tick()
        ends: defaultdict[State | None, float] = defaultdict(float)
        for step, share in zip(blow.steps, blow.shares, strict=True):
            reached = self._states.after(state, step)
            ends[None if reached.out else reached] += share
        return list(ends.items())

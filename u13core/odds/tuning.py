"""Forecasting a plan, and searching for small changes that make it as hard as the GM wants."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import pairwise

from u13core import plans
from u13core.bounds import MAX_COMBATANTS, MAX_COUNT
from u13core.combatant import UNARMED, Combatant, Side
from u13core.meter import HUMAN_SAFE_BOXES
from u13core.moves import rounds
from u13core.moves.play import Play
from u13core.odds.clock import Clock
from u13core.odds.encounter import forecast
from u13core.odds.outlook import Forecast
from u13core.odds.scene import Scene
from u13core.odds.simulation import simulate
from u13core.odds.states import States
from u13core.plans import Change, Group, Plan, Stat
from u13core.table import Table
from u13core.terms import attack_terms, defense_terms

MOST_CHANGES = 3
MOST_OFFERS = 3
_FINALISTS = 5
_STEP = 3  # the most that one change moves a stat
_SEARCH_SHARE = 0.6
_NOTICEABLE = 0.1  # points
_FIRST_LOOK = 60  # fights, which is enough to tell that most changes are far from the goal
_GLANCE = 500  # fights, for the rest


class Difficulty(StrEnum):
    EASY = "easy"
    FAIR = "fair"
    HARD = "hard"
    DEADLY = "deadly"

    @property
    def win(self) -> float:
        """The party's chance to win."""
        return _TARGETS[self][0]

    @property
    def leeway(self) -> float:
        return _TARGETS[self][1]

    def met(self, seen: Forecast) -> bool:
        return abs(seen.win - self.win) <= self.leeway


_TARGETS = dict(zip(Difficulty, ((0.98, 0.015), (0.9, 0.04), (0.75, 0.05), (0.5, 0.07)), strict=True))


@dataclass(frozen=True)
class Offer:
    changes: tuple[Change, ...]
    forecast: Forecast


def staged(table: Table, plan: Plan) -> Table:
    """The table as it would be with this plan begun, in place of any encounter that is running."""
    play = Play(table, random.Random(0))
    if table.encounter:
        rounds.end(play)
    rounds.start(play)
    plans.bring_in(play, plan)
    return play.table


def tune(
    table: Table,
    plan: Plan,
    goal: Difficulty,
    seconds: float = 8,
    report: Callable[[float], object] = float,
) -> tuple[Forecast, list[Offer]]:
    """The plan's forecast, and a few sets of changes that meet the goal, or else the one that comes nearest.

    There are none if it is met already, or if nothing helps. `report` is told the share of the work that is done.
    """
    clock = Clock(seconds)

    def in_full(changes: tuple[Change, ...], share: float) -> Offer:
        report(1 - clock.left / seconds)
        begun = staged(table, plan.changed(changes))
        return Offer(changes, forecast(begun, seed=1, seconds=clock.left * share))

    now = in_full((), 0.1)
    if goal.met(now.forecast):
        return now.forecast, []
    search = _Search(table, plan, goal, clock.left * _SEARCH_SHARE, lambda: report(1 - clock.left / seconds))
    # Glances that look best were often lucky, so the finalists are forecast afresh with other dice.
    finalists = search.best(now)[:_FINALISTS]
    offers: list[Offer] = []
    for done, each in enumerate(finalists):
        if sum(goal.met(offer.forecast) for offer in offers) < MOST_OFFERS:
            offers.append(in_full(each.changes, 1 / (len(finalists) - done)))
    nearer = [offer for offer in offers if offer.forecast.differs(now.forecast, _NOTICEABLE)]
    nearest = min([now, *nearer], key=search.rank)
    good = sorted((offer for offer in offers if goal.met(offer.forecast)), key=search.rank)
    return now.forecast, good[:MOST_OFFERS] or [nearest] * (nearest is not now)


class _Search:
    """Tries each stat of each group by itself, and then a further change on top of the best that fell short."""

    def __init__(
        self, table: Table, plan: Plan, goal: Difficulty, seconds: float, report: Callable[[], object]
    ) -> None:
        self._table, self._plan, self._goal, self._report = table, plan, goal, report
        self._party = staged(table, plan).standing(Side.PARTY)
        self._clock = Clock(seconds)
        self._each = seconds / (12 + 12 * len(plan.foes))
        self._states = States()

    def best(self, base: Offer) -> list[Offer]:
        found: list[Offer] = []
        for _ in range(MOST_CHANGES):
            tried = list(self._one_more(base))
            found += tried
            short = [offer for offer in tried if not self._goal.met(offer.forecast)]
            if not short or sum(self._goal.met(offer.forecast) for offer in found) >= MOST_OFFERS:
                break
            base = min(short, key=self.rank)
        return sorted((offer for offer in found if self._all_matter(offer.changes)), key=self.rank)

    def rank(self, offer: Offer) -> tuple[float, ...]:
        """Of those that meet the goal, the smallest. While every fight goes one way, the boldest is the best hope."""
        miss, size = abs(offer.forecast.win - self._goal.win), sum(abs(change.by) for change in offer.changes)
        if self._goal.met(offer.forecast):
            return 0, len(offer.changes), size, miss
        return 1, miss, size if 0 < offer.forecast.win < 1 else -size

    def _one_more(self, base: Offer) -> Iterator[Offer]:
        plan, harder = self._plan.changed(base.changes), base.forecast.win > self._goal.win
        used = {(change.group, change.stat) for change in base.changes}
        for stat in Stat:
            for index, group in enumerate(plan.foes):
                if not group.beast.ally and (index, stat) not in used and self._clock.left:
                    yield from self._line(
                        base, Change(index, stat, 1 if harder else -1), self._reach(plan, index, stat, harder)
                    )

    def _reach(self, plan: Plan, index: int, stat: Stat, harder: bool) -> int:
        """How far this stat can move."""
        group = plan.foes[index]
        if stat is Stat.COUNT:
            room = min(MAX_COUNT - plan.size, MAX_COMBATANTS - len(staged(self._table, plan).present))
            return room if harder else min(group.count, sum(g.count for g in plan.foes if not g.beast.ally) - 1)
        moved = plan.changed([Change(index, stat, _STEP if harder else -_STEP)]).foes[index].value(stat)
        if stat is Stat.SAFE_BOXES and harder:  # the game discourages boxes past 12
            moved = max(group.value(stat), min(moved, HUMAN_SAFE_BOXES))
        return abs(moved - group.value(stat)) if group.count else 0

    def _line(self, base: Offer, unit: Change, reach: int) -> list[Offer]:
        """The best amount for one change: double it until it passes the goal, and then halve the gap."""
        steps = self._steps(base, unit, reach)
        tried: list[Offer] = []
        short, past = 0, len(steps) + 1
        while past - short > 1 and self._clock.left:
            amount = min(len(steps), max(1, 2 * short)) if past > len(steps) else (short + past) // 2
            tried.append(self._glance(steps[amount - 1]))
            falls_short = (tried[-1].forecast.win - self._goal.win) * unit.by > 0
            short, past = (amount, past) if falls_short else (short, amount)
        return sorted(tried, key=self.rank)[:1]

    def _steps(self, base: Offer, unit: Change, reach: int) -> list[tuple[Change, ...]]:
        """The change in each amount that does more than the one before it."""
        steps = [(*base.changes, unit._replace(by=unit.by * amount)) for amount in range(reach + 1)]
        if unit.stat is Stat.COUNT:
            return steps[1:]
        return [more for less, more in pairwise(steps) if self._bearing(more) != self._bearing(less)]

    def _glance(self, changes: tuple[Change, ...]) -> Offer:
        self._report()
        scene = Scene(staged(self._table, self._plan.changed(changes)))
        seen = simulate(scene, 0, Clock(self._each), _FIRST_LOOK, self._states)
        if abs(seen.win - self._goal.win) <= self._goal.leeway + seen.margin:
            seen = simulate(scene, 0, Clock(self._each), _GLANCE, self._states)
        return Offer(changes, seen)

    def _all_matter(self, changes: tuple[Change, ...]) -> bool:
        """A later change can make an earlier one idle, as by leaving out the foe whose armor it raised."""
        fewer = (changes[:place] + changes[place + 1 :] for place in range(len(changes)))
        return self._bearing(changes) not in map(self._bearing, fewer)

    def _bearing(self, changes: tuple[Change, ...]) -> list[object]:
        return [_bearing(group, self._party) for group in self._plan.changed(changes).foes]


def _bearing(group: Group, party: list[Combatant]) -> object:
    """All that a group's stats do in a fight against this party. A level counts only as higher, equal or lower."""
    if not group.count:
        return None
    foe = Combatant(**group.sheet.stats(), side=Side.FOES)
    fighters = [*party, *(replace(member, conditions=()) for member in party if member.conditions)]
    means = [(member, weapon) for member in fighters for weapon in member.repertoire if weapon.hostile]
    edges = [attack_terms(member, foe, weapon=weapon).edge for member, weapon in means]
    edges += [defense_terms(member, foe).edge for member in fighters]
    kinds = [weapon.against(foe.armor_value) for member, weapon in means if weapon != UNARMED or not member.carried]
    return group.count, edges, foe.safe_boxes and (foe.safe_boxes, foe.meter.guarded_to, kinds)

"""One simulated fight. The rules and the tactics are asked about each situation once, and their answers reused."""

import random
from bisect import bisect
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from operator import attrgetter
from typing import TypeAlias

from u13core import tactics
from u13core.combatant import Combatant, Side
from u13core.odds import policy
from u13core.odds.clock import Clock
from u13core.odds.outlook import HORIZON
from u13core.odds.rolls import check_odds, miss
from u13core.odds.scene import Form, Means, Scene, Strike
from u13core.odds.states import State, States
from u13core.power import Targets
from u13core.terms import skill_terms, sweep_terms

MAX_STATES = 25_000
_MAX_TURNS = 4_000
_PRIORITY = attrgetter("priority")

_Attack: TypeAlias = tuple["Fighter", "Fighter", Means]


class Fighter:
    __slots__ = ("able", "acted_in", "declared", "form", "id", "priority", "standing", "state", "target", "team")

    form: Form
    state: State
    target: "Fighter"  # itself, while it has none
    standing: bool
    able: bool  # standing, and with a turn this round
    acted_in: int  # the round of its last turn
    priority: tactics.Priority
    declared: "list[_Attack]"

    def __init__(self, id_: int, team: "Team") -> None:
        self.id, self.team = id_, team

    @property
    def who(self) -> Combatant:
        return replace(self.form.who, wounds=self.state.meter.wounds)


class Team:
    """`must_aim` says that someone who is about to act may lack a standing target, and `aims_later` that others do."""

    other: "Team"

    def __init__(self, side: Side, ids: Iterable[int]) -> None:
        self.side = side
        self.members = [Fighter(id_, self) for id_ in ids]
        self.standing = self.members
        self.must_aim, self.aims_later = True, False


class Trial:
    def __init__(self, scene: Scene, rng: random.Random, clock: Clock, states: States) -> None:
        self._scene, self._draw, self._clock, self._states = scene, rng.random, clock, states
        self.party, self.foes = Team(Side.PARTY, scene.party), Team(Side.FOES, scene.foes)
        self.party.other, self.foes.other = self.foes, self.party
        self._by_id = {each.id: each for each in (*self.party.members, *self.foes.members)}
        self._refused = [(self._by_id[id_], strike) for id_, strike in scene.refused()]
        self._declared = [(self._by_id[by], self._by_id[on], means) for by, on, means in scene.declared()]
        self._round, self._revived = 1, False
        self._changing: dict[Fighter, None] = {}  # those whom the end of a round may change
        self._turn_in = lru_cache(_MAX_TURNS)(lambda *situation: [])
        self._priority = lru_cache(MAX_STATES)(_priority)
        self._look = lru_cache(MAX_STATES)(lambda state: state.meter.look)
        self._check = cache(_check)
        self._spread = lru_cache(_MAX_TURNS)(tactics.aims)
        self._start = self._starting_points()
        self._changing_at_first = {each: None for each, form, *_ in self._start if not form.steady}
        self._anyone_varies = any(form.only_attack is None for form in scene.forms.values())

    def _starting_points(self) -> list[tuple[Fighter, Form, State, Fighter, tactics.Priority]]:
        scene, points = self._scene, []
        for id_, each in self._by_id.items():
            state = self._states.of(scene.fighters[id_].meter, may_heal=scene.may_heal(id_))
            target = self._by_id.get(scene.table.fight.role(id_).target or 0, each)
            form, target = scene.forms[id_], target if target.team is not each.team else each
            points.append((each, form, state, target, self._priority(form, state)))
        return points

    def play(self, *, may_stop: bool) -> tuple[int, bool | None]:
        """Its rounds, and whether the party won, which is None if it is unfinished."""
        self._clock.tick(may_stop=may_stop)
        if len(self._states) > MAX_STATES:  # this bounds the memory, and changes no result
            self._states.clear()
            self._start = self._starting_points()
        for each, form, state, target, priority in self._start:
            each.form, each.state, each.target = form, state, target
            each.standing, each.able = not state.out, form.able and not state.out
            each.priority, each.acted_in = priority, 0
        party, foes = self.party, self.foes
        for team in (party, foes):
            team.standing, team.must_aim = [each for each in team.members if each.standing], True
        self._changing = self._changing_at_first.copy()

        self._round = 1
        for defender, strike in self._refused:
            self._land(defender, strike, self._draw())
        self._defend(self._declared)
        first, second = (self._party_acts, self._foes_act)[:: 1 if self._scene.party_first else -1]
        for number in range(1, HORIZON + 1):
            self._round = number
            if party.standing and foes.standing:
                first()
            if party.standing and foes.standing:
                second()
            if self._changing and party.standing and foes.standing:
                self._round_ends()
            if not (party.standing and foes.standing):
                return number, bool(party.standing)
            if not number % 16:
                self._clock.tick(may_stop=may_stop)
        return HORIZON, None

    def _party_acts(self) -> None:
        """One after another, so that the rest choose afresh when a foe drops."""
        party, draw, number = self.party, self._draw, self._round
        party.must_aim |= party.aims_later
        for each in party.members:
            if not each.able or each.acted_in == number:
                continue
            if party.must_aim:
                if not self.foes.standing:
                    return
                self._aim(party)
            each.acted_in, form, target = number, each.form, each.target
            if form.only_attack:
                strike = form.strikes.get(target.form) or form.strike_on(target.form)
                if (fall := draw()) >= strike.quiet:
                    self._land(target, strike, fall, each)
            else:
                for _, target, means in self._take_turn(each):
                    self._land(target, self._scene.strike(each.form, target.form, means), draw(), each)
        if self._revived:  # they have their turn, although they are listed before their healer
            self._revived = False
            self._party_acts()

    def _foes_act(self) -> None:
        """They declare together, so an attack on someone who has just dropped is lost."""
        foes, draw, number = self.foes, self._draw, self._round
        if foes.must_aim or foes.aims_later:
            self._aim(foes)
        attackers = foes.standing
        if self._anyone_varies:
            attackers = [each for each in attackers if each.able]
            for each in attackers:
                each.acted_in = number
                each.declared = [] if each.form.only_attack else self._take_turn(each)
        for each in attackers:
            form, target = each.form, each.target
            if not form.only_attack:
                self._defend(each.declared)
            elif each.able:
                strike = form.strikes.get(target.form) or form.strike_on(target.form)
                if (fall := draw()) >= strike.quiet and target.standing:
                    self._land(target, strike, fall, target)

    def _defend(self, attacks: list[_Attack]) -> None:
        for foe, defender, means in attacks:
            strike = self._scene.strike(foe.form, defender.form, means)
            if (fall := self._draw()) >= strike.quiet and defender.standing:
                self._land(defender, strike, fall, defender)

    def _round_ends(self) -> None:
        for each in list(self._changing):
            form = each.form
            for strike in form.round_end:
                if each.standing:
                    self._land(each, strike, self._draw())
            if form.fleeing and each.standing:
                self._stands(each, standing=False)
            if form.in_the_next_round is not form:
                self._become(each, form.in_the_next_round)

    def _aim(self, team: Team) -> None:
        """Each keeps its target for as long as that stands."""
        newcomers, engaged, targets = [], [], team.other.standing
        for each in team.standing:
            if each.target.standing and each.target is not each:
                engaged.append(each.target)
            elif each.able and each.acted_in != self._round:
                newcomers.append(each)
        team.must_aim, team.aims_later = False, len(newcomers) + len(engaged) < len(team.standing)
        if not newcomers:
            return
        if team is self.party:
            aims = tactics.aims(team.side, len(newcomers), targets, engaged, _PRIORITY)
        else:  # the foes' choice depends on nothing else
            aims = self._spread(team.side, len(newcomers), tuple(targets), tuple(engaged), _PRIORITY)
        for each, target in zip(newcomers, aims, strict=True):
            each.target = target

    def _take_turn(self, each: Fighter) -> list[_Attack]:
        """Pay for the turn's powers, and use those that call for no roll against one target. Gives the rest."""
        attacks = []
        for target, means in self._turn_of(each):
            weapon = means.weapon
            if weapon.power:
                self._become(each, self._scene.paid(each.form, means))
            if not weapon.hostile:
                self._support(each, target, means)
            elif not weapon.area or (each.team is self.party and not weapon.power):
                attacks.append((each, target, means))
            elif each.team is self.party:
                self._sweep(each, means)
            else:
                attacks += [(each, member, means) for member in self.party.standing]
        return attacks

    def _turn_of(self, each: Fighter) -> list[tuple[Fighter, Means]]:
        """The tactics go by everyone's form and, for healing, by how the friends look."""
        team, targets = each.team, each.team.other.standing
        friends = [
            friend
            for friend in (team.members if each.form.supports else ())
            if tactics.may_help(team.side, standing=friend.standing, out=friend.state.out)
        ]
        situation: list[object] = [each.form, each.target, *[target.form for target in targets]]
        situation += [(friend.form, self._look(friend.state)) for friend in friends]
        if not (known := self._turn_in(*situation)):
            others = [target.form.who for target in targets]
            friends_now = [friend.who for friend in friends]
            turn = tactics.Turn(each.who, each.target.form.who, others, each.form.role, friends_now)
            known += [(self._by_id[a.target.id], self._scene.means(a.weapon)) for a in turn.attacks if not a.skipped]
        return known

    def _support(self, user: Fighter, friend: Fighter, means: Means) -> None:
        power = means.weapon.power
        assert power
        if power.skill and user.team is self.party and self._checks(user, (), means) is None:
            return
        for target in user.team.members if power.targets is Targets.ALL_FRIENDS else [friend]:
            if target.standing or (target.state.out and power.heal):
                self._land(target, self._scene.sure_strike(user.form, target.form, means, False), self._draw())

    def _sweep(self, user: Fighter, means: Means) -> None:
        foes = self.foes.standing
        if (critical := self._checks(user, tuple([foe.form for foe in foes]), means)) is not None:
            for foe in foes:
                self._land(foe, self._scene.sure_strike(user.form, foe.form, means, critical), self._draw())

    def _checks(self, user: Fighter, foes: tuple[Form, ...], means: Means) -> bool | None:
        """Roll a power's one check. Gives None for a failure, and else whether it is critical."""
        succeeds, critical = self._check(user.form, foes, means)
        self._become(user, user.form.after_a_check)
        return fall < critical if (fall := self._draw()) < succeeds else None

    def _land(self, target: Fighter, strike: Strike, fall: float, roller: Fighter | None = None) -> None:
        _, chances, effect, helped = strike
        before, step = target.state, chances.steps[bisect(chances.thresholds, fall)]
        target.state = after = before.following.get(step) or self._states.after(before, step)
        if after.out is not before.out:
            self._stands(target, standing=before.out)
        if not after.out and target.team is self.foes and len(self.foes.standing) > 1:
            target.priority = self._priority(target.form, after)
        if helped and roller:
            self._become(roller, roller.form.after_a_check)
        if effect.condition and step is not miss and effect.takes_hold(wounded=after is not before, out=after.out):
            self._become(target, self._scene.afflicted(target.form, effect, target.acted_in == self._round))

    def _stands(self, each: Fighter, *, standing: bool) -> None:
        team, each.standing, each.able = each.team, standing, standing and each.form.able
        team.standing = [member for member in team.members if member.standing]
        team.other.must_aim = True
        team.must_aim |= standing
        self._revived |= standing

    def _become(self, each: Fighter, form: Form) -> None:
        if form.armor != each.form.armor:
            each.state = self._states.after(each.state, policy.armor_change(form.armor))
            each.priority = self._priority(form, each.state)
        if form.steady:
            self._changing.pop(each, None)
        else:
            self._changing[each] = None
        each.form, each.able = form, each.standing and form.able


def _priority(form: Form, state: State) -> tactics.Priority:
    return tactics.priority(form.who, state.meter)


def _check(user: Form, foes: tuple[Form, ...], means: Means) -> tuple[float, float]:
    """The chances of a success, and of a critical one, for a power at all these foes or else at friends."""
    weapon = means.weapon
    assert weapon.power
    if foes:
        terms = sweep_terms(user.roller, [foe.who for foe in foes], weapon)
    else:
        terms = skill_terms(user.roller, weapon.power.skill)
    odds = check_odds(terms.edge)
    return float(odds.outright), float(odds.critical)

"""Using a power, in a fight or between fights."""

from dataclasses import dataclass, replace
from fractions import Fraction

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref, key
from bot.engine.results import Choice, ChooseOne, NeedsInput, Result, Results
from bot.features.fight.actions import attacks
from bot.features.fight.actions.acting import InTurn
from bot.features.recovery.actions.recovering import require_peace
from u13core import costs, odds
from u13core.checks import Edge
from u13core.combatant import Combatant, Side, Weapon
from u13core.errors import Phrase, RuleError
from u13core.moves import fighting, foe_turns, powers
from u13core.pending import Who
from u13core.power import Power, Targets
from u13core.terms import skill_terms, sweep_terms


@dataclass(frozen=True)
class Offered:
    """A power as it can be used now. `target` is the one that a tap would take, and `chance` is that of its check."""

    power: Power
    obstacle: RuleError | None = None
    target: Who | None = None
    chance: Fraction | None = None


@dataclass(frozen=True)
class PowersShown(Result):
    round_id: int
    user: Combatant
    offered: tuple[Offered, ...]
    foes: tuple[Who, ...]  # to choose among, for the powers that take one foe
    private = True


@dataclass(frozen=True)
class _WithPowers(InTurn):
    """It takes a turn only where a fight is running."""

    async def run(self, ctx: Context) -> Results:
        absent = self.who is not None and not ctx.table.is_present(lookup.controlled(ctx, self.who).id)
        if self.round_id or (ctx.table.encounter and not absent):
            return await super().run(ctx)
        gifted = [each for each in ctx.table.side(Side.PARTY) if each.powers and ctx.controls(each)]
        if self.who is None and gifted and lookup.active(ctx) not in gifted:
            if gifted[1:]:
                raise lookup.ask(Phrase("whose-powers"), gifted, self.by)
            return await self.take(ctx, gifted[0])
        return await self.take(ctx, lookup.character(ctx, self.who))

    def able(self, ctx: Context) -> list[Combatant]:
        return [each for each in ctx.table.yet_to_attack(Side.PARTY) if each.powers]


@dataclass(frozen=True)
class ShowPowers(_WithPowers, Query):
    target: int | None = None
    again = "powers"
    button = "powers round_id who target"

    async def take(self, ctx: Context, actor: Combatant) -> Results:
        foes, known = _foes(ctx, actor), ctx.readable(actor).powers
        chosen = next((foe for foe in foes if foe.id == self.target), None)
        offered = tuple(_offered(ctx, actor, power, chosen) for power in known)
        choice = foes[1:] and any(power.targets is Targets.FOE for power in known)
        return PowersShown(self.round_id, actor, offered, tuple(map(Who.of, foes if choice else ())))


@dataclass(frozen=True)
class UsePower(_WithPowers, Action):
    power: int | str = 0
    target: Ref = None
    edge: Edge | None = None
    dice: tuple[int, ...] = ()
    damage_dice: tuple[int, ...] = ()
    say: str = ""
    again = "powers"
    button = "power round_id who power target edge dice damage_dice"

    @property
    def private(self) -> bool:
        return isinstance(self.who, str)  # it may be a hidden foe

    async def take(self, ctx: Context, actor: Combatant) -> Results:
        if not (known := ctx.readable(actor).powers):
            raise RuleError("no-powers", who=actor)
        power = lookup.keyed(self.power, known, "power")
        if obstacle := _obstacle(ctx, actor, power):
            raise obstacle
        target = self._target(ctx, actor, power)
        await require_peace(ctx, [actor])
        ctx.say(Who.of(actor), self.say)
        if actor.side is Side.FOES:
            ctx.play(foe_turns.declare, actor.id, target.id, Weapon.of(power))
        elif power.hostile:
            ctx.play(
                fighting.attack,
                actor.id,
                target.id,
                Weapon.of(power),
                edge=self.edge,
                dice=self.dice,
                damage_dice=self.damage_dice,
            )
        elif self.damage_dice:
            raise RuleError("power-does-no-damage", power=power)
        else:
            ctx.play(powers.support, actor.id, power, target.id, edge=self.edge, dice=self.dice)
        return ctx.acted(private_copy=actor.hidden)

    def _target(self, ctx: Context, user: Combatant, power: Power) -> Combatant:
        candidates = _candidates(ctx, user, power)
        if self.target is not None:
            named = lookup.preferring(self.target, candidates, lookup.known(ctx), "one at this table")
            if power.targets is not Targets.FOE and named not in candidates:
                raise RuleError("not-a-target-of-the-power", power=power, target=named, candidates=candidates)
            return named
        if power.targets not in (Targets.FOE, Targets.FRIEND):
            return candidates[0]
        if obvious := _obvious(ctx, user, power):
            return obvious
        again = replace(self, who=user.id, power=key(power))
        choices = []
        for each in candidates:
            chance = _chance(ctx, user, power, each)
            label = Phrase("target-and-chance", known=chance is not None, target=each, chance=chance)
            choices.append(Choice(label, replace(again, target=each.id), about=each))
        raise NeedsInput(ChooseOne(Phrase("power-on-whom", who=user, power=power), tuple(choices)))


def _offered(ctx: Context, user: Combatant, power: Power, chosen_foe: Combatant | None) -> Offered:
    if obstacle := _obstacle(ctx, user, power):
        return Offered(power, obstacle)
    target = chosen_foe if chosen_foe and power.targets is Targets.FOE else _obvious(ctx, user, power)
    return Offered(power, None, Who.of(target) if target else None, _chance(ctx, user, power, target))


def _obstacle(ctx: Context, user: Combatant, power: Power) -> RuleError | None:
    if obstacle := costs.obstacle(ctx.readable(user), power):
        return obstacle
    if _candidates(ctx, user, power):
        return None
    if power.hostile:
        return RuleError("power-has-no-foe", power=power)
    return RuleError("power-helps-nobody", power=power, heals=bool(power.heal))


def _foes(ctx: Context, user: Combatant) -> list[Combatant]:
    fighting_here = ctx.table.encounter and ctx.table.is_present(user.id)
    return attacks.targets_in_order(ctx, user) if fighting_here and ctx.table.targets_for(user) else []


def _candidates(ctx: Context, user: Combatant, power: Power) -> list[Combatant]:
    return _foes(ctx, user) if power.hostile else powers.beneficiaries(ctx.table, user, power)


def _obvious(ctx: Context, user: Combatant, power: Power) -> Combatant | None:
    """For a power that takes one target: the foe that its user is fighting, or the only friend that it can help."""
    if power.targets is Targets.FOE:
        return ctx.table.target_of(user)
    friends = _candidates(ctx, user, power) if power.targets is Targets.FRIEND else []
    return friends[0] if len(friends) == 1 else None


def _chance(ctx: Context, user: Combatant, power: Power, target: Combatant | None) -> Fraction | None:
    """None where there is no check, no target yet, or a hidden foe whose Agility it would give away."""
    roller = ctx.table.helped(ctx.readable(user))
    if user.side is Side.FOES or not (power.hostile or power.skill):
        return None
    if not power.hostile:
        return odds.check_odds(skill_terms(roller, power.skill).edge).outright
    foes = _foes(ctx, user) if power.targets is Targets.ALL_FOES else [target] if target else []
    if not foes or (any(foe.hidden for foe in foes) and not ctx.is_gm):
        return None
    return odds.check_odds(sweep_terms(roller, list(map(ctx.readable, foes)), Weapon.of(power)).edge).outright

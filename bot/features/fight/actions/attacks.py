"""A player's side of a fight: attacking and defending. Also hazards."""

from dataclasses import dataclass, replace

from bot.engine import lookup, stale
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref
from bot.engine.results import NeedsConfirmation, Result, Results
from bot.features.fight.actions.acting import InTurn, acting, require_round
from bot.features.table.actions import joining
from u13core import tactics
from u13core.checks import Edge
from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.damage import DamageKind
from u13core.errors import Phrase, RuleError
from u13core.moves import fighting
from u13core.moves.play import Play
from u13core.names import matching, tidy
from u13core.pending import Who
from u13core.visibility import Figure


@dataclass(frozen=True)
class Aiming(Result):
    round_id: int
    attacker: Combatant
    weapon: Weapon
    called_shot: bool
    target: Figure | None
    targets: tuple[Figure, ...]
    picked: bool  # whether the weapon was chosen, and is not just the usual one
    private = True


@dataclass(frozen=True)
class MakeAttack(InTurn, Action):
    """`extra` asks for a second attack in the round, which only the GM gets."""

    target: Ref = None
    weapon: Ref = None
    called_shot: bool = False
    edge: Edge | None = None
    dice: tuple[int, ...] = ()
    damage_dice: tuple[int, ...] = ()
    extra: bool = False
    say: str = ""
    favoring: str = ""
    verb = again = "attack"
    button = "attack round_id who target weapon called_shot edge dice damage_dice extra"

    def able(self, ctx: Context) -> list[Combatant]:
        able = ctx.table.yet_to_attack(Side.PARTY)
        if isinstance(self.weapon, str):
            able = [each for each in able if matching(self.weapon, each.carried)] or able
        if not self.round_id:  # a typed attack is the active character's, even one who has attacked
            able += [each for each in lookup.seated(ctx) if each not in able]
        return able

    async def take(self, ctx: Context, actor: Combatant) -> Results:
        extra = self.extra and ctx.is_gm
        target = ctx.table.target_of(actor) if self.target is None else opponent(ctx, self.target)
        targets = [target] if target else targets_in_order(ctx, actor)
        fighting.may_attack(Play(ctx.table, ctx.dice), actor.id, extra=extra)
        weapon = lookup.weapon(ctx, actor, self.weapon)
        if target is None:
            question = Phrase("whom-to-attack", attacker=actor)
            raise lookup.ask(question, targets, lambda each: replace(self, who=actor.id, target=each.id))
        ctx.say(Who.of(actor), self.say)
        ctx.play(
            fighting.attack,
            actor.id,
            target.id,
            weapon,
            edge=self.edge,
            called_shot=self.called_shot,
            dice=self.dice,
            damage_dice=self.damage_dice,
            extra=extra,
            favoring=tidy(self.favoring),
        )
        return ctx.acted()


@dataclass(frozen=True)
class Aim(InTurn, Query):
    """Choose the target, the weapon or a called shot before attacking."""

    weapon: Ref = None
    called_shot: bool = False
    verb, again = "attack", "aim"
    button = "aim round_id who weapon called_shot"

    async def take(self, ctx: Context, actor: Combatant) -> Results:
        fighting.may_attack(Play(ctx.table, ctx.dice), actor.id)
        weapon = lookup.weapon(ctx, actor, self.weapon) or ctx.table.weapon_of(actor)
        usual, targets = ctx.table.target_of(actor), tuple(targets_in_order(ctx, actor))
        return Aiming(self.round_id, actor, weapon, self.called_shot, usual, targets, picked=self.weapon is not None)


@dataclass(frozen=True)
class Defend(Action):
    """A card's button is for the attacks with ids from `first` to `last`, and the board's for those of its round."""

    round_id: int = 0
    who: Ref = None
    first: int = 0
    last: int = 0
    attacker: Ref = None
    weapon: Ref = None
    edge: Edge | None = None
    dice: tuple[int, ...] = ()
    damage_dice: tuple[int, ...] = ()
    in_turn = True
    button = "defend round_id who first last attacker weapon edge dice damage_dice"

    @property
    def private(self) -> bool:
        return self.weapon is not None

    async def run(self, ctx: Context) -> Results:
        waiting = [attack for attack in ctx.table.attacks if not self.last or self.first <= attack.id <= self.last]
        own = [attack for attack in ctx.table.attacks if ctx.table.get(attack.target) in lookup.seated(ctx)]
        if self.last and own and not any(attack in own for attack in waiting) and not (ctx.is_gm and waiting):
            return await Defend(ctx.table.fight.round_id).run(ctx)  # whichever card it is on, they mean their own
        if self.last and not waiting:
            raise stale.closed(ctx, self.last, "attack")
        round_id = require_round(ctx, self, "Defend")
        foe = None if self.attacker is None else opponent(ctx, self.attacker)
        pressed = bool(self.round_id or self.last) and foe is None
        attacked = [c for c in ctx.table.present if any(attack.target == c.id for attack in waiting)]

        able = attacked if attacked or pressed else ctx.table.standing(Side.PARTY)
        again = replace(self, round_id=round_id)
        defender = acting(ctx, self.who, able, lambda each: replace(again, who=each.id), "defend", pressed=pressed)
        if pressed and defender not in attacked:
            Play(ctx.table, ctx.dice).unblocked(defender)
            raise RuleError("no-attack-waiting", defender=defender)
        await joining.seat(ctx, defender)
        if defender in attacked and not (foe or self.weapon or self.dice or self.damage_dice):
            ctx.play(fighting.defend_all, defender.id, edge=self.edge)
            return ctx.acted()

        foe = foe or self._attacker(ctx, defender)
        weapon = lookup.weapon(ctx, foe, self.weapon)
        if weapon and not ctx.is_gm:
            if (declared := ctx.table.declared(foe.id, defender.id, weapon)) and declared.weapon not in (None, weapon):
                raise RuleError("not-the-declared-weapon", foe=foe)
            if foe.carried and weapon not in foe.carried and not weapon.power:
                raise RuleError("foe-is-armed", foe=foe)
        ctx.play(
            fighting.defend, defender.id, foe.id, weapon, edge=self.edge, dice=self.dice, damage_dice=self.damage_dice
        )
        return ctx.acted(private_copy=foe.hidden and isinstance(self.weapon, str))

    def _attacker(self, ctx: Context, defender: Combatant) -> Combatant:
        Play(ctx.table, ctx.dice).ready(defender.id)
        foes = likely_attackers(ctx, defender)
        if isinstance(self.weapon, str):
            foes = [f for f in foes if (ctx.is_gm or not f.hidden) and matching(self.weapon, f.carried)] or foes
        if len(foes) == 1:
            one_more = ctx.table.fight.role(foes[0].id).acted and not ctx.table.attacks_on(defender.id)
            if one_more and self.weapon is None and not ctx.caller.confirmed:
                question = Phrase("defend-against-one-more", defender=defender, foe=foes[0])
                raise NeedsConfirmation(question, Phrase("go-ahead-button"))
            return foes[0]
        again = replace(self, round_id=ctx.table.fight.round_id, who=defender.id)
        raise lookup.ask(Phrase("who-attacks", defender=defender), foes, lambda foe: replace(again, attacker=foe.id))


@dataclass(frozen=True)
class Damage(Action):
    targets: str
    kind: DamageKind = DamageKind.STANDARD
    amount: int | None = None
    ignore_armor: bool = False
    reason: str = ""

    @property
    def private(self) -> bool:
        return self.amount is not None

    async def run(self, ctx: Context) -> Results:
        targets = [ctx.require_control(target) for target in lookup.several(ctx, self.targets)]
        ctx.play(
            fighting.hazard,
            [target.id for target in targets],
            self.kind,
            amount=self.amount,
            ignore_armor=self.ignore_armor,
            reason=tidy(self.reason),
        )
        return ctx.acted(private_copy=self.amount is not None and any(target.hidden for target in targets))


def opponent(ctx: Context, ref: int | str) -> Combatant:
    return lookup.preferring(ref, ctx.table.standing(Side.FOES), ctx.table.present, "one in this fight")


def likely_attackers(ctx: Context, defender: Combatant) -> list[Combatant]:
    """Those with an attack declared on the defender, or else those who went for them last, or else any foe."""
    table = ctx.table
    foes = [foe for foe in table.standing(Side.FOES) if foe.status is Status.ACTIVE]
    if not foes:
        raise RuleError("no-attacker")
    declared = {attack.attacker for attack in table.attacks_on(defender.id)}
    return (
        [foe for foe in foes if foe.id in declared]
        or [foe for foe in foes if table.fight.role(foe.id).target == defender.id]
        or foes
    )


def targets_in_order(ctx: Context, attacker: Combatant) -> list[Combatant]:
    """The first is the one that the odds take to be chosen."""
    table = ctx.table
    if not (targets := table.targets_for(attacker)):
        raise RuleError("no-foe-standing")
    return tactics.in_order(targets, (table.fight.role(friend.id).target for friend in table.standing(Side.PARTY)))

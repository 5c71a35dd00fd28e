"""A player's side of a fight: attacking and defending. Also hazards."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.game import lookup, stale
from bot.game.actions import joining
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.requests import Pressable, Ref
from bot.game.results import Choice, Halt, Refused, Result, Results
from u13core import tactics, visibility
from u13core.checks import Edge
from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.damage import DamageKind
from u13core.errors import Phrase, RuleError
from u13core.moves import fighting
from u13core.moves.play import Play
from u13core.names import matching, tidy
from u13core.table import Who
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


@dataclass(frozen=True)
class MakeAttack(Action):
    """`extra` asks for a second attack in the round, which only the GM gets."""

    round_id: int = 0
    who: Ref = None
    target: Ref = None
    weapon: Ref = None
    called_shot: bool = False
    edge: Edge | None = None
    dice: tuple[int, ...] = ()
    damage_dice: tuple[int, ...] = ()
    extra: bool = False
    say: str = ""
    favoring: str = ""
    in_turn = True
    button = "attack round_id who target weapon called_shot edge dice damage_dice extra"

    async def run(self, ctx: Context) -> Results:
        round_id = stale.require_round(ctx, self, "Attack")
        target = None if self.target is None else opponent(ctx, self.target)
        target_id = target.id if target else None

        def by(attacker: Combatant) -> MakeAttack:
            if self.say or self.favoring:  # a menu could not carry the words
                raise RuleError("name the character", names=able or ctx.table.standing(Side.PARTY) or ctx.mine)
            weapon_key = lookup.weapon_key(ctx, attacker, self.weapon)
            return replace(self, round_id=round_id, who=attacker.id, target=target_id, weapon=weapon_key)

        able = ctx.table.yet_to_attack(Side.PARTY)
        if isinstance(self.weapon, str):
            able = [c for c in able if matching(self.weapon, c.carried)] or able
        if not self.round_id:  # a typed attack is the active character's, even one who has attacked
            able += lookup.seated(ctx)
        attacker = acting(ctx, self.who, list(dict.fromkeys(able)), by, "attack", pressed=bool(self.round_id))
        await joining.seat(ctx, attacker)
        extra = self.extra and ctx.is_gm
        target = target or ctx.table.target_of(attacker)
        targets = [target] if target else _targets(ctx, attacker)
        fighting.may_attack(Play(ctx.table, ctx.dice), attacker.id, extra=extra)
        if target is None and (self.say or self.favoring):
            raise RuleError("name the target", names=targets)
        if target is None:
            raise lookup.ask(
                Phrase("whom to attack", attacker=attacker), targets, lambda c: replace(by(attacker), target=c.id)
            )
        ctx.say(Who.of(attacker), self.say)
        ctx.play(
            fighting.attack,
            attacker.id,
            target.id,
            lookup.weapon(ctx, attacker, self.weapon),
            edge=self.edge,
            called_shot=self.called_shot,
            dice=self.dice,
            damage_dice=self.damage_dice,
            extra=extra,
            favoring=tidy(self.favoring),
        )
        return ctx.acted()


@dataclass(frozen=True)
class Aim(Query):
    """Choose the target, the weapon or a called shot before attacking."""

    round_id: int = 0
    who: Ref = None
    weapon: Ref = None
    called_shot: bool = False
    in_turn = True
    button = "aim round_id who weapon called_shot"

    async def run(self, ctx: Context) -> Results:
        round_id = stale.require_round(ctx, self, "Aim")
        able = ctx.table.yet_to_attack(Side.PARTY)
        attacker = acting(ctx, self.who, able, lambda c: replace(self, who=c.id), "attack", pressed=True)
        await joining.seat(ctx, attacker)
        fighting.may_attack(Play(ctx.table, ctx.dice), attacker.id)
        weapon = lookup.weapon(ctx, attacker, self.weapon) or ctx.table.weapon_of(attacker)
        target = ctx.table.target_of(attacker)

        def seen(combatant: Combatant) -> Figure:
            return visibility.figure(combatant, gm=ctx.is_gm)

        targets = tuple(map(seen, _targets(ctx, attacker)))
        usual = seen(target) if target else None
        return Aiming(round_id, attacker, weapon, self.called_shot, usual, targets, picked=self.weapon is not None)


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
        own = [attack for attack in ctx.table.attacks if ctx.table.get(attack.target).owner == ctx.caller.user]
        if self.last and own and not any(attack in own for attack in waiting) and not (ctx.is_gm and waiting):
            return await Defend(ctx.table.fight.round_id).run(ctx)  # whichever card it is on, they mean their own
        if self.last and not waiting:
            raise stale.closed(ctx, self.last, "attack")
        round_id = stale.require_round(ctx, self, "Defend")
        foe = None if self.attacker is None else opponent(ctx, self.attacker)
        pressed = bool(self.round_id or self.last) and foe is None
        attacked = [c for c in ctx.table.present if any(attack.target == c.id for attack in waiting)]

        def by(defender: Combatant) -> Defend:
            attacker = foe or (self._attacker(ctx, defender) if self.weapon is not None else None)
            return (
                self._between(ctx, defender, attacker)
                if attacker
                else replace(self, round_id=round_id, who=defender.id)
            )

        able = attacked if attacked or pressed else ctx.table.standing(Side.PARTY)
        defender = acting(ctx, self.who, able, by, "defend", pressed=pressed)
        if pressed and defender not in attacked:
            Play(ctx.table, ctx.dice).unblocked(defender)
            raise RuleError("no attack waiting", defender=defender)
        await joining.seat(ctx, defender)
        if defender in attacked and not (foe or self.weapon or self.dice or self.damage_dice):
            ctx.play(fighting.defend_all, defender.id, edge=self.edge)
            return ctx.acted()

        foe = foe or self._attacker(ctx, defender)
        weapon = lookup.weapon(ctx, foe, self.weapon)
        if weapon and not ctx.is_gm:
            if (declared := ctx.table.declared(foe.id, defender.id, weapon)) and declared.weapon not in (None, weapon):
                raise RuleError("not the declared weapon", foe=foe)
            if foe.carried and weapon not in foe.carried:
                raise RuleError("foe is armed", foe=foe)
        ctx.play(
            fighting.defend, defender.id, foe.id, weapon, edge=self.edge, dice=self.dice, damage_dice=self.damage_dice
        )
        return ctx.acted(confide=foe.hidden and isinstance(self.weapon, str))

    def _attacker(self, ctx: Context, defender: Combatant) -> Combatant:
        Play(ctx.table, ctx.dice).ready(defender.id)
        foes = likely_attackers(ctx, defender)
        if isinstance(self.weapon, str):
            foes = [f for f in foes if (ctx.is_gm or not f.hidden) and matching(self.weapon, f.carried)] or foes
        if len(foes) == 1:
            return foes[0]
        raise lookup.ask(Phrase("who attacks", defender=defender), foes, lambda foe: self._between(ctx, defender, foe))

    def _between(self, ctx: Context, defender: Combatant, foe: Combatant) -> "Defend":
        """This request with ids in place of names, for a menu."""
        weapon = lookup.weapon_key(ctx, foe, self.weapon)
        return replace(self, round_id=ctx.table.fight.round_id, who=defender.id, attacker=foe.id, weapon=weapon)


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
        return ctx.acted(confide=self.amount is not None and any(target.hidden for target in targets))


def opponent(ctx: Context, ref: int | str) -> Combatant:
    return lookup.preferring(ref, ctx.table.standing(Side.FOES), ctx.table.present, "one in this fight")


def likely_attackers(ctx: Context, defender: Combatant) -> list[Combatant]:
    """Those with an attack declared on the defender, or else those who went for them last, or else any foe."""
    table = ctx.table
    foes = [foe for foe in table.standing(Side.FOES) if foe.status is Status.ACTIVE]
    if not foes:
        raise RuleError("no attacker")
    declared = {attack.attacker for attack in table.attacks_on(defender.id)}
    return (
        [foe for foe in foes if foe.id in declared]
        or [foe for foe in foes if table.fight.role(foe.id).target == defender.id]
        or foes
    )


def acting(
    ctx: Context, ref: Ref, able: list[Combatant], again: Callable[[Combatant], Pressable], verb: str, *, pressed: bool
) -> Combatant:
    """Who acts. A shared button never guesses between two, or a double tap would act for both."""
    if ref is not None:
        return lookup.controlled(ctx, ref)
    seated, active = lookup.seated(ctx), lookup.active(ctx)
    own = [combatant for combatant in able if combatant in seated]
    anothers_turn = own and active in seated and active not in own
    only_the_gm = ctx.is_gm and not seated
    if active and not (pressed or anothers_turn or only_the_gm):
        return active
    if ctx.is_gm:
        candidates = own or able or seated or ([] if pressed else ctx.table.standing(Side.PARTY) or ctx.mine)
        if not candidates:
            raise RuleError("nobody waiting", case=verb)
    else:
        candidates = own or seated or ([active] if active else ctx.mine)
        if not candidates:
            raise Halt(Refused(Phrase("no character"), (Choice(Phrase("join button"), joining.Join()),)))
    candidates = [c for c in candidates if not ctx.table.question_for(c)] or candidates
    if len(candidates) == 1 and (candidates[0] in seated or not seated):
        return candidates[0]
    raise lookup.ask(Phrase("who acts", case=verb), candidates, again)


def _targets(ctx: Context, attacker: Combatant) -> list[Combatant]:
    """The first is the one that the odds take to be chosen."""
    table = ctx.table
    if not (targets := table.targets_for(attacker)):
        raise RuleError("no foe standing")
    return tactics.in_order(targets, (table.fight.role(friend.id).target for friend in table.standing(Side.PARTY)))

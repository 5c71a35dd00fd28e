"""The GM's side of a fight: whom the foes attack, and with what."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref
from bot.engine.results import Acted, Amendment, Notice, Result, Results
from bot.features.fight.actions.acting import require_round
from bot.storage import history
from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.errors import Phrase, RuleError
from u13core.events import Declared, Note, Noted
from u13core.moves import foe_turns
from u13core.moves.play import Play
from u13core.pending import Fate

_SEARCHED = 200


@dataclass(frozen=True)
class Pairing:
    """One attack of a foe's turn. `part` is its place in a routine, or 0."""

    foe: Combatant
    part: int
    target: Combatant
    weapon: Weapon
    to_come: bool
    skipped: bool


@dataclass(frozen=True)
class Pairings(Result):
    round_id: int
    pairs: tuple[Pairing, ...]
    foe: Combatant | None
    part: int
    targets: tuple[Combatant, ...]
    due: bool  # whether any foe has yet to attack
    private = True


@dataclass(frozen=True)
class FoeAttack(Action):
    """Each foe attacks, and each target is attacked: the shorter list goes round again."""

    round_id: int = 0
    foe: int | str = 0
    target: Ref = None
    weapon: Ref = None
    button = "foe round_id foe target weapon"

    @property
    def private(self) -> bool:
        return self.weapon is not None

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("make a foe attack")
        round_id, table = require_round(ctx, self), ctx.table
        foes = [lookup.npc(ctx, foe.id) for foe in _named(ctx, self.foe, table.npcs)]
        for foe in foes:
            if foe.side is Side.PARTY:
                raise RuleError("ally-attacks-by-itself", foe=foe)
        weapons = [lookup.weapon(ctx, foe, self.weapon) for foe in foes]
        if not (party := table.targets_for(foes[0])) and self.target is None:
            raise foe_turns.nobody_to_attack(table)
        if self.target is not None:
            targets = [target.id for target in _named(ctx, self.target, table.standing(Side.PARTY))]
        elif foes[1:] or (usual_weapon := weapons[0] or table.weapon_of(foes[0])).area or not usual_weapon.hostile:
            targets = [turn.target.id for turn in table.turns(foes)]
        elif usual := table.target_of(foes[0]):
            targets = [usual.id]
        else:
            again = replace(self, round_id=round_id, foe=foes[0].id)
            raise lookup.ask(Phrase("whom-to-attack", attacker=foes[0]), party, lambda c: replace(again, target=c.id))

        def attack(play: Play) -> None:
            for place, (foe, weapon) in enumerate(zip(foes, weapons, strict=True)):
                own = (
                    targets[place % len(targets) :: len(foes)]
                    if place < len(targets)
                    else [targets[place % len(targets)]]
                )
                if weapon is None:
                    foe_turns.declare_turn(play, foe.id, own)
                for target in own[: 1 if weapon.area else None] if weapon else ():
                    foe_turns.declare(play, foe.id, target, weapon)

        ctx.play(attack)
        typed_a_secret = any(foe.hidden for foe in foes) and isinstance(self.weapon, str)
        cards = ctx.acted(private_copy=True) if typed_a_secret else _with_hidden_weapons(ctx)
        busy = [foe for foe in foes if any(attack.attacker == foe.id for attack in table.attacks)]
        return *cards, *(Notice(Phrase("one-more-attack", foe=foe)) for foe in busy[:1])


@dataclass(frozen=True)
class FoesAttack(Action):
    round_id: int = 0
    in_turn = True
    button = "foes round_id"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("make the foes attack")
        require_round(ctx, self, "Foes attack")
        ctx.play(foe_turns.foes_attack)
        return _with_hidden_weapons(ctx)


@dataclass(frozen=True)
class ShowPairings(Query):
    round_id: int = 0
    foe: int = 0
    part: int = 0
    in_turn = True
    button = "pairs round_id foe part"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("change whom the foes attack")
        require_round(ctx, self, "Pairings")
        return _pairings(ctx, self.foe, self.part)


@dataclass(frozen=True)
class Pair(Action):
    """Give a foe, or one `part` of its routine, another target or weapon. With `hold`, let it go this round."""

    round_id: int = 0
    foe: int = 0
    target: int | None = None
    weapon: int | None = None
    hold: bool = False
    part: int = 0
    private = True
    button = "pair round_id foe target weapon hold part"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("change whom the foes attack")
        require_round(ctx, self)
        foe = lookup.npc(ctx, self.foe)
        if self.hold:
            if not any(p.to_come for p in _pairings(ctx).pairs if p.foe.id == foe.id and self.part in (0, p.part)):
                raise RuleError("nothing-to-hold", foe=foe)
            ctx.play(foe_turns.hold, foe.id, self.part)
        else:
            target_id = None if self.target is None else lookup.among(self.target, ctx.table.present).id
            ctx.play(foe_turns.pair, foe.id, target_id, lookup.weapon(ctx, foe, self.weapon), self.part)
        if not (ctx.table.encounter and ctx.table.contested):  # the allies on autopilot have finished the fight
            return ctx.card(), *await _amended(ctx)
        quiet = all(isinstance(event, Noted) and event.note in (Note.PAIRED, Note.SKIPPED) for event in ctx.events)
        return _pairings(ctx, foe.id, self.part), *([] if quiet else [ctx.card()]), *await _amended(ctx)


@dataclass(frozen=True)
class LetChoose(Action):
    round_id: int = 0
    foe: int = 0
    private = True
    button = "unpair round_id foe"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("change whom the foes attack")
        require_round(ctx, self)
        ctx.play(foe_turns.let_choose, lookup.npc(ctx, self.foe).id)
        return _pairings(ctx, self.foe)


def _named(ctx: Context, ref: int | str, likely: Sequence[Combatant]) -> list[Combatant]:
    def able(combatant: Combatant) -> bool:
        return (
            combatant.standing
            and not ctx.table.skipped(combatant)
            and (combatant.side is Side.PARTY or combatant.status is Status.ACTIVE)
        )

    if isinstance(ref, int):
        return [lookup.among(ref, ctx.table.present)]
    return lookup.several(ctx, ref, likely, lambda c: c in likely and able(c))


def _with_hidden_weapons(ctx: Context) -> tuple[Result, ...]:
    """The table's card, and a private word on what it leaves out."""
    hidden = [event for event in ctx.events if isinstance(event, Declared) and event.who.hidden]
    uses = dict.fromkeys((event.who.name, event.weapon.name) for event in hidden if event.weapon)
    told = [Phrase("hidden-foe-uses", foe=foe, weapon=weapon) for foe, weapon in uses]
    return *ctx.acted(), *([Notice(Phrase("for-your-eyes", told=told))] if told else [])


async def _amended(ctx: Context) -> list[Amendment]:
    """The cards that declared the attacks which have just been changed, without those."""
    dropped = {a.id for a in ctx.loaded.attacks} - {a.id for a in ctx.table.attacks}
    changed = frozenset(id_ for id_, fate in ctx.table.closed if fate is Fate.GONE) | dropped
    cards = []
    async for entry in history.walk(ctx.connection, ctx.caller.channel):
        if not dropped or entry.number < ctx.number - _SEARCHED:
            break
        if declared := dropped.intersection(event.id for event in entry.events if isinstance(event, Declared)):
            dropped -= declared
            cards.append(Acted(entry, ctx.view, changed=changed))
    return [Amendment(card.key, card) for card in cards]


def _pairings(ctx: Context, chosen_id: int = 0, part: int = 0) -> Pairings:
    table = ctx.table
    foes = [foe for foe in table.standing(Side.FOES) if foe.status is Status.ACTIVE]
    if not foes:
        raise RuleError("no-foe-to-pair")
    if not (targets := table.targets_for(foes[0])):
        raise foe_turns.nobody_to_attack(table)
    planned = {turn.attacker.id: turn for turn in table.turns(table.yet_to_attack(Side.FOES))}
    declared = {(attack.attacker, attack.part): attack for attack in table.attacks}
    pairs = tuple(
        Pairing(
            foe,
            number,
            table.get(attack.target) if (attack := declared.get((foe.id, number))) else target,
            attack.weapon if attack and attack.weapon else weapon,
            (foe.id, number) in declared or (foe.id in planned and not skipped),
            skipped and not attack,
        )
        for foe in foes
        for number, target, weapon, skipped in (planned.get(foe.id) or table.turns([foe])[0]).attacks
    )
    chosen = next((foe for foe in foes if foe.id == chosen_id or len(foes) == 1), None)
    return Pairings(table.fight.round_id, pairs, chosen, part, tuple(targets), bool(planned))

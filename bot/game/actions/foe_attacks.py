"""The GM's side of a fight: whom the foes attack, and with what."""

from dataclasses import dataclass, replace

from bot.game import lookup, stale
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.requests import Ref, key
from bot.game.results import Notice, Result, Results
from u13core.combatant import Combatant, Side, Status, Weapon
from u13core.errors import Phrase, RuleError
from u13core.events import Note, Noted
from u13core.moves import fighting


@dataclass(frozen=True)
class Pairing:
    foe: Combatant
    target: Combatant | None
    weapon: Weapon
    to_come: bool


@dataclass(frozen=True)
class Pairings(Result):
    round_id: int
    pairs: tuple[Pairing, ...]
    chosen: Pairing | None
    targets: tuple[Combatant, ...]


@dataclass(frozen=True)
class FoeAttack(Action):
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
        round_id = stale.require_round(ctx, self)
        table, foe = ctx.table, lookup.npc(ctx, self.foe)
        weapon = lookup.weapon(ctx, foe, self.weapon)
        if foe.side is Side.PARTY:
            raise RuleError("ally attacks by itself", foe=foe)
        if self.target is not None:
            target = lookup.preferring(self.target, table.standing(Side.PARTY), table.present, "one in this fight")
        elif usual := table.target_of(foe):
            target = usual
        elif targets := table.targets_for(foe):
            again = replace(self, round_id=round_id, foe=foe.id, weapon=key(weapon) if weapon else None)
            raise lookup.ask(Phrase("whom to attack", attacker=foe), targets, lambda c: replace(again, target=c.id))
        else:
            raise fighting.nobody_to_attack(table)
        ctx.play(fighting.declare, foe.id, target.id, weapon)
        card = ctx.acted(confide=foe.hidden and isinstance(self.weapon, str))
        if any(attack.attacker == foe.id for attack in table.attacks):
            return *card, Notice(Phrase("one more attack", foe=foe))
        return card


@dataclass(frozen=True)
class FoesAttack(Action):
    round_id: int = 0
    button = "foes round_id"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("make the foes attack")
        stale.require_round(ctx, self, "Foes attack")
        ctx.play(fighting.foes_attack)
        return ctx.acted()


@dataclass(frozen=True)
class ShowPairings(Query):
    round_id: int = 0
    foe: int = 0
    button = "pairs round_id foe"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("change whom the foes attack")
        stale.require_round(ctx, self, "Pairings")
        return _pairings(ctx, self.foe)


@dataclass(frozen=True)
class Pair(Action):
    """Give a foe another target or weapon, or with `hold` let its attack go this round."""

    round_id: int = 0
    foe: int = 0
    target: int | None = None
    weapon: int | None = None
    hold: bool = False

    private = True
    button = "pair round_id foe target weapon hold"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("change whom the foes attack")
        stale.require_round(ctx, self)
        foe = lookup.npc(ctx, self.foe)
        if self.hold:
            if not any(pair.to_come for pair in _pairings(ctx, foe.id).pairs if pair.foe.id == foe.id):
                raise RuleError("nothing to hold", foe=foe)
            ctx.play(fighting.hold, foe.id)
        else:
            target_id = None if self.target is None else lookup.among(self.target, ctx.table.present).id
            ctx.play(fighting.pair, foe.id, target_id, lookup.weapon(ctx, foe, self.weapon))
        panel = _pairings(ctx, foe.id)
        if all(isinstance(event, Noted) and event.note is Note.PAIRED for event in ctx.events):
            return panel
        return panel, ctx.card()


def _pairings(ctx: Context, chosen_id: int) -> Pairings:
    table = ctx.table
    planned = {foe.id: target for foe, target in fighting.pairings(table)}
    planned.update({attack.attacker: table.get(attack.target) for attack in table.attacks})
    pairs = tuple(
        Pairing(foe, planned.get(foe.id) or table.target_of(foe), table.weapon_of(foe), foe.id in planned)
        for foe in table.standing(Side.FOES)
        if foe.status is Status.ACTIVE
    )
    if not pairs:
        raise RuleError("no foe to pair")
    chosen = next((pair for pair in pairs if pair.foe.id == chosen_id or len(pairs) == 1), None)
    return Pairings(table.fight.round_id, pairs, chosen, tuple(table.targets_for(pairs[0].foe)))

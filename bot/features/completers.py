"""What to offer for the options that several commands share."""

from collections.abc import Iterable, Mapping

from bot.engine import lookup
from bot.engine.completion import Completer, ListOf
from bot.engine.context import Context
from bot.features.checks.actions import thirteens
from bot.features.prep.actions import bestiary
from u13core.combatant import Combatant, Side, Weapon
from u13core.moves.thirteens import READY_MADE_CONDITIONS
from u13core.names import Named


def _foe_weapons(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    named = given.get("foe") or given.get("attacker")
    foes = lookup.several(ctx, named, ctx.table.standing(Side.FOES)) if named else ctx.table.standing(Side.FOES)
    known = [foe for foe in foes if ctx.is_gm or not foe.hidden]
    return [weapon for foe in known for weapon in (*foe.carried, *map(Weapon.of, foe.powers))]


def _conditions(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    bearers = lookup.several(ctx, given["who"]) if given.get("who") else filter(ctx.controls, lookup.known(ctx))
    return [condition for bearer in bearers for condition in ctx.readable(bearer).conditions]


async def _opponents(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    others = [each for each in ctx.table.standing(Side.PARTY) if each not in ctx.mine]
    return [*ctx.table.standing(Side.FOES), *others, *(await bestiary.own(ctx) if ctx.is_gm else ())]


def subject(ctx: Context, given: Mapping[str, str]) -> Combatant:
    party = ctx.table.side(Side.PARTY)
    if not given.get("character") and ctx.is_gm and not ctx.mine and len(party) == 1:
        return party[0]
    named = given.get("character") or None
    return ctx.readable(lookup.stash(ctx, named) or lookup.character(ctx, named))


class Names:
    """The completers that several commands share."""

    MINE: Completer = lambda ctx, given: ctx.mine
    CHARACTERS: Completer = lambda ctx, given: [*ctx.mine, *filter(ctx.controls, ctx.table.present)]
    ANYONE: Completer = lambda ctx, given: lookup.known(ctx)
    NPCS: Completer = lambda ctx, given: sorted(ctx.table.npcs, key=lambda npc: not npc.standing)
    FOES_FIRST: Completer = lambda ctx, given: [
        *ctx.table.standing(Side.FOES),
        *(c for c in ctx.table.standing(Side.PARTY) if c not in ctx.mine),
    ]
    OPPONENTS: Completer = _opponents
    PARTY_FIRST: Completer = lambda ctx, given: ctx.table.standing(Side.PARTY)
    WEAPONS: Completer = lambda ctx, given: subject(ctx, given).in_hand
    HELD: Completer = lambda ctx, given: [item for item in subject(ctx, given).gear if not item.dropped]
    DROPPED: Completer = lambda ctx, given: [item for item in subject(ctx, given).gear if item.dropped]
    SKILLS: Completer = lambda ctx, given: thirteens.skills_of(
        subject(ctx, given) if given.get("character") else lookup.active(ctx)
    )
    NEW_CONDITIONS: Completer = lambda ctx, given: READY_MADE_CONDITIONS
    BEASTS: Completer = lambda ctx, given: bestiary.available(ctx)
    OWN_BEASTS: Completer = lambda ctx, given: bestiary.own(ctx)
    FOE_WEAPONS: Completer = _foe_weapons
    CONDITIONS: Completer = _conditions
    SEVERAL = ListOf(lambda ctx, given: lookup.known(ctx), tuple(lookup.GROUPS))
    SEVERAL_NPCS = ListOf(lambda ctx, given: sorted(ctx.table.npcs, key=lambda npc: not npc.standing), ("All foes",))
    USUAL_SKILLS: Completer = lambda ctx, given: [
        skill for member in (*ctx.table.side(Side.PARTY), None) for skill in thirteens.skills_of(member)
    ]
    SEVERAL_PARTY = ListOf(lambda ctx, given: ctx.table.standing(Side.PARTY), ("The party",))

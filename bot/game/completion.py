"""The names to offer while someone types. Discord runs no checks for this, so each list is as careful as a reply."""

import re
from collections.abc import Iterable, Mapping
from enum import Enum, auto

from bot.game import lookup
from bot.game.actions import bestiary, fighting, thirteens
from bot.game.context import Context
from bot.game.game import Game
from bot.game.requests import Caller
from u13core import names
from u13core.combatant import Combatant, Side
from u13core.errors import RuleError
from u13core.moves.thirteens import SUGGESTED_CONDITIONS
from u13core.names import Named

MOST = 25
LONGEST = 100


class Names(Enum):
    MINE = auto()
    CHARACTERS = auto()  # whom the caller may act for
    ANYONE = auto()
    SEVERAL = auto()
    NPCS = auto()
    SEVERAL_NPCS = auto()
    FOES_FIRST = auto()
    PARTY_FIRST = auto()
    WEAPONS = auto()
    FOE_WEAPONS = auto()
    HELD = auto()
    DROPPED = auto()
    SKILLS = auto()
    CONDITIONS = auto()
    NEW_CONDITIONS = auto()
    BEASTS = auto()
    OWN_BEASTS = auto()


async def complete(game: Game, caller: Caller, kind: Names, typed: str, given: Mapping[str, str]) -> list[str]:
    """`given` are the command's other options so far."""
    try:
        async with game.look(caller) as ctx:
            offered = [named.name for named in await _candidates(ctx, kind, given)]
    except RuleError:
        return []
    if kind not in (Names.SEVERAL, Names.SEVERAL_NPCS):
        return names.completions(typed, offered)[:MOST]
    # In a list, only the last name is completed.
    *earlier, last = (piece.strip() for piece in re.split(r"[,;]", typed))
    groups = [] if earlier or not offered else list(lookup.GROUPS)[: 3 if kind is Names.SEVERAL else 1]
    left = [name for name in offered if names.fold(name) not in map(names.fold, earlier)]
    lists = [", ".join([*filter(None, earlier), name]) for name in names.completions(last, left)[: MOST - len(groups)]]
    return [text for text in (*lists, *names.completions(last, groups)) if len(text) <= LONGEST]


async def _candidates(ctx: Context, kind: Names, given: Mapping[str, str]) -> Iterable[Named]:
    table = ctx.table
    match kind:
        case Names.MINE:
            return ctx.mine
        case Names.CHARACTERS:
            return [*ctx.mine, *filter(ctx.controls, table.present)]
        case Names.ANYONE | Names.SEVERAL:
            return lookup.known(ctx)
        case Names.NPCS | Names.SEVERAL_NPCS:
            return sorted(table.npcs, key=lambda npc: not npc.standing)
        case Names.FOES_FIRST:
            return [*table.standing(Side.FOES), *(c for c in table.standing(Side.PARTY) if c not in ctx.mine)]
        case Names.PARTY_FIRST:
            return table.standing(Side.PARTY)
        case Names.WEAPONS:
            return [weapon for weapon in _subject(ctx, given).arsenal if not weapon.dropped]
        case Names.FOE_WEAPONS:
            named = given.get("foe") or given.get("attacker")
            foes = [fighting.opponent(ctx, named)] if named else table.standing(Side.FOES)
            return [weapon for foe in foes if ctx.is_gm or not foe.hidden for weapon in foe.carried]
        case Names.HELD | Names.DROPPED:
            return [item for item in _subject(ctx, given).gear if item.dropped == (kind is Names.DROPPED)]
        case Names.SKILLS:
            return thirteens.skills_of(_subject(ctx, given) if given.get("character") else lookup.active(ctx))
        case Names.CONDITIONS:
            who = given.get("who")
            bearers = lookup.several(ctx, who) if who else filter(ctx.controls, lookup.known(ctx))
            return [condition for bearer in bearers for condition in bearer.conditions]
        case Names.NEW_CONDITIONS:
            return [condition for conditions in SUGGESTED_CONDITIONS.values() for condition in conditions]
        case Names.BEASTS:
            return await bestiary.available(ctx)
        case Names.OWN_BEASTS:
            return await bestiary.own(ctx)


def _subject(ctx: Context, given: Mapping[str, str]) -> Combatant:
    party = ctx.table.side(Side.PARTY)
    if not given.get("character") and ctx.is_gm and not ctx.mine and len(party) == 1:
        return party[0]
    return lookup.character(ctx, given.get("character") or None)

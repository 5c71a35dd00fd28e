"""A GM's own foes, beside the built-in ones."""

import difflib
from collections.abc import Collection
from dataclasses import dataclass, replace

from bot.game import lookup, quotas
from bot.game.actions.general import CANCEL
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.requests import key
from bot.game.results import Choice, Halt, Notice, Result, Results
from bot.game.stats import Stats
from bot.storage import bestiaries
from u13core.bestiary import BESTIARY, SUGGESTED
from u13core.combatant import Beast, Combatant, Sheet, Side
from u13core.dice import SIDES
from u13core.errors import RuleError
from u13core.names import find, fold, kind_of, stem


@dataclass(frozen=True)
class BeastShown(Result):
    """`suggested` names the stats of a built-in foe that the game does not give."""

    beast: Beast
    text: str = ""
    suggested: str = ""


@dataclass(frozen=True)
class BeastsListed(Result):
    own: tuple[Beast, ...]
    built_in: tuple[Beast, ...]
    page: int


@dataclass(frozen=True)
class SaveBeast(Action):
    stats: Stats
    like: str | None = None

    private = True

    async def run(self, ctx: Context) -> Results:
        beast, _ = await compose(ctx, self.stats, self.like)
        known = any(fold(mine.name) == fold(beast.name) for mine in await own(ctx))
        await keep(ctx, [beast])
        text = f"{'Updated' if known else 'Saved'} {beast.name} in your bestiary. Bring it into a fight with /foe add."
        return BeastShown(beast, text), *warnings(beast)


@dataclass(frozen=True)
class DeleteBeast(Action):
    name: int | str = 0

    private = True
    button = "forget name"

    async def run(self, ctx: Context) -> Results:
        mine, typed = await own(ctx), fold(self.name) if isinstance(self.name, str) else None
        if any(fold(beast.name) == typed for beast in _unshadowed(mine)):
            raise RuleError("A built-in foe cannot be deleted. /bestiary save under its name puts yours in its place.")
        beast = lookup.keyed(self.name, mine, "foe in your bestiary")
        if typed not in (None, fold(beast.name)):
            confirm = Choice("Delete", DeleteBeast(key(beast)), grave=True)
            raise Halt(Notice(f"Delete {beast.name} from your bestiary?", (confirm, CANCEL)))
        await bestiaries.remove(ctx.connection, ctx.caller.guild, ctx.caller.user, [beast])
        return BeastShown(beast, f"Deleted {beast.name} from your bestiary. These were its stats.")


@dataclass(frozen=True)
class ShowBeast(Query):
    name: str

    async def run(self, ctx: Context) -> Results:
        beast = find(self.name, await available(ctx), "foe in the bestiary")
        return BeastShown(beast, suggested=SUGGESTED.get(beast, ""))


@dataclass(frozen=True)
class ListBeasts(Query):
    page: int = 0
    button = "beasts page"

    async def run(self, ctx: Context) -> Results:
        mine = await own(ctx)
        return BeastsListed(tuple(mine), tuple(_unshadowed(mine)), self.page)


async def own(ctx: Context) -> list[Beast]:
    return await bestiaries.load(ctx.connection, ctx.caller.guild, ctx.caller.user)


async def available(ctx: Context) -> list[Beast]:
    mine = await own(ctx)
    return [*mine, *_unshadowed(mine)]


async def keep(ctx: Context, beasts: Collection[Beast]) -> None:
    await bestiaries.save(ctx.connection, ctx.caller.guild, ctx.caller.user, beasts)
    fix = "Make room with /bestiary delete."
    quotas.require(len(await own(ctx)), quotas.BEASTS_EACH, "foes in a bestiary", fix)
    on_server = await bestiaries.count(ctx.connection, ctx.caller.guild)
    quotas.require(on_server, quotas.BEASTS_A_SERVER, "bestiary entries on a server", fix)


async def compose(ctx: Context, stats: Stats, like: str | None) -> tuple[Beast, tuple[Notice, ...]]:
    """The typed stats over those of the bestiary's entry or of its kind in this fight, and a hint if there are none.

    Only a whole name calls up an entry, since a new foe may well be called Giant or Al.
    """
    given, beasts = stats.read(), {fold(beast.name): beast for beast in await available(ctx)}
    name, hints = fold(given["name"]), []
    here = {kind_of(npc): npc for npc in ctx.table.npcs if ctx.is_gm}
    if like is not None:
        base = find(like, beasts.values(), "foe in the bestiary")
    elif name in beasts:
        base = beasts[name]
        given["name"] = base.name
    elif name in here:
        base = _like(here[name])
    else:
        base = Beast("")
        known = {kind: stem(npc.name) for kind, npc in here.items()}
        known |= {kind: beast.name for kind, beast in beasts.items()}
        near = [kind for kind in known if kind.startswith(name)] or difflib.get_close_matches(name, known, cutoff=0.8)
        if given.keys() <= {"name", "count", "hidden", "ally"}:
            fix = f"If you meant {known[near[0]]}, /undo and add that." if near else "/foe edit changes that."
            hints.append(Notice(f"{given['name']} is not in the bestiary, so it is unarmed, with 11 safe boxes. {fix}"))
    if given.get("ally") and "hidden" not in given:
        given["hidden"] = None
    beast = replace(base, **given)
    beast.validate()
    return beast, tuple(hints)


def _like(npc: Combatant) -> Beast:
    weapons = tuple(replace(weapon, dropped=False) for weapon in npc.weapons)
    armor = tuple(replace(piece, dropped=False) for piece in npc.armor)
    return Beast(**replace(npc, weapons=weapons, armor=armor).stats(), hidden=npc.hidden, ally=npc.side is Side.PARTY)


def warnings(sheet: Sheet) -> tuple[Notice, ...]:
    if sheet.safe_boxes < SIDES:
        return ()
    return (
        Notice(
            f"Warning: {sheet.name} has boxes past 12, so no single blow can drop it. "
            "The game discourages that: try more armor or doubled boxes instead."
        ),
    )


def _unshadowed(mine: list[Beast]) -> list[Beast]:
    taken = {fold(beast.name) for beast in mine}
    return [beast for beast in BESTIARY if fold(beast.name) not in taken]

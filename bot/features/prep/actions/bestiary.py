"""A GM's own foes, beside the built-in ones."""

import statistics
from dataclasses import dataclass, replace
from functools import cache

from bot.engine import lookup, put_back, quotas
from bot.engine.context import Context
from bot.engine.request_types import CANCEL, Action, Query
from bot.engine.requests import key
from bot.engine.results import Choice, NeedsInput, Notice, Result, Results
from bot.engine.secrecy import EVERYONE
from bot.features.sheets.actions.stats import Stats, read_name
from bot.features.story.actions import reading
from bot.storage.bestiaries import BEASTS, PLANS, Store
from u13core import chronicle
from u13core.bestiary import SUGGESTED
from u13core.chronicle import Topic
from u13core.combatant import Beast, Combatant, Sheet, Side
from u13core.dice import SIDES
from u13core.errors import Phrase, RuleError
from u13core.house_rules import HouseRules
from u13core.names import N, find, fold, kind_of, same_thing, stem
from u13core.plans import Plan
from u13core.ready_made import translated

_SEARCHED = 200


@dataclass(frozen=True)
class BeastShown(Result):
    """`suggested` names the stats of a built-in foe that the game does not give."""

    beast: Beast
    rules: HouseRules
    text: Phrase | None = None
    plans: Phrase | None = None
    suggested: tuple[str, ...] = ()
    buttons: tuple[Choice, ...] = ()
    private = True


@dataclass(frozen=True)
class BeastsListed(Result):
    own: tuple[Beast, ...]
    shared: tuple[Beast, ...]
    built_in: tuple[Beast, ...]
    page: int
    private = True


@dataclass(frozen=True)
class SaveBeast(Action):
    stats: Stats
    like: str | None = None
    private = True

    async def run(self, ctx: Context) -> Results:
        beast = await compose(ctx, self.stats, self.like)
        known = any(fold(mine.name) == fold(beast.name) for mine in await own(ctx))
        buttons, plans = await store(ctx, beast)
        text = Phrase("beast-updated", name=beast.name) if known else Phrase("beast-saved", name=beast.name)
        following = Phrase("plans-follow", plans=plans) if plans else None
        shown = BeastShown(beast, ctx.table.rules, text, following, buttons=buttons)
        return shown, *warnings(beast)


@dataclass(frozen=True)
class DeleteBeast(Action):
    name: int | str = 0

    private = True
    button = "forget name"

    async def run(self, ctx: Context) -> Results:
        mine, typed = await own(ctx), fold(self.name) if isinstance(self.name, str) else None
        if any(fold(beast.name) == typed for beast in _unshadowed(ctx, mine)):
            raise RuleError("beast-is-built-in")
        beast = lookup.keyed(self.name, mine, "foe in your bestiary")
        if typed not in (None, fold(beast.name)):
            confirm = Choice(Phrase("delete-button"), DeleteBeast(key(beast)), grave=True)
            raise NeedsInput(Notice(Phrase("delete-beast", name=beast.name), (confirm, CANCEL)))
        buttons = await put_back.store(ctx, {fold(beast.name): None}, {})
        plans = [
            plan for plan in await own_plans(ctx) if any(fold(g.beast.name) == fold(beast.name) for g in plan.foes)
        ]
        copies = Phrase("plans-keep-a-copy", plans=plans) if plans else None
        return BeastShown(beast, ctx.table.rules, Phrase("beast-deleted", name=beast.name), copies, buttons=buttons)


@dataclass(frozen=True)
class ShowBeast(Query):
    name: str

    async def run(self, ctx: Context) -> Results:
        withheld = _withheld(ctx, await own(ctx))
        beast = find(self.name, [*await available(ctx), *withheld], "foe in the bestiary")
        if beast in withheld:
            raise RuleError("beast-is-hidden-here", name=beast.name)
        return BeastShown(beast, ctx.table.rules, suggested=_built_in_foes(ctx.voice.language).get(beast, ()))


@dataclass(frozen=True)
class ListBeasts(Query):
    page: int = 0
    button = "beasts page"

    async def run(self, ctx: Context) -> Results:
        mine = await own(ctx)
        theirs = await shared(ctx, BEASTS, mine)
        return BeastsListed(tuple(mine), tuple(theirs), tuple(_built_in(ctx, [*mine, *theirs])), self.page)


async def store(ctx: Context, beast: Beast) -> tuple[tuple[Choice, ...], list[Plan]]:
    """Keep an entry. Gives Put it back if it replaced another, and the plans that have followed it."""
    followers = put_back.following(await own_plans(ctx), [beast])
    return await put_back.store(ctx, BEASTS.written([beast]), {}, followers), [plan for _, plan in followers]


async def own(ctx: Context) -> list[Beast]:
    return await _kept(ctx, BEASTS, ctx.caller.user)


async def available(ctx: Context) -> list[Beast]:
    mine = await own(ctx)
    beasts = [*mine, *await shared(ctx, BEASTS, mine)]
    return [*beasts, *_built_in(ctx, beasts)]


async def introduced(ctx: Context, name: str) -> list[Beast]:
    """The entries of the GM who has lately spoken under that name, here or in the campaign's open channels."""
    channels = dict.fromkeys((ctx.caller.channel, *await reading.open_tables(ctx)), 0)
    for _, entry in reversed(await reading.entries(ctx, channels, Topic.STORY, _SEARCHED)):
        for told in filter(None, map(chronicle.moment, EVERYONE.sees(entry).events)):
            if told.by and told.by in ctx.campaign.gms and any(fold(each.name) == fold(name) for each in told.people):
                return await _kept(ctx, BEASTS, told.by)
    return []


async def shared(ctx: Context, shelf: Store[N], mine: list[N]) -> list[N]:
    """What this table's other GMs share with the caller, but for names that are taken."""
    found = {fold(entry.name): entry for entry in mine}
    most = len(mine) + quotas.SHARED_WITH_EACH[shelf.table.name]
    for gm in ctx.campaign.gms if ctx.is_gm else ():
        if gm in ctx.campaign.sharing and gm != ctx.caller.user and len(found) < most:
            for entry in await _kept(ctx, shelf, gm):
                found.setdefault(fold(entry.name), entry)
    return list(found.values())[len(mine) : most]


async def _kept(ctx: Context, shelf: Store[N], owner: int) -> list[N]:
    if (shelf.table.name, owner) not in ctx.libraries:
        ctx.libraries[shelf.table.name, owner] = await shelf.load(ctx.connection, ctx.caller.guild, owner)
    return ctx.libraries[shelf.table.name, owner]


async def own_plans(ctx: Context) -> list[Plan]:
    return await _kept(ctx, PLANS, ctx.caller.user)


async def compose(ctx: Context, stats: Stats, like: str | None, *, reinforcing: bool = False) -> Beast:
    """The typed stats over those of the bestiary's entry, or of its kind in this fight.

    One that is `reinforcing` the fight is like its kind there, as they were tuned, even if the bestiary has an entry.
    Only a whole name calls up an entry, since a new foe may well be called Giant or Al.
    """
    typed = read_name(stats.name or "")
    beasts = {fold(beast.name): beast for beast in await own(ctx)}
    if like is not None or fold(typed) not in beasts:  # or else the other GMs' entries need not be read
        beasts = {fold(beast.name): beast for beast in await available(ctx)}
    entry = beasts.get(fold(typed)) or next((each for each in beasts.values() if same_thing(each.name, typed)), None)
    typed = entry.name if entry and like is None else typed
    kin = [npc for npc in ctx.table.npcs if ctx.is_gm and kind_of(npc) == fold(typed)]
    if like is not None:
        base = find(like, beasts.values(), "foe in the bestiary")
    else:
        base = entry or Beast("")
        if kin and (reinforcing or not entry):
            base = replace(statistics.mode(map(_like, kin)), count=base.count)
    given = stats.read(base)
    given["name"] = typed
    if "attacks" not in given:  # new weapons take the old ones out of the routine
        given["attacks"] = tuple(weapon.name for weapon in replace(base, **given).routine)
    if given.get("ally") and "hidden" not in given:
        given["hidden"] = None
    beast = replace(base, **given)
    beast.validate()
    return beast


def _like(npc: Combatant) -> Beast:
    weapons = tuple(replace(weapon, dropped=False) for weapon in npc.weapons)
    armor = tuple(replace(piece, dropped=False) for piece in npc.armor)
    powers = tuple(replace(power, used=0) for power in npc.powers)
    fresh = replace(npc, name=stem(npc.name), weapons=weapons, armor=armor, powers=powers)
    return Beast(**fresh.stats(), hidden=npc.hidden, ally=npc.side is Side.PARTY)


def warnings(sheet: Sheet) -> tuple[Notice, ...]:
    return (Notice(Phrase("boxes-past-12", name=sheet.name)),) if sheet.safe_boxes >= SIDES else ()


def _built_in(ctx: Context, mine: list[Beast]) -> list[Beast]:
    withheld = _withheld(ctx, mine)
    return [beast for beast in _unshadowed(ctx, mine) if beast not in withheld]


def _withheld(ctx: Context, mine: list[Beast]) -> list[Beast]:
    """The built-in entries that would show a player a hidden foe. It goes by the name alone, which is no secret."""
    hidden = {kind_of(npc) for npc in ctx.table.npcs if npc.hidden and not ctx.is_gm}
    return [beast for beast in _unshadowed(ctx, mine) if any(same_thing(beast.name, k) for k in hidden)]


def _unshadowed(ctx: Context, mine: list[Beast]) -> list[Beast]:
    taken = {fold(beast.name) for beast in mine}
    return [beast for beast in _built_in_foes(ctx.voice.language) if fold(beast.name) not in taken]


@cache
def _built_in_foes(language: str) -> dict[Beast, tuple[str, ...]]:
    return {translated(beast, language): suggested for beast, suggested in SUGGESTED.items()}

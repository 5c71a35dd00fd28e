"""Taking a seat at a table: with a character of one's own, a ready-made one, a copy, or from the GM's other tables."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count

from bot.game import lookup, saving
from bot.game.actions import sheet_forms
from bot.game.actions.sheets import suit_offers
from bot.game.context import Context
from bot.game.request_types import Action, Job, Reads
from bot.game.requests import Caller, Ref, Request
from bot.game.results import Choice, Form, Halt, Notice, Refused, Response, Result, Results
from bot.game.services import Services
from bot.game.stats import Stats
from bot.storage import records, seats
from u13core.combatant import MAX_NAME, Combatant, Sheet
from u13core.errors import Phrase, RuleError
from u13core.kits import KITS
from u13core.moves import seating, suits
from u13core.names import find, fold, listed, matching, stem

_MOST_GUESTS = 200


class How(StrEnum):
    USUAL = "usual"
    ANYWAY = "anyway"  # though the character sits at another GM's table
    COPY = "copy"
    NEW = "new"
    FORM = "form"


@dataclass(frozen=True)
class KitsOffered(Result):
    pass


@dataclass(frozen=True)
class Join(Action):
    """`who` may be a list. `kit` is a place in KITS, and `stats` are the answers from the form."""

    who: Ref = None
    how: How = How.USUAL
    kit: int | None = None
    stats: Stats | None = None
    button = "join who how kit"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return Join(stats=sheet_forms.read_new(answers))

    def reads(self) -> Reads:
        return () if self.who is None else (_guests,)

    async def run(self, ctx: Context) -> Results:
        if self.stats:
            made = await create(ctx, suits.wearing_one(Sheet(**self.stats.read())))
            await seat(ctx, made)
            return *ctx.acted(made), *suit_offers(None, made)
        joining = await self._joining(ctx)
        returning = ctx.table.absence(ctx.caller.user) and any(each.owner == ctx.caller.user for each in joining)
        if returning:
            ctx.play(seating.set_away, ctx.me, None)
        arriving = [each for each in joining if not ctx.table.is_present(each.id)]
        if not arriving and not returning:
            raise RuleError("already seated, name another", character=joining[0])
        for each in arriving:
            await seat(ctx, each, sure=self.how is How.ANYWAY)
        ctx.activate(joining[0])
        return ctx.acted(*joining) if len(joining) == 1 else ctx.acted()

    async def _joining(self, ctx: Context) -> list[Combatant]:
        ctx.undo_creation = True  # nothing was typed for a kit or a copy, so an undo may unmake it
        if self.kit is not None:
            kit = KITS[self.kit % len(KITS)]
            return [await create(ctx, replace(kit, name=_free_name(ctx, ctx.caller.name or kit.name)))]
        if self.how is How.FORM:
            raise Halt(Form(Phrase("new character form"), self, sheet_forms.NEW))
        if self.how is How.NEW or (self.who is None and not ctx.mine):
            raise Halt(KitsOffered())
        if self.how is How.COPY:
            original = lookup.among(self.who or 0, ctx.mine)
            return [await create(ctx, replace(original, name=_free_name(ctx, original.name)))]
        if self.who is not None:
            return await _named(ctx, self.who)
        if active := lookup.active(ctx):
            return [await _newcomer(ctx) or active] if ctx.table.is_present(active.id) else [active]
        raise lookup.ask(Phrase("who joins"), ctx.mine, lambda mine: Join(mine.id))


@dataclass(frozen=True)
class FreeSeat(Job):
    """Leave the table that has been idle longest. Its channel may be gone, so this cannot wait to be done there."""

    who: int = 0

    writes = private = True
    button = "unseat who"

    async def run(self, services: Services, caller: Caller) -> Response:
        async with services.database.write(caller.guild) as connection:
            found = await records.find_characters(connection, caller.guild, ids=[self.who])
            character = lookup.among(self.who, found)
            held = await seats.elsewhere(connection, caller.channel, [self.who])
            if len(held) < saving.MOST_SEATS:
                raise RuleError("seat is free", character=character)
            for place in reversed(held):
                if caller.user in (character.owner, *place.gms):
                    stored = await records.load(connection, caller.guild, place.channel, interaction=caller.interaction)
                    if stored.repeated:
                        raise RuleError("interaction already applied")
                    if self.who in stored.table.party:
                        break
            else:
                raise RuleError("not yours", case=True, combatant=character)
            ctx = Context(connection, replace(caller, channel=place.channel, parent=0), stored, services.dice)
            ctx.play(seating.leave, self.who)
            channels, news = await saving.save(ctx)
        freed = Notice(Phrase("seat freed", character=character))
        news[place.channel] = saving.ChangedElsewhere(ctx.entry, caller.channel)
        return Response((freed,), applied=True, boards=tuple((caller.guild, id_) for id_ in channels), news=news)


async def seat(ctx: Context, character: Combatant, *, sure: bool = False) -> None:
    """Seat someone who has no seat here yet. Their player is asked first if they sit at another GM's table."""
    if ctx.table.is_present(character.id):
        return
    others = await require_seat(ctx, character)
    ours = {*ctx.campaign.gms} or {ctx.caller.user}
    if not sure and character.owner == ctx.caller.user and any(s.gms and ours.isdisjoint(s.gms) for s in others):
        choices = (
            Choice(Phrase("join anyway button"), Join(character.id, How.ANYWAY)),
            Choice(Phrase("join as copy button"), Join(character.id, How.COPY)),
            Choice(Phrase("join as new button"), Join(how=How.NEW)),
        )
        raise Halt(Notice(Phrase("sits with another gm", character=character), choices))
    ctx.play(seating.join, character.id)
    ctx.activate(character)


async def require_seat(ctx: Context, character: Combatant) -> list[seats.Seat]:
    """Refuse a seat beyond the limit. Gives the character's other tables."""
    others = await seats.elsewhere(ctx.connection, ctx.caller.channel, [character.id])
    if len(others) >= saving.MOST_SEATS:
        why = Phrase("too many seats", character=character, most=saving.MOST_SEATS)
        raise Halt(Refused(why, (Choice(Phrase("free a seat button"), FreeSeat(character.id)),)))
    return others


async def create(ctx: Context, sheet: Sheet) -> Combatant:
    character = Combatant(**sheet.stats(), owner=ctx.caller.user)
    character.validate()
    saving.require_own_name(character.name, ctx.mine, yours=True)
    return (await ctx.create([character]))[0]


async def joinable(ctx: Context, given: Mapping[str, str]) -> list[Combatant]:
    return [each for each in (*ctx.mine, *await _guests(ctx)) if not ctx.table.is_present(each.id)]


async def _guests(ctx: Context) -> list[Combatant]:
    """Those whom a GM may bring in. Of two with one name, it is the one from the table that was played last."""
    may_bring = ctx.is_gm or not ctx.campaign.gms
    ids = (await ctx.led())[:_MOST_GUESTS] if may_bring else []
    found = await records.find_characters(ctx.connection, ctx.caller.guild, ids=ids) if ids else []
    by_name: dict[str, Combatant] = {}
    for guest in sorted(found, key=lambda each: ids.index(each.id)):
        by_name.setdefault(fold(guest.name), guest)
    return [guest for guest in by_name.values() if guest.owner != ctx.caller.user]


async def _newcomer(ctx: Context) -> Combatant | None:
    """The caller's newest character, if they sit at no table yet."""
    newest = max(ctx.mine, key=lambda each: each.id)
    sits = ctx.table.is_present(newest.id) or await seats.elsewhere(ctx.connection, ctx.caller.channel, [newest.id])
    return None if sits else newest


async def _named(ctx: Context, ref: int | str) -> list[Combatant]:
    taken = {fold(each.name) for each in ctx.table.present}
    guests = [guest for guest in await _guests(ctx) if fold(guest.name) not in taken]
    others = [*ctx.table.present, *guests]
    whole = {fold(each.name) for each in (*ctx.mine, *others)}
    refs = [ref]
    if isinstance(ref, str) and not matching(ref, [*ctx.mine, *others]):
        refs = [*listed(ref, lambda stretch: fold(stretch) in whole)] or refs
    for name in refs:
        if isinstance(name, str) and not matching(name, [*ctx.mine, *others]):
            able = [each for each in (*ctx.mine, *guests) if not ctx.table.is_present(each.id)]
            find(name, able, "character to join")  # it refuses, and says who can come
    named = list(dict.fromkeys(lookup.preferring(each, ctx.mine, others, "character") for each in refs))
    for each in named:
        if each in guests:
            ctx.require_gm_or_vacancy("bring in a character")
            await ctx.bring([each.id])
        else:
            ctx.require_control(each)
    return named


def _free_name(ctx: Context, wanted: str) -> str:
    taken, wanted = {fold(each.name) for each in (*ctx.mine, *ctx.table.present)}, wanted[:MAX_NAME]
    names = (f"{stem(wanted)[: MAX_NAME - 4]} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if fold(name) not in taken)

"""Coming to a table: with a character of one's own, a ready-made one, a copy, or from the GM's other tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import count

from bot.engine import elsewhere, lookup, saving
from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.requests import Ref, Request
from bot.engine.results import Choice, Form, NeedsConfirmation, NeedsInput, Notice, Result, Results
from bot.features.sheets.actions import sheet_forms
from bot.features.sheets.actions.sheets import suit_offers
from bot.features.table.actions import travel
from bot.storage import records, whereabouts
from u13core import vocabulary
from u13core.bounds import MAX_NAME
from u13core.combatant import Combatant, Sheet
from u13core.errors import Phrase, RuleError
from u13core.moves import seating, suits
from u13core.moves.travel import bring_debts
from u13core.names import find, fold, listed, matching, stem
from u13core.ready_made import KITS, translated
from u13core.vocabulary import Kind

_MOST_GUESTS = 200
_THE_PARTY = ("the party", "party", "everyone", "all")


class How(StrEnum):
    USUAL = "usual"
    ANYWAY = "anyway"  # though the character is at another GM's table
    COPY = "copy"
    NEW = "new"
    FORM = "form"
    PARTY = "party"


@dataclass(frozen=True)
class KitsOffered(Result):
    newest: int
    private = True


@dataclass(frozen=True)
class Join(Action):
    """`who` may be a list. `kit` is a place in KITS, and `answers` are from the form.

    `newest` is the id of the caller's newest character when the kits were offered, so that the offer makes only one.
    """

    who: Ref = None
    how: How = How.USUAL
    kit: int | None = None
    newest: int | None = None
    answers: Mapping[str, str] | None = None
    button = "join who how kit newest"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return Join(newest=self.newest, answers=answers)

    async def run(self, ctx: Context) -> Results:
        if self.newest is not None and _newest_id(ctx) > self.newest:
            raise RuleError("kits-are-spent", character=ctx.table.get(_newest_id(ctx)))
        if self.answers is not None:
            made = await create(ctx, suits.wearing_one(Sheet(**sheet_forms.read_new(self.answers).read())))
            await seat(ctx, made)
            return *ctx.acted(made), *suit_offers(None, made)
        joining = await self._joining(ctx)
        returning = ctx.table.absence(ctx.caller.user) and any(each.owner == ctx.caller.user for each in joining)
        if returning:
            ctx.play(seating.set_away, ctx.me, None)
        arriving = [each for each in joining if not ctx.table.is_present(each.id)]
        if not arriving and not returning:
            raise RuleError("already-seated-name-another", character=joining[0])
        await seat(ctx, *arriving, sure=self.how is How.ANYWAY)
        # A sheet that has been at another table may hold what was given in private there.
        is_new = len(joining) == 1 and not await whereabouts.has_travelled(ctx.connection, joining[0].id)
        shown = joining if is_new else []
        return *ctx.acted(*shown), *await travel.welcome_back(ctx, arriving)

    async def _joining(self, ctx: Context) -> list[Combatant]:
        ctx.undo_creation = True  # nothing was typed for a kit or a copy, so an undo may unmake it
        if self.kit is not None:
            kit = translated(KITS[self.kit % len(KITS)], ctx.voice.language)
            return [await create(ctx, replace(kit, name=_free_name(ctx, ctx.caller.name or kit.name)))]
        if self.how is How.PARTY:
            return await _party(ctx)
        if self.how is How.FORM:
            raise NeedsInput(Form(Phrase("new-character-form"), self, sheet_forms.NEW))
        if self.how is How.NEW or (self.who is None and not ctx.in_play):
            raise NeedsInput(KitsOffered(_newest_id(ctx)))
        if self.how is How.COPY:
            original = lookup.among(self.who or 0, ctx.mine)
            return [await create(ctx, replace(original, name=_free_name(ctx, original.name)))]
        if self.who is not None:
            return await _named(ctx, self.who)
        if (active := lookup.active(ctx)) and active not in ctx.mine:  # they have only borrowed that one
            active = ctx.in_play[0] if len(ctx.in_play) == 1 else None
        if active:
            return [_newcomer(ctx) or active] if ctx.table.is_present(active.id) else [active]
        raise lookup.ask(Phrase("who-joins"), ctx.in_play, lambda mine: Join(mine.id))


async def seat(ctx: Context, *joining: Combatant, sure: bool = False) -> None:
    """Bring here those who are not here yet. It asks before they leave another GM's table, or a running fight."""
    if not (arriving := [each for each in joining if not ctx.table.is_present(each.id)]):
        return
    origins = await travel.origins(ctx, arriving)
    if not sure:
        _ask_first(ctx, arriving, origins)
    for player in filter(None, {each.owner for each in arriving}):
        playing = _played_by(ctx, player, [each.id for each in arriving if each.owner == player], origins)
        ctx.meta = replace(ctx.meta, active={**ctx.meta.active, player: playing})
    ctx.play_for(seating.join, [each.id for each in arriving])
    earlier = await travel.earlier_tables(ctx, [each.id for each in arriving if each.owner])
    ctx.play_each(bring_debts, earlier.items())


def _played_by(ctx: Context, player: int, arriving: list[int], origins: Mapping[int, records.Stored]) -> int:
    """A player goes on with the character that they played: here, or else where they come from."""
    seated = [each.id for each in ctx.table.present if each.owner == player]
    chosen = ctx.meta.active.get(player, 0)
    if seated:
        return chosen if chosen in (*seated, *arriving) else seated[0]
    played = [id_ for id_ in arriving if id_ in origins and origins[id_].meta.active.get(player) == id_]
    return (played or arriving)[0]


def _ask_first(ctx: Context, arriving: Sequence[Combatant], origins: Mapping[int, records.Stored]) -> None:
    ours = {*ctx.campaign.gms} or {ctx.caller.user}
    travellers = [(each, origins[each.id]) for each in arriving if each.id in origins]
    for character, origin in travellers:
        if character.owner == ctx.caller.user and origin.campaign.gms and ours.isdisjoint(origin.campaign.gms):
            choices = (
                Choice(Phrase("join-anyway-button"), Join(character.id, How.ANYWAY)),
                Choice(Phrase("join-as-copy-button"), Join(character.id, How.COPY)),
                Choice(Phrase("join-as-new-button"), Join(how=How.NEW)),
            )
            question = Phrase("sits-with-another-gm", in_a_fight=bool(origin.table.encounter), character=character)
            raise NeedsInput(Notice(question, choices))
    fighting = [character for character, origin in travellers if origin.table.encounter]
    if fighting and not ctx.caller.confirmed:
        raise NeedsConfirmation(Phrase("leave-a-fight-to-join", names=fighting), Phrase("leave-the-fight-button"))


async def create(ctx: Context, sheet: Sheet) -> Combatant:
    character = Combatant(**sheet.stats(), owner=ctx.caller.user)
    character.validate()
    saving.require_own_name(character.name, ctx.mine, yours=True)
    return (await ctx.create([character]))[0]


async def living_roster(ctx: Context) -> list[Combatant]:
    return [character for character in await elsewhere.roster(ctx) if not character.retirement]


async def offer_the_party(ctx: Context) -> tuple[Result, ...]:
    """For a GM who starts a fight where no character is."""
    if ctx.table.party or not (party := await living_roster(ctx)):
        return ()
    bring = Choice(Phrase("bring-the-party-button"), Join(how=How.PARTY))
    return (Notice(Phrase("bring-the-party", names=party), (bring,)),)


async def joinable(ctx: Context, given: Mapping[str, str]) -> list[Combatant]:
    return [each for each in (*ctx.mine, *await _guests(ctx)) if not (ctx.table.is_present(each.id) or each.retirement)]


async def _guests(ctx: Context) -> list[Combatant]:
    """Those whom a GM may bring in. Of two with one name, it is this campaign's, or else the one played last."""
    may_bring = ctx.is_gm or not ctx.campaign.gms
    ids = (await ctx.gm_character_ids())[:_MOST_GUESTS] if may_bring else []
    found = await records.find_characters(ctx.connection, ctx.caller.guild, ids=ids) if ids else []
    by_name = {fold(ally.name): ally for ally in ctx.table.reserve if ctx.is_gm}
    for guest in sorted(found, key=lambda each: ids.index(each.id)):
        by_name.setdefault(fold(guest.name), guest)
    return [guest for guest in by_name.values() if guest.owner != ctx.caller.user]


async def _party(ctx: Context) -> list[Combatant]:
    ctx.require_gm("bring in a character")
    if not (party := await living_roster(ctx)):
        raise RuleError("no-party-to-bring", anyone_here=bool(ctx.table.party))
    await ctx.bring([each.id for each in party])
    return party


def _newest_id(ctx: Context) -> int:
    return max((each.id for each in ctx.mine), default=0)


def _newcomer(ctx: Context) -> Combatant | None:
    """The caller's newest character, if they are at no table yet."""
    newest = ctx.table.by_id.get(_newest_id(ctx))
    return newest if newest in ctx.in_play and _newest_id(ctx) not in ctx.places else None


async def _named(ctx: Context, ref: int | str) -> list[Combatant]:
    taken = {fold(each.name) for each in ctx.table.present}
    guests = [guest for guest in await _guests(ctx) if fold(guest.name) not in taken]
    others = [*ctx.table.present, *guests]
    whole = {fold(each.name) for each in (*ctx.mine, *others)}
    refs = [ref]
    if isinstance(ref, str) and not matching(ref, [*ctx.mine, *others]):
        refs = [*listed(ref, lambda stretch: fold(stretch) in whole)] or refs
    named: list[Combatant] = []
    for name in refs:
        if (
            isinstance(name, str)
            and vocabulary.english(Kind.GROUP, fold(name)) in _THE_PARTY
            and fold(name) not in whole
        ):
            named += await _party(ctx)
            continue
        if isinstance(name, str) and not matching(name, [*ctx.mine, *others]):
            able = [each for each in (*ctx.mine, *guests) if not ctx.table.is_present(each.id)]
            find(name, able, "character to join")  # it refuses, and says who can come
        found = lookup.preferring(name, ctx.mine, others, "character")
        if found in guests:
            ctx.require_gm_or_vacancy("bring in a character")
        else:
            ctx.require_control(found)
        named.append(found)
    await ctx.bring([each.id for each in named if each.owner])
    return list(dict.fromkeys(named))


def _free_name(ctx: Context, wanted: str) -> str:
    taken, wanted = {fold(each.name) for each in (*ctx.mine, *ctx.table.present)}, wanted[:MAX_NAME]
    names = (f"{stem(wanted)[: MAX_NAME - 4]} {number}" if number > 1 else wanted for number in count(1))
    return next(name for name in names if fold(name) not in taken)

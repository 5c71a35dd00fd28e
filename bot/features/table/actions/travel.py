"""Characters who go from one table to another: what is asked first, leaving, and what changed while they were gone."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from bot.engine import elsewhere, lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref
from bot.engine.results import NeedsConfirmation, Notice, Result, Results
from bot.storage import campaigns, records, whereabouts
from bot.storage.errors import Unreadable
from u13core.combatant import Combatant
from u13core.errors import Phrase, RuleError
from u13core.moves import seating
from u13core.table import Table


@dataclass(frozen=True)
class ChangedMeanwhile(Result):
    """For the GM alone: each character as they left this table, and as they came back."""

    sheets: tuple[tuple[Combatant, Combatant], ...]
    private = True


@dataclass(frozen=True)
class CameBack(Result):
    """Offers the GM a private look, where someone else has brought a character back."""

    names: tuple[str, ...]


@dataclass(frozen=True)
class Leave(Action):
    """`who` may be a list. A character who is at another table leaves that one, which works even if it is deleted."""

    who: Ref = None
    button = "leave who"

    async def run(self, ctx: Context) -> Results:
        named = self._named(ctx)
        present = [each for each in named if ctx.table.is_present(each.id)]
        absent = [each for each in named if each not in present]
        at_tables = [each for each in absent if ctx.elsewhere(each.id)]
        if at_tables and not ctx.caller.confirmed:
            fighting = await whereabouts.in_a_fight(ctx.connection, [each.id for each in at_tables])
            question = Phrase("leave-another-table", in_a_fight=bool(fighting), names=at_tables)
            raise NeedsConfirmation(question, Phrase("leave-button"))
        ctx.leaving = {each.id for each in at_tables}
        await _take_off_roster(ctx, [each for each in absent if each not in at_tables])
        notices = (Notice(Phrase("left-elsewhere", names=absent)),) if absent else ()
        if not present:
            return notices
        ctx.play_for(seating.leave, [each.id for each in present])
        return *ctx.acted(), *notices

    def _named(self, ctx: Context) -> list[Combatant]:
        if isinstance(self.who, str):
            likely = [each for each in lookup.known(ctx) if ctx.controls(each)]
            named = lookup.several(ctx, self.who, likely, fits=lambda _: True)
            return [ctx.require_keeper(each) for each in named]
        seated = list(filter(ctx.keeps, lookup.seated(ctx)))
        return seated if self.who is None and len(seated) == 1 else [lookup.kept(ctx, self.who)]


@dataclass(frozen=True)
class ShowChanges(Query):
    button = "meanwhile"

    async def run(self, ctx: Context) -> Results:
        ctx.require_gm("see what changed meanwhile")
        absences = await whereabouts.last_absences(ctx.connection, ctx.caller.channel)
        pairs = (absences[id_] for id_ in ctx.table.party if id_ in absences)
        if not (sheets := tuple((left, back) for left, back in pairs if back and back != left)):
            raise RuleError("nothing-changed-meanwhile")
        return ChangedMeanwhile(sheets)


async def _take_off_roster(ctx: Context, characters: Sequence[Combatant]) -> None:
    """Those who are at no table can still leave the campaign's party."""
    roster = await elsewhere.roster(ctx) if characters else []
    for character in characters:
        if character not in roster:
            raise RuleError("nothing-to-leave", character=character)
    await whereabouts.move(ctx.connection, {character.id: None for character in characters})


async def origins(ctx: Context, characters: Sequence[Combatant]) -> dict[int, records.Stored]:
    """The table of each of these characters who is at another, as far as it can be read."""
    tables = {}
    for channel in filter(None, {ctx.elsewhere(character.id) for character in characters}):
        with suppress(Unreadable):
            tables[channel] = await records.load(ctx.connection, ctx.caller.guild, channel)
    return {each.id: table for each in characters if (table := tables.get(ctx.elsewhere(each.id) or 0))}


async def earlier_tables(ctx: Context, ids: Sequence[int]) -> dict[int, list[Table]]:
    """The campaign's other table that each comes from or, for one from outside it, all those that they have left."""
    connection, guild = ctx.connection, ctx.caller.guild
    ours = {*await campaigns.tables_of(connection, guild, ctx.campaign.id)} if ctx.campaign.id else set()
    last = await whereabouts.last_tables(connection, ids)
    channels = {
        id_: {last[id_]} if last.get(id_) in ours else ours & await whereabouts.left_by(connection, id_) for id_ in ids
    }
    tables = {}
    for channel in set[int]().union(*channels.values()) - {ctx.caller.channel}:
        with suppress(Unreadable):
            tables[channel] = (await records.load(connection, guild, channel)).table
    return {id_: [tables[channel] for channel in theirs if channel in tables] for id_, theirs in channels.items()}


async def welcome_back(ctx: Context, arrivals: Sequence[Combatant]) -> tuple[Result, ...]:
    """What follows the card, if any of them is not as they left."""
    absences = await whereabouts.last_absences(ctx.connection, ctx.caller.channel) if ctx.campaign.gms else {}
    pairs = ((absences[each.id][0], whereabouts.sheet_of(each)) for each in arrivals if each.id in absences)
    if not (sheets := tuple((left, back) for left, back in pairs if back != left)):
        return ()
    return (ChangedMeanwhile(sheets) if ctx.is_gm else CameBack(tuple(back.name for _, back in sheets)),)

"""Export and import. An import never takes over or overwrites someone else's character."""

import asyncio
import zlib
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from bot import exchange
from bot.game import quotas, saving
from bot.game.actions import bestiary
from bot.game.actions.general import CANCEL
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.requests import Caller
from bot.game.results import Choice, File, Halt, Notice, Result, Results, Waiting
from bot.game.services import Services
from bot.storage import records
from u13core import moves
from u13core.combatant import MAX_NAME, Combatant
from u13core.errors import Phrase, RuleError
from u13core.events import Note, Noted
from u13core.names import N, fold
from u13core.table import HouseRules, Table
from u13core.visibility import Veiled


class Contents(StrEnum):
    TABLE = "table"
    CHARACTERS = "characters"
    BESTIARY = "bestiary"


@dataclass(frozen=True)
class Export(Query):
    what: Contents = Contents.TABLE

    async def run(self, ctx: Context) -> Results:
        if self.what is Contents.TABLE:
            view = ctx.own_view
            veiled = any(isinstance(figure, Veiled) for figure in view.figures)
            text = Phrase("table exported with veiled foes") if veiled else Phrase("table exported")
            data = await asyncio.to_thread(exchange.write_table, view)
        elif self.what is Contents.CHARACTERS:
            if not ctx.mine:
                raise RuleError("no characters to export")
            text, data = Phrase("characters exported"), await asyncio.to_thread(exchange.write_characters, ctx.mine)
        else:
            beasts, plans = await bestiary.own(ctx), await bestiary.own_plans(ctx)
            if not beasts and not plans:
                raise RuleError("no bestiary to export")
            text, data = Phrase("bestiary exported"), await asyncio.to_thread(exchange.write_bestiary, beasts, plans)
        return Notice(text, file=File(f"unlucky13-{self.what}.json", data))


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass
class Imported(Result):
    """What an import did. `replaced` holds each thing's name, and how it stood before."""

    added: list[Phrase | str] = field(default_factory=list)
    replaced: list[tuple[Phrase | str, object]] = field(default_factory=list)
    same: list[Phrase | str] = field(default_factory=list)
    npcs: list[str] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)

    def compare(self, new: Iterable[N], old: Iterable[N], called: Callable[[str], Phrase | str] = str) -> list[N]:
        """Note each of the new as added, replaced or the same, and give those that are not the same."""
        known, changed = {fold(each.name): each for each in old}, []
        for each in new:
            before = known.get(fold(each.name))
            if before is None:
                self.added.append(called(each.name))
            elif exchange.alike(before, each):
                self.same.append(called(each.name))
                continue
            else:
                self.replaced.append((called(each.name), before))
            changed.append(each)
        return changed


@dataclass(frozen=True)
class Import(Action):
    """The question before anything is replaced carries the file, so nothing is stored until the answer.

    `head` is a checksum of what would be replaced, as it was when the question was put.
    """

    sure: bool = False
    head: int = 0
    upload: Upload | None = None
    file: File | None = None
    contents: exchange.FileContents = field(default_factory=exchange.FileContents)

    private = True
    button = "import sure head"

    async def prepared(self, services: Services, caller: Caller) -> Action:
        if self.upload is None:
            raise RuleError("file no longer attached")
        exchange.require_size(self.upload.size)
        file = File(self.upload.name, await self.upload.read())
        return replace(
            self, file=file, contents=await services.compute(lambda: exchange.read_file(file.data, file.name))
        )

    async def run(self, ctx: Context) -> Results:
        contents, done = self.contents, Imported(notes=list(self.contents.notes))
        if contents.table:
            await _take_table(ctx, contents.table, done)
        elif contents.characters:
            await _take_characters(ctx, contents.characters, done)
        else:
            await _take_bestiary(ctx, contents, done)
        head = zlib.crc32(repr(done.replaced).encode())
        if done.replaced and not self.sure:
            confirm = Choice(Phrase("replace on import"), Import(sure=True, head=head), grave=True)
            question = Phrase("import would replace", things=[name for name, _ in done.replaced])
            raise Halt(Notice(question, (confirm, CANCEL), self.file))
        if done.replaced and self.head != head:
            raise RuleError("changed since the import asked")
        if contents.table:
            return done, ctx.card(), Waiting.everything(ctx.public_view)
        return (done, ctx.card()) if ctx.events else done


async def _take_bestiary(ctx: Context, contents: exchange.FileContents, done: Imported) -> None:
    beasts = done.compare(contents.beasts, await bestiary.own(ctx))
    old_plans = await bestiary.own_plans(ctx) if contents.plans else []
    done.compare(contents.plans, old_plans, lambda name: Phrase("the plan", name=name))
    await bestiary.keep(ctx, beasts)
    await bestiary.keep_plans(ctx, contents.plans)  # all of them, since plans follow the entries that were just kept


async def _take_characters(ctx: Context, characters: Sequence[Combatant], done: Imported) -> None:
    before = ctx.table
    for taken in await _take_own(ctx, characters, done):
        if before.is_present(taken.id) and before.get(taken.id) != taken:
            ctx.events.append(saving.sheet_changed(Note.IMPORTED, before.get(taken.id), taken))
            ctx.step = True
    ctx.table = moves.tidied(ctx.table, ctx.dice)


async def _take_own(ctx: Context, characters: Sequence[Combatant], done: Imported) -> list[Combatant]:
    """The caller's characters of those names, each made or overwritten as the file has it."""
    mine = {fold(character.name): character for character in ctx.mine}
    for character in done.compare(characters, ctx.mine):
        name, character = fold(character.name), replace(character, owner=ctx.caller.user)
        mine[name] = replace(character, id=mine[name].id) if name in mine else await ctx.create(character)
    by_id = {character.id: character for character in mine.values()}
    ctx.table = replace(ctx.table, characters=tuple(by_id.get(c.id, c) for c in ctx.table.characters))
    return [mine[fold(character.name)] for character in characters]


async def _take_table(ctx: Context, table: Table, done: Imported) -> None:
    ctx.require_gm_or_vacancy("import a table here")
    if ctx.table.present or ctx.table.encounter or ctx.table.questions or ctx.table.bad_things:
        what = Phrase("this table and its encounter") if ctx.table.encounter else Phrase("this table's party")
        done.replaced.append((what, ctx.meta.undo))
    if table.rules != ctx.table.rules:
        done.notes.append(Phrase("import brought settings"))
        if ctx.table.rules != HouseRules():
            done.replaced.append((Phrase("this table's settings"), ctx.table.rules))
    taken = {}
    names = {fold(combatant.name) for combatant in (*table.characters, *table.npcs)}
    for character in table.characters:
        if character.owner == ctx.caller.user:
            (taken[character.id],) = await _take_own(ctx, [character], done)
        else:
            taken[character.id] = await _take_for_another(ctx, character, names, done)
    ctx.undo_creation = True

    renamed = replace(table, characters=tuple(replace(new, id=old) for old, new in taken.items()))
    table = exchange.renumbered(renamed, {old: new.id for old, new in taken.items()}, ctx.table.next_id)
    ctx.table = moves.tidied(replace(table, characters=ctx.table.characters), ctx.dice)
    ctx.events.append(Noted(Note.IMPORTED))
    ctx.step = True
    done.npcs += [npc.name for npc in table.npcs]
    if encounter := table.encounter:
        done.notes.append(Phrase("import brought an encounter", round=encounter.round, thirteens=len(table.questions)))


async def _take_for_another(ctx: Context, character: Combatant, names: set[str], done: Imported) -> Combatant:
    owned = await records.find_characters(ctx.connection, ctx.caller.guild, owners=[character.owner or 0])
    theirs = {fold(other.name): other for other in owned}
    if old := theirs.get(fold(character.name)):
        copies = [f"{character.name[:MAX_NAME]} {number}" for number in range(2, len(names) + len(theirs) + 2)]
        copies = [copy for copy in copies if fold(copy) not in names]
        for known in (old, *(theirs[fold(copy)] for copy in copies if fold(copy) in theirs)):
            if ctx.table.is_present(known.id):  # the character, or the copy that an earlier import made
                names.add(fold(known.name))
                if exchange.alike(replace(character, name=known.name), known):
                    done.same.append(known.name)
                else:
                    done.notes.append(Phrase("import kept a character", name=known.name))
                return known
        if exchange.alike(character, old) and await _runs_a_table_of(ctx, old):
            done.same.append(old.name)
            await ctx.bring([old.id])
            return old
        character = replace(character, name=next(copy for copy in copies if fold(copy) not in theirs))
        names.add(fold(character.name))
        done.notes.append(Phrase("import made a copy", name=old.name, copy=character.name))
    else:
        done.added.append(character.name)
    if len(owned) >= quotas.CHARACTERS_EACH_BY_IMPORT:
        raise RuleError("too many characters by import", most=quotas.CHARACTERS_EACH_BY_IMPORT, name=character.name)
    return await ctx.create(character)


async def _runs_a_table_of(ctx: Context, character: Combatant) -> bool:
    """A GM who moves a game to another channel keeps its party, and gains no hold that they did not have."""
    for channel in await records.other_tables(ctx.connection, ctx.caller.channel, [character.id]):
        other = await records.load(ctx.connection, ctx.caller.guild, channel)
        if ctx.caller.user in other.meta.gms and character.id in other.table.party:
            return True
    return False

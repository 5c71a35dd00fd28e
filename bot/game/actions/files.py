"""Export and import. An import never takes over or overwrites someone else's character."""

import zlib
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from bot import exchange
from bot.game import quotas, saving
from bot.game.actions import bestiary
from bot.game.actions.general import CANCEL
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.requests import Caller
from bot.game.results import Choice, File, Halt, Notice, Results, Waiting
from bot.game.services import Services
from bot.storage import records
from u13core import moves
from u13core.combatant import MAX_NAME, Beast, Combatant
from u13core.errors import RuleError
from u13core.events import Note, Noted
from u13core.names import fold
from u13core.table import HouseRules, Table


class Contents(StrEnum):
    TABLE = "table"
    CHARACTERS = "characters"
    BESTIARY = "bestiary"


@dataclass(frozen=True)
class Export(Query):
    what: Contents = Contents.TABLE

    async def run(self, ctx: Context) -> Results:
        if self.what is Contents.TABLE:
            data, text = exchange.write_table(ctx.own_view), "This table, as you may see it."
        elif self.what is Contents.CHARACTERS:
            if not ctx.mine:
                raise RuleError("You have no characters on this server. Make one with /character create.")
            data, text = exchange.write_characters(ctx.mine), "Your characters on this server."
        elif beasts := await bestiary.own(ctx):
            data, text = exchange.write_bestiary(beasts), "Your bestiary on this server."
        else:
            raise RuleError("Your bestiary on this server is empty. Add to it with /bestiary save.")
        return Notice(f"{text} /import reads it back.", file=File(f"unlucky13-{self.what}.json", data))


@dataclass(frozen=True)
class Upload:
    name: str
    size: int
    read: Callable[[], Awaitable[bytes]]


@dataclass(frozen=True)
class Import(Action):
    """The question before anything is replaced carries the file, so nothing is stored until the answer.

    `head` is a checksum of what would be replaced, as it was when the question was put.
    """

    sure: bool = False
    head: int = 0
    upload: Upload | None = None

    private = True
    button = "import sure head"

    async def prepared(self, services: Services, caller: Caller) -> Action:
        if self.upload is None:
            return self
        if self.upload.size > exchange.MAX_BYTES:
            most = f"{exchange.MAX_BYTES / 2**20:g} MB"
            raise RuleError(f"That file is over {most}, which no export or bestiary needs. Is it the right one?")
        file = File(self.upload.name, await self.upload.read())
        parcel = await services.compute(lambda: exchange.read_file(file.data, file.name))
        return _Unpack(parcel, file, self.sure, self.head)

    async def run(self, ctx: Context) -> Results:
        raise RuleError("The file is no longer attached. Use /import again.")


@dataclass(frozen=True)
class _Unpack(Action):
    parcel: exchange.Parcel
    file: File
    sure: bool
    head: int

    async def run(self, ctx: Context) -> Results:
        report = _Report()
        match self.parcel:
            case exchange.BestiaryParcel(beasts=beasts, notes=notes):
                await _take_beasts(ctx, beasts, report)
                report.lines += notes
            case exchange.CharactersParcel(characters=characters):
                await _take_characters(ctx, [replace(c, owner=ctx.caller.user) for c in characters], report)
            case exchange.TableParcel(table=table):
                await _take_table(ctx, table, report)
        head = zlib.crc32(repr(report.replaced).encode())
        if report.replaced and self.sure and self.head != head:
            raise RuleError("What the file would replace has changed since you were asked. Use /import again.")
        if report.replaced and not self.sure:
            confirm = Choice("Replace", Import(sure=True, head=head), grave=True)
            text = f"This file would replace {_listed(list(report.replaced))}. Go ahead?"
            raise Halt(Notice(text, (confirm, CANCEL), self.file))
        told = Notice("\n".join(["Imported.", *map(str, report.told())]))
        if isinstance(self.parcel, exchange.TableParcel):
            return told, ctx.card(), Waiting.everything(ctx.public_view)
        return (told, ctx.card()) if ctx.events else told


class _Report:
    def __init__(self) -> None:
        self.added: list[str] = []
        self.replaced: dict[str, object] = {}  # each thing's name, and how it stands now
        self.same: list[str] = []
        self.lines: list[str] = []

    def compare(self, name: str, old: object, new: object) -> None:
        if old is None:
            self.added.append(name)
        elif old == new:
            self.same.append(name)
        else:
            self.replaced[name] = old

    def told(self) -> list[str]:
        lists = {"Added": self.added, "Replaced": list(self.replaced), "Already here, unchanged": self.same}
        return [*(f"{label}: {_listed(names)}." for label, names in lists.items() if names), *self.lines]


async def _take_beasts(ctx: Context, beasts: tuple[Beast, ...], report: _Report) -> None:
    own = {fold(beast.name): beast for beast in await bestiary.own(ctx)}
    for beast in beasts:
        report.compare(beast.name, own.get(fold(beast.name)), beast)
    await bestiary.keep(ctx, beasts)


async def _take_characters(ctx: Context, characters: Iterable[Combatant], report: _Report) -> None:
    for character in characters:
        before = ctx.table
        taken = await _take_own(ctx, character, report)
        if before.is_present(taken.id) and before.get(taken.id) != taken:
            ctx.events.append(Noted(Note.IMPORTED, *saving.what_changed(before.get(taken.id), taken)))
            ctx.step = True
    ctx.table = moves.tidied(ctx.table, ctx.dice)


async def _take_own(ctx: Context, character: Combatant, report: _Report) -> Combatant:
    old = next((mine for mine in ctx.mine if fold(mine.name) == fold(character.name)), None)
    if old is None:
        report.added.append(character.name)
        return await ctx.create(character)
    new = replace(character, id=old.id)
    report.compare(character.name, old, new)
    ctx.table = replace(ctx.table, characters=tuple(new if c.id == old.id else c for c in ctx.table.characters))
    return new


async def _take_table(ctx: Context, table: Table, report: _Report) -> None:
    ctx.require_gm_or_vacancy("import a table here")
    if ctx.table.present or ctx.table.encounter or ctx.table.questions or ctx.table.bad_things:
        what = "this table and its encounter" if ctx.table.encounter else "this table's party"
        report.replaced[what] = ctx.meta.undo
    if table.rules != ctx.table.rules:
        report.lines.append("The table has the file's settings now: /table settings shows them.")
        if ctx.table.rules != HouseRules():
            report.replaced["this table's settings"] = ctx.table.rules
    taken = {}
    names = {fold(combatant.name) for combatant in (*table.characters, *table.npcs)}
    for character in table.characters:
        if character.owner == ctx.caller.user:
            taken[character.id] = await _take_own(ctx, character, report)
        else:
            taken[character.id] = await _take_for_another(ctx, character, names, report)
    ctx.undo_creation = True

    renamed = replace(table, characters=tuple(replace(new, id=old) for old, new in taken.items()))
    table = exchange.renumbered(renamed, {old: new.id for old, new in taken.items()}, ctx.table.next_id)
    ctx.table = moves.tidied(replace(table, characters=ctx.table.characters), ctx.dice)
    ctx.events.append(Noted(Note.IMPORTED))
    ctx.step = True
    if npcs := [npc.name for npc in table.npcs]:
        report.lines.append(f"Foes and allies: {_listed(npcs)}.")
    if table.encounter:
        report.lines.append(
            f"The encounter goes on in round {table.encounter.round}. Open 13s: {len(table.questions)}."
        )


async def _take_for_another(ctx: Context, character: Combatant, names: set[str], report: _Report) -> Combatant:
    owned = await records.find_characters(ctx.connection, ctx.caller.guild, owners=[character.owner or 0])
    theirs = {fold(other.name): other for other in owned}
    old = theirs.get(fold(character.name))
    if old is None:
        report.added.append(character.name)
        return await _create_for_another(ctx, character, len(owned))
    copies = [f"{character.name[:MAX_NAME]} {number}" for number in range(2, len(names) + len(theirs) + 2)]
    copies = [copy for copy in copies if fold(copy) not in names]
    for known in (old, *(theirs[fold(copy)] for copy in copies if fold(copy) in theirs)):
        if ctx.table.is_present(known.id):  # the character, or the copy that an earlier import made
            names.add(fold(known.name))
            if replace(character, id=known.id, name=known.name) == known:
                report.same.append(known.name)
            else:
                report.lines.append(f"{known.name} is another player's, and was kept as they are now.")
            return known
    if replace(character, id=old.id) == old and await _runs_a_table_of(ctx, old):
        report.same.append(old.name)
        await ctx.bring([old.id])
        return old
    name = next(copy for copy in copies if fold(copy) not in theirs)
    names.add(fold(name))
    report.lines.append(f"{character.name}'s player already has someone of that name, so the file's one is {name}.")
    return await _create_for_another(ctx, replace(character, name=name), len(owned))


async def _create_for_another(ctx: Context, character: Combatant, owned: int) -> Combatant:
    what, fix = "characters for a player who is given one by an import", f"{character.name}'s player must delete some."
    quotas.require(owned + 1, quotas.CHARACTERS_EACH_BY_IMPORT, what, fix)
    return await ctx.create(character)


async def _runs_a_table_of(ctx: Context, character: Combatant) -> bool:
    """A GM who moves a game to another channel keeps its party, and gains no hold that they did not have."""
    for channel in await records.other_tables(ctx.connection, ctx.caller.channel, [character.id]):
        other = await records.load(ctx.connection, ctx.caller.guild, channel)
        if ctx.caller.user in other.meta.gms and character.id in other.table.party:
            return True
    return False


def _listed(names: list[str], most: int = 8) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")

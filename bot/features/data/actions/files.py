"""Export and import. An import changes another player's character only in the GM's campaign, and asks first."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import partial
from itertools import count, islice

from bot import exchange
from bot.engine import elsewhere, put_back, quotas, saving
from bot.engine.context import Context
from bot.engine.request_types import CANCEL, Action, Job
from bot.engine.requests import Caller, Request, Upload
from bot.engine.results import Choice, Clarify, File, NeedsInput, Notice, Response, Result, Results, Waiting
from bot.engine.services import Services
from bot.exchange.limits import MAX_ROSTER
from bot.exchange.story import Passage
from bot.features.data.actions import campaign_files
from bot.features.prep.actions import bestiary
from bot.storage import records, whereabouts
from bot.storage.bestiaries import BEASTS, PLANS
from u13core import moves
from u13core.belongings import EMPTY_STASH
from u13core.bounds import MAX_NAME
from u13core.combatant import Beast, Combatant
from u13core.errors import Phrase, RuleError
from u13core.events import Note, Noted
from u13core.house_rules import HouseRules
from u13core.names import N, fold
from u13core.plans import Plan
from u13core.table import Table
from u13core.visibility import View


class Contents(StrEnum):
    TABLE = "table"
    CHARACTERS = "characters"
    BESTIARY = "bestiary"
    CAMPAIGN = "campaign"


@dataclass(frozen=True)
class Exported(Result):
    """The table, or characters, or a bestiary with its plans. A campaign is a table with a `story` and characters."""

    view: View | None = None
    characters: tuple[Combatant, ...] = ()
    beasts: tuple[Beast, ...] = ()
    plans: tuple[Plan, ...] = ()
    story: tuple[Passage, ...] | None = None
    pictures_left_out: int = 0
    private = True


@dataclass(frozen=True)
class Export(Job):
    what: Contents = Contents.TABLE

    async def run(self, services: Services, caller: Caller) -> Response:
        async with services.look(caller) as ctx:
            return Response.of(await self._contents(ctx))

    async def _contents(self, ctx: Context) -> Exported:
        if self.what is Contents.TABLE:
            return Exported(view=ctx.view)
        if self.what is Contents.CAMPAIGN:
            ctx.require_gm("export the campaign")
            roster = tuple(each for each in await elsewhere.roster(ctx) if each.id not in ctx.view.by_id)
            quotas.require(len(roster), MAX_ROSTER, "roster")
            story, left_out = await campaign_files.story(ctx)
            return Exported(ctx.view, roster, story=tuple(story), pictures_left_out=left_out)
        if self.what is Contents.CHARACTERS:
            if not ctx.mine:
                raise RuleError("no-characters-to-export")
            return Exported(characters=tuple(ctx.mine))
        beasts, plans = await bestiary.own(ctx), await bestiary.own_plans(ctx)
        if not beasts and not plans:
            raise RuleError("no-bestiary-to-export")
        return Exported(beasts=tuple(beasts), plans=tuple(plans))


@dataclass(frozen=True)
class Imported(Result):
    """What an import did. `replaced` holds each thing's name, and how it stood before."""

    added: list[Phrase | str] = field(default_factory=list)
    replaced: list[tuple[Phrase | str, object]] = field(default_factory=list)
    same: list[Phrase | str] = field(default_factory=list)
    npcs: list[str] = field(default_factory=list)
    notes: list[Phrase] = field(default_factory=list)
    buttons: tuple[Choice, ...] = ()
    private = True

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

    `head` is a checksum of what would be replaced, as it was when the question was put. `previewed` says that the
    caller has seen how the names of a file that is not Unicode were read.
    """

    sure: bool = False
    head: int = 0
    previewed: bool = False
    upload: Upload | None = None
    file: File | None = None
    contents: exchange.FileContents = field(default_factory=exchange.FileContents)

    private = needs_attachment = True
    button = "import sure head previewed"

    def with_upload(self, upload: Upload) -> Request:
        return replace(self, upload=upload)

    async def with_file_read(self, services: Services) -> Action:
        if self.upload is None:
            raise RuleError("file-no-longer-attached")
        exchange.require_size(self.upload.size)
        file = File(self.upload.name, await self.upload.read())
        contents = await services.compute(lambda: exchange.read_file(file.data, file.name))
        return replace(self, file=file, contents=contents)

    async def run(self, ctx: Context) -> Results:
        if self.contents.doubtful and not (self.previewed or self.sure):
            choices = (Choice(Phrase("import-button"), Import(previewed=True)), CANCEL)
            raise NeedsInput(
                Clarify(Phrase("names-may-be-misread", names=self.contents.doubtful), choices, file=self.file)
            )
        done = Imported(notes=list(self.contents.notes))
        if table := self.contents.table:
            await _take_table(ctx, table, self.contents.roster, done)
            if told := self.contents.story and await campaign_files.take_story(ctx, self.contents.story):
                done.notes.append(Phrase("import-brought-a-story", passages=told))
        elif self.contents.characters:
            await _take_characters(ctx, self.contents.characters, done)
        else:
            return await self._take_library(ctx, done)
        self._require_consent(done)
        if table:
            return done, ctx.card(), Waiting.everything(ctx.view)
        return (done, ctx.card()) if ctx.events else done

    async def _take_library(self, ctx: Context, done: Imported) -> Imported:
        """Plans follow the entries that change, unless the file has them too."""
        beasts, plans = await bestiary.own(ctx), await bestiary.own_plans(ctx)
        changed = done.compare(self.contents.beasts, beasts)
        done.compare(self.contents.plans, plans, lambda name: Phrase("the-plan", name=name))
        self._require_consent(done)
        filed, followers = PLANS.written(self.contents.plans), put_back.following(plans, changed)
        buttons = await put_back.store(ctx, BEASTS.written(changed), filed, followers)
        return replace(done, buttons=buttons)

    def _require_consent(self, done: Imported) -> None:
        head = zlib.crc32("".join(map(repr, done.replaced)).encode())
        if done.replaced and not self.sure:
            confirm = Choice(Phrase("replace-on-import"), Import(sure=True, head=head), grave=True)
            thirteen = Phrase("import-would-replace", things=[name for name, _ in done.replaced])
            raise NeedsInput(Notice(thirteen, (confirm, CANCEL), self.file))
        if done.replaced and self.head != head:
            raise RuleError("changed-since-the-import-asked")


async def _take_characters(ctx: Context, characters: Sequence[Combatant], done: Imported) -> None:
    before = ctx.table
    for taken in await ctx.create(_as_own(ctx, characters, done)):
        if before.is_present(taken.id) and before.get(taken.id) != taken:
            ctx.events.append(saving.sheet_changed(Note.IMPORTED, before.get(taken.id), taken))
            ctx.step = True
    ctx.table = moves.tidied(ctx.table, ctx.dice)


def _as_own(ctx: Context, characters: Sequence[Combatant], done: Imported) -> list[Combatant]:
    """The caller's characters of those names, overwritten as the file has them. One who is new has the id 0."""
    mine = {fold(character.name): character for character in ctx.mine}
    for character in done.compare(characters, ctx.mine):
        name = fold(character.name)
        mine[name] = replace(character, id=mine[name].id if name in mine else 0, owner=ctx.caller.user)
    by_id = {character.id: character for character in mine.values()}
    ctx.table = replace(ctx.table, characters=tuple(by_id.get(c.id, c) for c in ctx.table.characters))
    return [mine[fold(character.name)] for character in characters]


async def _take_table(ctx: Context, table: Table, roster: Sequence[Combatant], done: Imported) -> None:
    ctx.require_gm_or_vacancy("import a table here")
    # The roster is matched with stored characters like the party, under ids that the file's table does not use.
    absent = [replace(each, id=id_) for id_, each in enumerate(roster, table.next_id)]
    table = replace(table, characters=(*table.characters, *absent))
    if ctx.table.stash not in (table.stash, EMPTY_STASH):
        done.replaced.append((Phrase("the-stash"), ctx.table.stash))
    if ctx.table.present or ctx.table.encounter or ctx.table.open_thirteens or ctx.table.bad_things:
        what = Phrase("this-table-and-its-encounter") if ctx.table.encounter else Phrase("this-tables-party")
        done.replaced.append((what, ctx.meta.undo))
    if table.rules != ctx.table.rules:
        done.notes.append(Phrase("import-brought-settings"))
        if ctx.table.rules != HouseRules():
            done.replaced.append((Phrase("this-tables-settings"), ctx.table.rules))
    own = [character for character in table.characters if character.owner == ctx.caller.user]
    others = [character for character in table.characters if character.owner != ctx.caller.user]
    stored: dict[int, list[Combatant]] = {character.owner or 0: [] for character in others}
    for character in await records.find_characters(ctx.connection, ctx.caller.guild, owners=list(stored)):
        stored[character.owner or 0].append(character)
    await elsewhere.extend_reach(ctx)
    seating = _Seating(
        ctx,
        done,
        stored,
        {fold(combatant.name) for combatant in table.by_id.values()},
        set(await ctx.gm_character_ids()),
    )
    found = [*_as_own(ctx, own, done), *map(seating.find, others)]
    seated = (new for old, new in zip((*own, *others), found, strict=True) if old not in absent)
    arriving = [character for character in seated if character.id and not ctx.table.is_present(character.id)]
    fighting = await whereabouts.in_a_fight(ctx.connection, [character.id for character in arriving])
    done.replaced.extend((Phrase("place-in-a-fight", character=c), c.id) for c in arriving if c.id in fighting)
    taken = dict(zip((character.id for character in (*own, *others)), await ctx.create(found), strict=True))
    ctx.undo_creation = True
    if absent:
        enrolled = [taken[each.id].id for each in absent]
        ctx.once_saved.append(partial(whereabouts.enroll, ctx.connection, enrolled, ctx.caller.channel))

    renamed = replace(table, characters=tuple(Combatant(c.name, id=old, owner=c.owner) for old, c in taken.items()))
    table = exchange.renumbered(renamed, {old: new.id for old, new in taken.items()}, ctx.table.next_id)
    kept_seats = tuple(absentee for absentee in ctx.table.elsewhere if absentee.id not in table.party)
    loans = (
        *(loan for loan in ctx.table.loans if loan.combatant > 0 and loan.combatant not in table.by_id),
        *table.loans,
    )
    ctx.table = moves.tidied(
        replace(table, characters=ctx.table.characters, elsewhere=kept_seats, loans=loans, visits=ctx.table.visits),
        ctx.dice,
    )
    ctx.events.append(Noted(Note.IMPORTED))
    ctx.step = True
    done.npcs.extend(npc.name for npc in table.npcs)
    if encounter := table.encounter:
        done.notes.append(
            Phrase("import-brought-an-encounter", round=encounter.round, thirteens=len(table.open_thirteens))
        )


@dataclass
class _Seating:
    """Finds who stands for each of other players' characters. `names` are those that no copy may take."""

    ctx: Context
    done: Imported
    stored: dict[int, list[Combatant]]  # by owner
    names: set[str]
    gm_character_ids: set[int]  # a GM who moves a game keeps its party, and gains no new hold on anyone

    def find(self, character: Combatant) -> Combatant:
        """One who is stored, or one to be made, with the id 0."""
        owned = self.stored[character.owner or 0]
        theirs = {fold(other.name): other for other in owned}
        if old := theirs.get(fold(character.name)):
            numbered = (f"{character.name[:MAX_NAME]} {number}" for number in count(2))
            copies = list(islice((copy for copy in numbered if fold(copy) not in self.names), len(theirs) + 1))
            for known in (old, *(theirs[fold(copy)] for copy in copies if fold(copy) in theirs)):
                # The character, or the copy that an earlier import made.
                if self.ctx.table.is_present(known.id) or known.id in self.ctx.reach:
                    self.names.add(fold(known.name))
                    return self._put_back(known, replace(character, id=known.id, name=known.name))
            if old.id in self.gm_character_ids and exchange.alike(character, old):
                self.done.same.append(old.name)
                return old
            character = replace(character, name=next(copy for copy in copies if fold(copy) not in theirs))
            self.names.add(fold(character.name))
            self.done.notes.append(Phrase("import-made-a-copy", name=old.name, copy=character.name))
        else:
            self.done.added.append(character.name)
        if len(theirs) >= (most := quotas.CHARACTERS_EACH_BY_IMPORT):
            raise RuleError("too-many-characters-by-import", most=most, name=character.name)
        owned.append(replace(character, id=0))
        return owned[-1]

    def _put_back(self, seated: Combatant, filed: Combatant) -> Combatant:
        """One who is in this campaign goes back to how the file has them, with the rest of the table."""
        if not self.done.compare([filed], [seated]):
            return seated
        characters = tuple(filed if each.id == filed.id else each for each in self.ctx.table.characters)
        self.ctx.table = replace(self.ctx.table, characters=characters)
        return filed

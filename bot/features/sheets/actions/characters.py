"""Players' characters: making, changing and deleting them, and showing their sheets."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.engine import elsewhere, lookup, put_back, saving
from bot.engine.context import Context
from bot.engine.request_types import CANCEL, Action, Query
from bot.engine.requests import Ref, Request
from bot.engine.results import Choice, Form, NeedsInput, Notice, Result, Results
from bot.features.powers.actions.making import told_to_the_gm
from bot.features.powers.actions.using import ShowPowers
from bot.features.sheets.actions import list_edits, sheet_forms
from bot.features.sheets.actions.own_sheet import ShowOwnSheet
from bot.features.sheets.actions.sheets import suit_offers
from bot.features.sheets.actions.stats import Stats, read_skill_name
from bot.features.table.actions import joining
from bot.features.table.actions.joining import Join
from bot.storage import records
from u13core.combatant import AGILITY, FIGHTING, Combatant, Sheet, Side, Skill
from u13core.errors import Phrase, RuleError
from u13core.house_rules import HouseRules
from u13core.moves import seating, suits
from u13core.names import fold, matching
from u13core.pending import BadThing
from u13core.visibility import Figure


@dataclass(frozen=True)
class Meters(Result):
    figures: tuple[Figure, ...]
    rules: HouseRules
    private: bool = False


@dataclass(frozen=True)
class SheetShown(Result):
    combatant: Combatant
    rules: HouseRules
    bad_things: tuple[BadThing, ...] = ()
    text: Phrase | None = None
    buttons: tuple[Choice, ...] = ()
    private: bool = False


@dataclass(frozen=True)
class SecretsShown(Result):
    bearer: Combatant
    private = True


@dataclass(frozen=True)
class StashShown(Result):
    stash: Combatant


@dataclass(frozen=True)
class Roster(Result):
    characters: tuple[Combatant, ...]
    active: int | None
    party: tuple[int, ...]
    private = True


@dataclass(frozen=True)
class Create(Action):
    stats: Stats

    private = True

    async def run(self, ctx: Context) -> Results:
        active, seated = lookup.active(ctx), lookup.seated(ctx)
        character = await joining.create(ctx, suits.wearing_one(Sheet(**self.stats.read())))
        if seated and active in (None, *seated):
            ready = _sheet(ctx, character, Phrase("spare-character-ready", character=character, seated=seated))
        else:
            ctx.activate(character)
            ready = _sheet(ctx, character, Phrase("character-ready", character=character))
        return ready, *suit_offers(None, character)


@dataclass(frozen=True)
class Edit(Action):
    """With no stats, this opens the form. `opened` has a checksum for each blank, as the form first showed it."""

    who: Ref = None
    stats: Stats = Stats()  # noqa: RUF009
    answers: Mapping[str, str] | None = None
    opened: Sequence[int] = ()
    adding: bool | None = None  # whether typed lists join those on the sheet
    button = "edit who opened"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return replace(self, answers=answers)

    async def run(self, ctx: Context) -> Results:
        character = _require_character(lookup.kept(ctx, self.who))
        stats = sheet_forms.read_edited(character, self.answers, self.opened) if self.answers else self.stats
        if stats == Stats():
            raise NeedsInput(self._form(character))
        adding = False if self.answers else self.adding  # the form shows the whole of each list
        edited = list_edits.edited(character, stats, adding, lambda answer: replace(self, adding=answer))
        if fold(edited.name) != fold(character.name):
            await require_new_name(ctx, edited.name, character.owner or 0)
        return await _edited(ctx, edited)

    def _form(self, character: Combatant) -> Form:
        """The form for the sheet as it is now, also when it is opened again after a refusal."""
        blanks = sheet_forms.filled_in(character)
        return Form(
            Phrase("edit-character-form", character=character),
            Edit(character.id, opened=tuple(sheet_forms.checksum(blank.default) for blank in blanks)),
            sheet_forms.with_changes_shown(blanks, self.opened),
            partial(sheet_forms.retyped, blanks, self.opened),
        )


@dataclass(frozen=True)
class SetSkill(Action):
    """A skill that is not on the sheet is 0, so 0 takes it off."""

    name: str
    level: int
    who: Ref = None

    async def run(self, ctx: Context) -> Results:
        character = _require_character(lookup.kept(ctx, self.who))
        name = read_skill_name(self.name, character)
        old = character.skill(name)
        new = Skill(old.name if old else name, self.level)
        if new.name == FIGHTING:
            return await _edited(ctx, replace(character, fighting=self.level))
        if new.name == AGILITY:
            return await _edited(ctx, replace(character, agility=self.level))
        skills = [new if skill == old else skill for skill in character.skills] if old else [*character.skills, new]
        return await _edited(ctx, replace(character, skills=tuple(s for s in skills if s is not new or self.level)))


@dataclass(frozen=True)
class Delete(Action):
    who: Ref = None
    sure: bool = False

    private = True
    button = "delete who sure"

    async def run(self, ctx: Context) -> Results:
        character = _require_character(lookup.kept(ctx, self.who))
        if character.owner != ctx.caller.user:
            raise RuleError("only-the-player-deletes", character=character)
        if not self.sure:
            text = Phrase("delete-character", character=character)
            raise NeedsInput(
                Notice(text, (Choice(Phrase("delete-button"), Delete(character.id, sure=True), grave=True), CANCEL))
            )
        involved = character.id in ctx.table.character_ids - {each.id for each in ctx.table.elsewhere}
        ctx.play(seating.delete, character.id)
        if involved:
            return ctx.acted()
        ctx.skip_log()
        text, buttons = Phrase("character-deleted", character=character), await _way_back(ctx, character, None)
        return SheetShown(character, ctx.table.rules, text=text, buttons=buttons, private=True)


@dataclass(frozen=True)
class Use(Action):
    who: int | str = 0

    private = True
    button = "use who"

    async def run(self, ctx: Context) -> Results:
        if not ctx.mine:
            raise RuleError("no-character")
        character = lookup.among(self.who, ctx.mine, "character of yours")
        ctx.activate(character)
        return _sheet(ctx, character, Phrase("character-in-use", character=character))


@dataclass(frozen=True)
class ShowSheet(Query):
    who: Ref = None

    private = False

    async def run(self, ctx: Context) -> Results:
        if stash := lookup.stash(ctx, self.who):
            return StashShown(stash)
        if self.who is None:
            shown = lookup.character(ctx, None)
        else:
            if isinstance(self.who, str) and not matching(self.who, [*ctx.mine, *ctx.table.present]):
                await elsewhere.extend_reach(ctx)
            shown = lookup.preferring(self.who, ctx.mine, lookup.known(ctx), "character here")
        if shown.hidden and not ctx.is_gm:
            return Meters((shown,), ctx.table.rules)
        notes = (
            [Notice(Phrase("notes-on", who=shown, notes=shown.notes))]
            if shown.notes and ctx.is_gm and not shown.hidden
            else []
        )
        secrets = [SecretsShown(shown)] if ctx.keeps(shown) and shown.secrets else []
        return replace(_sheet(ctx, shown), private=shown.hidden or shown.id in ctx.reach), *notes, *secrets


@dataclass(frozen=True)
class ShowMeter(Query):
    """With nobody named: the caller's character or, for someone who has none here, everyone."""

    who: str | None = None

    private = False

    async def run(self, ctx: Context) -> Results:
        if self.who is not None:
            shown = lookup.several(ctx, self.who)
        elif (active := lookup.active(ctx)) and (ctx.table.is_present(active.id) or not ctx.is_gm):
            shown = [active]
        elif not (shown := list(ctx.table.present) or ctx.mine):
            raise RuleError("no-character")
        return Meters(tuple(shown), ctx.table.rules, private=ctx.is_gm and any(c.hidden for c in shown))


@dataclass(frozen=True)
class ListCharacters(Query):
    async def run(self, ctx: Context) -> Results:
        if not ctx.mine:
            raise RuleError("no-character")
        active = lookup.active(ctx)
        return Roster(tuple(ctx.mine), active.id if active else None, ctx.table.party)


async def require_new_name(ctx: Context, name: str, owner: int) -> None:
    owned = await records.find_characters(ctx.connection, ctx.caller.guild, owners=[owner])
    saving.require_own_name(name, owned, yours=owner == ctx.caller.user)


async def _edited(ctx: Context, character: Combatant) -> tuple[Result, ...]:
    before = ctx.table.get(character.id)
    ctx.play(suits.edit, character)
    character = ctx.table.get(character.id)
    if ctx.table.is_present(character.id):
        return *ctx.acted(character), *told_to_the_gm(ctx, before, character)
    ctx.skip_log()
    shown = _sheet(ctx, character, Phrase("character-updated", character=character))
    shown = replace(shown, buttons=(*shown.buttons, *await _way_back(ctx, before, character)))
    return shown, *suit_offers(before, character)


async def _way_back(ctx: Context, before: Combatant, after: Combatant | None) -> tuple[Choice, ...]:
    """A character who is at no table is in no table's undo."""
    return () if before.id in ctx.places else (await put_back.offer(ctx, characters=[(before, after)]),)


def _require_character(combatant: Combatant) -> Combatant:
    if not combatant.owner:
        raise RuleError("not-a-character", combatant=combatant)
    return combatant


def _sheet(ctx: Context, shown: Combatant, text: Phrase | None = None) -> SheetShown:
    """A sheet with a few words is a private reply to its owner."""
    buttons = [Choice(Phrase("edit-button"), Edit(shown.id))] if shown.owner else []
    buttons += [Choice(Phrase("powers-button"), ShowPowers(who=shown.id))] * bool(shown.powers)
    buttons += [Choice(Phrase("sheet-button"), ShowOwnSheet(shown.id))] * (shown.side is Side.PARTY)
    if not (ctx.table.is_present(shown.id) or shown.retirement):
        buttons.insert(0, Choice(Phrase("join-button"), Join(shown.id)))
    owed = tuple(bad_thing for bad_thing in ctx.table.bad_things if bad_thing.who.id == shown.id)
    return SheetShown(shown, ctx.table.rules, owed, text, tuple(buttons), private=bool(text))

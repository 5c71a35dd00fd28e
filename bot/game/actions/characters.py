"""Players' characters: making, changing and deleting them, and seating them at a table."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.game import lookup
from bot.game.actions.general import CANCEL
from bot.game.context import Context
from bot.game.request_types import Action, Query
from bot.game.requests import Ref, Request
from bot.game.results import Blank, Choice, Form, Halt, Notice, Result, Results
from bot.game.stats import Stats, read_number
from bot.storage import records
from u13core import statlists, visibility
from u13core.combatant import AGILITY, FIGHTING, MAX_NAME, Combatant
from u13core.errors import Phrase, RuleError
from u13core.moves import seating, sheets
from u13core.names import fold
from u13core.table import BadThing, HouseRules
from u13core.visibility import Figure

_WEAPONS = Blank("weapons", "Weapons", example="Sword 4, Pistol 3 major")
_ARMOR = Blank("armor", "Armor", example="Leather 2, Shield 1")
_NAME = Blank("name", "Name", required=True, longest=MAX_NAME)
_NEW = (
    _NAME,
    Blank("fighting", "Fighting (0 is average, 3 a master)", example="0", longest=6),
    Blank("agility", "Agility (0 is average, 3 a master)", example="0", longest=6),
    _WEAPONS,
    _ARMOR,
)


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
class Roster(Result):
    characters: tuple[Combatant, ...]
    active: int | None
    party: tuple[int, ...]


@dataclass(frozen=True)
class Create(Action):
    stats: Stats

    private = True

    async def run(self, ctx: Context) -> Results:
        character = await _create(ctx, self.stats)
        return _sheet(ctx, character, Phrase("character ready", character=character))


@dataclass(frozen=True)
class Join(Action):
    """Someone with no character gets a form, whose answers are the `stats`."""

    who: Ref = None
    stats: Stats | None = None
    button = "join who"

    def filled(self, answers: Mapping[str, str]) -> Request:
        fighting, agility = (read_number(answers.get(fold(skill), ""), skill) for skill in (FIGHTING, AGILITY))
        return Join(
            stats=Stats(answers.get("name", ""), fighting, agility, answers.get("weapons"), answers.get("armor"))
        )

    async def run(self, ctx: Context) -> Results:
        if self.stats:
            character = await _create(ctx, self.stats)
        elif self.who is not None:
            character = ctx.require_control(lookup.preferring(self.who, ctx.mine, ctx.table.present, "character"))
        elif not ctx.mine:
            raise Halt(Form("Make your character", self, _NEW))
        elif active := lookup.active(ctx):
            character = active
        else:
            raise lookup.ask(Phrase("who joins"), ctx.mine, lambda mine: Join(mine.id))
        returning = character.owner == ctx.caller.user and ctx.table.absence(character.owner)
        if returning:
            ctx.play(seating.set_away, ctx.me, None)
        if not ctx.table.is_present(character.id):
            ctx.play(seating.join, character.id)
        elif not returning:
            raise RuleError("already seated, name another", character=character)
        ctx.activate(character)
        return ctx.acted(character)


@dataclass(frozen=True)
class Leave(Action):
    who: Ref = None

    async def run(self, ctx: Context) -> Results:
        seated = lookup.seated(ctx)
        character = seated[0] if self.who is None and len(seated) == 1 else lookup.character(ctx, self.who)
        ctx.play(seating.leave if character.owner else seating.remove, character.id)
        return ctx.acted()


@dataclass(frozen=True)
class Edit(Action):
    """With no stats, this opens the form."""

    who: Ref = None
    stats: Stats = Stats()  # noqa: RUF009
    button = "edit who"

    def filled(self, answers: Mapping[str, str]) -> Request:
        levels, fighting, agility = answers.get("levels", ""), None, None
        if bare := re.fullmatch(r"\s*([-+−]?\d+)[\s,;/]+([-+−]?\d+)\s*", levels):
            levels, fighting, agility = "", read_number(bare[1], FIGHTING), read_number(bare[2], AGILITY)
        others = statlists.write(statlists.read_skills(answers.get("skills", "")))
        lists = answers.get("weapons", ""), answers.get("armor", ""), ", ".join(filter(None, (levels.strip(), others)))
        return replace(self, stats=Stats(answers.get("name", ""), fighting, agility, *lists))

    async def run(self, ctx: Context) -> Results:
        character = _players(lookup.character(ctx, self.who))
        if self.stats == Stats():
            raise Halt(Form(f"Edit {character.name}", Edit(character.id), _blanks(character)))
        stats = self.stats.read()
        if fold(stats.get("name", character.name)) != fold(character.name):
            await require_new_name(ctx, stats["name"], character.owner or 0)
        ctx.play(sheets.edit, replace(character, **stats))
        character = ctx.table.get(character.id)
        if ctx.table.is_present(character.id):
            return ctx.acted(character)
        ctx.off_the_record()
        return _sheet(ctx, character, Phrase("character updated", character=character))


@dataclass(frozen=True)
class Delete(Action):
    who: Ref = None
    sure: bool = False

    private = True
    button = "delete who sure"

    async def run(self, ctx: Context) -> Results:
        character = _players(lookup.character(ctx, self.who))
        if character.owner != ctx.caller.user:
            raise RuleError("only the player deletes", character=character)
        if not self.sure:
            text = Phrase("delete character", character=character)
            raise Halt(
                Notice(text, (Choice(Phrase("delete button"), Delete(character.id, sure=True), grave=True), CANCEL))
            )
        involved = character.id in ctx.table.character_ids
        ctx.play(seating.delete, character.id)
        if involved:
            return ctx.acted()
        ctx.off_the_record()
        return Notice(Phrase("character deleted", character=character))


@dataclass(frozen=True)
class Use(Action):
    who: int | str = 0

    private = True
    button = "use who"

    async def run(self, ctx: Context) -> Results:
        if not ctx.mine:
            raise RuleError("no character")
        character = lookup.among(self.who, ctx.mine, "character of yours")
        ctx.activate(character)
        return _sheet(ctx, character, Phrase("character in use", character=character))


@dataclass(frozen=True)
class ShowSheet(Query):
    who: Ref = None

    private = False

    async def run(self, ctx: Context) -> Results:
        if self.who is None:
            shown = lookup.character(ctx, None)
        else:
            shown = lookup.preferring(self.who, ctx.mine, ctx.table.present, "character here")
        if shown.hidden and not ctx.is_gm:
            return Meters((visibility.figure(shown),), ctx.table.rules)
        notes = [Notice(Phrase("notes on", who=shown, notes=shown.notes))] if shown.notes and ctx.is_gm else []
        return replace(_sheet(ctx, shown), private=shown.hidden), *notes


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
            raise RuleError("no character")
        figures = tuple(visibility.figure(combatant, gm=ctx.is_gm) for combatant in dict.fromkeys(shown))
        return Meters(figures, ctx.table.rules, private=ctx.is_gm and any(c.hidden for c in shown))


@dataclass(frozen=True)
class ListCharacters(Query):
    async def run(self, ctx: Context) -> Results:
        if not ctx.mine:
            raise RuleError("no character")
        active = lookup.active(ctx)
        return Roster(tuple(ctx.mine), active.id if active else None, ctx.table.party)


async def _create(ctx: Context, stats: Stats) -> Combatant:
    character = Combatant(**stats.read(), owner=ctx.caller.user)
    character.validate()
    await require_new_name(ctx, character.name, ctx.caller.user)
    character = await ctx.create(character)
    ctx.activate(character)
    return character


async def require_new_name(ctx: Context, name: str, owner: int) -> None:
    for other in await records.find_characters(ctx.connection, ctx.caller.guild, owners=[owner]):
        if fold(other.name) == fold(name):
            raise RuleError("character name taken", case=owner == ctx.caller.user, name=other.name)


def _players(combatant: Combatant) -> Combatant:
    if not combatant.owner:
        raise RuleError("not a character", combatant=combatant)
    return combatant


def _sheet(ctx: Context, shown: Combatant, text: Phrase | None = None) -> SheetShown:
    """A sheet with a few words is a private reply to its owner."""
    buttons = [Choice(Phrase("edit button"), Edit(shown.id))] if shown.owner else []
    if not ctx.table.is_present(shown.id):
        buttons.insert(0, Choice(Phrase("join button"), Join(shown.id)))
    owed = tuple(bad_thing for bad_thing in ctx.public_view.bad_things if bad_thing.who.id == shown.id)
    return SheetShown(shown.shown(), ctx.table.rules, owed, text, tuple(buttons), private=bool(text))


def _blanks(character: Combatant) -> tuple[Blank, ...]:
    return (
        replace(_NAME, default=character.name, longest=max(MAX_NAME, len(character.name))),
        Blank("levels", "Fighting and Agility", statlists.write(character.all_skills[:2]), required=True, longest=60),
        replace(_WEAPONS, default=statlists.write(character.weapons), longest=600),
        replace(_ARMOR, default=statlists.write(character.armor), longest=600),
        Blank("skills", "Other skills", statlists.write(character.skills), "First Aid 1, Stealth -1", longest=1800),
    )

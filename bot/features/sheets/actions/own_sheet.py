"""A player's sheet as a private panel, whose buttons reach all that they would otherwise type."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.request_types import Action, Query
from bot.engine.requests import Ref, Request, key
from bot.engine.results import Choice, Form, FormField, NeedsInput, Refusal, Result, Results
from bot.features.checks.actions.thirteens import RollCheck, skills_of
from bot.features.sheets.actions.items import AddItem, SpendItem
from bot.features.sheets.actions.sheets import GiveGear, MoveGear
from bot.features.sheets.actions.stats import read_number
from bot.features.table.actions.joining import Join
from u13core.belongings import STASH_ID
from u13core.bounds import MAX_ITEM_COUNT, MAX_ITEM_NOTE
from u13core.combatant import Combatant, Side, Skill
from u13core.errors import Phrase, RuleError
from u13core.house_rules import HouseRules
from u13core.item_names import quote


@dataclass(frozen=True)
class OwnSheet(Result):
    character: Combatant
    rules: HouseRules
    others: tuple[Combatant, ...]  # whom the caller also plays here
    keeps: bool  # not merely borrowed
    fighting: bool
    seated: bool
    private = True


@dataclass(frozen=True)
class SkillsOffered(Result):
    character: Combatant
    skills: tuple[Skill, ...]
    private = True


@dataclass(frozen=True)
class ThingsOffered(Result):
    character: Combatant
    keeps: bool
    stash: Combatant
    private = True


@dataclass(frozen=True)
class ShowOwnSheet(Query):
    who: Ref = None
    button = "sheet who"

    async def run(self, ctx: Context) -> Results:
        controlled = [each for each in ctx.table.side(Side.PARTY) if ctx.controls(each)]
        theirs = lookup.seated(ctx) or controlled or ctx.in_play or ctx.mine
        if self.who is None and not theirs:
            raise Refusal("no-character", Choice(Phrase("join-button"), Join()))
        active = lookup.active(ctx)
        usual = active if active in theirs else next(iter(theirs), None)
        shown = usual if self.who is None and usual else lookup.character(ctx, self.who)
        others = tuple(each for each in theirs if each.id != shown.id)
        here = ctx.table.is_present(shown.id)
        return OwnSheet(shown, ctx.table.rules, others, ctx.keeps(shown), bool(ctx.table.encounter) and here, here)


@dataclass(frozen=True)
class CheckFromSheet(Action):
    """With no `skill`, it offers them."""

    who: int = 0
    skill: int = 0
    button = "skill who skill"

    async def run(self, ctx: Context) -> Results:
        roller = lookup.character(ctx, self.who)
        skills = {key(skill): skill for skill in reversed(skills_of(roller))}
        if not self.skill:
            raise NeedsInput(
                SkillsOffered(roller, tuple(skills[each] for each in dict.fromkeys(map(key, skills_of(roller)))))
            )
        name = lookup.keyed(self.skill, skills.values(), "skill").name
        return await RollCheck(f'"{name}"', who=roller.id).run(ctx)


@dataclass(frozen=True)
class ShowThings(Query):
    who: int = 0
    button = "things who"

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        return ThingsOffered(bearer, ctx.keeps(bearer), ctx.table.get(STASH_ID))


@dataclass(frozen=True)
class ToggleGear(Action):
    who: int = 0
    piece: int = 0
    drop: bool = False
    button = "gear who piece drop"

    async def run(self, ctx: Context) -> Results:
        name = lookup.keyed(self.piece, lookup.character(ctx, self.who).gear, "piece of gear").name
        return await MoveGear(name, self.drop, who=self.who).run(ctx)


@dataclass(frozen=True)
class AddFromSheet(Action):
    """A form for new items. With no `who`, the GM gives them to each of the party."""

    who: int = 0
    button = "additem who"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return AddItem(answers["name"], note=answers.get("note", ""), who=self.who or "the party")

    async def run(self, ctx: Context) -> Results:
        if not self.who:
            ctx.require_gm("offer loot")
        name = FormField(
            "name", Phrase("thing-blank", field="name"), example=Phrase("loot-example", field="items"), required=True
        )
        note = FormField("note", Phrase("thing-blank", field="note"), longest=MAX_ITEM_NOTE)
        raise NeedsInput(Form(Phrase("add-items-form", to_all=not self.who), self, (name, note)))


@dataclass(frozen=True)
class HandOver(Action):
    """A form for giving an item or a piece of gear to someone here. `who` may be the stash."""

    who: int = 0
    answers: Mapping[str, str] | None = None
    button = "handover who"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return replace(self, answers=answers)

    async def run(self, ctx: Context) -> Results:
        giver = lookup.stash(ctx, self.who) or lookup.kept(ctx, self.who)
        takers = [each for each in (*ctx.table.side(Side.PARTY), ctx.table.get(STASH_ID)) if each.id != giver.id]
        things = {str(key(each)): each for each in (*giver.gear, *giver.items)}
        if not things:
            raise RuleError("nothing-to-hand-over", who=giver)
        if self.answers is None:
            blanks = (
                _menu("thing", [(value, each.name) for value, each in things.items()]),
                _menu("to", [(str(each.id), Phrase("as-it-is", text=each)) for each in takers]),
                FormField("count", Phrase("thing-blank", field="count"), "1", longest=6),
            )
            raise NeedsInput(Form(Phrase("hand-over-form"), self, blanks))
        thing = lookup.keyed(int(self.answers["thing"]), things.values(), "item")
        taker = lookup.among(int(self.answers["to"]), takers).name
        if thing in giver.gear:
            return await GiveGear(thing.name, taker, who=giver.id).run(ctx)
        count = read_number(self.answers["count"], Phrase("thing-blank", field="count"), 1, MAX_ITEM_COUNT) or 1
        return await SpendItem(quote(thing.name), count, taker, who=giver.id).run(ctx)


def _menu(name: str, options: list[tuple[str, Phrase | str]]) -> FormField:
    return FormField(name, Phrase("thing-blank", field=name), required=True, options=tuple(options[-25:]))

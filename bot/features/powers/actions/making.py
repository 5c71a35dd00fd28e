"""Making, changing and deleting powers, on a sheet or in the bestiary."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from bot.engine import lookup, put_back
from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.requests import Ref, Request, key
from bot.engine.results import Choice, Clarify, Form, LogEntry, NeedsInput, Result, Results
from bot.features.checks.actions import skill_names
from bot.features.powers.actions import forms
from bot.features.powers.actions.forms import Part
from bot.features.prep.actions import bestiary
from u13core.combatant import Beast, Combatant, Side
from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.house_rules import Pings
from u13core.moves import powers
from u13core.moves.play import Play
from u13core.moves.powers import PowerChanged
from u13core.names import fold, same_thing, tidy
from u13core.pending import Who
from u13core.power import Power
from u13core.ready_made import POWERS, powers_in, translated
from u13core.statlists import is_nothing, near_miss
from u13core.statlists.powers import PowerOptions


@dataclass(frozen=True)
class PowerSaved(Result):
    """`entry` is None for a bestiary entry, or a character who is at no table."""

    text: Phrase
    power: Power
    entry: LogEntry | None
    buttons: tuple[Choice, ...]
    private: bool
    pings: frozenset[int] = frozenset()


@dataclass(frozen=True)
class SecretPowerSaved(Result):
    """All that the table is told, so that the GM can be pinged. `number` is that of the log's entry."""

    who: Who
    number: int
    pings: frozenset[int]


@dataclass(frozen=True)
class _OnAHolder(Action):
    """`who` may be a list, or the name of a bestiary entry. A button names such an entry as `beast`."""

    who: Ref = None
    beast: int = 0
    at_the_table: bool = False  # said of a name that the bestiary has too

    private = True

    async def holders(self, ctx: Context) -> list[Combatant] | list[Beast]:
        if self.beast:
            return [lookup.keyed(self.beast, await bestiary.available(ctx), "foe in the bestiary")]
        if not isinstance(self.who, str):
            return [lookup.kept(ctx, self.who)]
        here = [each for each in lookup.known(ctx) if fold(each.name) == fold(self.who)]
        entries = [each for each in await bestiary.available(ctx) if fold(each.name) == fold(self.who)]
        if entries and not self.at_the_table and not any(each.owner or not ctx.is_gm for each in here):
            if not here:
                return entries
            choices = (
                Choice(Phrase("at-the-table-button"), replace(self, at_the_table=True)),
                Choice(Phrase("in-the-bestiary-button"), replace(self, who=None, beast=key(entries[0]))),
            )
            raise NeedsInput(Clarify(Phrase("table-or-bestiary", name=entries[0]), choices))
        return [ctx.require_keeper(each) for each in lookup.several(ctx, self.who, ctx.mine)]

    def on(self, holder: Combatant | Beast) -> Self:
        return type(self)(beast=key(holder)) if isinstance(holder, Beast) else type(self)(holder.id)


@dataclass(frozen=True)
class SavePower(_OnAHolder):
    """With no more than a name, it opens a form: for the `part` of `power`, or for a new one."""

    power: int = 0
    part: Part = Part.MAIN
    ready_made: int | None = None
    options: PowerOptions = PowerOptions()  # noqa: RUF009
    answers: Mapping[str, str] | None = None
    button = "savepower who beast power part ready_made"

    def filled(self, answers: Mapping[str, str]) -> Request:
        return replace(self, answers=answers)

    async def run(self, ctx: Context) -> Results:
        holders = await self.holders(ctx)
        holder = holders[0]
        old = lookup.keyed(self.power, holder.powers, "power") if self.power else None
        if self.answers is not None:
            power = forms.read(self.part, self.answers, old or Power(""), holder)
            if holder.power(power.name) not in (None, old):
                raise RuleError("power-name-taken", who=holder, power=power)
        elif self.ready_made is not None:
            power = translated(POWERS[self.ready_made % len(POWERS)], ctx.voice.language)
        elif self.options == PowerOptions(self.options.name):
            raise NeedsInput(self._form(holders, old))
        else:
            skill = self.options.skill
            skill = skill_names.read([holder], skill) if skill and not is_nothing(skill) else skill
            power = replace(self.options, skill=skill).read(holder, powers_in(ctx.voice.language))
        is_ready_made = self.ready_made is not None or (self.options.like and not self.options.skill)
        if is_ready_made and not holders[1:] and not holder.skill(power.skill):
            theirs = near_miss(power.skill, tuple(skill.name for skill in holder.skills))  # such as Magick
            power = replace(power, skill=theirs or power.skill)
        power.validate()
        renamed = old if old and fold(old.name) != fold(power.name) else None
        buttons = tuple(
            Choice(Phrase("power-part-button", part=part), replace(self.on(holder), power=key(power), part=part))
            for part in (() if holders[1:] else Part)
        )
        text = Phrase("power-saved", who=list(holders), power=power)
        return await _change(ctx, holders, text, buttons, gone=renamed, new=power), *_hint_of_a_secret(ctx)

    def _form(self, holders: list[Combatant] | list[Beast], old: Power | None) -> Form:
        if holders[1:]:
            raise RuleError("power-form-is-for-one")
        holder, name = holders[0], tidy(self.options.name or "")
        old = old or holder.power(name)
        request = replace(self.on(holder), power=key(old) if old else 0, part=self.part)
        blanks = forms.blanks(self.part, old or Power(name), holder)
        return Form(Phrase("power-form", part=self.part, who=holder), request, blanks)


@dataclass(frozen=True)
class DeletePower(_OnAHolder):
    name: str = ""

    async def run(self, ctx: Context) -> Results:
        holders = await self.holders(ctx)
        if not (known := {fold(power.name): power for holder in holders for power in holder.powers}):
            raise RuleError("no-powers", who=holders[0])
        power = lookup.keyed(self.name, known.values(), "power")
        if not same_thing(power.name, self.name):
            raise Unclear("delete-which-power", typed=self.name, readings=[Reading(power.name, power.name)], name=power)
        text = Phrase("power-deleted", who=[each for each in holders if each.power(power.name)], power=power)
        return await _change(ctx, holders, text, (), gone=power)


async def _change(
    ctx: Context,
    holders: list[Combatant] | list[Beast],
    text: Phrase,
    buttons: tuple[Choice, ...],
    *,
    gone: Power | None = None,
    new: Power | None = None,
) -> PowerSaved:
    """Take one power off, put one on, or both."""
    shown, first = new or gone, holders[0]
    assert shown
    if isinstance(first, Beast):
        changed = first.with_power(new, instead_of=gone) if new else first.without_power(shown)
        changed.validate()
        way_back, _ = await bestiary.store(ctx, changed)
        return PowerSaved(text, shown, None, (*buttons, *way_back), private=True)

    def change(play: Play) -> None:
        for holder in holders:
            assert isinstance(holder, Combatant)
            if new:
                powers.save(play, holder.id, new, instead_of=gone)
            elif theirs := holder.power(shown.name):
                powers.delete(play, holder.id, theirs)

    ctx.play(change)
    if not holders[1:] and not ctx.table.is_present(first.id):
        ctx.skip_log()
        if first.id not in ctx.places:
            buttons += (await put_back.offer(ctx, characters=[(first, ctx.table.get(first.id))]),)
        return PowerSaved(text, shown, None, buttons, private=True)
    secret = any(isinstance(holder, Combatant) and holder.side is Side.FOES for holder in holders)
    secret |= not all(event.public() for event in ctx.events)
    return PowerSaved(text, shown, ctx.card().entry, buttons, secret, _gms_to_tell(ctx))


def _hint_of_a_secret(ctx: Context) -> list[SecretPowerSaved]:
    """The GM hears of a player's secret power in a line that does not name it."""
    kept = [event.who for event in ctx.events if isinstance(event, PowerChanged) and not event.public()]
    return [SecretPowerSaved(who, ctx.number, _gms_to_tell(ctx)) for who in kept[:1] if not ctx.is_gm]


def told_to_the_gm(ctx: Context, before: Combatant, after: Combatant) -> list[PowerSaved | SecretPowerSaved]:
    """For the powers that a player has gained by editing their sheet."""
    new = [power for power in after.powers if power not in before.powers and not ctx.is_gm]
    gms = _gms_to_tell(ctx)
    return [
        SecretPowerSaved(Who.of(after), ctx.number, gms)
        if power.secret
        else PowerSaved(Phrase("power-saved", who=[after], power=power), power, ctx.entry, (), False, gms)
        for power in new
    ]


def _gms_to_tell(ctx: Context) -> frozenset[int]:
    return frozenset(() if ctx.is_gm or ctx.table.rules.pings is Pings.NOBODY else ctx.campaign.gms)

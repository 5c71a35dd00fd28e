"""/power."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from discord.app_commands import Range

from bot.engine import lookup
from bot.engine.completion import ListOf
from bot.engine.context import Context
from bot.engine.requests import Request
from bot.features.completers import Names, subject
from bot.features.options import (
    Cog,
    EdgeName,
    Faces,
    KindName,
    Label,
    Level,
    Name,
    Say,
    Several,
    command,
    command_group,
    completing,
    edge_of,
    faces,
    with_options,
)
from bot.features.powers.actions import making, using
from bot.features.prep.actions import bestiary
from bot.features.sheets.commands.sheets import carried_items
from u13core.bounds import MAX_HEALING, MAX_LEVEL, MAX_ROUNDS, MAX_USES
from u13core.condition import Scope
from u13core.damage import DamageKind
from u13core.names import Named, fold
from u13core.power import Targets
from u13core.ready_made import CONDITIONS, powers_in
from u13core.statlists.powers import PowerOptions

_CHOICES = {"targets": Targets, "on": Scope, "poison": DamageKind}


async def _holders(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    return [*filter(ctx.controls, lookup.known(ctx)), *await bestiary.own(ctx)]


async def _powers(ctx: Context, given: Mapping[str, str]) -> Iterable[Named]:
    entries = [each for each in await bestiary.own(ctx) if fold(each.name) == fold(given.get("character", ""))]
    return (entries[0] if entries else subject(ctx, given)).powers


class PowerCommands(Cog):
    power = command_group("power")

    @command(power)
    @completing(
        name=_powers,
        skill=Names.SKILLS,
        condition=lambda ctx, given: CONDITIONS,
        cost=carried_items,
        like=lambda ctx, given: powers_in(ctx.voice.language),
        character=ListOf(_holders),
    )
    @with_options(
        name=Label,
        skill=Label,
        targets=Literal["foe", "all foes", "friend", "all friends", "self"],
        value=Range[int, 0, MAX_LEVEL],
        major=bool,
        heal=Range[int, 0, MAX_HEALING],
        condition=Label,
        step=Range[int, -1, 1],
        on=Literal["attack", "defense", "all"],
        armor=Level,
        loses_turn=bool,
        poison=KindName,
        rounds=Range[int, 1, MAX_ROUNDS],
        cost=Name,
        uses=Range[int, 0, MAX_USES],
        like=Name,
        character=Several,
    )
    def save(self, **options: Any) -> Request:
        who = options.pop("character", None)
        options |= {name: kind(options[name]) for name, kind in _CHOICES.items() if options.get(name)}
        return making.SavePower(who, options=PowerOptions(**options))

    @command(power)
    @completing(name=lambda ctx, given: subject(ctx, given).powers, target=Names.ANYONE, character=Names.CHARACTERS)
    def use(
        self,
        name: Name,
        target: Name | None = None,
        character: Name | None = None,
        edge: EdgeName | None = None,
        dice: Faces | None = None,
        damage_dice: Faces | None = None,
        say: Say = "",
    ) -> Request:
        return using.UsePower(0, character, name, target, edge_of(edge), faces(dice), faces(damage_dice), say)

    @command(power)
    @completing(name=_powers, character=ListOf(_holders))
    def delete(self, name: Name, character: Several | None = None) -> Request:
        return making.DeletePower(character, name=name)

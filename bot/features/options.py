"""What the commands share: the cog they are built on, and options with their bounds and help."""

import functools
import inspect
from collections.abc import Callable
from typing import Any, Literal, TypeAlias, TypeVar

import discord
from discord import app_commands
from discord.app_commands import Range
from discord.ext import commands

from bot.delivery.dispatcher import Dispatcher, name_of
from bot.engine.completion import Completer, ListOf
from bot.engine.requests import Request
from bot.ui.languages import described
from u13core.bounds import MAX_COUNT, MAX_LABEL, MAX_LEVEL, MAX_LINK, MAX_NAME, MAX_NOTES, MAX_SAY
from u13core.checks import Edge
from u13core.dice import read_faces
from u13core.errors import RuleError
from u13core.meter import LAST_BOX
from u13core.pending import Who
from u13core.ready_made import powers_in

T = TypeVar("T")

Name: TypeAlias = Range[str, 1, 100]
NewName: TypeAlias = Range[str, 1, MAX_NAME]
Label: TypeAlias = Range[str, 1, MAX_LABEL]
Several: TypeAlias = Range[str, 1, 1000]
Words: TypeAlias = Range[str, 1, 200]
StatList: TypeAlias = Range[str, 1, 1800]
Say: TypeAlias = Range[str, 1, MAX_SAY]
KindName: TypeAlias = Literal["major", "greater", "standard"]
Faces: TypeAlias = Range[str, 1, 30]
EdgeName: TypeAlias = Literal["bonus", "normal", "penalty"]
Level: TypeAlias = Range[int, -MAX_LEVEL, MAX_LEVEL]
Count: TypeAlias = Range[int, 1, MAX_COUNT]
Box: TypeAlias = Range[int, 1, LAST_BOX]
Boxes: TypeAlias = Range[int, 0, LAST_BOX - 1]

_STATS = {
    **dict.fromkeys(("fighting", "agility"), Level),
    **dict.fromkeys(("weapons", "armor", "skills", "attacks", "powers"), StatList),
    **dict.fromkeys(("safe_boxes", "doubled"), Boxes),
    **dict.fromkeys(("regenerates", "hidden", "ally"), bool),
    "count": Count,
    "notes": Range[str, 1, MAX_NOTES],
    "portrait": Range[str, 1, MAX_LINK],
}
CHARACTER_STATS = "fighting agility weapons armor skills portrait powers"
FOE_STATS = f"{CHARACTER_STATS} safe_boxes doubled regenerates hidden attacks notes"
_READY_MADE_POWERS = ListOf(lambda ctx, given: powers_in(ctx.voice.language))

ANYWHERE: dict[str, Any] = {
    "allowed_contexts": app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True),
    "allowed_installs": app_commands.AppInstallationType(guild=True, user=True),
}


class Cog(commands.Cog):
    def __init__(self, dispatcher: Dispatcher) -> None:
        self.dispatcher = dispatcher


def command_group(name: str, **settings: Any) -> app_commands.Group:
    return app_commands.Group(name=name, description=described(name), **settings)


def command(group: app_commands.Group | None = None, name: str = "") -> Callable[[Callable[..., Request]], Any]:
    """A slash command, from a method that turns its options into a request or refuses them.

    The command and its options are described in the catalog's commands.ftl.
    """

    def declare(make: Callable[..., Request]) -> Any:
        async def serve(cog: Cog, interaction: discord.Interaction, **options: Any) -> None:
            try:
                request = make(cog, **options)
            except RuleError as error:
                await cog.dispatcher.fail(interaction, error)
            else:
                await cog.dispatcher.serve(interaction, request)

        cog, *options = inspect.signature(make).parameters.values()
        callback: Any = functools.update_wrapper(serve, make)
        callback.__signature__ = inspect.Signature([cog, cog.replace(name="interaction"), *options])
        own_name = name or make.__name__.rstrip("_")
        full_name = f"{group.name} {own_name}" if group else own_name
        app_commands.describe(**{each.name: described(full_name, each.name) for each in options})(callback)
        return (group or app_commands).command(name=own_name, description=described(full_name))(callback)

    return declare


def with_options(**kinds: Any) -> Callable[[Any], Callable[..., Any]]:
    """Give a command that takes `**options` one optional parameter for each of these types."""

    def extend(command: Any) -> Any:
        *own, _ = inspect.signature(command).parameters.values()
        more = [
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=kind)
            for name, kind in kinds.items()
        ]
        command.__signature__ = inspect.Signature([*own, *more])
        return command

    return extend


def with_stats(names: str) -> Callable[[Any], Callable[..., Any]]:
    """These fields of `Stats` as options, each with its bounds."""
    extend = with_options(**{name: _STATS[name] for name in names.split()})
    return lambda command: completing(powers=_READY_MADE_POWERS)(extend(command))


def completing(**kinds: Completer) -> Callable[[T], T]:
    def completer(kind: Completer) -> Any:
        async def complete(cog: Cog, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
            names = await cog.dispatcher.complete(interaction, kind, typed)
            return [app_commands.Choice(name=name, value=name) for name in names]

        complete.__qualname__ = "Cog.complete"  # discord.py passes the cog only to what is named like a method
        return complete

    return app_commands.autocomplete(**{option: completer(kind) for option, kind in kinds.items()})


def anywhere(command: T) -> T:
    """Also in DMs, and for someone who installed the app on their own account."""
    command = app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)(command)
    return app_commands.allowed_installs(guilds=True, users=True)(command)


def edge_of(chosen: EdgeName | None) -> Edge | None:
    return None if chosen is None else Edge(chosen)


def faces(typed: str | None) -> tuple[int, ...]:
    return () if typed is None else read_faces(typed)


def person(user: discord.User | discord.Member | None) -> Who | None:
    if user and user.bot:
        raise RuleError("not-a-person")
    return Who(0, name_of(user), user.id) if user else None

"""/table."""

from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from discord import ChannelType, User, app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.engine.requests import Request
from bot.features.options import Cog, command, command_group, person, with_options
from bot.features.table.actions import campaigns, table_settings
from bot.locales import LANGUAGES
from u13core.errors import RuleError
from u13core.events import Handover
from u13core.house_rules import AUTO, HouseRules

_HANDOVERS = {"hand over": Handover.HANDED, "add as co-GM": Handover.ADDED, "remove": Handover.REMOVED}
_ANSWERS = {"refuse": False, "accept": True, "leave open": None}
_SETTINGS = get_type_hints(HouseRules, include_extras=True)


def _option(kind: Any) -> Any:
    """A setting is a switch, a language, one of a few words, or a number in a range."""
    if get_origin(kind) is Annotated:
        return app_commands.Range[int, get_args(kind)[1][0], get_args(kind)[1][-1]]
    if kind is str:
        return Literal[*(AUTO, *LANGUAGES)]
    return bool if kind is bool else Literal[*(member.value for member in kind)]


class TableCommands(Cog):
    group = command_group("table")

    @command(group)
    def gm(
        self, user: User | None = None, how: Literal["hand over", "add as co-GM", "remove"] | None = None
    ) -> Request:
        if user is None and how in (None, "hand over"):
            return campaigns.ShowGms()
        return campaigns.SetGm(person(user), _HANDOVERS[how] if how else None)

    @command(group)
    def link(self, channel: AppCommandChannel | AppCommandThread) -> Request:
        if channel.type is ChannelType.category:
            raise RuleError("category-linked")
        if isinstance(channel, AppCommandThread):
            return campaigns.LinkChannel(channel.id, channel.parent_id, channel.permissions.send_messages_in_threads)
        return campaigns.LinkChannel(channel.id, may_write=channel.permissions.send_messages)

    @command(group)
    @with_options(**{name: _option(kind) for name, kind in _SETTINGS.items()})
    def settings(self, **given: Any) -> Request:
        changes = {name: _SETTINGS[name](value) for name, value in given.items() if value is not None}
        return table_settings.SetRules(changes) if changes else table_settings.ShowRules()

    @command(group)
    def away(
        self,
        mode: Literal["skip", "defend", "back"] | None = None,
        thirteens: Literal["refuse", "accept", "leave open"] | None = None,
        player: User | None = None,
    ) -> Request:
        terms = ({"defend": mode == "defend"} if mode else {}) | ({"accept": _ANSWERS[thirteens]} if thirteens else {})
        return table_settings.SetAway(mode == "back", terms=terms, person=person(player))

"""/table, /undo, /redo, /log and /catchup."""

from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from discord import ChannelType, User, app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread

from bot.cogs.options import Cog, Name, anywhere, command, completing, person, with_options
from bot.game.actions import campaigns, catching_up, history, table, transcript
from bot.game.completion import Names
from bot.game.requests import Request
from bot.render.words import plain
from u13core.errors import RuleError
from u13core.events import Handover
from u13core.table import HouseRules

_HANDOVERS = {"hand over": Handover.HANDED, "add as co-GM": Handover.ADDED, "remove": Handover.REMOVED}
_ANSWERS = {"refuse": False, "accept": True, "leave open": None}
_SETTINGS = get_type_hints(HouseRules, include_extras=True)


def _option(kind: Any) -> Any:
    """A setting is a switch, one of a few words, or a number in a range."""
    if get_origin(kind) is Annotated:
        return app_commands.Range[int, get_args(kind)[1][0], get_args(kind)[1][-1]]
    return bool if kind is bool else Literal[*(member.value for member in kind)]


class TableCommands(Cog):
    group = app_commands.Group(name="table", description="This channel's GM, settings and absent players")

    @command(group, user="Who is to run it. Left out, this shows who does", how="Hand over, or share the campaign")
    def gm(
        self, user: User | None = None, how: Literal["hand over", "add as co-GM", "remove"] | None = None
    ) -> Request:
        """Hand the campaign over, add a co-GM, or claim an abandoned table"""
        if user is None and how in (None, "hand over"):
            return campaigns.ShowGms()
        return campaigns.SetGm(person(user), _HANDOVERS[how] if how else None)

    @command(group, channel="The channel or thread. If it is part of this campaign already, it goes its own way")
    def link(self, channel: AppCommandChannel | AppCommandThread) -> Request:
        """GM: make another channel part of this campaign, or part it again"""
        if channel.type is ChannelType.category:
            raise RuleError("category linked")
        if isinstance(channel, AppCommandThread):
            return campaigns.LinkChannel(channel.id, channel.parent_id, channel.permissions.send_messages_in_threads)
        return campaigns.LinkChannel(channel.id, may_write=channel.permissions.send_messages)

    @command(group, **{name: plain("setting option", case=name) for name in _SETTINGS})
    @with_options(**{name: _option(kind) for name, kind in _SETTINGS.items()})
    def settings(self, **given: Any) -> Request:
        """Show this table's settings or, as GM, change them"""
        changes = {name: _SETTINGS[name](value) for name, value in given.items() if value is not None}
        return table.SetRules(changes) if changes else table.ShowRules()

    @command(
        group,
        mode="Skip (the default): neither attack nor be attacked. Defend: have defenses rolled for you",
        thirteens="Your standing answer when a 13 offers a Bad Thing (at first: refuse)",
        player="GM: who is away, if not you",
    )
    def away(
        self,
        mode: Literal["skip", "defend", "back"] | None = None,
        thirteens: Literal["refuse", "accept", "leave open"] | None = None,
        player: User | None = None,
    ) -> Request:
        """Let the fight go on without you, or come back"""
        terms = ({"defend": mode == "defend"} if mode else {}) | ({"accept": _ANSWERS[thirteens]} if thirteens else {})
        return table.SetAway(mode == "back", terms=terms, person=person(player))

    @command()
    def undo(self) -> Request:
        """GM: take back the last action at this table"""
        return history.Undo()

    @command()
    def redo(self) -> Request:
        """GM: bring back what was just undone"""
        return history.Redo()

    @command(download="Send it as a Markdown transcript", character="Only what concerns this character or foe")
    @anywhere
    @completing(character=Names.ANYONE)
    def log(self, download: bool = False, character: Name | None = None) -> Request:
        """Page through everything that happened here"""
        return transcript.Download(who=character) if download else history.ShowLog(who=character)

    @command()
    def catchup(self) -> Request:
        """See what happened since you last acted, and what is awaited of you"""
        return catching_up.CatchUp()

"""/table, /undo, /redo, /log and /catchup."""

from typing import Annotated, Any, Literal, get_args, get_origin, get_type_hints

from discord import Interaction, User, app_commands

from bot.cogs.options import Cog, Name, anywhere, completing, described, person, with_options
from bot.game.actions import catching_up, history, table, transcript
from bot.game.completion import Names
from bot.render.words import say
from u13core.errors import Phrase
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

    @group.command()
    @described(
        user="Who is to run it. Left out, this shows who does", how="Hand over (the default), or share the table"
    )
    async def gm(
        self,
        interaction: Interaction,
        user: User | None = None,
        how: Literal["hand over", "add as co-GM", "remove"] = "hand over",
    ) -> None:
        """Hand the table over, add a co-GM, or claim an abandoned table"""
        async with self.refusing(interaction):
            asking = user is None and how == "hand over"
            await self.dispatcher.serve(
                interaction, table.ShowGms() if asking else table.SetGm(person(user), _HANDOVERS[how])
            )

    @group.command()
    @described(**{name: say(Phrase("setting option", case=name)) for name in _SETTINGS})
    @with_options(**{name: _option(kind) for name, kind in _SETTINGS.items()})
    async def settings(self, interaction: Interaction, **given: Any) -> None:
        """Show this table's settings or, as GM, change them"""
        changes = {name: _SETTINGS[name](value) for name, value in given.items() if value is not None}
        await self.dispatcher.serve(interaction, table.SetRules(changes) if changes else table.ShowRules())

    @group.command()
    @described(
        mode="Skip (the default): neither attack nor be attacked. Defend: have defenses rolled for you",
        thirteens="Your standing answer when a 13 offers a Bad Thing (at first: refuse)",
        player="GM: who is away, if not you",
    )
    async def away(
        self,
        interaction: Interaction,
        mode: Literal["skip", "defend", "back"] | None = None,
        thirteens: Literal["refuse", "accept", "leave open"] | None = None,
        player: User | None = None,
    ) -> None:
        """Let the fight go on without you, or come back"""
        async with self.refusing(interaction):
            terms = ({"defend": mode == "defend"} if mode else {}) | (
                {"accept": _ANSWERS[thirteens]} if thirteens else {}
            )
            await self.dispatcher.serve(interaction, table.SetAway(mode == "back", terms=terms, person=person(player)))

    @app_commands.command()
    async def undo(self, interaction: Interaction) -> None:
        """GM: take back the last action at this table"""
        await self.dispatcher.serve(interaction, history.Undo())

    @app_commands.command()
    async def redo(self, interaction: Interaction) -> None:
        """GM: bring back what was just undone"""
        await self.dispatcher.serve(interaction, history.Redo())

    @app_commands.command()
    @anywhere
    @described(download="Send it as a Markdown transcript", character="Only what concerns this character or foe")
    @completing(character=Names.ANYONE)
    async def log(self, interaction: Interaction, download: bool = False, character: Name | None = None) -> None:
        """Page through everything that happened here"""
        request = transcript.Download(who=character) if download else history.ShowLog(who=character)
        await self.dispatcher.serve(interaction, request)

    @app_commands.command()
    async def catchup(self, interaction: Interaction) -> None:
        """See what happened since you last acted, and what is awaited of you"""
        await self.dispatcher.serve(interaction, catching_up.CatchUp())

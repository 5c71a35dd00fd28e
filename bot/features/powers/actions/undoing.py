"""The GM's button on the card of a power that a player has made or changed."""

from dataclasses import dataclass

from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.results import Results
from bot.features.history.actions.history import Undo
from bot.storage import history
from u13core.moves import powers


@dataclass(frozen=True)
class UndoPower(Action):
    """Take back the change to powers in that entry of the log, whatever else has happened since."""

    number: int = 0
    button = "unpower number"

    async def run(self, ctx: Context) -> Results:
        if ctx.meta.undo == self.number:
            return await Undo(self.number).run(ctx)
        ctx.require_gm("undo")
        entry = await history.get(ctx.connection, ctx.caller.channel, self.number)
        ctx.play(powers.take_back, entry.events if entry and not entry.undone else ())
        return ctx.acted()

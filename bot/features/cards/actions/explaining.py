"""The Why? of a short card."""

from dataclasses import dataclass, replace

from bot.engine.context import Context
from bot.engine.request_types import Query
from bot.engine.results import Acted, Results
from bot.storage import history
from u13core.errors import RuleError
from u13core.house_rules import Cards


@dataclass(frozen=True)
class Why(Query):
    """It names the entry's time as well, since numbers come up again after a backup is restored."""

    number: int = 0
    at: int = 0
    button = "why number at"

    async def run(self, ctx: Context) -> Results:
        entry = await history.get(ctx.connection, ctx.caller.channel, self.number)
        if entry is None or self.at != entry.at or not (entry := ctx.audience.sees(entry)).events:
            raise RuleError("nothing-to-explain")
        view = replace(ctx.view, rules=replace(ctx.table.rules, cards=Cards.FULL))
        return Acted(entry, view, private=True, playable=False, later=True)

"""Why an old button no longer works. Each button has a precondition of its own, so that none voids another."""

from bot.engine.context import Context
from u13core.errors import Phrase, RuleError
from u13core.moves.play import REMEMBERED_FATES


def require_encounter(ctx: Context, encounter_id: int) -> None:
    """0 is a typed command, which means the encounter in progress."""
    if encounter_id and (not ctx.table.encounter or ctx.table.encounter.id != encounter_id):
        raise RuleError("encounter-over")


def closed(ctx: Context, prompt_id: int, what: str) -> RuleError:
    """The refusal for a 13, an attack or a Bad Thing that is not open."""
    for absentee in ctx.table.elsewhere:
        if prompt_id in (*(each.id for each in absentee.open_thirteens), *(each.id for each in absentee.bad_things)):
            return RuleError("waits-for-their-return", who=ctx.table.get(absentee.id))
    fates = dict(ctx.table.closed)
    forgotten = len(ctx.table.closed) >= REMEMBERED_FATES and prompt_id < min(fates)
    fate = fates.get(prompt_id, "long ago" if forgotten else "undone")
    return RuleError("closed", why=Phrase("fate", thing_and_fate=f"{what} {fate}"))

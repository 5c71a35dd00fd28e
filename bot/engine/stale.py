"""Why an old button no longer works. Each button has a precondition of its own, so that none voids another."""

from dataclasses import replace
from typing import Any

from bot.engine.context import Context
from bot.engine.results import Choice, Refusal
from u13core.errors import Phrase, RuleError
from u13core.moves.play import REMEMBERED_FATES


def require_encounter(ctx: Context, encounter_id: int) -> None:
    """0 is a typed command, which means the encounter in progress."""
    if encounter_id and (not ctx.table.encounter or ctx.table.encounter.id != encounter_id):
        raise RuleError("encounter-over")


def require_round(ctx: Context, request: Any, again: str = "") -> int:
    """The present round's id, if the request is for that round. If not, it is offered `again` under that label."""
    if request.round_id and (not ctx.table.encounter or request.round_id < ctx.table.encounter.id):
        raise RuleError("encounter-over")
    fight = ctx.table.fight
    if request.round_id not in (0, fight.round_id):
        label = Phrase("again-in-round", button=again, round=fight.round)
        buttons = (Choice(label, replace(request, round_id=fight.round_id)),) if again else ()
        raise Refusal("other-round", *buttons, earlier=request.round_id < fight.round_id, round=fight.round)
    return fight.round_id


def closed(ctx: Context, prompt_id: int, what: str) -> RuleError:
    """The refusal for a 13, an attack or a Bad Thing that is not open."""
    fates = dict(ctx.table.closed)
    forgotten = len(ctx.table.closed) >= REMEMBERED_FATES and prompt_id < min(fates)
    fate = fates.get(prompt_id, "long ago" if forgotten else "undone")
    return RuleError("closed", why=Phrase("fate", thing_and_fate=f"{what} {fate}"))

"""Why an old button no longer works. Each button has a precondition of its own, so that none voids another."""

from dataclasses import replace
from typing import Any

from bot.game.context import Context
from bot.game.results import Choice, Halt, Refused
from u13core.errors import RuleError
from u13core.moves.play import REMEMBERED_FATES
from u13core.table import Fate

_ENDED = "That encounter has ended, or its start was undone. /encounter show has the table as it is now."
_FATES = {
    Fate.ANSWERED: "has already been answered",
    Fate.GONE: "no longer stands: it was changed, or someone in it has left the fight",
    Fate.ROUND_ENDED: "was dropped when the GM ended the round",
    Fate.ENCOUNTER_ENDED: "was dropped when the encounter ended",
}


def require_encounter(ctx: Context, encounter_id: int) -> None:
    """0 is a typed command, which means the encounter in progress."""
    if encounter_id and (not ctx.table.encounter or ctx.table.encounter.id != encounter_id):
        raise RuleError(_ENDED)


def require_round(ctx: Context, request: Any, again: str = "") -> int:
    """The present round's id, if the request is for that round. If not, it is offered `again` under that label."""
    if request.round_id and (not ctx.table.encounter or request.round_id < ctx.table.encounter.id):
        raise RuleError(_ENDED)
    fight = ctx.table.fight
    if request.round_id not in (0, fight.round_id):
        why = "an earlier round" if request.round_id < fight.round_id else "a round that was undone"
        fresh = Choice(f"{again} in round {fight.round}", replace(request, round_id=fight.round_id))
        raise Halt(Refused(f"That button is from {why}. It is now round {fight.round}.", (fresh,) if again else ()))
    return fight.round_id


def closed(ctx: Context, prompt_id: int, what: str) -> RuleError:
    """The refusal for a 13, an attack or a Bad Thing that is not open."""
    fates = dict(ctx.table.closed)
    if prompt_id in fates:
        why = _FATES[fates[prompt_id]]
    elif len(ctx.table.closed) >= REMEMBERED_FATES and prompt_id < min(fates):
        why = "was settled or undone long ago"
    else:
        why = "was undone"
    return RuleError(f"That {what} {why}. /encounter show lists what is still open.")

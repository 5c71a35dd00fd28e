"""Who acts in a round. Every turn's request finds that out here, before its own work begins."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Self

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.requests import Ref, Request
from bot.engine.results import Choice, Refusal, Results
from bot.features.table.actions import joining
from u13core.combatant import Combatant, Side
from u13core.errors import Phrase, RuleError


@dataclass(frozen=True)
class InTurn(Request):
    """`round_id` is that of the button that was pressed, or 0 for a typed command."""

    round_id: int = 0
    who: Ref = None

    in_turn = True
    verb: ClassVar[str] = "act"
    again: ClassVar[str] = ""  # the label under which a button from another round is offered for this one

    async def run(self, ctx: Context) -> Results:
        request = replace(self, round_id=require_round(ctx, self, self.again))
        pressed = bool(self.round_id)
        actor = acting(ctx, self.who, self.able(ctx), request.by, self.verb, pressed=pressed)
        if not ctx.table.is_present(actor.id):
            await joining.seat(ctx, actor)
        return await request.take(ctx, actor)

    def able(self, ctx: Context) -> list[Combatant]:
        """Those whom the request may be for."""
        return ctx.table.yet_to_attack(Side.PARTY)

    def by(self, actor: Combatant) -> Self:
        return replace(self, who=actor.id)

    @abstractmethod
    async def take(self, ctx: Context, actor: Combatant) -> Results: ...


def acting(
    ctx: Context, ref: Ref, able: list[Combatant], again: Callable[[Combatant], Request], verb: str, *, pressed: bool
) -> Combatant:
    """Who acts. A shared button never guesses between two, or a double tap would act for both."""
    if ref is not None:
        return lookup.controlled(ctx, ref)
    seated, active = lookup.seated(ctx), lookup.active(ctx)
    own = [combatant for combatant in able if combatant in seated]
    anothers_turn = own and active in seated and active not in own
    only_the_gm = ctx.is_gm and not seated
    if active and not (pressed or anothers_turn or only_the_gm):
        return active
    if ctx.is_gm:
        candidates = own or able or seated or ([] if pressed else ctx.table.standing(Side.PARTY) or ctx.in_play)
        if not candidates:
            raise RuleError("nobody-waiting", verb=verb)
    else:
        candidates = own or seated or ([active] if active else ctx.in_play)
        if not candidates:
            raise Refusal("no-character", Choice(Phrase("join-button"), joining.Join()))
    candidates = [c for c in candidates if not ctx.table.thirteen_for(c)] or candidates
    if len(candidates) == 1 and (candidates[0] in seated or not seated):
        return candidates[0]
    raise lookup.ask(Phrase("who-acts", verb=verb), candidates, again)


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

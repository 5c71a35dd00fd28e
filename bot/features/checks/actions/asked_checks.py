"""A check that is typed while the GM is asking for it answers that request."""

from collections.abc import Callable, Sequence

from bot.engine.context import Context
from bot.engine.requests import Request
from bot.engine.results import Choice, Clarify, NeedsInput, Notice, Result
from u13core.combatant import Combatant, Sheet, Skill
from u13core.errors import Phrase, RuleError
from u13core.moves import asking
from u13core.pending import Ask


def skills(ctx: Context, roller: Combatant) -> Sheet:
    """A sheet with the skills that the roller is asked for, so that a slip in one of them is noticed."""
    return Sheet("", skills=tuple(Skill(ask.skill, 0) for ask in asking.awaiting(ctx.table, roller)))


def answered(
    ctx: Context,
    rollers: Sequence[Combatant],
    skill: str,
    agrees: Callable[[Ask], bool],
    again: Callable[[int, int], Request],
) -> Ask | None:
    """The request that the first roller's check answers. Where it may be meant for one but differs from it, this asks.

    The other `rollers` may have been meant instead. `again` makes the check anew for a roller and a request, or 0.
    """
    open_ = [(roller, ask) for roller in rollers for ask in asking.awaiting(ctx.table, roller, skill)]
    if not open_:
        return None
    fitting = [ask for roller, ask in open_ if roller == rollers[0] and skill and agrees(ask)]
    if len({(ask.difficulty, ask.against, ask.damage, ask.secret) for ask in fitting}) == 1:
        return fitting[0]
    choices = [Choice(_label(roller, ask), again(roller.id, ask.id)) for roller, ask in open_]
    choices.append(Choice(Phrase("separate-check-button"), again(rollers[0].id, 0)))
    raise NeedsInput(Clarify(Phrase("asked-or-separate"), tuple(choices)))


def chosen(ctx: Context, roller: Combatant, ask_id: int) -> Ask:
    for ask in asking.awaiting(ctx.table, roller):
        if ask.id == ask_id:
            return ask
    raise RuleError("ask-is-over")


def results(ctx: Context, ask: Ask) -> tuple[Result, ...]:
    """A public reply shows everyone the dice that were typed, so a secret check is answered in private first."""
    if not ask.secret:
        return ctx.acted()
    unseen = ctx.secrets_waiting(lambda item: getattr(item, "ask", None) == ask.id)
    return unseen if unseen.open_thirteens else Notice(Phrase("answered-unseen")), ctx.card()


def _label(roller: Combatant, ask: Ask) -> Phrase:
    case = "opposed" if ask.against or ask.stranger else "difficulty" if ask.difficulty else "plain"
    return Phrase(
        "asked-check-button",
        terms=case,
        who=roller,
        skill=ask.skill,
        other=ask.against or ask.stranger,
        difficulty=ask.shown().difficulty,
    )

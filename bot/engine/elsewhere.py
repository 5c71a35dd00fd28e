"""Acting on a character who is at another table. It is that table's log that gets the change, so some cases ask."""

from bot.engine.context import Context
from bot.engine.requests import Request
from bot.engine.results import NeedsConfirmation, Notice, Result
from bot.storage import records, whereabouts
from u13core.combatant import Combatant
from u13core.errors import Phrase, RuleError
from u13core.moves.items import Gave
from u13core.names import matching


async def roster(ctx: Context) -> list[Combatant]:
    """The campaign's characters who are not at this table."""
    ids = await whereabouts.roster(ctx.connection, ctx.caller.guild, [ctx.campaign.id])
    ids = [id_ for id_ in ids if id_ not in ctx.table.party]
    found = await records.find_characters(ctx.connection, ctx.caller.guild, ids=ids) if ids else []
    return sorted(found, key=lambda character: ids.index(character.id))


async def extend_reach(ctx: Context) -> None:
    """A GM may name any of the campaign's characters, to look at them or, once they have confirmed it, to act."""
    if ctx.is_gm:
        ctx.reach = {character.id for character in await roster(ctx)}
        await ctx.bring(ctx.reach)


async def reach_question(ctx: Context, error: RuleError) -> NeedsConfirmation | None:
    """Where a GM has named nobody here, but someone of the campaign's, ask if that character is meant."""
    problem = error.phrase.facts.get("problem")
    if not ctx.is_gm or ctx.caller.confirmed or not isinstance(problem, Phrase) or problem.key != "no-such-name":
        return None
    named = matching(str(problem.facts["typed"]), await roster(ctx))
    return NeedsConfirmation(Phrase("not-at-this-table", names=named), Phrase("go-ahead-button")) if named else None


def confirm_if_private(ctx: Context, characters: list[Combatant]) -> None:
    """Nothing leaves a private thread unasked."""
    absent = [character for character in characters if ctx.elsewhere(character.id)]
    if absent and ctx.caller.private_thread and not ctx.caller.confirmed:
        raise NeedsConfirmation(Phrase("change-leaves-private-thread", names=absent), Phrase("go-ahead-button"))


def checked(ctx: Context, action: Request) -> tuple[Result, ...]:
    """Refuse or ask about what an action has done to those at other tables, and else say where it can be undone."""
    for gift in (event for event in ctx.events if isinstance(event, Gave)):
        # A gift between tables would be two undo steps, and undoing one would lose the thing or double it.
        if ctx.elsewhere(gift.who.id) != ctx.elsewhere(gift.to.id):
            raise RuleError("gift-between-tables", giver=gift.who, taker=gift.to)
    absent = [old for id_, (old, _) in ctx.changes.items() if old and ctx.elsewhere(id_)]
    if not action.needs_attachment:  # an import has asked already
        confirm_if_private(ctx, absent)
    return (Notice(Phrase("logged-elsewhere", names=absent)),) if absent and ctx.has_card else ()

"""Acting on a character who is at another table. It is that table's log that gets the change, so some cases ask."""

from bot.game.context import Context
from bot.game.results import NeedsConfirmation, Notice, Result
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
    """Once a GM has confirmed it, they may name any of the campaign's characters."""
    if ctx.is_gm and ctx.caller.confirmed:
        ctx.reach = {character.id for character in await roster(ctx)}
        await ctx.bring(ctx.reach)


async def offer_reach(ctx: Context, error: RuleError) -> None:
    """Where a GM has named nobody here, but someone of the campaign's, ask if that character is meant."""
    problem = error.phrase.facts.get("problem")
    if not ctx.is_gm or ctx.caller.confirmed or not isinstance(problem, Phrase) or problem.key != "no such name":
        return
    if named := matching(str(problem.facts["typed"]), await roster(ctx)):
        raise NeedsConfirmation(Phrase("not at this table", names=named), Phrase("go ahead button")) from error


def confirm_if_private(ctx: Context, characters: list[Combatant]) -> None:
    """Nothing leaves a private thread unasked."""
    absent = [character for character in characters if ctx.elsewhere(character.id)]
    if absent and ctx.caller.private_thread and not ctx.caller.confirmed:
        raise NeedsConfirmation(Phrase("change leaves private thread", names=absent), Phrase("go ahead button"))


def changed(ctx: Context) -> list[Combatant]:
    """Those at other tables whom the request has changed."""
    return [old for id_, (old, _) in ctx.changes.items() if old and ctx.elsewhere(id_)]


def require_together(ctx: Context) -> None:
    """A gift between tables would be two undo steps, and undoing one would lose the thing or double it."""
    for gift in (event for event in ctx.events if isinstance(event, Gave)):
        if ctx.elsewhere(gift.who.id) != ctx.elsewhere(gift.to.id):
            raise RuleError("gift between tables", giver=gift.who, taker=gift.to)


def where_to_undo(ctx: Context, absent: list[Combatant]) -> tuple[Result, ...]:
    """After a card that would otherwise seem to be this table's to undo."""
    return (Notice(Phrase("logged elsewhere", names=absent)),) if absent and ctx.carded else ()

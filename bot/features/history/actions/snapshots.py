"""Putting one side of an undo step in place, without disturbing what has changed since at other tables."""

from dataclasses import replace
from functools import partial

from bot.engine.context import Context
from bot.features.sheets.actions.characters import require_new_name
from bot.storage import records, whereabouts
from bot.storage.codec import Link, UndoSnapshot
from u13core import moves, restoring
from u13core.belongings import STASH_ID
from u13core.combatant import Combatant
from u13core.moves import sheets, travel
from u13core.names import fold
from u13core.table import Table


async def restore(ctx: Context, snapshot: UndoSnapshot, *, undoing: bool) -> list[Combatant]:
    """Gives the characters who were left as they are, because what the step changed of theirs has changed again."""
    if undoing:
        snapshot = _reversed(snapshot)
    expected, wanted = map(records.read_table, snapshot.table)
    await ctx.bring({*wanted.character_ids, *snapshot.characters, *snapshot.journeys})
    characters, changed_since = await _characters(ctx, snapshot, {*wanted.character_ids, *ctx.table.character_ids})
    places = _places(ctx, snapshot, expected, wanted)
    here = [id_ for id_ in characters if places.get(id_) == ctx.caller.channel]
    ctx.sent_back = {id_: to for id_, to in places.items() if id_ not in here and to != ctx.places.get(id_)}
    try:
        stash = restoring.sheet(ctx.table.stash, wanted.stash, expected.stash)
    except restoring.Conflict:
        stash, changed_since = ctx.table.stash, [*changed_since, ctx.table.get(STASH_ID)]
    table = replace(
        wanted,
        stash=stash,
        loans=restoring.loans(ctx.table.loans, wanted.loans, expected.loans),
        characters=tuple(characters.values()),
        rules=restoring.settings(ctx.table.rules, wanted.rules, expected.rules),
        next_id=ctx.table.next_id,
    )
    ctx.table = moves.tidied(travel.as_placed(table, here), ctx.dice)
    for id_ in ctx.table.party:
        sheets.require_free_name(ctx.table, ctx.table.get(id_))
    if not undoing and (remade := characters.keys() - ctx.rows.keys()):  # such as an imported campaign's roster
        ctx.once_saved.append(partial(whereabouts.enroll, ctx.connection, remade, ctx.caller.channel))
    if snapshot.link and await _may_relink(ctx, snapshot.link):
        ctx.link = snapshot.link
    return changed_since


def _reversed(snapshot: UndoSnapshot) -> UndoSnapshot:
    link = snapshot.link
    return UndoSnapshot(
        snapshot.table[::-1],
        {id_: states[::-1] for id_, states in snapshot.characters.items()},
        replace(link, campaign_ids=link.campaign_ids[::-1]) if link else None,
        {id_: journey[::-1] for id_, journey in snapshot.journeys.items()},
    )


async def _characters(
    ctx: Context, snapshot: UndoSnapshot, members: set[int]
) -> tuple[dict[int, Combatant], list[Combatant]]:
    """All the loaded characters, restored where they can be, and those who stand in the way."""
    characters, changed_since = {character.id: character for character in ctx.table.characters}, []
    for id_, states in snapshot.characters.items():
        expected, wanted = (records.read_character(id_, state.encode()) if state else None for state in states)
        current = characters.get(id_)
        try:
            if wanted is None and ctx.elsewhere(id_):
                raise restoring.Conflict  # they are played at another table by now
            restored = restoring.character(current, wanted, expected)
        except restoring.Conflict:
            # Someone deleted since, or a bystander at a GM's table, stands in nobody's way.
            if current and (id_ in members or not ctx.campaign.gms):
                changed_since.append(current)
            continue
        if restored is None:
            characters.pop(id_, None)
            continue
        if not current or fold(current.name) != fold(restored.name):
            await require_new_name(ctx, restored.name, restored.owner or 0)
        characters[id_] = restored
    return characters, changed_since


def _places(ctx: Context, snapshot: UndoSnapshot, expected: Table, wanted: Table) -> dict[int, int | None]:
    """Where each character is to be. Whoever has moved on since the step stays where they are."""
    here = ctx.caller.channel
    # The steps of earlier releases hold no journeys, and say only who joined or left.
    journeys: dict[int, tuple[int | None, int | None]] = {}
    journeys |= dict.fromkeys({*wanted.party} - {*expected.party}, (None, here))
    journeys |= dict.fromkeys(
        {*expected.party} - {*wanted.party} - {each.id for each in wanted.elsewhere}, (here, None)
    )
    journeys |= snapshot.journeys
    return {**ctx.places, **{id_: to for id_, (origin, to) in journeys.items() if ctx.places.get(id_) == origin}}


async def _may_relink(ctx: Context, link: Link) -> bool:
    """Not a table that has since been linked elsewhere, or handed to another GM."""
    linked = await records.load(ctx.connection, ctx.caller.guild, link.channel)
    theirs = not linked.campaign.gms or ctx.caller.user in linked.campaign.gms
    return theirs and linked.campaign_id == link.campaign_ids[0]

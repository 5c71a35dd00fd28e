"""Put it back: the way back from whatever replaces or deletes someone's work outside a table's undo."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, fields, replace

from bot.engine import quotas, saved_requests, saving
from bot.engine.context import Context
from bot.engine.request_types import Action
from bot.engine.results import Choice, Notice, Results
from bot.storage import records
from bot.storage.bestiaries import BEASTS, PLANS, States
from u13core.combatant import Beast, Combatant, Sheet
from u13core.errors import Phrase, RuleError
from u13core.moves import sheets
from u13core.names import fold
from u13core.plans import Plan


@dataclass(frozen=True)
class PutBack(Action):
    """This is a stored format. Each character is as it was before and after, and None after it was deleted.

    `copies` are the foes as plans held them, before those plans followed the bestiary.
    """

    beasts: States = field(default_factory=dict)
    plans: States = field(default_factory=dict)
    characters: Mapping[int, tuple[str, str | None]] = field(default_factory=dict)
    copies: tuple[str, ...] = ()

    private = True

    async def run(self, ctx: Context) -> Results:
        """What this replaces can be put back in its turn."""
        copies = list(map(BEASTS.codec.load, self.copies))
        plans = await PLANS.load(ctx.connection, ctx.caller.guild, ctx.caller.user) if copies else []
        buttons = await store(ctx, self.beasts, self.plans, following(plans, copies), always_offer=True)
        names = [BEASTS.codec.load(state).name for state in self.beasts.values() if state]
        names += [PLANS.codec.load(state).name for state in self.plans.values() if state]
        await ctx.bring(self.characters.keys())
        changes = [_restore(ctx, id_, *states) for id_, states in self.characters.items()]
        changes = [(old, new) for old, new in changes if old != new]
        if not buttons and not changes:
            raise RuleError("already-put-back")
        if any(ctx.table.is_present(new.id) for _, new in changes):
            return ctx.acted()
        ctx.skip_log()
        if edited := [(old, new) for old, new in changes if old]:
            buttons += (await offer(ctx, characters=edited),)
        names += [new.name for _, new in changes]
        reversing = tuple(replace(button, label=Phrase("reverse-that-button")) for button in buttons)
        return Notice(Phrase("put-back", named=bool(names), names=names), reversing)


async def offer(
    ctx: Context,
    *,
    beasts: States | None = None,
    plans: States | None = None,
    characters: Iterable[tuple[Combatant, Combatant | None]] = (),
    copies: Iterable[Beast] = (),
) -> Choice:
    """The button that restores these. Give each character as they were, and as they are now."""
    states = {
        old.id: (records.character_state(old), records.character_state(new) if new else None) for old, new in characters
    }
    request = PutBack(beasts or {}, plans or {}, states, tuple(map(BEASTS.codec.dump, copies)))
    (resume,) = await saved_requests.save(ctx.connection, ctx.caller, [request], answers=False)
    return Choice(Phrase("put-it-back-button"), resume)


def following(plans: Iterable[Plan], beasts: Sequence[Beast]) -> list[tuple[Plan, Plan]]:
    """Each plan that fresh copies of these would change: as it is, and as it would be."""
    return [(plan, fresh) for plan in plans if (fresh := plan.following(beasts)) != plan]


async def store(
    ctx: Context,
    beasts: States,
    plans: States,
    followers: Sequence[tuple[Plan, Plan]] = (),
    *,
    always_offer: bool = False,
) -> tuple[Choice, ...]:
    """Write to the caller's bestiary and plans. Gives Put it back, if anything of theirs was replaced or deleted.

    Of `followers` only the copies are kept, so that putting a foe back spares whatever is done to a plan meanwhile.
    """
    await _require_room(ctx, beasts, plans)
    followers = [(old, new) for old, new in followers if fold(old.name) not in plans]
    copies = _old_copies(followers)
    odd_ones = [new for old, new in followers if new.following(copies) != old]  # they held other copies than the rest
    plans = {**plans, **PLANS.written(odd_ones)}

    mine = ctx.connection, ctx.caller.guild, ctx.caller.user
    old_beasts = {key: state for key, state in (await BEASTS.save(*mine, beasts)).items() if state != beasts[key]}
    old_plans = {key: state for key, state in (await PLANS.save(*mine, plans)).items() if state != plans[key]}
    await PLANS.update(*mine, (new for _, new in followers))
    earlier = [*old_beasts.values(), *old_plans.values()]
    if copies or any(earlier) or (earlier and always_offer):
        return (await offer(ctx, beasts=old_beasts, plans=old_plans, copies=copies),)
    return ()


def _old_copies(followers: Sequence[tuple[Plan, Plan]]) -> list[Beast]:
    """One of each foe that the plans held before they followed."""
    groups = (pair for old, new in followers for pair in zip(old.foes, new.foes, strict=True))
    return list({fold(old.beast.name): old.beast for old, new in groups if old != new}.values())


async def _require_room(ctx: Context, beasts: States, plans: States) -> None:
    """A library that is over a limit can still shrink."""
    connection, guild, user = ctx.connection, ctx.caller.guild, ctx.caller.user
    shelves = (
        (BEASTS, beasts, quotas.BEASTS_EACH, quotas.BEASTS_A_SERVER),
        (PLANS, plans, quotas.PLANS_EACH, quotas.PLANS_A_SERVER),
    )
    for shelf, states, each, a_server in shelves:
        old = await shelf.keys(connection, guild, user)
        new = (old - states.keys()) | {key for key, state in states.items() if state}
        if len(new) > len(old):
            quotas.require(len(new), each, f"{shelf.table.name} each")
            quotas.require(await shelf.count(connection, guild) + len(new) - len(old), a_server, shelf.table.name)


def _restore(ctx: Context, id_: int, before: str, after: str | None) -> tuple[Combatant | None, Combatant]:
    """Take back only what was edited, so that wounds taken since then stay. Gives the character before and after."""
    old, current = records.read_character(id_, before.encode()), ctx.table.by_id.get(id_)
    others = [mine for mine in ctx.mine if mine.id != id_]
    if current is None:
        saving.require_own_name(old.name, others, yours=True)
        quotas.require(len(others) + 1, quotas.CHARACTERS_EACH, "characters each")
        ctx.table = replace(ctx.table, characters=(*ctx.table.characters, old))
        return None, old
    ctx.require_control(current)
    edited = records.read_character(id_, after.encode()) if after else old
    changed = [stat.name for stat in fields(Sheet) if getattr(old, stat.name) != getattr(edited, stat.name)]
    restored = replace(current, **{name: getattr(old, name) for name in changed})
    if restored != current:
        saving.require_own_name(restored.name, others, yours=True)
        ctx.play(sheets.edit, restored)
    return current, restored

"""/item: gaining, spending and handing over things that are counted."""

from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.requests import key
from bot.engine.results import Choice, Clarify, NeedsInput, Notice, Results
from bot.features.sheets.actions.sheets import OnASheet, is_item, recipient
from bot.features.sheets.actions.stats import read_name
from u13core import item_names
from u13core.bounds import MAX_LABEL
from u13core.combatant import Combatant, Item
from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.moves import items
from u13core.moves.play import Play
from u13core.names import closest, fold, matching

_MOST_OFFERED = 5


@dataclass(frozen=True, kw_only=True)
class _Counting(OnASheet):
    """`same_coins` has the answers so far to questions such as whether `gp` is the Gold on the sheet."""

    same_coins: tuple[tuple[str, bool], ...] = ()

    def settle_coin(self, play: Play, bearer_id: int, name: str) -> None:
        """Ask, the first time that money is called by another name than the one on the sheet."""
        bearer = play.table.get(bearer_id)
        if not (coin := item_names.same_coin(bearer.items, name)):
            return
        same = dict(self.same_coins).get(name)
        if same is None:
            yes, no = (replace(self, same_coins=(*self.same_coins, (name, answer))) for answer in (True, False))
            choices = (
                Choice(Phrase("same-coin-button", coin=coin), yes),
                Choice(Phrase("other-coin-button", name=name), no),
            )
            raise NeedsInput(Clarify(Phrase("same-coin", name=name, bearer=bearer, coin=coin), choices))
        if same:
            items.call_also(play, bearer_id, coin, name)


@dataclass(frozen=True)
class AddItem(_Counting):
    name: str
    count: int | None = None

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        gained = item_names.read(self.name, bearer.items, self.count)

        def gain(play: Play) -> None:
            for item in gained:
                self.settle_coin(play, bearer.id, item.name)
                items.add(play, bearer.id, read_name(item.name, MAX_LABEL), item.count)

        ctx.play(gain)
        return ctx.acted(private_copy=bearer.hidden)


@dataclass(frozen=True)
class SpendItem(_Counting):
    """Use it up or, with someone to give it `to`, hand it over."""

    name: int | str = 0
    count: int | None = None
    to: str | None = None
    button = "spend who name"

    async def run(self, ctx: Context) -> Results:
        bearer = lookup.character(ctx, self.who)
        taker = None if self.to is None else recipient(ctx, bearer, self.to)
        typed = str(self.name)
        if taker and not is_item(bearer, typed) and (gear := matching(typed, bearer.gear)):
            raise RuleError("gear-is-no-item", name=gear[0])

        def spend(play: Play) -> None:
            if isinstance(self.name, str):
                for item in item_names.read(self.name, bearer.items, self.count):
                    self.settle_coin(play, bearer.id, item.name)
            for item in to_spend(play.table.get(bearer.id), self.name, self.count):
                if taker:
                    self.settle_coin(play, taker.id, item.name)
                    items.give(play, bearer.id, taker.id, item.name, item.count)
                else:
                    items.use(play, bearer.id, item.name, item.count)

        ctx.play(spend)
        return ctx.acted(private_copy=bearer.hidden)


def to_spend(bearer: Combatant, typed: int | str, count: int | None = None) -> list[Item]:
    """How many of which of the bearer's items are meant. Only a whole name spends anything without a question."""
    if isinstance(typed, int):
        return [Item(lookup.keyed(typed, bearer.items, "item").name)]
    wanted = item_names.read(typed, bearer.items, count)
    for place, item in enumerate(wanted):
        if found := item_names.held(bearer.items, item.name):
            wanted[place] = Item(found.name, item.count)
            continue
        near = _near(bearer, item.name)
        if not near:
            raise RuleError(
                "none-left", has_items=bool(bearer.items), bearer=bearer, name=item.name, items=bearer.items
            )
        readings = []
        for other in near:
            instead = [*wanted[:place], Item(other.name, item.count), *wanted[place + 1 :]]
            readings.append(Reading(other.name, item_names.quote(other.name) if count else item_names.write(instead)))
        raise Unclear("none-left-but", typed=typed, readings=readings, bearer=bearer, name=item.name, near=near)
    return wanted


def offer_to_spend(actor: Combatant, words: str) -> tuple[Notice, ...]:
    """A private button for each item that a turn's words name."""
    named = item_names.mentioned(actor.items, words)[:_MOST_OFFERED]
    choices = tuple(Choice(Phrase("spend-button", item=item), SpendItem(key(item), who=actor.id)) for item in named)
    return (Notice(Phrase("did-that-use-an-item", actor=actor), choices),) if choices else ()


def _near(bearer: Combatant, name: str) -> list[Item]:
    by_name = {fold(item.name): item for item in bearer.items}
    near = [*matching(name, bearer.items), *item_names.mentioned(bearer.items, name)]
    near += filter(None, [item_names.same_coin(bearer.items, name)])
    return list(dict.fromkeys(near or [by_name[each] for each in closest(fold(name), by_name)]))

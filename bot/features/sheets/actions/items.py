"""/item: gaining, spending and handing over things that are counted."""

from dataclasses import dataclass, replace

from bot.engine import lookup
from bot.engine.context import Context
from bot.engine.requests import Ref, key
from bot.engine.results import Choice, Clarify, NeedsInput, Notice, Results
from bot.features.powers.actions.using import UsePower
from bot.features.sheets.actions.sheets import OnASheet, is_item, may_receive
from bot.features.sheets.actions.stats import read_name
from u13core import costs, item_names, vocabulary
from u13core.belongings import STASH_ID
from u13core.bounds import MAX_LABEL
from u13core.combatant import Combatant, Item
from u13core.errors import Phrase, Reading, RuleError, Unclear
from u13core.moves import items
from u13core.moves.play import Play
from u13core.names import closest, fold, matching, tidy
from u13core.vocabulary import Kind

_MOST_OFFERED = 5


@dataclass(frozen=True, kw_only=True)
class _Counting(OnASheet):
    """`same_coins` has the answers so far to questions such as whether `gp` is the Gold on the sheet."""

    same_coins: tuple[tuple[str, bool], ...] = ()

    private = True  # the item may be a secret

    def settle_coin(self, ctx: Context, play: Play, bearer_id: int, name: str) -> None:
        """Ask, the first time that money is called by another name than the one on the sheet."""
        bearer = play.table.get(bearer_id)
        if not (coin := item_names.same_coin(ctx.readable(bearer).items, name)):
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
    """`who` may be a list, and the count is for each. Left out, `secret` is true in a private thread."""

    name: str = ""
    count: int | None = None
    note: str = ""
    secret: bool | None = None

    async def run(self, ctx: Context) -> Results:
        stash = lookup.stash(ctx, self.who)
        bearers = [stash] if stash else [ctx.require_keeper(each) for each in _several(ctx, self.who)]
        secret = ctx.caller.private_thread and not stash if self.secret is None else self.secret
        if secret and stash:
            raise RuleError("no-secrets-in-the-stash")

        def gain(play: Play) -> None:
            for bearer in bearers:
                for item in item_names.read(self.name, bearer.items, self.count):
                    self.settle_coin(ctx, play, bearer.id, item.name)
                    name = read_name(item.name, MAX_LABEL)
                    items.add(play, bearer.id, Item(name, item.count, note=tidy(self.note), secret=secret))

        ctx.play(gain)
        return ctx.acted(private_copy=secret or any(bearer.hidden for bearer in bearers))


@dataclass(frozen=True)
class SpendItem(_Counting):
    """Use it up or, with someone to give it `to`, hand it over. Given to several, the count is for each."""

    name: int | str = 0
    count: int | None = None
    to: str | None = None
    plainly: bool = False  # without the power that it is
    button = "spend who name"

    async def run(self, ctx: Context) -> Results:
        own = lookup.character if self.to is None else lookup.kept
        bearer = lookup.stash(ctx, self.who) or own(ctx, self.who)
        takers = [] if self.to is None else self._takers(ctx, bearer, self.to)
        typed = str(self.name)
        if takers and not is_item(bearer, typed) and (gear := matching(typed, bearer.gear)):
            raise RuleError("gear-is-no-item", name=gear[0])

        def spend(play: Play) -> None:
            if isinstance(self.name, str):
                for item in item_names.read(self.name, ctx.readable(bearer).items, self.count):
                    self.settle_coin(ctx, play, bearer.id, item.name)
            for item in to_spend(ctx.readable(play.table.get(bearer.id)), self.name, self.count):
                for taker in takers:
                    self._give(ctx, play, bearer, taker, item)
                if not takers:
                    if not self.plainly:
                        ask_about_its_power(
                            ctx, bearer, item, Choice(Phrase("only-spend-button"), replace(self, plainly=True))
                        )
                    items.use(play, bearer.id, item)

        ctx.play(spend)
        return ctx.acted(private_copy=bearer.hidden or not all(event.public() for event in ctx.events))

    def _takers(self, ctx: Context, giver: Combatant, typed: str) -> list[Combatant]:
        if stash := lookup.stash(ctx, typed):
            return [may_receive(ctx, giver, stash)]
        named = _several(ctx, typed)
        return [may_receive(ctx, giver, each) for each in named if each.id != giver.id or not named[1:]]

    def _give(self, ctx: Context, play: Play, giver: Combatant, taker: Combatant, item: Item) -> None:
        if item.secret and taker.id == STASH_ID:
            raise RuleError("no-secrets-in-the-stash")
        self.settle_coin(ctx, play, taker.id, item.name)
        items.give(play, giver.id, taker.id, item)


def _several(ctx: Context, who: Ref) -> list[Combatant]:
    if not isinstance(who, str):
        return [lookup.character(ctx, who)]
    return lookup.several(ctx, who, list(filter(ctx.controls, lookup.known(ctx))), fits=lambda _: True)


def to_spend(bearer: Combatant, typed: int | str, count: int | None = None) -> list[Item]:
    """How many of which of the bearer's items are meant. Only a whole name spends anything without a question."""
    if isinstance(typed, int):
        found = lookup.keyed(typed, sorted(bearer.items, key=lambda item: item.secret), "item")
        return [Item(found.name, secret=found.secret)]
    first, _, rest = tidy(typed).partition(" ")
    says_all = count is None and vocabulary.english(Kind.GROUP, fold(first)) == "all"
    if says_all and not item_names.held(bearer.items, typed) and (pile := item_names.to_draw_on(bearer.items, rest, 1)):
        return [Item(pile.name, pile.count, secret=pile.secret)]
    wanted = item_names.read(typed, bearer.items, count)
    spent: list[Item] = []
    for place, item in enumerate(wanted):
        if shares := item_names.drawn(bearer.items, item):
            spent += shares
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
    return spent


def ask_about_its_power(ctx: Context, bearer: Combatant, item: Item, otherwise: Choice) -> None:
    """Using a potion may mean drinking it, or only striking it off the sheet."""
    its_own = [power for power in costs.costing(ctx.readable(bearer), item) if costs.is_the_item(power)]
    if its_own and bearer.id != STASH_ID:
        choices = (
            Choice(Phrase("use-its-power-button"), UsePower(who=bearer.id, power=key(its_own[0]))),
            otherwise,
        )
        raise NeedsInput(Clarify(Phrase("item-is-a-power", power=its_own[0]), choices))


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

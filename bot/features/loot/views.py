"""The loot card, and the lines for loot."""

from discord import ButtonStyle

from bot.engine.results import Choice, LootShown
from bot.features.loot.actions import PutLootAway, SplitLoot, TakeLoot, key_of, label, splittable
from bot.ui.drawing import draw, line
from bot.ui.message import Button, Color, Embed, Message, Row, in_rows, menus
from bot.ui.text import noted
from bot.ui.words import marked, plain, say
from u13core.moves.loot import LootOffered, LootTaken

_MOST_BUTTONS = 9  # for more kinds than that, there is a menu


@draw.register
def loot(result: LootShown) -> Message:
    key = "" if result.private else result.key
    if not result.loot:
        return Message(marked("loot-all-gone"), key=key)
    takes = [Choice(plain("take-button", find=find), TakeLoot(key_of(find))) for find in result.loot]
    rows: list[Row] = list(menus(plain("take-menu"), takes))
    if len(takes) <= _MOST_BUTTONS:
        rows = in_rows([Button(say(each.label), each.request, ButtonStyle.primary) for each in takes], 3)
    counted = splittable(result.loot)
    rows += menus(
        plain("take-all-menu"), [Choice(label(each), TakeLoot(key_of(each), everything=True)) for each in counted]
    )
    rows.append(
        [
            *[Button.saying("split-button", SplitLoot(), ButtonStyle.success)] * bool(counted),
            Button.saying("to-the-stash-button", PutLootAway()),
            Button.saying("leave-loot-button", PutLootAway(leave_it=True)),
        ]
    )
    lines = [noted(say(label(find)), [find.note]) for find in result.loot]
    return Message(marked("loot-heading"), [Embed(lines=lines, color=Color.CRITICAL)], rows, key=key)


@line.register
def _offered(event: LootOffered) -> str:
    return marked("loot-offered", any=bool(event.finds), finds=list(map(label, event.finds)))


@line.register
def _taken(event: LootTaken) -> str:
    told = [
        marked("loot-taken", takers=len(event.takers), who=event.takers, count=event.count, name=event.name)
    ] * bool(event.takers)
    told += [marked("loot-stashed", count=event.stashed, name=event.name)] * bool(event.stashed)
    return f"🎒 {' '.join(told)}"

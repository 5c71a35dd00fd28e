"""Bestiary entries, on request."""

from collections.abc import Callable, Iterable, Sequence
from itertools import starmap

from bot.engine.requests import Pressable
from bot.features.prep.actions.bestiary import BeastShown, BeastsListed, ListBeasts
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Color, Embed, Message
from bot.ui.text import esc
from bot.ui.words import marked, plain, say
from u13core.combatant import Beast
from u13core.errors import Phrase

_PAGE = 20


@draw.register
def beast(result: BeastShown) -> Message:
    entry = result.beast
    lines = meters.stats(entry)
    habits = [marked("in-groups", count=entry.count)] * (entry.count > 1) + [marked("hidden-mark")] * bool(entry.hidden)
    if habits := habits + [marked("as-an-ally")] * entry.ally:
        lines.append(marked("arrives", habits=habits))
    if result.suggested:
        lines.append(marked("suggested-stats", stats=[Phrase("stat-label", field=field) for field in result.suggested]))
    content: str = esc(say(result.text)) if result.text else marked("beast-shown", name=entry)
    if result.plans:
        content += f"\n{esc(say(result.plans))}"
    buttons = list(map(Button.of, result.buttons))
    embed = meters.embed(esc(entry.name), lines, Color.BOARD, entry.meter, result.rules)
    return Message(content, [embed.with_portrait(entry.portrait, entry)], [buttons])


@draw.register
def bestiary(result: BeastsListed) -> Message:
    entries = [
        (case, entry)
        for case, entries in {"own": result.own, "shared": result.shared, "built_in": result.built_in}.items()
        for entry in entries
    ]
    pages = [starmap(_listed, entries[at : at + _PAGE]) for at in range(0, len(entries), _PAGE)]  # written if shown
    content = marked("your-bestiary", foes=len(result.own))
    return paged(content, marked("bestiary-title"), pages, result.page, ListBeasts, plain("built-in-stats"))


def _listed(case: str, entry: Beast) -> str:
    return f"{marked('listed', source=case, name=entry)}\n*{meters.stats_line(entry)}*"


def paged(
    content: str, title: str, pages: Sequence[Iterable[str]], page: int, turn: Callable[[int], Pressable], *notes: str
) -> Message:
    page = max(min(page, len(pages) - 1), 0)
    buttons = [Button.saying("previous-button", turn(page - 1))] * (page > 0)
    buttons += [Button.saying("next-button", turn(page + 1))] * (page + 1 < len(pages))
    footer = " · ".join([plain("page", page=page + 1, pages=len(pages)), *notes])
    embeds = [Embed(title, list(pages[page]), footer=footer)] if pages else []
    return Message(content, embeds, [buttons], transient=True)

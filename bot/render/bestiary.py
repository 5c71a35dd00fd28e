"""Bestiary entries, on request."""

from collections.abc import Callable
from dataclasses import replace

from bot.game.actions.bestiary import BeastShown, BeastsListed, ListBeasts
from bot.game.requests import Pressable
from bot.render import meters
from bot.render.drawing import draw
from bot.render.message import Button, Color, Message, Panel
from bot.render.text import bold, chunks, count, esc, listed
from bot.render.words import say
from u13core.errors import Phrase

_PAGE = 2500


@draw.register
def beast(result: BeastShown) -> Message:
    entry = result.beast
    lines = meters.stats(entry)
    habits = [f"in groups of {entry.count}"] * (entry.count > 1) + ["hidden"] * bool(entry.hidden)
    if habits := habits + ["as an ally"] * entry.ally:
        lines.append(f"**Arrives:** {', '.join(habits)}")
    if result.suggested:
        labels = listed([say(Phrase("stat label", case=field)) for field in result.suggested])
        lines.append(f"*Suggestions, which the game does not give: {labels}.*")
    content = esc(say(result.text)) if result.text else f"{bold(entry.name)}, from the bestiary."
    if result.plans:
        content += f"\n{esc(say(result.plans))}"
    panel = meters.panel(esc(entry.name), lines, Color.BOARD, entry.meter, result.rules)
    return Message(content, [replace(panel, thumbnail=entry.portrait)], private=True)


@draw.register
def bestiary(result: BeastsListed) -> Message:
    kinds = (result.own, ""), (result.shared, " (shared with you)"), (result.built_in, " (built in)")
    lines = [f"{bold(entry.name)}{mark}\n*{meters.stats_line(entry)}*" for entries, mark in kinds for entry in entries]
    content = f"Your bestiary has {count(len(result.own), 'foe')} of your own. /bestiary save adds one."
    note = " · Built-in stats are partly suggestions: /bestiary show says which"
    return paged(content, "Bestiary", lines, result.page, ListBeasts, note)


def paged(
    content: str, title: str, lines: list[str], page: int, turn: Callable[[int], Pressable], note: str = ""
) -> Message:
    pages = chunks(lines, _PAGE)
    page = max(min(page, len(pages) - 1), 0)
    turns = [("Previous", page - 1), ("Next", page + 1)]
    buttons = [Button(label, turn(to)) for label, to in turns if 0 <= to < len(pages)]
    panels = [Panel(title, [pages[page]], footer=f"Page {page + 1} of {len(pages)}{note}")] if pages else []
    return Message(content, panels, [buttons], private=True, transient=True)

"""Bestiary entries, on request."""

from bot.game.actions.bestiary import BeastShown, BeastsListed, ListBeasts
from bot.render import meters
from bot.render.drawing import draw
from bot.render.message import Button, Color, Message, Panel
from bot.render.text import bold, chunks, count, esc
from bot.render.words import say

_PAGE = 2500


@draw.register
def beast(result: BeastShown) -> Message:
    entry = result.beast
    lines = meters.stats(entry)
    habits = [f"in groups of {entry.count}"] * (entry.count > 1) + ["hidden"] * bool(entry.hidden)
    if habits := habits + ["as an ally"] * entry.ally:
        lines.append(f"**Arrives:** {', '.join(habits)}")
    if result.suggested:
        lines.append(f"*Suggestions, which the game does not give: {result.suggested}.*")
    content = esc(say(result.text)) if result.text else f"{bold(entry.name)}, from the bestiary."
    if result.plans:
        content += f"\n{esc(say(result.plans))}"
    return Message(
        content, [meters.panel(esc(entry.name), lines, Color.BOARD, entry.meter, result.rules)], private=True
    )


@draw.register
def bestiary(result: BeastsListed) -> Message:
    lines = [f"{bold(entry.name)}\n*{meters.stats_line(entry)}*" for entry in result.own]
    lines += [f"{bold(entry.name)} (built in)\n*{meters.stats_line(entry)}*" for entry in result.built_in]
    pages = chunks(lines, _PAGE)
    page = min(max(result.page, 0), len(pages) - 1)
    turns = [("Previous", page - 1), ("Next", page + 1)]
    buttons = [Button(label, ListBeasts(to)) for label, to in turns if 0 <= to < len(pages)]
    footer = f"Page {page + 1} of {len(pages)} · Built-in stats are partly suggestions: /bestiary show says which"
    content = f"Your bestiary has {count(len(result.own), 'foe')} of your own. /bestiary save adds one."
    return Message(content, [Panel("Bestiary", [pages[page]], footer=footer)], [buttons], private=True, transient=True)

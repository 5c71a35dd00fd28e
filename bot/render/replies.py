"""Results as messages, and the few results that are only words."""

import asyncio
from collections.abc import Iterable, Sequence
from dataclasses import replace

from bot.game import results
from bot.game.actions.table import RulesShown
from bot.render import meters, narration, notation, prompts
from bot.render.drawing import draw
from bot.render.message import Button, Message, menus, packed
from bot.render.text import capital, esc, mention
from bot.render.words import marked, plain, say
from u13core.discovery import import_all
from u13core.notation import NotationError

import_all("bot.render")

_BUTTONS_IN_A_ROW = 5


def render(outcome: Iterable[results.Result]) -> list[Message]:
    messages = []
    for result in outcome:
        drawn = draw(result)
        for message in drawn if isinstance(drawn, list) else [drawn]:
            messages += packed(message)
    return messages


async def rendered(outcome: Sequence[results.Result]) -> list[Message]:
    """On a thread, if drawing this would hold up other tables."""
    return await asyncio.to_thread(render, outcome) if any(result.slow for result in outcome) else render(outcome)


@draw.register
def _notice(result: results.Notice) -> Message:
    people = f" {marked('people', people=list(map(mention, result.people)))}" if result.people else ""
    link = f"\n{result.link}" if result.link else ""
    rows, files = [list(map(Button.of, result.buttons))], [result.file] if result.file else []
    return Message(
        esc(say(result.text)) + people + link, rows=rows, files=files, private=True, transient=not files, once=True
    )


@draw.register
def _refused(result: results.Refused) -> Message:
    spot = f"\n{notation.pointer(result.why)}" if isinstance(result.why, NotationError) else ""
    buttons = list(map(Button.of, result.buttons))
    lines = [f"⚠️ {esc(say(result.why))}{spot}"]
    rows = [buttons[start : start + _BUTTONS_IN_A_ROW] for start in range(0, len(buttons), _BUTTONS_IN_A_ROW)]
    files = [result.file] if isinstance(result, results.Clarify) and result.file else []
    if result.view:
        lines.append(prompts.next_line(result.view))
        rows = rows if result.buttons else [prompts.buttons(result.view, result.theirs)]
    return Message("\n".join(lines), rows=rows, files=files, private=True, once=True)


@draw.register
def _ask(result: results.ChooseOne) -> Message:
    choices = [replace(c, detail=meters.condition_of(c.about)) if c.about else c for c in result.choices]
    return Message(
        esc(say(result.text)), rows=menus(plain("choose menu"), choices), private=True, transient=True, once=True
    )


@draw.register
def _rules(result: RulesShown) -> Message:
    lines = [f"- {capital(setting)}" for setting in narration.settings(result.rules)]
    return Message("\n".join([marked("settings shown"), *lines, marked("how to change settings")]), private=True)

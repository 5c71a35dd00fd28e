"""The results that are only words: notices, refusals and questions."""

from dataclasses import replace

from bot.engine import results
from bot.features.cards.views import prompts
from bot.features.dice.views import notation
from bot.features.sheets.actions.own_sheet import ShowOwnSheet
from bot.ui import meters
from bot.ui.drawing import draw
from bot.ui.message import Button, Message, in_rows, menus
from bot.ui.text import esc
from bot.ui.words import marked, plain, say
from u13core.notation import NotationError


@draw.register
def _notice(result: results.Notice) -> Message:
    link = f"\n{result.link}" if result.link else ""
    rows, files = [list(map(Button.of, result.buttons))], [result.file] if result.file else []
    return Message(esc(say(result.text)) + link, rows=rows, files=files, transient=not files, once=True)


@draw.register
def _refused(result: results.Refused) -> Message:
    spot = f"\n{notation.pointer(result.why)}" if isinstance(result.why, NotationError) else ""
    buttons = list(map(Button.of, result.buttons))
    lines = [f"⚠️ {esc(say(result.why))}{spot}"]
    rows = in_rows(buttons)
    files = [result.file] if isinstance(result, results.Clarify) and result.file else []
    if result.view:
        lines.append(prompts.next_line(result.view))
        rows = rows if result.buttons else [prompts.buttons(result.view, result.theirs)]
    return Message("\n".join(lines), rows=rows, files=files, once=True)


@draw.register
def _ask(result: results.ChooseOne) -> Message:
    choices = [replace(c, detail=meters.condition_of(c.about)) if c.about else c for c in result.buttons]
    return Message(esc(say(result.text)), rows=menus(plain("choose-menu"), choices), transient=True, once=True)


@draw.register
def _secret_on_a_sheet(result: results.SecretOnASheet) -> Message:
    buttons = [] if result.private else [Button.saying("sheet-button", ShowOwnSheet())]
    return Message(marked("secret-on-a-sheet", to_the_giver=result.private), rows=[buttons])
